/* never-enters, never-leaves and stale-flights. */
#pragma once

#include "analysis/analysis.h"

void disks_check_flights(CheckContext *context, const Level *whole);
