#include "model/surroundings.h"

Surroundings *surroundings_new(const Level *level, Box bounds) {
  Surroundings *self = g_new0(Surroundings, 1);
  if (!box_is_empty(bounds))
    collision_set_bounds(&self->collision, bounds);
  surroundings_add(self, NULL, level_get(level, SETTINGS_SLOT));
  return self;
}

void surroundings_free(Surroundings *self) {
  collision_clear(&self->collision);
  lighting_clear(&self->lighting);
  g_free(self);
}

void surroundings_add(Surroundings *self, Pieces *pieces, const Entity *entity) {
  pieces_add_collision(pieces, entity, &self->collision);
  if (entity->kind->add_lighting)
    entity->kind->add_lighting(entity, &self->lighting);
}

void surroundings_set_budget(Surroundings *self, WorkBudget budget) {
  self->budget = budget;
  collision_set_budget(&self->collision, &self->budget);
  lighting_set_budget(&self->lighting, &self->budget);
}

Cone surroundings_cone(const Surroundings *self, Sight sight, double body_radius) {
  if (work_budget_is_spent(&self->budget))
    return (Cone){0};
  if (body_radius > 0)
    sight.eye = collision_nearest_room(&self->collision, sight.eye, body_radius);
  sight.lighting = lighting_has_dark(&self->lighting) ? &self->lighting : NULL;
  Cone cone = cone_new(&sight, &self->collision);
  if (!work_budget_is_spent(&self->budget))
    return cone;
  cone_clear(&cone);
  return (Cone){0};
}
