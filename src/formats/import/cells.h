/* Turning tiles into entities. */
#pragma once

#include "formats/import/conversion.h"

void convert_cells(Conversion *conversion);
