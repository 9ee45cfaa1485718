#include "modes/patrol/sim/reachability.h"

#include "base/angle.h"
#include "modes/patrol/sim/door-chain.h"
#include "modes/patrol/sim/prospects.h"
#include "modes/patrol/sim/using.h"
#include "sim/rays.h"

enum { DISC_SIDES = 24, SAMPLES_PER_RAY = 8 };

/* A switch this near to a wall may count as set in it. */
#define SWITCH_CLEARANCE 0.01

bool reachability_stands_at(Reachability *reachability, Vec2 place) {
  return collision_has_room(&reachability->collision, place, reachability->def->player.radius) &&
         regions_at(reachability->regions, place) == reachability->start_region;
}

static Touch try_place(Reachability *reachability, Vec2 place, const Vec2 *seen) {
  if (collision_is_over_budget(&reachability->collision))
    return TOUCH_BLIND;
  if (!reachability_stands_at(reachability, place))
    return TOUCH_NEVER;
  return !seen || collision_can_touch(&reachability->collision, place, *seen) ? TOUCH_CLEAR
                                                                              : TOUCH_BLIND;
}

static Touch better(Touch a, Touch b) {
  return a > b ? a : b;
}

/* A way in or out crosses a free stretch of the outline, and each free stretch ends at a corner or
 * where the player would touch a solid. So those are the only places to try. */
static Touch meet_outline(Reachability *reachability, Polygon outline, const Vec2 *seen) {
  double radius = reachability->def->player.radius;
  Touch best = TOUCH_NEVER;
  for (int i = 0; best != TOUCH_CLEAR && i < outline.count; i++) {
    if (collision_is_over_budget(&reachability->collision))
      return TOUCH_BLIND;
    Segment edge = polygon_edge(outline, i);
    best = better(best, try_place(reachability, edge.a, seen));
    GridQuery query =
        grid_query(&reachability->collision.solid_grid, box_grow(segment_box(edge), radius));
    for (int index = 0; best != TOUCH_CLEAR && grid_next(&query, &index);) {
      const Solid *solid = &reachability->collision.solids.items[index];
      double share = segment_sweep(edge, solid->line, radius + solid->radius);
      if (share > 0 && share < 1)
        best = better(best, try_place(reachability, vec2_lerp(edge.a, edge.b, share), seen));
    }
  }
  return best;
}

bool reachability_enters(Reachability *reachability, Polygon outline) {
  return polygon_contains(outline, reachability->start) ||
         meet_outline(reachability, outline, NULL) != TOUCH_NEVER;
}

bool reachability_sets_off(Reachability *reachability, Polygon outline, TriggerMoment moment) {
  return moment == ON_ENTER ? reachability_enters(reachability, outline)
                            : meet_outline(reachability, outline, NULL) != TOUCH_NEVER;
}

/* Touch needs a clear line, so it is ruled out where not even that could get in. */
static bool is_walled_in(Reachability *reachability, Vec2 place) {
  if (!collision_has_room(&reachability->collision, place, RAY_RADIUS))
    return true;
  if (!reachability->touch_regions)
    reachability->touch_regions = regions_new(&reachability->collision, RAY_RADIUS, MASK_TOUCH);
  return reachability->touch_regions &&
         !regions_connect(reachability->touch_regions, reachability->start, place);
}

/* Looks for a place from which a pickup shows through a gap too narrow to pass. */
static bool shows_through_gap(Reachability *reachability, Vec2 centre, double range) {
  Rays cast = rays_cast_from(centre, range, &reachability->collision, MASK_TOUCH);
  bool is_seen = false;
  for (int i = 0; !is_seen && i < cast.rays.count; i++) {
    const Ray *ray = &cast.rays.items[i];
    double length = cast.distances.items[ray->first_mark];
    for (int step = SAMPLES_PER_RAY; !is_seen && step > 0; step--)
      is_seen = try_place(reachability,
                          vec2_along(centre, ray->direction, length * step / SAMPLES_PER_RAY),
                          &centre) == TOUCH_CLEAR;
  }
  rays_clear(&cast);
  return is_seen;
}

