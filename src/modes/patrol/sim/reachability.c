#include "modes/patrol/sim/reachability.h"

#include "base/angle.h"
#include "modes/patrol/sim/door-chain.h"
#include "modes/patrol/sim/using.h"
#include "sim/rays.h"

enum { DISC_SIDES = 24, SAMPLES_PER_RAY = 8 };

/* A switch this near to a wall may count as set in it. */
#define SWITCH_CLEARANCE 0.01

bool reachability_stands_at(Reachability *reachability, Vec2 place) {
  return collision_has_room(&reachability->collision, place, reachability->def->player.radius) &&
         regions_at(reachability->regions, place) == reachability->start_region;
}

/* What the player reaches for. */
typedef struct {
  Vec2 centre;
  bool is_switch;
} Thing;

/* As in play, a switch's ray starts at the switch, and so gets out of its wall on one side. */
static bool is_in_view(const Reachability *reachability, Vec2 place, const Thing *thing) {
  return thing->is_switch ? collision_can_touch(&reachability->collision, thing->centre, place)
                          : collision_can_touch(&reachability->collision, place, thing->centre);
}

static Touch try_place(Reachability *reachability, Vec2 place, const Thing *seen) {
  if (collision_is_over_budget(&reachability->collision))
    return TOUCH_BLIND;
  if (!reachability_stands_at(reachability, place))
    return TOUCH_NEVER;
  return !seen || is_in_view(reachability, place, seen) ? TOUCH_CLEAR : TOUCH_BLIND;
}

static Touch better(Touch a, Touch b) {
  return a > b ? a : b;
}

/* A way in or out crosses a free stretch of the outline, and each free stretch ends at a corner or
 * where the player would touch a solid. So those are the only places to try. */
