/* What the readers make of a file: objects and tiles in metres with y upward, and no kinds yet. */
#pragma once

#include "base/mem.h"
#include "formats/import/import.h"
#include "formats/import/names.h"

/* Each distinct text is looked at once, however many objects bear it. */
typedef struct {
  char *text;
  char *key; /* for comparing in any letter case */
  Meaning meaning;
} MapName;

typedef struct MapLayer MapLayer;

struct MapLayer {
  const MapName *name, *class; /* the class may be NULL */
  const MapLayer *group;       /* that holds it, or NULL */
  Answer solid;                /* by its properties */
  gboolean is_hidden;
  Vec2 parallax;     /* how fast it scrolls with its groups, where the ground has 1 */
  gboolean is_mixed; /* it holds figures of another kind than its name gives */
};

/* LDtk's tags, and the group of a grid value. The MapFile owns the items. */
typedef struct {
  const MapName **items;
  int count;
} MapTags;

/* Each name is NULL when empty. */
typedef struct {
  const MapName *name, *class;
  gboolean has_made_up_class; /* which means nothing */
  MapTags tags;
  MapLayer *layer;
  Answer solid;        /* by its properties */
  const MapName *veto; /* the property that says no, as NAME=VALUE */
  gboolean is_hidden;
} MapLabel;

/* A box is a rectangle, an ellipse or a picture: the room that a thing takes, and not a path. */
typedef enum { FORM_POINT, FORM_BOX, FORM_POLYGON, FORM_LINE } MapForm;

typedef struct {
  MapForm form;
  Polygon points; /* at least one */
} MapShape;

typedef ARRAY(MapShape) MapShapes;

typedef struct {
  gint32 id;
  gboolean is_route;   /* its property, or what it points at, is named so */
  gboolean is_listed;  /* it is an item of a list */
  gboolean is_named;   /* it is a text that holds the other's name */
  const Kind *if_kind; /* if set, it is only a number, unless it is the id of such a thing */
} MapLink;

typedef struct {
  MapLabel label;
  gint32 id; /* unique in its level, and above 0 */
  MapShape shape;
  Vec2 origin; /* what its own editor calls its position */
  gboolean has_feet;
  Vec2 feet; /* where a tall picture stands */
  double heading;
  MapShapes solids; /* the collision shapes of its tile */
  MapShape route;   /* may have no points */
  Members properties;
  ARRAY(MapLink) links;
  gboolean is_route; /* of some other object */
  gboolean is_text;
} MapObject;

typedef struct {
  MapLabel label;
  MapShapes solids; /* from the north-west corner of its cell */
  Members properties;
  int count;
} MapTile;

/* So that sums of columns and rows fit an int. */
enum { MAX_CELLS_ACROSS = 1 << 26 };

/* Rows run from north to south. */
typedef struct {
  int x, y, width, height;
  guint32 *cells; /* 0, or an index into the grid's tiles plus 1 */
} MapChunk;

typedef struct {
  Vec2 corner; /* the north-west one of cell (0, 0) */
  double cell_size;
  gboolean is_traced;  /* it only paints walls that the level also has as objects */
  gboolean is_artwork; /* its layer's name is about other cells */
  ARRAY(MapTile) tiles;
  ARRAY(MapChunk) chunks;
} MapGrid;

typedef struct {
  char *name;
  const ImportProfile *profile;
  const Mode *exported_mode; /* set if Prowl exported it */
  Vec2 corner;               /* the north-west one */
  Box bounds;                /* empty if it has no edge */
  double tile_size;          /* in metres */
  GError *error;             /* why it can't be converted, though the others can */
  Members properties;
  GPtrArray *layers;
  ARRAY(MapObject) objects; /* in order of id */
  ARRAY(MapGrid) grids;
  GPtrArray *notes; /* what the reader left out, translated */
} MapLevel;

struct MapFile {
  char *source;
  Vocabulary vocabulary;
  GPtrArray *levels;
  GHashTable *names;
  GPtrArray *tag_lists;
  GPtrArray *inputs;
  gboolean lacks_project;
};

MapFile *map_file_new(const char *source, const ImportProfile *profile);
MapLevel *map_file_add_level(MapFile *file, const char *name);
const MapName *map_file_name(MapFile *file, const char *text);
/* The same, but NULL for an empty text. */
const MapName *map_file_name_or_null(MapFile *file, const char *text);

/* Room for `count` tags, of which there are none yet. */
MapTags map_file_new_tags(MapFile *file, int count);

/* `group` may be NULL. */
MapLayer *map_level_add_layer(MapLevel *level, const MapName *name, const MapLayer *group);
gboolean map_layer_scrolls(const MapLayer *layer);

/* Notes whether the properties say that it is solid. */
void map_label_read_solidity(MapLabel *label, MapFile *file, Members properties);
gboolean map_label_is_hidden(const MapLabel *label);

const Mode *map_level_mode(const MapLevel *level);
/* NULL if no object has this id. */
MapObject *map_level_find(const MapLevel *level, gint32 id);
gboolean map_level_is_called(const MapLevel *level, const char *name);

static inline Vec2 map_grid_point(const MapGrid *grid, double column, double row) {
  return vec2_along(grid->corner, vec2(column, -row), grid->cell_size);
}
