#include "modes/patrol/edit/contents.h"

#include "model/prefab-copy.h"
#include "modes/patrol/edit/reshape.h"

static gboolean holds_point(const Entity *room, Vec2 point) {
  return polygon_contains(room->points, point) ||
         vec2_distance(wall_spot_nearest(room, point).place, point) <=
             room->thickness / 2 + ON_LINE;
}

/* A guard goes by where it stands, and a picture by all that it covers. */
static gboolean holds(const Entity *room, const Entity *entity, const Level *level) {
  if (!box_encloses(box_grow(entity_box(room), ON_LINE),
                    entity->kind->is_inert && entity->kind->extent ? entity_extent(entity, level)
                                                                   : entity_frame(entity)))
    return FALSE;
  if (entity->kind->shape == SHAPE_POINT)
    return polygon_contains(room->points, entity->position);
  for (int i = 0; i < entity->points.count; i++) {
    Segment edge = polygon_edge(entity->points, i);
    if (!holds_point(room, edge.a) ||
        (i < entity_edge_count(entity) && !holds_point(room, vec2_lerp(edge.a, edge.b, 0.5))))
      return FALSE;
  }
  return entity->kind != &room_kind ||
         fabs(polygon_signed_area(entity->points)) < fabs(polygon_signed_area(room->points));
}

/* Where rooms overlap, as a copy does its original, a thing stays with the one that isn't moving.
 * A room round this one, or inside it, has no such claim. */
static gboolean is_claimed(ProwlEditor *editor, const Entity *room, const Entity *entity) {
  const Level *level = prowl_editor_get_level(editor);
  GridQuery query = prowl_editor_query(editor, entity_frame(entity));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *other = level_get(level, slot);
    if (other->kind == &room_kind && other != entity &&
        !selection_has(prowl_editor_get_selection(editor), slot) && holds(other, entity, level) &&
        !holds(other, room, level) && !holds(room, other, level))
      return TRUE;
  }
  return FALSE;
}

/* A prefab's copy takes all of its parts along, so a room that has only some leaves it behind. */
static gboolean holds_parts(ProwlEditor *editor, const Entity *room, const Entity *copy) {
  const Level *level = prowl_editor_get_level(editor);
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  prowl_document_list_linkers(prowl_editor_get_document(editor), copy->id, slots);
  for (guint i = 0; i < slots->len; i++) {
    const Entity *part = level_get(level, g_array_index(slots, int, i));
    if (part && part != room && part->prefab_copy == copy->id && !holds(room, part, level))
      return FALSE;
  }
  return TRUE;
}

static gboolean carries(ProwlEditor *editor, const Entity *parent, const Entity *entity) {
  return parent->kind == &room_kind && entity != parent && reshape_may_move(editor, entity) &&
         holds(parent, entity, prowl_editor_get_level(editor)) &&
         (!entity_as_copy(entity) || holds_parts(editor, parent, entity)) &&
         !is_claimed(editor, parent, entity);
}

/* A fitting is a part of its wall, so it goes where that goes, locked or not. */
void contents_list(ProwlEditor *editor, int slot, GArray *slots) {
  const Level *level = prowl_editor_get_level(editor);
  const Entity *parent = level_get(level, slot);
  if (!entity_has_walls(parent))
    return;
  GridQuery query = prowl_editor_query(editor, entity_box(parent));
  for (int near = 0; grid_next(&query, &near);) {
    g_autoptr(GArray) hosts = fitting_list_hosts(editor, level_get(level, near));
    gboolean goes = !hosts->len && carries(editor, parent, level_get(level, near));
    for (guint i = 0; i < hosts->len && !goes; i++) {
      const Entity *wall = g_array_index(hosts, Host, i).spot.wall;
      goes = wall == parent || carries(editor, parent, wall);
    }
    if (goes)
      g_array_append_val(slots, near);
  }
}

static gboolean is_stranded(ProwlEditor *editor, const Selection *going, const Entity *fitting) {
  g_autoptr(GArray) hosts = fitting_list_hosts(editor, fitting);
  gboolean has_gap = fitting->kind != &door_kind || ((const DoorEntity *)fitting)->cuts_walls;
  for (guint i = 0; i < hosts->len; i++) {
    Host host = g_array_index(hosts, Host, i);
    if (!selection_has(going, host.slot))
      return FALSE;
    has_gap = has_gap || host.spot.wall->kind == &room_kind;
  }
  return hosts->len && has_gap;
}

void contents_list_stranded(ProwlEditor *editor, const Selection *going, GArray *slots) {
  const Level *level = prowl_editor_get_level(editor);
  SELECTION_FOR_EACH (slot, going) {
    if (!entity_has_walls(level_get(level, slot)))
      continue;
    GridQuery query = prowl_editor_query(editor, entity_box(level_get(level, slot)));
    for (int near = 0; grid_next(&query, &near);)
      if (entity_is_fitting(level_get(level, near)) &&
          is_stranded(editor, going, level_get(level, near)))
        g_array_append_val(slots, near);
  }
}
