/* How an entity looks by its type. Play knows nothing of it. */
#pragma once

#include "model/entity.h"

static inline gboolean kind_takes_outfit(const Kind *kind) {
  return kind->is_actor;
}
static inline gboolean kind_takes_model(const Kind *kind) {
  return kind->is_pickup || (kind->is_inert && kind->shape == SHAPE_POINT);
}

/* Only what applies to its kind. `entity` may be NULL. */
static inline TypeLook entity_look(const Entity *entity) {
  if (!entity || !entity->traits)
    return (TypeLook){0};
  const TypeLook *look = &entity->traits->look;
  return (TypeLook){.colour = look->colour,
                    .outfit = kind_takes_outfit(entity->kind) ? look->outfit : OUTFIT_USUAL,
                    .model = kind_takes_model(entity->kind) ? look->model : ORNAMENT_NONE};
}

/* Its ornament's colour in 3D. */
static inline Colour look_ornament_colour(TypeLook look, const Kind *kind) {
  return ornament_colour(look.colour, kind->hue);
}
