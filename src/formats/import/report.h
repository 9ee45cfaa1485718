/* Saying what became of everything in a map. */
#pragma once

#include "formats/import/conversion.h"

void report_write(const Conversion *conversion, GPtrArray *report);
