/* Strings errands into a whole run, going back and trying again when one fails. */
#pragma once

#include "analysis/patrol/bot-roadmap.h"

typedef struct Tour Tour;

typedef enum { TOUR_SEARCHING, TOUR_WON, TOUR_HOPELESS } TourState;

/* The run starts from the world as it stands. Several tours may share a world and a roadmap. */
Tour *tour_new(PatrolWorld *patrol, Roadmap *roadmap, Effort *effort, bool must_hide);
void tour_free(Tour *tour);

/* Tries one errand. Hopeless means that the roadmap leads to no goal from the start. */
TourState tour_advance(Tour *tour);

/* These describe the run so far. */
const GArray *tour_inputs(const Tour *tour);
int tour_sightings(const Tour *tour);
double tour_share_done(const Tour *tour);
