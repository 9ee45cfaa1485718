/* rooms-overlap and opening-off-wall. */
#include "modes/patrol/model/rooms.h"
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/model/gap.h"

/* What a pair of edges costs the overlay, in steps. */
enum { STEPS_PER_PAIR = 8 };

static double area_of(const Entity *room) {
  return fabs(polygon_signed_area(room->points));
}

static void cut_out(ProwlDocument *document, const Problem *problem) {
  const Level *level = prowl_document_get_level(document);
  g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(int));
  Box box = entity_box(level_get(level, problem->fix_index));
  LEVEL_FOR_EACH (slot, level, NULL)
    if (box_overlaps(box, entity_box(level_get(level, slot))))
      g_array_append_val(near, slot);
  g_autoptr(GArray) in_walls = rooms_list_in_walls(level, near);
  g_autoptr(GArray) rest = outline_difference(level_get(level, problem->slot)->points,
                                              level_get(level, problem->fix_index)->points);
  room_replace_outline(document, problem->slot, rest, near);
  rooms_remove_stranded(document, in_walls, near);
}

/* One that stands free inside another is no fault, since a room can't have a hole for it. */
static gboolean check_pair(CheckContext *context, int slot, int smaller_slot) {
  static const Fix fix = {.label = N_("Cut the Overlap Out"), .apply = cut_out};
  const Entity *room = level_get(context->level, slot);
  const Entity *smaller = level_get(context->level, smaller_slot);
  gint64 edges = MIN(room->points.count + smaller->points.count, MAX_OUTLINE_EDGES);
  if (!work_budget_spend(&context->budget, STEPS_PER_PAIR * edges * edges + 1000,
                         room->points.points[0]))
    return FALSE;
  g_autoptr(GArray) shared = outline_intersection(room->points, smaller->points);
  g_autoptr(GArray) rest =
      shared && shared->len ? outline_difference(room->points, smaller->points) : NULL;
  if (!rest || outlines_have_hole(rest))
    return FALSE;
  g_autofree char *title = entity_title(room);
  g_autofree char *other = entity_title(smaller);
  Problem *problem = check_report_message(context, "rooms-overlap", SEVERITY_WARNING, slot,
                                          g_strdup_printf(_("%s overlaps %s"), title, other));
  problem->place = polygon_centre(outline_at(shared, 0));
  problem->fix = &fix;
  problem->fix_index = smaller_slot;
  return TRUE;
}

/* Each room is named for one overlap at most, with a smaller or an earlier one. */
void validate_rooms(CheckContext *context) {
  Grid rooms = {.budget = &context->budget};
  GridList near = {0};
  LEVEL_FOR_EACH (slot, context->level, &room_kind)
    grid_put(&rooms, slot, entity_frame(level_get(context->level, slot)));
  CHECK_FOR_EACH (slot, context, &room_kind) {
    const Entity *room = level_get(context->level, slot);
    grid_list(&rooms, box_grow(entity_frame(room), -ON_LINE), &near);
    for (int i = 0; i < near.count && !work_budget_is_spent(&context->budget); i++) {
      double excess = area_of(room) - area_of(level_get(context->level, near.items[i]));
      if ((excess > 0 || (excess == 0 && near.items[i] < slot)) &&
          check_pair(context, slot, near.items[i]))
        break;
    }
  }
  array_free(&near);
  grid_clear(&rooms);
}

static void move_onto_wall(ProwlDocument *document, const Problem *problem) {
  const Level *level = prowl_document_get_level(document);
  Entity *opening = prowl_document_edit(document, problem->slot);
  Vec2 from = opening->position;
  double nearest = INFINITY;
  LEVEL_FOR_EACH (slot, level, NULL) {
    if (!entity_has_walls(level_get(level, slot)))
      continue;
    Vec2 place = wall_spot_nearest(level_get(level, slot), from).place;
    if (vec2_distance(place, from) < nearest) {
      nearest = vec2_distance(place, from);
      opening->position = tidy_point(place);
    }
  }
}

void validate_openings(CheckContext *context) {
  static const Fix move = {.label = N_("Move It to the Nearest Wall"), .apply = move_onto_wall};
  const Level *level = context->level;
  if (level_next(level, &opening_kind, SETTINGS_SLOT) == NO_SLOT)
    return;
  gboolean has_walls = level_next(level, &room_kind, SETTINGS_SLOT) != NO_SLOT ||
                       level_next(level, &wall_kind, SETTINGS_SLOT) != NO_SLOT;
  g_autoptr(GPtrArray) entities = level_list_by_id(level);
  g_autoptr(Pieces) pieces = walls_derive(entities, &context->budget);
  CHECK_FOR_EACH (slot, context, &opening_kind)
    if (pieces_find(pieces, level_get(level, slot))->len == 0)
      check_report(context, "opening-off-wall", SEVERITY_WARNING, slot, _("%s lies on no wall"))
          ->fix = has_walls ? &move : &delete_fix;
}
