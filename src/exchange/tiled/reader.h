/* What the parts of the Tiled reader share. */
#pragma once

#include "exchange/import/tree.h"

/* The four high bits of a tile's global id. The last is for hexagonal maps. */
#define FLIP_ACROSS 0x80000000U
#define FLIP_UPSIDE_DOWN 0x40000000U
#define FLIP_DIAGONALLY 0x20000000U
#define TILE_NUMBER_MASK 0x0fffffffU

typedef struct {
  JsonObject *json;
  GHashTable *tiles; /* JsonObject by local id */
} Tileset;

typedef struct {
  guint32 first_id;
  const Tileset *tileset;
} TilesetUse;

typedef struct {
  Intake *intake;
  MapFile *file;
  MapLevel *level;
  Vec2 tile_size; /* in pixels */
  gboolean is_infinite;
  GArray *tilesets;      /* TilesetUse, in order */
  GPtrArray *loaded;     /* every Tileset */
  GHashTable *by_path;   /* those from other files */
  GHashTable *templates; /* by path */
} TiledReader;

/* Where a layer stands, with its groups' offsets. */
typedef struct {
  MapLabel label;
  Vec2 offset;
} LayerPlace;

typedef struct {
  JsonObject *tileset, *json; /* either may be NULL */
  guint32 id;                 /* with its flips */
} TileUse;

/* From pixels on a layer to metres. */
static inline Transform layer_transform(const TiledReader *reader, Vec2 offset) {
  Vec2 scale = vec2(1 / reader->tile_size.x, -1 / reader->tile_size.y);
  return (Transform){{scale.x, 0},
                     {0, scale.y},
                     vec2_add(reader->level->corner, vec2(offset.x * scale.x, offset.y * scale.y))};
}

/* Applies `inner` first. */
static inline Transform transform_after(Transform outer, Transform inner) {
  return (Transform){transform_vector(&outer, inner.x_axis), transform_vector(&outer, inner.y_axis),
                     vec2_add(outer.shift, transform_vector(&outer, inner.shift))};
}

/* tileset.c. `base` is the folder of the file that holds `json`, from the map's own. */
void tileset_free(gpointer tileset);
void tilesets_add(TiledReader *reader, GArray *uses, JsonObject *json, const char *base);
TileUse tilesets_find(const GArray *uses, guint32 id);
Vec2 tile_pixel_size(TiledReader *reader, TileUse tile);
/* `placing` takes the unit square that the flipped picture fills to metres. */
MapShapes tile_solids(TiledReader *reader, TileUse tile, Transform placing);

/* properties.c. Links are added to `object`, which may be NULL. */
void tiled_add_properties(Intake *intake, GArray *properties, JsonObject *owner, MapObject *object);
const char *tiled_class(JsonObject *json);

/* objects.c. `placing` takes pixels from the object's origin, before it is turned, to metres. */
void template_free(gpointer template);
MapShape tiled_shape(Intake *intake, JsonObject *json, Vec2 size, Transform placing);
Transform tiled_object_frame(Vec2 position, double rotation);
void tiled_read_objects(TiledReader *reader, JsonObject *layer, LayerPlace place);

/* tile-data.c. Exactly `count` global ids, or NULL. */
guint32 *tile_data_decode(Intake *intake, JsonObject *layer, JsonObject *chunk, gsize count);

/* tile-layer.c */
void tiled_read_tiles(TiledReader *reader, JsonObject *layer, LayerPlace place);
