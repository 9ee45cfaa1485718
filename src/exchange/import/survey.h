/* What shows only once a whole level has been read: which objects are routes, which layers hold
 * all sorts, and which only paint walls. */
#pragma once

#include "exchange/import/intake.h"

void survey_levels(Intake *intake, MapFile *file);
