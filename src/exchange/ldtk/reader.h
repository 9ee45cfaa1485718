/* What the parts of the LDtk reader share. */
#pragma once

#include "exchange/import/tree.h"

typedef struct {
  Intake *intake;
  MapFile *file;
  GHashTable *value_names;  /* of IntGrid values, by "LAYER-UID:VALUE" */
  GHashTable *looping_uids; /* of the fields whose points LDtk draws as a loop */

  /* Of the level being read. */
  MapLevel *level;
  double tile_size;      /* the pixels that make a metre */
  GHashTable *id_by_iid; /* of its entities */
  int outward_links;
} LdtkReader;

/* A layer's grid, without cells, says where its points lie. */
MapGrid ldtk_layer_grid(LdtkReader *reader, JsonObject *layer);

/* Points in them count cells of `grid`. Links and a route go to `object`, which may be NULL. */
Members ldtk_read_fields(LdtkReader *reader, JsonObject *owner, const MapGrid *grid,
                         MapObject *object);
void ldtk_read_entities(LdtkReader *reader, JsonObject *layer);

/* The key in `value_names`. `uid` is the member of `json` that holds its layer's. */
char *ldtk_value_key(Intake *intake, JsonObject *json, const char *uid, gint64 value);
void ldtk_read_grid(LdtkReader *reader, JsonObject *json);

/* A member of the form [x, y]. */
Vec2 ldtk_pair(Intake *intake, JsonObject *json, const char *name);
