/* What the readers make of a file: objects and tiles in metres with y upward, and no kinds yet. */
#pragma once

#include "base/mem.h"
#include "exchange/import/import.h"

/* Each distinct text is looked at once, however many objects bear it. */
typedef struct {
  char *text;
  char *key;         /* for comparing in any letter case */
  const Kind *usual; /* what it commonly means, or NULL */
} MapName;

/* Each is NULL when empty, but for `layer`. */
typedef struct {
  const MapName *name, *class, *layer, *layer_class;
} MapLabel;

/* A box is a rectangle, an ellipse or a picture: the room that a thing takes, and not a path. */
typedef enum { FORM_POINT, FORM_BOX, FORM_POLYGON, FORM_LINE } MapForm;

typedef struct {
  MapForm form;
  Polygon points; /* at least one */
} MapShape;

typedef ARRAY(MapShape) MapShapes;

typedef struct {
  MapLabel label;
  gint32 id; /* unique in its level, and above 0 */
  MapShape shape;
  Vec2 origin; /* what its own editor calls its position */
  double heading;
  MapShapes solids; /* the collision shapes of its tile */
  MapShape route;   /* may have no points */
  Members properties;
  ARRAY(gint32) links;
} MapObject;

typedef struct {
  MapLabel label;
  MapShapes solids; /* from the north-west corner of its cell */
  Members properties;
  int count;
} MapTile;

/* So that sums of columns and rows fit an int. */
enum { MOST_CELLS_ACROSS = 1 << 26 };

/* Rows run from north to south. */
typedef struct {
  int x, y, width, height;
  guint32 *cells; /* 0, or an index into the grid's tiles plus 1 */
} MapChunk;

typedef struct {
  Vec2 corner; /* the north-west one of cell (0, 0) */
  double cell_size;
  gboolean is_traced; /* it only paints walls that the level also has as objects */
  ARRAY(MapTile) tiles;
  ARRAY(MapChunk) chunks;
} MapGrid;

typedef struct {
  char *name;
  const Mode *own_mode; /* set if Prowl exported it */
  Vec2 corner;          /* the north-west one */
  Box bounds;           /* empty if it has no edge */
  Members properties;
  ARRAY(MapObject) objects; /* in order of id */
  ARRAY(MapGrid) grids;
  GPtrArray *notes; /* what the reader left out, translated */
} MapLevel;

struct MapFile {
  char *source;
  GPtrArray *levels;
  GHashTable *names;
};

MapFile *map_file_new(const char *source);
MapLevel *map_file_add_level(MapFile *file, const char *name);
const MapName *map_file_name(MapFile *file, const char *text);
/* The same, but NULL for an empty text. */
const MapName *map_file_name_or_null(MapFile *file, const char *text);

gboolean map_level_is_called(const MapLevel *level, const char *name);
void map_shapes_clear(MapShapes *shapes);

static inline Vec2 map_grid_point(const MapGrid *grid, double column, double row) {
  return vec2_along(grid->corner, vec2(column, -row), grid->cell_size);
}

char *name_key(const char *text);
const Kind *name_usual_kind(const char *text);
