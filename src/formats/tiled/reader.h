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
  const Tileset *wanting; /* the first that is needed and couldn't be read */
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
/* The tile's tileset is needed from then on, unless `layer` is scenery. */
TileUse tilesets_find(TiledReader *reader, const GArray *uses, guint32 id, const MapLayer *layer);
/* Fails if one that is needed couldn't be read, and notes the others. */
void tilesets_report_unread(TiledReader *reader);
Vec2 tile_pixel_size(TiledReader *reader, TileUse tile);
/* `placing` takes the unit square that the flipped picture fills to metres. If all of its shapes
 * are sensors, `label` comes to say that it is not solid. */
MapShapes tile_solids(TiledReader *reader, TileUse tile, Transform placing, MapLabel *label);

/* project.c. Reads the classes of the nearest Tiled project at or above the map's folder. */
void tiled_read_project(TiledReader *reader);

/* properties.c. Links are added to `object`, which may be NULL. */
void tiled_add_properties(TiledReader *reader, GArray *properties, JsonObject *owner,
                          MapObject *object);
/* What the project gives to everything of a class. */
void tiled_add_defaults(TiledReader *reader, GArray *properties, const char *class);
/* Both, for what has no links. */
Members tiled_properties(TiledReader *reader, JsonObject *owner, const char *class);
const char *tiled_class(JsonObject *json);

/* objects.c. `placing` takes pixels from the object's origin, before it is turned, to metres. */
void template_free(gpointer template);
MapShape tiled_shape(ImportContext *context, JsonObject *json, Vec2 size, Transform placing);
Transform tiled_object_frame(Vec2 position, double rotation);
void tiled_read_objects(TiledReader *reader, JsonObject *layer, LayerPlace place);

/* tile-data.c. Exactly `count` global ids, or NULL. */
guint32 *tile_data_decode(ImportContext *context, JsonObject *layer, JsonObject *chunk,
                          gsize count);

/* tile-layer.c */
void tiled_read_tiles(TiledReader *reader, JsonObject *layer, LayerPlace place);
