/* What the parts of the LDtk reader share. */
#pragma once

#include "formats/import/tree.h"

/* What the project says of an IntGrid value or of a tile in a tileset. */
typedef struct {
  const MapName *name; /* may be NULL */
  ARRAY(const MapName *) tags;
} CellDefinition;

typedef struct {
  Vec2 parallax;
  gboolean has_walls; /* among its values, or its tileset's tags */
} LayerDefinition;

typedef struct {
  ImportContext *context;
  MapFile *file;
  GHashTable *layers;       /* LayerDefinition, by uid */
  GHashTable *cells;        /* CellDefinition, by the uid of its layer or tileset and its number */
  GHashTable *looping_uids; /* of the fields whose points LDtk draws as a loop */
  gboolean has_tagged_tiles;

  /* Of the level being read. */
  MapLevel *level;
  double metre;          /* in pixels */
  GHashTable *id_by_iid; /* of its entities */
  int outward_links;
} LdtkReader;

/* definitions.c. `uid` is the member of `json` that names the layer or the tileset. A definition
 * that is missing is NULL. */
void ldtk_read_definitions(LdtkReader *reader, JsonObject *definitions);
void ldtk_clear_definitions(LdtkReader *reader);
/* `name` may be NULL. */
gboolean ldtk_means_wall(const LdtkReader *reader, const MapName *name);
const LayerDefinition *ldtk_find_layer(LdtkReader *reader, JsonObject *layer);
const CellDefinition *ldtk_find_cell(LdtkReader *reader, JsonObject *json, const char *uid,
                                     int number);

/* A layer's grid, without cells, says where its points lie. */
MapGrid ldtk_layer_grid(LdtkReader *reader, JsonObject *layer);

/* Points in them count cells of `grid`. Links and a route go to `object`, which may be NULL. */
Members ldtk_read_fields(LdtkReader *reader, JsonObject *owner, const MapGrid *grid,
                         MapObject *object);
void ldtk_read_entities(LdtkReader *reader, JsonObject *json, MapLayer *layer);

void ldtk_read_grid(LdtkReader *reader, JsonObject *json, MapLayer *layer);

/* A member of the form [x, y]. */
Vec2 ldtk_pair(ImportContext *context, JsonObject *json, const char *name);
