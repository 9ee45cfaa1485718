/* Entities from above, as the canvas and the maps both show them. */
#pragma once

#include "draw/icon.h"
#include "model/level.h"
#include "model/look.h"

/* Details smaller than this are not worth their cost. */
#define SMALLEST_DETAIL_PIXELS 12.0
/* How far beyond its extent an entity may draw in an overview. */
#define OVERVIEW_OVERHANG_PIXELS 10.0

struct Drawing {
  Painter2D *painter;
  const Palette *palette;
  const Level *level;
  Pieces *pieces;        /* of what is drawn; may be NULL */
  gboolean is_overview;  /* so much is in view that only the barest marks are drawn */
  gboolean shows_future; /* the actors are drawn elsewhere, where they will be */
  gboolean shows_senses; /* how far things hear */
  gboolean shows_light;  /* darkness and pools of light lie underneath */
};

static inline Colour drawing_colour(const Drawing *drawing, const Entity *entity) {
  return palette_hue(drawing->palette, entity_hue(entity));
}
/* Its type's colour, if it has one. `entity` may be NULL. */
static inline Colour drawing_colour_or(const Drawing *drawing, const Entity *entity, Colour usual) {
  return entity_look(entity).colour ? drawing_colour(drawing, entity) : usual;
}
static inline Icon drawing_icon(const Drawing *drawing, const Entity *entity) {
  return icon_at(drawing->painter, entity->position, entity_icon_radius(entity), entity->heading);
}

void drawing_add_entity(const Drawing *drawing, const Entity *entity, DrawPass pass);
/* One like it round the origin, 22 m across and 16 m up, for a legend or an icon. */
void drawing_add_sample(const Drawing *drawing, const Entity *entity);
/* The same for a plain one of its kind that has its type's look. */
void drawing_add_look(const Drawing *drawing, const Entity *entity);
void drawing_add_cone(const Drawing *drawing, const Cone *cone);
/* The darkness and the pools of light in a region. They are opaque, so that overlaps don't show,
 * and so must be drawn first. A pool is a plain disc in an overview or once the budget is spent. */
void drawing_add_lighting(const Drawing *drawing, const Lighting *lighting,
                          const CollisionWorld *collision, Box region);
void drawing_add_darkness(const Drawing *drawing, const Lighting *lighting, Box region);
/* One edge of a route, with an arrowhead if there is room. FALSE if there isn't. */
gboolean drawing_add_leg(const Drawing *drawing, Segment leg, Colour colour, gboolean is_dashed);
/* Lighter than a route, and without arrows, as dozens may cross. */
void drawing_add_way(const Drawing *drawing, Polygon line, Hue hue);
