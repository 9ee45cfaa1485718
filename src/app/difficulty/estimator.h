/* How hard a level is, for each skill of simulated player and for real testers. It works only while
 * something shows its figures, and again only after an edit that changes play.
 *
 *   "changed"     anything below but progress;
 *   "progressed"  work has started, gone on or stopped. */
#pragma once

#include "app/difficulty/difficulty-jobs.h"

#define PROWL_TYPE_ESTIMATOR (prowl_estimator_get_type())
G_DECLARE_FINAL_TYPE(ProwlEstimator, prowl_estimator, PROWL, ESTIMATOR, GObject)

/* A cohort is the players of one Skill, or the real testers. */
enum { COHORT_TESTERS = SKILL_COUNT, COHORT_COUNT };
#define NO_HEAT HEAT_COUNT

typedef enum { IN_VIEW_NOTHING, IN_VIEW_CANVAS, IN_VIEW_FIGURES } InView;

/* It lasts until the next "changed". */
typedef struct {
  const DifficultyReport *report; /* the latest, or NULL */
  gboolean is_current;            /* or else it is of the level before an edit */
  double change;                  /* of the win rate since the report before, or NAN */
  const GArray *set_aside;        /* SetAside, or NULL */
  const char *fault;              /* why there is no report, or NULL */
} Estimate;

const char *cohort_label(int cohort);

ProwlEstimator *prowl_estimator_new(ProwlDocument *document);
void prowl_estimator_set_in_view(ProwlEstimator *self, InView in_view);

Estimate prowl_estimator_get(ProwlEstimator *self, int cohort);
/* Of all the simulated players, or NAN while it has nothing to do. */
double prowl_estimator_get_fraction(ProwlEstimator *self);

/* Whose runs the lists and the heat map show. */
int prowl_estimator_get_cohort(ProwlEstimator *self);
void prowl_estimator_set_cohort(ProwlEstimator *self, int cohort);
Heat prowl_estimator_get_heat(ProwlEstimator *self);
void prowl_estimator_set_heat(ProwlEstimator *self, Heat heat);

/* NULL until there is one. Setting it reads it afresh, and chooses the testers. */
GFile *prowl_estimator_get_folder(ProwlEstimator *self);
void prowl_estimator_set_folder(ProwlEstimator *self, GFile *folder);

/* A tuning_job_new(). An edit cancels it, and the estimates wait while it runs. */
ProwlJob *prowl_estimator_get_tuning(ProwlEstimator *self);