static Touch come_within(Reachability *reachability, Vec2 centre, double range, bool needs_room) {
  if (collision_is_over_budget(&reachability->collision))
    return TOUCH_BLIND;
  if (reachability_stands_at(reachability, centre))
    return TOUCH_CLEAR;
  /* The polygon lies just outside the circle of touch, so that "never" is a proof. */
  double outer = range / angle_direction(180.0 / DISC_SIDES).x + 1e-6;
  Vec2 corners[DISC_SIDES];
  for (int i = 0; i < DISC_SIDES; i++)
    corners[i] = vec2_along(centre, angle_direction((i + 0.5) * 360 / DISC_SIDES), outer);
  Polygon disc = {corners, DISC_SIDES};
  Touch touch = meet_outline(reachability, disc, &centre);
  if (polygon_contains(disc, reachability->start))
    touch = better(touch, try_place(reachability, reachability->start, &centre));
  if (touch != TOUCH_BLIND)
    return touch;
  if (needs_room && is_walled_in(reachability, centre))
    return TOUCH_NEVER;
  return shows_through_gap(reachability, centre, range) ? TOUCH_CLEAR : TOUCH_BLIND;
}

Touch reachability_touches(Reachability *reachability, const PickupDef *pickup) {
  return come_within(reachability, pickup->position,
                     pickup->radius + reachability->def->player.radius, true);
}

/* A switch may be set in a wall, so being walled in proves nothing. */
Touch reachability_uses(Reachability *reachability, const SwitchDef *lever) {
  return come_within(
      reachability, lever->position, USE_RANGE,
      collision_has_room(&reachability->collision, lever->position, SWITCH_CLEARANCE));
}

/* What owns some triggers. At most one is set, and none for a guard, a camera or the level. */
typedef struct {
  const ZoneDef *zone;
  const PickupDef *pickup;
  const SwitchDef *lever;
  bool can_spot;
} Owner;

static bool may_set_off(Reachability *reachability, Owner owner, TriggerMoment moment) {
  switch (moment) {
  case ON_ENTER:
  case ON_LEAVE:
    return owner.zone && reachability_sets_off(reachability, owner.zone->outline, moment);
  case ON_USE:
    return owner.lever && reachability_uses(reachability, owner.lever) != TOUCH_NEVER;
  case ON_COLLECT:
    return owner.pickup && reachability_touches(reachability, owner.pickup) != TOUCH_NEVER;
  case ON_SPOT:
    return owner.can_spot;
  case ON_ALARM:
    return reachability->may_raise_alarm;
  default:
    return true;
  }
}

static void visit_span(Reachability *reachability, TriggerVisitor visitor, Span span, Owner owner) {
  SPAN_FOR_EACH (i, span) {
    const TriggerDef *trigger = &reachability->def->triggers.items[i];
    work_budget_charge(collision_budget(&reachability->collision), trigger->tagged.count,
                       reachability->start);
    if (visitor.is_wanted(trigger, visitor.data) &&
        may_set_off(reachability, owner, trigger->moment))
      visitor.visit(trigger, visitor.data);
  }
}

void reachability_visit_triggers(Reachability *reachability, TriggerVisitor visitor) {
  const PatrolDef *def = reachability->def;
  const Owner watcher = {.can_spot = def->guards.count + def->cameras.count > 0};
  visit_span(reachability, visitor, def->level_triggers, watcher);
  for (int i = 0; i < def->guards.count; i++)
    visit_span(reachability, visitor, def->guards.items[i].triggers, watcher);
  for (int i = 0; i < def->cameras.count; i++)
    visit_span(reachability, visitor, def->cameras.items[i].triggers, watcher);
  for (int i = 0; i < def->zones.count; i++)
    visit_span(reachability, visitor, def->zones.items[i].triggers,
               (Owner){.zone = &def->zones.items[i]});
  for (int i = 0; i < def->switches.count; i++)
    visit_span(reachability, visitor, def->switches.items[i].triggers,
               (Owner){.lever = &def->switches.items[i]});
  for (int i = 0; i < def->treasures.count; i++)
    visit_span(reachability, visitor, def->treasures.items[i].triggers,
               (Owner){.pickup = &def->treasures.items[i]});
  for (int i = 0; i < def->keys.count; i++)
    visit_span(reachability, visitor, def->keys.items[i].triggers,
               (Owner){.pickup = &def->keys.items[i]});
}