static Touch meet_outline(Reachability *reachability, Polygon outline, const Thing *seen) {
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

/* Looks for a place from which a thing shows through a gap too narrow to pass. */
static bool shows_through_gap(Reachability *reachability, Thing thing, double range) {
  Vec2 centre = thing.centre;
  Rays cast = rays_cast_from(centre, range, &reachability->collision, MASK_TOUCH);
  bool is_seen = false;
  for (int i = 0; !is_seen && i < cast.rays.count; i++) {
    const Ray *ray = &cast.rays.items[i];
    double length = cast.distances.items[ray->first_mark];
    for (int step = SAMPLES_PER_RAY; !is_seen && step > 0; step--)
      is_seen = try_place(reachability,
                          vec2_along(centre, ray->direction, length * step / SAMPLES_PER_RAY),
                          &thing) == TOUCH_CLEAR;
  }
  rays_clear(&cast);
  return is_seen;
}

static Touch come_within(Reachability *reachability, Thing thing, double range, bool needs_room) {
  Vec2 centre = thing.centre;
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
  Touch touch = meet_outline(reachability, disc, &thing);
  if (polygon_contains(disc, reachability->start))
    touch = better(touch, try_place(reachability, reachability->start, &thing));
  if (touch != TOUCH_BLIND)
    return touch;
  if (needs_room && is_walled_in(reachability, centre))
    return TOUCH_NEVER;
  return shows_through_gap(reachability, thing, range) ? TOUCH_CLEAR : TOUCH_BLIND;
}

Touch reachability_touches(Reachability *reachability, const PickupDef *pickup) {
  return come_within(reachability, (Thing){.centre = pickup->position},
                     pickup->radius + reachability->def->player.radius, true);
}

/* A switch may be set in a wall, so being walled in proves nothing. */
Touch reachability_uses(Reachability *reachability, const SwitchDef *lever) {
  return come_within(
      reachability, (Thing){.centre = lever->position, .is_switch = true}, USE_RANGE,
      collision_has_room(&reachability->collision, lever->position, SWITCH_CLEARANCE));
}

/* What owns some triggers. At most one is set, and none for a guard, a camera or the level. */
typedef struct {
  const ZoneDef *zone;
  const PickupDef *pickup;
  const SwitchDef *lever;
  bool can_spot;
} Owner;

static bool is_enough(Reachability *reachability, Touch touch) {
  reachability->has_blind_touch |= touch == TOUCH_BLIND && reachability->mode == REACH_OPTIMISTIC;
  return touch >= (reachability->mode == REACH_OPTIMISTIC ? TOUCH_BLIND : TOUCH_CLEAR);
}

static bool may_set_off(Reachability *reachability, Owner owner, TriggerMoment moment) {
  switch (moment) {
  case ON_ENTER:
  case ON_LEAVE:
    return owner.zone && reachability_sets_off(reachability, owner.zone->outline, moment);
  case ON_USE:
    return owner.lever && is_enough(reachability, reachability_uses(reachability, owner.lever));
  case ON_COLLECT:
    return owner.pickup &&
           is_enough(reachability, reachability_touches(reachability, owner.pickup));
  case ON_SPOT:
    return owner.can_spot && reachability->may_be_spotted;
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
  const Owner watcher = {.can_spot = true};
  visit_span(reachability, visitor, def->level_triggers, watcher);
  for (int i = 0; i < def->guards.count; i++)
    visit_span(reachability, visitor, def->guards.items[i].triggers, watcher);
  for (int i = 0; i < def->cameras.count; i++)
    visit_span(reachability, visitor, def->cameras.items[i].triggers,
               (Owner){.can_spot = reachability->device_on[patrol_def_camera_device(def, i)]});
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

static void turn_on(Reachability *reachability, int device) {
  reachability->device_on[device] = true;
  if (device >= reachability->def->lights.count && reachability->mode != REACH_PESSIMISTIC)
    reachability->may_be_spotted = reachability->may_raise_alarm = true;
}

typedef struct {
  Reachability *reachability;
  bool has_spread;
} Wiring;

static bool sends_new_signal(const TriggerDef *trigger, void *data) {
  const Reachability *reachability = ((const Wiring *)data)->reachability;
  for (int i = 0; trigger->effect == DO_TURN_ON && i < trigger_target_count(trigger); i++)
    if (!reachability->device_on[trigger_target(reachability->def, trigger, i)])
      return true;
  return trigger->effect == DO_RAISE_ALARM && !reachability->may_raise_alarm;
}

static void send_signal(const TriggerDef *trigger, void *data) {
  Wiring *wiring = data;
  wiring->has_spread = true;
  wiring->reachability->may_raise_alarm |= trigger->effect == DO_RAISE_ALARM;
  for (int i = 0; trigger->effect == DO_TURN_ON && i < trigger_target_count(trigger); i++)
    turn_on(wiring->reachability, trigger_target(wiring->reachability->def, trigger, i));
}

/* A camera raises the alarm, which may turn on a camera. Starting from what is on, a circle of
 * such wiring stays dead unless something outside it sets it going. */
static void follow_wiring(Reachability *reachability) {
  Wiring wiring = {.reachability = reachability};
  do {
    wiring.has_spread = false;
    reachability_visit_triggers(
        reachability,
        (TriggerVisitor){.is_wanted = sends_new_signal, .visit = send_signal, .data = &wiring});
  } while (wiring.has_spread &&
           work_budget_spend(collision_budget(&reachability->collision),
                             reachability->def->triggers.count, reachability->start));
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
    follow_wiring(reachability);
    if (!open_more_doors(reachability))
      return !collision_is_over_budget(&reachability->collision);
  } while (regions_update(reachability->regions) &&
           (!reachability->touch_regions || regions_update(reachability->touch_regions)));
  return false;
}

static void set_doors(Reachability *reachability) {
  const PatrolDef *def = reachability->def;
  bool trusts_luck = reachability->mode != REACH_PESSIMISTIC;
  bool *open = reachability->door_open;
  for (int i = 0; i < def->doors.count; i++)
    open[i] = def->doors.items[i].open;
  /* The player may not be through before the clock shuts it. */
  for (int i = 0; !trusts_luck && i < def->triggers.count; i++) {
    const TriggerDef *trigger = &def->triggers.items[i];
    if (trigger->moment != ON_START || trigger->effect != DO_SHUT_DOOR)
      continue;
    for (int nth = 0; nth < trigger_target_count(trigger); nth++)
      open[trigger_target(def, trigger, nth)] = false;
  }
  bool has_doorman = trusts_luck && def->guards.count > 0;
  for (int i = 0; i < def->doors.count; i++)
    open[i] |=
        def->doors.items[i].is_manual && (def->doors.items[i].key == NO_INDEX || has_doorman);
}

static void set_devices(Reachability *reachability) {
  const PatrolDef *def = reachability->def;
  for (int i = 0; i < def->lights.count; i++)
    if (def->lights.items[i].on)
      turn_on(reachability, i);
  for (int i = 0; i < def->cameras.count; i++)
    if (def->cameras.items[i].on)
      turn_on(reachability, patrol_def_camera_device(def, i));
}

bool reachability_init(Reachability *reachability, const PatrolDef *def,
                       const CollisionWorld *collision, ReachMode mode) {
  *reachability = (Reachability){
      .def = def,
      .mode = mode,
      .collision = *collision,
      .door_open = mem_alloc(def->doors.count, sizeof(bool)),
      .device_on = mem_alloc(patrol_def_device_count(def), sizeof(bool)),
      .may_be_spotted = mode != REACH_PESSIMISTIC && def->guards.count > 0,
      .start = collision_nearest_room(collision, def->level_start, def->player.radius)};
  set_doors(reachability);
  set_devices(reachability);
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
  free(reachability->device_on);
}
