/* Baking: what the seed and the defaults would decide is written into the level. */
#pragma once

#include "formats/job.h"

/* A new level that plays as the job's does under the job's seed. */
Level *level_bake(const ExportJob *job, GError **error);

/* Notes that the export shows one seed, if the level has anything that another would change. */
void bake_note_seed(const ExportJob *job);
