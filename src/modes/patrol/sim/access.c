#include "modes/patrol/sim/access.h"

#include "base/angle.h"
#include "modes/patrol/sim/door-chain.h"
#include "sim/rays.h"

enum { DISC_SIDES = 24, PEEP_DISTANCES = 8 };

bool access_stands_at(Access *access, Vec2 place) {
  return collision_has_room(&access->collision, place, access->def->player.radius) &&
         reach_region(access->reach, place) == access->home;
}

static Touch try_place(Access *access, Vec2 place, const Vec2 *seen) {
  if (collision_is_over_budget(&access->collision))
    return TOUCH_BLIND;
  if (!access_stands_at(access, place))
    return TOUCH_NEVER;
  return !seen || collision_can_touch(&access->collision, place, *seen) ? TOUCH_CLEAR : TOUCH_BLIND;
}

static Touch better(Touch a, Touch b) {
  return a > b ? a : b;
}

/* A way in or out crosses a free stretch of the outline, and each free stretch ends at a corner or
 * where the player would touch a solid. So those are the only places to try. */
static Touch meet_outline(Access *access, Polygon outline, const Vec2 *seen) {
  double radius = access->def->player.radius;
  Touch best = TOUCH_NEVER;
  for (int i = 0; best != TOUCH_CLEAR && i < outline.count; i++) {
    if (collision_is_over_budget(&access->collision))
      return TOUCH_BLIND;
    Segment edge = polygon_edge(outline, i);
    best = better(best, try_place(access, edge.a, seen));
    GridQuery query =
        grid_query(&access->collision.solid_grid, box_grow(segment_box(edge), radius));
    for (int index = 0; best != TOUCH_CLEAR && grid_next(&query, &index);) {
      const Solid *solid = &access->collision.solids.items[index];
      double share = segment_sweep(edge, solid->line, radius + solid->radius);
      if (share > 0 && share < 1)
        best = better(best, try_place(access, vec2_lerp(edge.a, edge.b, share), seen));
    }
  }
  return best;
}

bool access_enters(Access *access, Polygon outline) {
  return polygon_contains(outline, access->start) ||
         meet_outline(access, outline, NULL) != TOUCH_NEVER;
}

bool access_sets_off(Access *access, Polygon outline, TriggerMoment moment) {
  return moment == ON_ENTER ? access_enters(access, outline)
                            : meet_outline(access, outline, NULL) != TOUCH_NEVER;
}

/* Touch needs a clear line, so it is ruled out where not even that could get in. */
static bool is_walled_in(Access *access, Vec2 place) {
  if (!collision_has_room(&access->collision, place, RAY_RADIUS))
    return true;
  if (!access->touch)
    access->touch = reach_new(&access->collision, RAY_RADIUS, MASK_TOUCH);
  return access->touch && !reach_connects(access->touch, access->start, place);
}

/* Looks for a place from which a pickup shows through a gap too narrow to pass. */
static bool peeps_at(Access *access, Vec2 centre, double range) {
  Sight sight = {centre, {1, 0}, range, 360, NULL};
  Rays cast = rays_cast(&sight, &access->collision, MASK_TOUCH);
  bool is_seen = false;
  for (int i = 0; !is_seen && i < cast.rays.count; i++) {
    const Ray *ray = &cast.rays.items[i];
    double length = cast.distances.items[ray->first_mark];
    for (int step = PEEP_DISTANCES; !is_seen && step > 0; step--)
      is_seen =
          try_place(access, vec2_along(centre, ray->direction, length * step / PEEP_DISTANCES),
                    &centre) == TOUCH_CLEAR;
  }
  rays_clear(&cast);
  return is_seen;
}

Touch access_touches(Access *access, const PickupDef *pickup) {
  if (collision_is_over_budget(&access->collision))
    return TOUCH_BLIND;
  if (access_stands_at(access, pickup->position))
    return TOUCH_CLEAR;
  /* The polygon lies just outside the circle of touch, so that "never" is a proof. */
  double range = pickup->radius + access->def->player.radius;
  double outer = range / angle_direction(180.0 / DISC_SIDES).x + 1e-6;
  Vec2 corners[DISC_SIDES];
  for (int i = 0; i < DISC_SIDES; i++)
    corners[i] = vec2_along(pickup->position, angle_direction((i + 0.5) * 360 / DISC_SIDES), outer);
  Polygon disc = {corners, DISC_SIDES};
  Touch touch = meet_outline(access, disc, &pickup->position);
  if (polygon_contains(disc, access->start))
    touch = better(touch, try_place(access, access->start, &pickup->position));
  if (touch != TOUCH_BLIND)
    return touch;
  if (is_walled_in(access, pickup->position))
    return TOUCH_NEVER;
  return peeps_at(access, pickup->position, range) ? TOUCH_CLEAR : TOUCH_BLIND;
}

/* Opens the doors whose key or trigger is in reach. True if there was one. */
static bool open_more_doors(Access *access) {
  const PatrolDef *def = access->def;
  bool *opens = mem_alloc(def->doors.count, sizeof(bool));
  door_chain_follow(access, opens);
  for (int i = 0; i < def->doors.count; i++) {
    int key = def->doors.items[i].key;
    opens[i] = opens[i] || (!access->door_open[i] && key != NO_INDEX &&
                            access_touches(access, &def->keys.items[key]) != TOUCH_NEVER);
  }
  for (int i = 0; i < def->zones.count; i++) {
    const ZoneDef *zone = &def->zones.items[i];
    for (int j = 0; j < zone->trigger_count; j++) {
      const TriggerDef *trigger = &def->triggers.items[zone->first_trigger + j];
      if (trigger->effect == DO_OPEN_DOOR && trigger->target != NO_INDEX &&
          !access->door_open[trigger->target] && !opens[trigger->target] &&
          access_sets_off(access, zone->outline, trigger->moment))
        opens[trigger->target] = true;
    }
  }
  bool any = false;
  for (int i = 0; i < def->doors.count; i++) {
    any = any || opens[i];
    access->door_open[i] = access->door_open[i] || opens[i];
  }
  free(opens);
  return any;
}

static bool open_all_doors(Access *access) {
  do {
    access->home = reach_region(access->reach, access->start);
    if (!open_more_doors(access))
      return !collision_is_over_budget(&access->collision);
  } while (reach_update(access->reach) && (!access->touch || reach_update(access->touch)));
  return false;
}

bool access_init(Access *access, const PatrolDef *def, const CollisionWorld *collision) {
  *access =
      (Access){.def = def,
               .collision = *collision,
               .door_open = mem_alloc(def->doors.count, sizeof(bool)),
               .start = collision_nearest_room(collision, def->level_start, def->player.radius)};
  for (int i = 0; i < def->doors.count; i++)
    access->door_open[i] = def->doors.items[i].open;
  access->collision.gates_open = access->door_open;
  access->reach = reach_new(&access->collision, def->player.radius, MASK_MOVEMENT);
  if (access->reach && open_all_doors(access))
    return true;
  access_clear(access);
  return false;
}

void access_clear(Access *access) {
  reach_free(access->reach);
  reach_free(access->touch);
  free(access->door_open);
}
