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

/* A layer's grid, without cells, says where its points lie. */
MapGrid ldtk_layer_grid(LdtkReader *reader, JsonObject *layer);

/* A member of the form [x, y]. */
Vec2 ldtk_pair(ImportContext *context, JsonObject *json, const char *name);
