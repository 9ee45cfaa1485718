/* What the player can get to, with doors opened in the order that their keys and triggers can be
 * had. Guards in the way and doors that shut during play are ignored. Once the budget is spent,
 * nothing more is ruled out: every outline may be entered. */
#pragma once

#include "modes/patrol/sim/def.h"
#include "sim/regions.h"

/* What to make of a door that may or may not open. */
typedef enum {
  /* Any guard opens locked manual doors, and any watcher spots the player. So whatever is out of
   * reach is so in every run. */
  REACH_OPTIMISTIC,
  /* The same, but a switch or a wired pickup counts only if a clear line to it was found. */
  REACH_LIKELY,
  /* It counts only what the player can bring about with no watcher's help. */
  REACH_PESSIMISTIC,
} ReachMode;

typedef struct {
  const PatrolDef *def;
  ReachMode mode;
  CollisionWorld collision; /* the level's, sharing its solids, with every door open that can be */
  bool *door_open;
  bool *device_on; /* at the start, or by a trigger that can be set off */
  Regions *regions;
  Regions *touch_regions; /* for a ray in place of the player; NULL until needed */
  Vec2 start;
  uint64_t start_region;
  bool has_blind_touch; /* some trigger counted with no clear line to its owner */
  bool may_be_spotted, may_raise_alarm;
} Reachability;

/* The definition and the collision world must outlive it, and it must not be moved. False, with
 * nothing to clear, if the budget runs out. */
MUST_CHECK bool reachability_init(Reachability *reachability, const PatrolDef *def,
                                  const CollisionWorld *collision, ReachMode mode);
void reachability_clear(Reachability *reachability);

/* Whether the player's centre can be at a place, or anywhere in an outline. */
bool reachability_stands_at(Reachability *reachability, Vec2 place);
bool reachability_enters(Reachability *reachability, Polygon outline);

/* Whether the player can enter an outline, or leave it, as the moment asks. */
bool reachability_sets_off(Reachability *reachability, Polygon outline, TriggerMoment moment);

typedef enum {
  TOUCH_NEVER,
  TOUCH_BLIND, /* neither is proved: only found with a wall between, or the budget ran out */
  TOUCH_CLEAR,
} Touch;

Touch reachability_touches(Reachability *reachability, const PickupDef *pickup);
Touch reachability_uses(Reachability *reachability, const SwitchDef *lever);

/* Calls `visit` with each trigger that is wanted and may be set off. */
typedef struct {
  bool (*is_wanted)(const TriggerDef *trigger, void *data);
  void (*visit)(const TriggerDef *trigger, void *data);
  void *data;
} TriggerVisitor;
void reachability_visit_triggers(Reachability *reachability, TriggerVisitor visitor);