typedef struct {
  const Reachability *reachability;
  bool *opens;
} Opening;

static bool opens_another_door(const TriggerDef *trigger, void *data) {
  const Opening *opening = data;
  for (int i = 0; trigger->effect == DO_OPEN_DOOR && i < trigger_target_count(trigger); i++) {
    int door = trigger_target(opening->reachability->def, trigger, i);
    if (!opening->reachability->door_open[door] && !opening->opens[door])
      return true;
  }
  return false;
}

static void open_targets(const TriggerDef *trigger, void *data) {
  const Opening *opening = data;
  for (int i = 0; i < trigger_target_count(trigger); i++)
    opening->opens[trigger_target(opening->reachability->def, trigger, i)] = true;
}

/* Opens the doors whose key or trigger is in reach. True if there was one. */
static bool open_more_doors(Reachability *reachability) {
  const PatrolDef *def = reachability->def;
  bool *opens = mem_alloc(def->doors.count, sizeof(bool));
  door_chain_follow((DoorChainDef){.def = def,
                                   .collision = &reachability->collision,
                                   .door_open = reachability->door_open,
                                   .regions = reachability->regions,
                                   .start_region = reachability->start_region},
                    opens);
  for (int i = 0; i < def->doors.count; i++) {
    int key = def->doors.items[i].key;
    opens[i] =
        opens[i] || (!reachability->door_open[i] && key != NO_INDEX &&
                     reachability_touches(reachability, &def->keys.items[key]) != TOUCH_NEVER);
  }
  reachability_visit_triggers(
      reachability,
      (TriggerVisitor){.is_wanted = opens_another_door,
                       .visit = open_targets,
                       .data = &(Opening){.reachability = reachability, .opens = opens}});
  bool any = false;
  for (int i = 0; i < def->doors.count; i++) {
    any = any || (opens[i] && !reachability->door_open[i]);
    reachability->door_open[i] = reachability->door_open[i] || opens[i];
  }
  free(opens);
  return any;
}

/* A fixed-point iteration. An open door only ever joins regions, so the order doesn't matter. */
static bool open_all_doors(Reachability *reachability) {
  do {
    reachability->start_region = regions_at(reachability->regions, reachability->start);
    if (!open_more_doors(reachability))
      return !collision_is_over_budget(&reachability->collision);
  } while (regions_update(reachability->regions) &&
           (!reachability->touch_regions || regions_update(reachability->touch_regions)));
  return false;
}

bool reachability_init(Reachability *reachability, const PatrolDef *def,
                       const CollisionWorld *collision) {
  *reachability = (Reachability){
      .def = def,
      .collision = *collision,
      .door_open = mem_alloc(def->doors.count, sizeof(bool)),
      .may_raise_alarm = patrol_def_may_raise_alarm(def),
      .start = collision_nearest_room(collision, def->level_start, def->player.radius)};
  for (int i = 0; i < def->doors.count; i++) {
    const DoorDef *door = &def->doors.items[i];
    reachability->door_open[i] =
        door->open || (door->is_manual && (door->key == NO_INDEX || def->guards.count > 0));
  }
  reachability->collision.gates_open = reachability->door_open;
  reachability->regions = regions_new(&reachability->collision, def->player.radius, MASK_MOVEMENT);
  if (reachability->regions && open_all_doors(reachability))
    return true;
  reachability_clear(reachability);
  return false;
}

void reachability_clear(Reachability *reachability) {
  regions_free(reachability->regions);
  regions_free(reachability->touch_regions);
  free(reachability->door_open);
}
