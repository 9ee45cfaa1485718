/* What the player can get to, with doors opened in the order that their keys and triggers can be
 * had. Guards and doors that shut are ignored, so whatever is out of reach is so in every run.
 * Once the budget is spent, nothing more is ruled out: every outline may be entered. */
#pragma once

#include "modes/patrol/sim/def.h"
#include "sim/reach.h"

typedef struct {
  const PatrolDef *def;
  CollisionWorld collision; /* the level's, sharing its solids, with every door open that can be */
  bool *door_open;
  Reach *reach;
  Reach *touch; /* for a ray in place of the player; NULL until needed */
  Vec2 start;
  uint64_t home; /* the start's region */
} Access;

/* The definition and the collision world must outlive it, and it must not be moved. False, with
 * nothing to clear, if the budget runs out. */
MUST_CHECK bool access_init(Access *access, const PatrolDef *def, const CollisionWorld *collision);
void access_clear(Access *access);

/* Whether the player's centre can be at a place, or anywhere in an outline. */
bool access_stands_at(Access *access, Vec2 place);
bool access_enters(Access *access, Polygon outline);

/* Whether the player can enter an outline, or leave it, as the moment asks. */
bool access_sets_off(Access *access, Polygon outline, TriggerMoment moment);

typedef enum {
  TOUCH_NEVER,
  TOUCH_BLIND, /* neither is proved: only found with a wall between, or the budget ran out */
  TOUCH_CLEAR,
} Touch;

Touch access_touches(Access *access, const PickupDef *pickup);
