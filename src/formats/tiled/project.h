/* The Tiled project, which holds the members of classes and their defaults. A map doesn't name it.
 */
#pragma once

#include "formats/tiled/reader.h"

/* Reads the classes of the nearest Tiled project at or above the map's folder. */
void tiled_read_project(TiledReader *reader);
