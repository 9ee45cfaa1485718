/* What an LDtk project defines for all of its levels. */
#pragma once

#include "formats/ldtk/reader.h"

void ldtk_read_definitions(LdtkReader *reader, JsonObject *definitions);
void ldtk_clear_definitions(LdtkReader *reader);
/* `name` may be NULL. */
gboolean ldtk_means_wall(const LdtkReader *reader, const MapName *name);

/* A definition that is missing is NULL. `uid` is the member of `json` that names the layer or the
 * tileset. */
const LayerDefinition *ldtk_find_layer(LdtkReader *reader, JsonObject *layer);
const CellDefinition *ldtk_find_cell(LdtkReader *reader, JsonObject *json, const char *uid,
                                     int number);
