/* The slow parts of estimating difficulty, as jobs. They leave a core free for the window. */
#pragma once

#include "analysis/difficulty/testers.h"
#include "analysis/difficulty/tuner.h"
#include "app/widgets/job.h"

/* The input of each. */
typedef struct {
  Level *level;
  guint revision;
  Skill skill;
  gboolean wants_details;
  GFile *folder; /* of real testers' replays, or NULL */
  double target;
} DifficultyRequest;

/* Asks about the document as it stands. */
void difficulty_job_start(ProwlJob *job, ProwlDocument *document, DifficultyRequest request);

/* Their results are a level_checksum(), a DifficultyReport, Testers and a Tuning. */
ProwlJob *checksum_job_new(void);
ProwlJob *players_job_new(void);
ProwlJob *testers_job_new(void);
ProwlJob *tuning_job_new(void);

double players_job_get_fraction(ProwlJob *job);
