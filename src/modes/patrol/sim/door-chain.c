#include "modes/patrol/sim/door-chain.h"

#include <assert.h>

#include "modes/patrol/sim/using.h"

#define STEP_BACK 0.01

typedef enum { UNLOCKS = 1, BORDERS = 2 } Role;

/* What getting into a region does for a door. */
typedef struct {
  uint64_t region;
  int door;
  Role role;
  bool is_visited;
} Link;

typedef struct {
  uint64_t sides[2];
  unsigned roles; /* those of the regions reached so far */
} Doorway;

typedef struct {
  DoorChainDef level;
  Doorway *doorways;
  ARRAY(Link) links;
} Chain;

/* Past the budget no place is tried, which only misses doors. */
static bool is_free_place(const Chain *chain, Vec2 place) {
  return !collision_is_over_budget(chain->level.collision) &&
         collision_has_room(chain->level.collision, place, chain->level.def->player.radius);
}

static void link_unlocking(Chain *chain, Vec2 place, int door) {
  if (!chain->level.door_open[door] && is_free_place(chain, place))
    array_push(
        &chain->links,
        (Link){.region = regions_at(chain->level.regions, place), .door = door, .role = UNLOCKS});
}

/* Only if the player could walk straight through its middle, were it open. */
static void link_sides(Chain *chain, int index) {
  const DoorChainDef *level = &chain->level;
  const DoorDef *door = &level->def->doors.items[index];
  Vec2 middle = vec2_lerp(door->line.a, door->line.b, 0.5);
  Vec2 across = vec2_left(vec2_unit(vec2_sub(door->line.b, door->line.a)));
  double away = door->thickness / 2 + level->def->player.radius + STEP_BACK;
  Segment walk = {vec2_along(middle, across, -away), vec2_along(middle, across, away)};
  if (!is_free_place(chain, walk.a) || !is_free_place(chain, walk.b))
    return;
  assert(!level->door_open[index]);
  level->door_open[index] = true;
  bool is_clear = collision_is_clear(level->collision, walk, level->def->player.radius);
  level->door_open[index] = false;
  for (int side = 0; is_clear && side < 2; side++) {
    uint64_t region = regions_at(level->regions, side ? walk.b : walk.a);
    chain->doorways[index].sides[side] = region;
    array_push(&chain->links, (Link){.region = region, .door = index, .role = BORDERS});
  }
}

static void link_triggers(Chain *chain, Span span, TriggerMoment moment, Vec2 place) {
  const PatrolDef *def = chain->level.def;
  SPAN_FOR_EACH (i, span) {
    const TriggerDef *trigger = &def->triggers.items[i];
    if (trigger->effect != DO_OPEN_DOOR || trigger->moment != moment)
      continue;
    for (int nth = 0; nth < trigger_target_count(trigger); nth++)
      link_unlocking(chain, place, trigger_target(def, trigger, nth));
  }
}

static void link_zone(Chain *chain, const ZoneDef *zone) {
  if (zone->triggers.count == 0)
    return;
  link_triggers(chain, zone->triggers, ON_ENTER, zone->outline.points[0]);
  link_triggers(chain, zone->triggers, ON_LEAVE, zone->outline.points[0]);
  Vec2 centre = polygon_centre(zone->outline);
  if (polygon_contains(zone->outline, centre))
    link_triggers(chain, zone->triggers, ON_ENTER, centre);
}

/* A switch is mostly too near a wall to stand on. */
static void link_switch(Chain *chain, const SwitchDef *lever) {
  const CollisionWorld *collision = chain->level.collision;
  Vec2 place = collision_nearest_room(collision, lever->position, chain->level.def->player.radius);
  if (vec2_distance(place, lever->position) < USE_RANGE &&
      collision_can_touch(collision, lever->position, place))
    link_triggers(chain, lever->triggers, ON_USE, place);
}

static void link_pickups(Chain *chain, const PickupDef *pickups, int count) {
  for (int i = 0; i < count; i++)
    link_triggers(chain, pickups[i].triggers, ON_COLLECT, pickups[i].position);
}

static int compare_links(const void *first, const void *second) {
  uint64_t a = ((const Link *)first)->region;
  uint64_t b = ((const Link *)second)->region;
  return (a > b) - (a < b);
}

/* The first of a region's links, or of the next region's. */
static int find_links(const Chain *chain, uint64_t region) {
  int low = 0;
  for (int high = chain->links.count; low < high;) {
    int middle = low + (high - low) / 2;
    if (chain->links.items[middle].region < region)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void flood_fill(Chain *chain, bool *opens) {
  ARRAY(uint64_t) waiting = {0};
  array_push(&waiting, chain->level.start_region);
  while (waiting.count > 0) {
    uint64_t region = waiting.items[--waiting.count];
    for (int i = find_links(chain, region); i < chain->links.count; i++) {
      Link *link = &chain->links.items[i];
      if (link->region != region || link->is_visited)
        break;
      Doorway *doorway = &chain->doorways[link->door];
      link->is_visited = true;
      doorway->roles |= link->role;
      opens[link->door] = doorway->roles & UNLOCKS;
      for (int side = 0; doorway->roles == (UNLOCKS | BORDERS) && side < 2; side++)
        array_push(&waiting, doorway->sides[side]);
    }
  }
  array_free(&waiting);
}

void door_chain_follow(DoorChainDef level, bool *opens) {
  const PatrolDef *def = level.def;
  Chain chain = {.level = level, .doorways = mem_alloc(def->doors.count, sizeof(Doorway))};
  for (int i = 0; i < def->doors.count; i++) {
    int key = def->doors.items[i].key;
    if (key != NO_INDEX)
      link_unlocking(&chain, def->keys.items[key].position, i);
    if (!level.door_open[i])
      link_sides(&chain, i);
  }
  for (int i = 0; i < def->zones.count; i++)
    link_zone(&chain, &def->zones.items[i]);
  for (int i = 0; i < def->switches.count && !collision_is_over_budget(level.collision); i++)
    link_switch(&chain, &def->switches.items[i]);
  link_pickups(&chain, def->treasures.items, def->treasures.count);
  link_pickups(&chain, def->keys.items, def->keys.count);
  if (chain.links.count > 0) {
    qsort(chain.links.items, chain.links.count, sizeof(Link), compare_links);
    flood_fill(&chain, opens);
  }
  array_free(&chain.links);
  free(chain.doorways);
}
