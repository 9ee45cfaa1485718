#include "sealing.h"

#include "modes/patrol/model/kinds.h"

#define SAMPLE_STEP 0.25
#define WALKER_RADIUS 0.25
#define WALK_STEP 0.5

/* A world needs a player, though none is judged. */
static Trial *build_world(const Level *level) {
  g_autoptr(Level) playable = level_snapshot(level);
  if (level_next(level, &player_kind, SETTINGS_SLOT) == NO_SLOT)
    ((Entity *)level_supply_entity(playable, &player_kind))->position = vec2(-49, -49);
  return trial_for_level(playable, NAN);
}

static gboolean is_in_doorway(const Level *level, Vec2 place, const Entity *room) {
  Vec2 size = box_size(entity_frame(room));
  LEVEL_FOR_EACH (slot, level, &opening_kind) {
    const OpeningEntity *opening = (const OpeningEntity *)level_get(level, slot);
    double span = opening->width + room->thickness;
    /* The width is clear between the ends, so round a bend each is a little farther off. A round
     * room that is hardly wider than its doorway loses half its wall. */
    gboolean is_tight = room->points.count > 4 && real_min(size.x, size.y) < 2 * span;
    if (opening->barrier == BARRIER_NONE &&
        vec2_distance(opening->entity.position, place) <= (is_tight ? 1 : 0.55) * span)
      return TRUE;
  }
  return FALSE;
}

static gboolean is_on_outline(const Entity *wall, Vec2 place, double tolerance) {
  for (int i = 0; i < entity_edge_count(wall); i++)
    if (segment_point_distance(polygon_edge(wall->points, i), place) <= tolerance)
      return TRUE;
  return FALSE;
}

/* In a round wall a door is a chord, and stands in for the arc behind it. */
static gboolean is_behind_door(const Level *level, Vec2 place, const Entity *room) {
  LEVEL_FOR_EACH (slot, level, &door_kind) {
    Segment door = polygon_edge(level_get(level, slot)->points, 0);
    if (is_on_outline(room, door.a, 0.02) && is_on_outline(room, door.b, 0.02) &&
        vec2_dot(vec2_sub(door.a, place), vec2_sub(door.b, place)) < 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean is_on_a_wall(const Level *level, Vec2 place) {
  LEVEL_FOR_EACH (slot, level, NULL) {
    const Entity *wall = level_get(level, slot);
    if ((wall->kind == &room_kind || wall->kind == &wall_kind) &&
        is_on_outline(wall, place, wall->thickness / 2))
      return TRUE;
  }
  return FALSE;
}

static void assert_edge_is_solid(const Level *level, const CollisionWorld *collision,
                                 const Entity *room, Segment edge) {
  Vec2 across = vec2_left(vec2_unit(vec2_sub(edge.b, edge.a)));
  int samples = (int)ceil(vec2_distance(edge.a, edge.b) / SAMPLE_STEP);
  for (int i = 0; i < samples; i++) {
    Vec2 place = vec2_lerp(edge.a, edge.b, (i + 0.5) / samples);
    Segment ray = {vec2_along(place, across, -0.9), vec2_along(place, across, 0.9)};
    if (collision_cast_ray(collision, ray, MASK_MOVEMENT).solid == NO_SOLID &&
        !is_in_doorway(level, place, room) && !is_behind_door(level, place, room))
      g_error("Room %d has a gap at %g, %g", room->id, place.x, place.y);
  }
}

void assert_no_gap_but_openings(const Level *level) {
  g_autoptr(Trial) trial = build_world(level);
  LEVEL_FOR_EACH (slot, level, &room_kind) {
    const Entity *room = level_get(level, slot);
    for (int i = 0; i < room->points.count; i++)
      assert_edge_is_solid(level, &trial->patrol->collision, room, polygon_edge(room->points, i));
  }
  LEVEL_FOR_EACH (slot, level, &opening_kind)
    if (!is_on_a_wall(level, level_get(level, slot)->position))
      g_error("Opening %d is on no wall", level_get(level, slot)->id);
}

/* A flood fill over a lattice. */
gboolean can_walk(const Level *level, Vec2 from, Vec2 to) {
  g_autoptr(Trial) trial = build_world(level);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Vec2));
  Box region = box_grow(box_include(box_include(level_extent(level), from), to), 2);
  g_array_append_val(queue, from);
  for (guint i = 0; i < queue->len; i++) {
    Vec2 place = g_array_index(queue, Vec2, i);
    if (vec2_distance(place, to) < WALK_STEP)
      return TRUE;
    for (int way = 0; way < 4; way++) {
      Vec2 next = vec2_along(place, angle_direction(90 * way), WALK_STEP);
      Vec2 cell = vec2_scale(vec2_sub(next, from), 1 / WALK_STEP);
      gpointer key = GINT_TO_POINTER((int)round(cell.x) * 4096 + (int)round(cell.y));
      if (box_contains(region, next) && !g_hash_table_contains(seen, key) &&
          collision_is_clear(&trial->patrol->collision, (Segment){place, next}, WALKER_RADIUS)) {
        g_hash_table_add(seen, key);
        g_array_append_val(queue, next);
      }
    }
  }
  return FALSE;
}
