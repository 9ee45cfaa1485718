/* What the import tests share. In every map's text here, ' stands for ". */
#pragma once

#include "formats/exports.h"
#include "formats/import/import.h"
#include "modes/patrol/model/kinds.h"

/* A map of 4 by 3 tiles, each 16 pixels square. */
#define TMX(content)                                                                               \
  "<map orientation='orthogonal' width='4' height='3' tilewidth='16' tileheight='16'>" content     \
  "</map>"
#define TMX_OBJECTS(objects) TMX("<objectgroup name='Things'>" objects "</objectgroup>")
#define TMX_CSV(name, cells)                                                                       \
  "<layer name='" name "' width='4' height='3'><data encoding='csv'>" cells "</data></layer>"

typedef struct {
  Level *level;
  char *report; /* the groups and the notes, each ending in a line end */
} Imported;

void imported_free(Imported *imported);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Imported, imported_free)

/* Writes a file in the test's own folder, under a name that may include folders. */
void write_map_file(const char *name, const char *text);

/* `kinds` is like "zombie=guard crate=none". These must succeed. */
Imported *import_level(const MapFile *file, int level, const char *kinds);
Imported *import_path(const char *path, const char *kinds);
Imported *import_text(const char *text, const char *kinds);

/* It must fail, in reading or in converting. */
GError *import_error(const char *text);

/* It must be there, and of this kind. */
gconstpointer entity_with_id(const Level *level, gint32 id, const Kind *kind);
int count_of_kind(const Level *level, const Kind *kind);
double area_of_kind(const Level *level, const Kind *kind);
gboolean is_in_obstacle(const Level *level, Vec2 point);
/* As the level file has it, but for the quotes round a text. NULL if there is none. */
const char *property_of(gconstpointer entity, const char *name);

#define assert_frame(entity, west, south, east, north)                                             \
  G_STMT_START {                                                                                   \
    Box frame = entity_frame(entity);                                                              \
    assert_at(frame.min, (west), (south));                                                         \
    assert_at(frame.max, (east), (north));                                                         \
  }                                                                                                \
  G_STMT_END

/* Of a map made with another editor. NULL, and the test is skipped, without their folder. */
char *sample_path(const char *name);
