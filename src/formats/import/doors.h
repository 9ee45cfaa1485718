/* Laying each door that was drawn as a box, a point or tiles across the gap that it fills. */
#pragma once

#include "formats/import/conversion.h"

void convert_doors(Conversion *conversion);
