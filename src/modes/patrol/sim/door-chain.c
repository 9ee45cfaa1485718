#include "modes/patrol/sim/door-chain.h"

#define STEP_BACK 0.01

typedef enum { UNLOCKS = 1, BORDERS = 2 } Role;

/* What getting into a region does for a door. */
typedef struct {
  uint64_t region;
  int door;
  Role role;
  bool is_visited;
} Tie;

typedef struct {
  uint64_t sides[2];
  unsigned roles; /* those of the regions reached so far */
} Doorway;

typedef struct {
  Access *access;
  Doorway *doorways;
  ARRAY(Tie) ties;
} Chain;

/* Past the budget no place is tried, which only misses doors. */
static bool is_free_place(const Chain *chain, Vec2 place) {
  return !collision_is_over_budget(&chain->access->collision) &&
         collision_has_room(&chain->access->collision, place, chain->access->def->player.radius);
}

static void tie_unlocking(Chain *chain, Vec2 place, int door) {
  if (!chain->access->door_open[door] && is_free_place(chain, place))
    array_push(&chain->ties,
               (Tie){reach_region(chain->access->reach, place), door, UNLOCKS, false});
}

/* Only if the player could walk straight through its middle, were it open. */
static void tie_sides(Chain *chain, int index) {
  Access *access = chain->access;
  const DoorDef *door = &access->def->doors.items[index];
  Vec2 middle = vec2_lerp(door->line.a, door->line.b, 0.5);
  Vec2 across = vec2_left(vec2_unit(vec2_sub(door->line.b, door->line.a)));
  double away = door->thickness / 2 + access->def->player.radius + STEP_BACK;
  Segment walk = {vec2_along(middle, across, -away), vec2_along(middle, across, away)};
  if (!is_free_place(chain, walk.a) || !is_free_place(chain, walk.b))
    return;
  access->door_open[index] = true;
  bool is_clear = collision_is_clear(&access->collision, walk, access->def->player.radius);
  access->door_open[index] = false;
  for (int side = 0; is_clear && side < 2; side++) {
    uint64_t region = reach_region(access->reach, side ? walk.b : walk.a);
    chain->doorways[index].sides[side] = region;
    array_push(&chain->ties, (Tie){region, index, BORDERS, false});
  }
}

static void tie_triggers(Chain *chain, const ZoneDef *zone) {
  const TriggerDef *triggers = chain->access->def->triggers.items;
  for (int i = zone->first_trigger; i < zone->first_trigger + zone->trigger_count; i++) {
    if (triggers[i].effect != DO_OPEN_DOOR || triggers[i].target == NO_INDEX)
      continue;
    tie_unlocking(chain, zone->outline.points[0], triggers[i].target);
    Vec2 centre = polygon_centre(zone->outline);
    if (triggers[i].moment == ON_ENTER && polygon_contains(zone->outline, centre))
      tie_unlocking(chain, centre, triggers[i].target);
  }
}

static int compare_ties(const void *first, const void *second) {
  uint64_t a = ((const Tie *)first)->region;
  uint64_t b = ((const Tie *)second)->region;
  return (a > b) - (a < b);
}

/* The first of a region's ties, or of the next region's. */
static int find_ties(const Chain *chain, uint64_t region) {
  int low = 0;
  for (int high = chain->ties.count; low < high;) {
    int middle = low + (high - low) / 2;
    if (chain->ties.items[middle].region < region)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void spread(Chain *chain, bool *opens) {
  ARRAY(uint64_t) waiting = {0};
  array_push(&waiting, chain->access->home);
  while (waiting.count > 0) {
    uint64_t region = waiting.items[--waiting.count];
    for (int i = find_ties(chain, region); i < chain->ties.count; i++) {
      Tie *tie = &chain->ties.items[i];
      if (tie->region != region || tie->is_visited)
        break;
      Doorway *doorway = &chain->doorways[tie->door];
      tie->is_visited = true;
      doorway->roles |= tie->role;
      opens[tie->door] = doorway->roles & UNLOCKS;
      for (int side = 0; doorway->roles == (UNLOCKS | BORDERS) && side < 2; side++)
        array_push(&waiting, doorway->sides[side]);
    }
  }
  array_free(&waiting);
}

void door_chain_follow(Access *access, bool *opens) {
  const PatrolDef *def = access->def;
  Chain chain = {.access = access, .doorways = mem_alloc(def->doors.count, sizeof(Doorway))};
  for (int i = 0; i < def->doors.count; i++) {
    int key = def->doors.items[i].key;
    if (key != NO_INDEX)
      tie_unlocking(&chain, def->keys.items[key].position, i);
    if (!access->door_open[i])
      tie_sides(&chain, i);
  }
  for (int i = 0; i < def->zones.count; i++)
    tie_triggers(&chain, &def->zones.items[i]);
  if (chain.ties.count > 0) {
    qsort(chain.ties.items, chain.ties.count, sizeof(Tie), compare_ties);
    spread(&chain, opens);
  }
  array_free(&chain.ties);
  free(chain.doorways);
}
