/* Giving links between objects their meaning in the game. Each stays a property as well. */
#pragma once

#include "formats/import/conversion.h"

void convert_links(Conversion *conversion);
