/* What the parts of the Tiled reader share. */
#pragma once

#include "formats/import/tree.h"

/* The four high bits of a tile's global id. The last is for hexagonal maps. */
#define FLIP_ACROSS 0x80000000U
#define FLIP_UPSIDE_DOWN 0x40000000U
#define FLIP_DIAGONALLY 0x20000000U
#define TILE_NUMBER_MASK 0x0fffffffU

typedef struct {
  JsonObject *json;
  GHashTable *tiles; /* JsonObject by local id */
  char *path; /* with `error`, why it couldn't be read. That matters only if a tile needs it */
  GError *error;
} Tileset;

typedef struct {
  guint32 first_id;
  const Tileset *tileset;
} TilesetUse;

typedef struct {
  ImportContext *context;
  MapFile *file;
  MapLevel *level;
  Vec2 tile_size; /* in pixels */
  gboolean is_infinite;
  GArray *tilesets;       /* TilesetUse, in order */
  GPtrArray *loaded;      /* every Tileset */
  GHashTable *by_path;    /* those from other files */
  GHashTable *templates;  /* by path */
  GHashTable *classes;    /* the project's definitions, by name */
  const Tileset *missing; /* the first that is needed and couldn't be read */
} TiledReader;

/* Where a layer stands, with its groups' offsets. */
typedef struct {
  MapLayer *layer;
  Vec2 offset;
} LayerPlace;

typedef struct {
  JsonObject *tileset, *json; /* either may be NULL */
  guint32 id;                 /* with its flips */
} TileUse;

/* From pixels on a layer to metres. */
static inline Transform layer_transform(const TiledReader *reader, Vec2 offset) {
  double metres = reader->level->tile_size;
  Vec2 scale = vec2(metres / reader->tile_size.x, -metres / reader->tile_size.y);
  return (Transform){
      .x_axis = {scale.x, 0},
      .y_axis = {0, scale.y},
      .shift = vec2_add(reader->level->corner, vec2(offset.x * scale.x, offset.y * scale.y))};
}
