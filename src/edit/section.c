#include "edit/section.h"

/* How far from a wall of no thickness a thing may be, and still lie in it. */
#define WALL_TOLERANCE 0.05

char *section_title(Section section, const Level *level) {
  if (section.type == SECTION_KIND)
    return g_strdup(_(((const Kind *)section.key)->plural));
  if (section.type == SECTION_GROUP)
    return g_strdup(section.key);
  const Entity *room = level_get(level, section_room(section));
  return room ? entity_title(room) : g_strdup("");
}

static gboolean holds(const Entity *room, const Entity *entity, Box frame) {
  double reach = room->thickness / 2 + WALL_TOLERANCE;
  Vec2 centre = box_centre(frame);
  if (!box_encloses(box_grow(entity_frame(room), reach), frame))
    return FALSE;
  gboolean fits_wall = entity->kind->is_in_wall || entity->kind->shape == SHAPE_LINE;
  for (int i = 0; fits_wall && i < room->points.count; i++)
    if (segment_point_distance(polygon_edge(room->points, i), centre) <= reach)
      return TRUE;
  return polygon_contains(room->points, centre);
}

int section_find_room(const Level *level, const Grid *index, const Kind *room_kind,
                      const Entity *entity, int except) {
  Box frame = entity_frame(entity);
  int found = NO_SLOT;
  double least = INFINITY;
  if (!room_kind || box_is_empty(frame))
    return NO_SLOT;
  GridQuery query = grid_query(index, box_around(box_centre(frame), WALL_TOLERANCE));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *room = level_get(level, slot);
    if (!room || room->kind != room_kind || slot == except ||
        (entity->kind == room_kind ? room != entity : !holds(room, entity, frame)))
      continue;
    double area = fabs(polygon_signed_area(room->points));
    if (area < least || (area == least && slot < found)) {
      least = area;
      found = slot;
    }
  }
  return found;
}
