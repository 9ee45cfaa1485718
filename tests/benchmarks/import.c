/* How an import grows with the map. Each runs in a process of its own, to see its peak memory. */
#include <sys/resource.h>
#include <sys/wait.h>

#include "base/mem.h"
#include "formats/import/import.h"
#include "formats/job.h"
#include "modes/patrol/model/kinds.h"

enum { ROWS = 500, RUNS = 3 };
#define MAX_GROWTH 15

static void append_cells(GString *map, int count) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < count; i++)
    g_string_append(map, &(g_rand_double(rand) < 0.3 ? ",1" : ",0")[i == 0]);
}

static GBytes *tmx_tiles(int count) {
  GString *map = g_string_new(NULL);
  g_string_printf(map,
                  "<map orientation='orthogonal' width='%d' height='%d' tilewidth='8' "
                  "tileheight='8'><layer name='walls' width='%d' height='%d'><data encoding='csv'>",
                  count / ROWS, ROWS, count / ROWS, ROWS);
  append_cells(map, count);
  return g_string_free_to_bytes(g_string_append(map, "</data></layer></map>"));
}

static GBytes *tmx_objects(int count) {
  GString *map = g_string_new("<map orientation='orthogonal' tilewidth='8' tileheight='8'>"
                              "<objectgroup>");
  for (int i = 0; i < count; i++)
    g_string_append_printf(map,
                           "<object id='%d' name='Thing %d' x='%d' y='%d' width='8' height='8'>"
                           "<properties><property name='next' type='object' value='%d'/>"
                           "</properties></object>",
                           i + 1, i, i / ROWS * 16, i % ROWS * 16, i + 2);
  return g_string_free_to_bytes(g_string_append(map, "</objectgroup></map>"));
}

static GBytes *ldtk_cells(int count) {
  GString *map = g_string_new(NULL);
  g_string_printf(map,
                  "{\"pxWid\": %d, \"pxHei\": %d, \"layerInstances\": [{\"__type\": \"IntGrid\", "
                  "\"__identifier\": \"walls\", \"__gridSize\": 1, \"__cWid\": %d, \"__cHei\": %d, "
                  "\"intGridCsv\": [",
                  count / ROWS, ROWS, count / ROWS, ROWS);
  append_cells(map, count);
  return g_string_free_to_bytes(g_string_append(map, "]}]}"));
}

static GBytes *exported_guards(int count) {
  g_autoptr(Level) level = level_new(&patrol_mode);
  for (int i = 0; i < count; i++) {
    Entity *guard = entity_new(&guard_kind);
    div_t cell = div(i, ROWS);
    guard->id = i + 1;
    guard->position = vec2(cell.quot, cell.rem);
    ((GuardEntity *)guard)->params.speed = 2;
    level_append(level, guard);
  }
  return export_tiled(&(ExportJob){.level = level, .seed = NAN}, NULL);
}

typedef struct {
  const char *name;
  GBytes *(*make)(int count);
  int count;
} Case;

/* The least of a few runs: x is processor seconds, and y is MiB. */
static Vec2 measure(const Case *of, int count) {
  Vec2 least = vec2(INFINITY, INFINITY);
  for (int run = 0; run < RUNS; run++) {
    pid_t child = fork();
    if (child == 0) {
      MapFile *file = import_read_bytes(of->make(count), of->name, NULL, NULL);
      _exit(!file || !import_list_groups(file, 0, NULL) ||
            !import_convert(file, 0, NULL, NULL, g_ptr_array_new(), NULL));
    }
    int status = 0;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) < 0 || status != 0)
      g_error("%s: the import failed", of->name);
    double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                     (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    least = vec2(MIN(least.x, seconds), MIN(least.y, (double)usage.ru_maxrss / 1024));
  }
  return least;
}

int main(void) {
  static const Case cases[] = {{"TMX tiles", tmx_tiles, 100000},
                               {"TMX objects", tmx_objects, 10000},
                               {"LDtk cells", ldtk_cells, 100000},
                               {"guards through the tiled export", exported_guards, 10000}};
  gboolean grows_too_fast = FALSE;
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Vec2 small = measure(&cases[i], cases[i].count);
    Vec2 large = measure(&cases[i], 10 * cases[i].count);
    g_print("%d %s: %.2f s, %.0f MiB. Ten times as many: %.2f s (× %.1f), %.0f MiB (× %.1f)\n",
            cases[i].count, cases[i].name, small.x, small.y, large.x, large.x / small.x, large.y,
            large.y / small.y);
    grows_too_fast |= large.x > MAX_GROWTH * small.x || large.y > MAX_GROWTH * small.y;
  }
  return grows_too_fast;
}
