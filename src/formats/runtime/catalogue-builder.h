/* Describing a baked level to libprowl. */
#pragma once

#include "model/level.h"
#include "runtime/catalogue.h"

/* `level_hash` is the checksum of the level that it was baked from. */
Catalogue catalogue_from_level(const Level *baked, const char *level_hash);
