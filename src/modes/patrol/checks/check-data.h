/* A patrol level's world at its start and what the player can get to, for the validators. */
#pragma once

#include "analysis/analysis.h"
#include "modes/patrol/model/route.h"
#include "modes/patrol/sim/patrol.h"
#include "modes/patrol/sim/reachability.h"

typedef struct {
  PatrolWorld *world; /* nobody plays in it */
  const PatrolDef *def;
  gboolean has_player;
  /* The player starts where it fits, since one that fits nowhere moves by no rule that reach knows.
   */
  gboolean knows_reach;
  Reachability reachability; /* only if it knows reach */
  Grid obstacles;
} PatrolCheckData;

/* NULL if the budget runs out. What is asked of the result is charged to the budget too. */
MUST_CHECK PatrolCheckData *check_data_new(const Level *level, double seed, WorkBudget *budget,
                                           GCancellable *cancellable);
void check_data_free(PatrolCheckData *check_data);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PatrolCheckData, check_data_free)

/* Whether its centre is in something solid. For a pickup, a door that can be opened is not. */
gboolean check_data_is_buried(const PatrolCheckData *check_data, const Entity *entity);

/* A light, a camera or a switch: it has no body, and may be set in a wall. */
static inline gboolean entity_is_fixture(const Entity *entity) {
  return kind_is_a(entity->kind, &device_kind) || entity->kind == &switch_kind;
}

static inline gboolean entity_is_optional(const Entity *entity) {
  return entity->kind == &treasure_kind && ((const TreasureEntity *)entity)->optional;
}

/* Whether it is a light or a camera in a block that stops sight, or a switch in any block. `inside`
 * is then set to the block's outline. */
gboolean check_data_is_in_block(const PatrolCheckData *check_data, const Entity *fixture,
                                Polygon *inside);

/* Runs a validator on the world as the watchers first see it, after the triggers of the start. */
void check_run_after_start(CheckContext *context, Validator validator);

/* placement.c */
void validate_player(CheckContext *context);
void validate_footing(CheckContext *context);
void validate_fixtures(CheckContext *context);

/* guards.c */
void validate_routes(CheckContext *context);
void validate_posts(CheckContext *context);

/* drift.c: this sets the check data's world going, so it comes last. */
void validate_drift(CheckContext *context);

/* goals.c */
void validate_goal(CheckContext *context);
void validate_hazards(CheckContext *context);
void validate_locks(CheckContext *context);

/* start.c */
void validate_start(CheckContext *context);

/* devices.c */
/* The ids of the lights and cameras that a trigger can turn on. */
GHashTable *devices_turned_on(PatrolCheckData *check_data);
void validate_devices(CheckContext *context);
void validate_darkness(CheckContext *context);
void validate_switches(CheckContext *context);

/* alarm.c */
void validate_alarm(CheckContext *context);

/* reach.c */
/* Whether the player can get into a polygon, or touch a pickup. */
Touch entity_touch(Reachability *reachability, const Entity *entity);
void validate_reach(CheckContext *context);
void validate_fields(CheckContext *context);
void validate_areas(CheckContext *context);

/* rooms.c */
void validate_rooms(CheckContext *context);
void validate_openings(CheckContext *context);

/* triggers.c */
void validate_triggers(CheckContext *context);
void validate_doors(CheckContext *context);

/* refute.c */
char *patrol_refute(const Level *level, double seed, GCancellable *cancellable);

/* shadings.c */
Shading *patrol_shade_unreachable(const Level *level, GCancellable *cancellable);
Exposure patrol_measure_exposure(const Level *level, double seed, GCancellable *cancellable);

/* watchers.c */
MUST_CHECK Watch *patrol_watch(const Level *level, Vec2 spot, int ticks, GCancellable *cancellable,
                               GError **error);
