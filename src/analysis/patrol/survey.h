/* A patrol level's world at its start and what the player can get to, for the validators. */
#pragma once

#include "analysis/analysis.h"
#include "model/patrol/route.h"
#include "sim/patrol/access.h"
#include "sim/patrol/patrol.h"

typedef struct {
  PatrolWorld *world; /* nobody plays in it */
  const PatrolPlan *plan;
  gboolean has_player;
  /* The player starts where it fits, since one that fits nowhere moves by no rule that reach knows,
   * and the level is not too intricate. */
  gboolean knows_reach;
  Access access; /* only if it knows reach */
} Survey;

Survey *survey_new(const Level *level, double seed, GCancellable *cancellable);
void survey_free(Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_free)

/* Whether its centre is in something solid. For a pickup, a door that can be opened is not. */
gboolean survey_is_buried(const Survey *survey, const Entity *entity);
gboolean survey_is_in_cover(const Survey *survey, Vec2 place);

/* check-placement.c */
void validate_player(Review *review);
void validate_footing(Review *review);

/* check-guards.c */
void validate_routes(Review *review);
void validate_posts(Review *review);

/* check-drift.c: this sets the survey's world going, so it comes last. */
void validate_drift(Review *review);

/* check-goals.c */
void validate_goal(Review *review);
void validate_start(Review *review);
void validate_traps(Review *review);

/* check-reach.c */
void validate_reach(Review *review);
void validate_fields(Review *review);
void validate_areas(Review *review);

/* check-triggers.c */
void validate_triggers(Review *review);
void validate_doors(Review *review);

/* refute.c */
char *patrol_refute(const Level *level, double seed);

/* maps.c */
Shading *patrol_shade_unreachable(const Level *level, GCancellable *cancellable);
Exposure patrol_measure_exposure(const Level *level, double seed, GCancellable *cancellable);
