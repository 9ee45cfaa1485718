/* The first step of an import: telling the format, and reading it. */
#include "base/grid.h"
#include "exchange/import/tree.h"
#include "exchange/ldtk/ldtk.h"
#include "exchange/tiled/tiled.h"
#include "io/disk.h"
#include "model/patrol/kinds.h"

#define TRACED_SHARE 0.8

enum { SAMPLED_CELLS = 1000, SAMPLING_EFFORT = 20000000 };

static gboolean is_wall_object(const MapObject *object) {
  const MapLabel *label = &object->label;
  const MapName *name = label->class ? label->class : label->name;
  return (name ? name : label->layer)->usual == &obstacle_kind && object->shape.points.count > 2;
}

static gboolean is_covered(const MapLevel *level, const Grid *walls, Vec2 point, int *effort) {
  GridQuery query = grid_query(walls, (Box){point, point});
  for (int i = 0; *effort > 0 && grid_next(&query, &i);) {
    *effort -= level->objects.items[i].shape.points.count;
    if (polygon_contains(level->objects.items[i].shape.points, point))
      return TRUE;
  }
  return FALSE;
}

static gboolean is_traced(const MapLevel *level, const MapGrid *grid, const Grid *walls,
                          int *effort) {
  int count = 0;
  for (int i = 0; i < grid->tiles.count; i++)
    count += grid->tiles.items[i].count;
  int stride = count / SAMPLED_CELLS + 1;
  int seen = 0;
  int covered = 0;
  for (int c = 0; c < grid->chunks.count; c++) {
    const MapChunk *chunk = &grid->chunks.items[c];
    for (int y = 0, i = 0; y < chunk->height; y++)
      for (int x = 0; x < chunk->width; x++)
        if (chunk->cells[i++] && seen++ % stride == 0)
          covered += is_covered(
              level, walls, map_grid_point(grid, chunk->x + x + 0.5, chunk->y + y + 0.5), effort);
  }
  return covered * stride > TRACED_SHARE * count;
}

/* Many games paint their walls on a layer, and then draw the real ones over it as objects. */
static void find_traced_layers(MapLevel *level, int *effort) {
  Grid walls = {0};
  for (int i = 0; level->grids.count && i < level->objects.count; i++)
    if (is_wall_object(&level->objects.items[i]))
      grid_put(&walls, i, polygon_box(level->objects.items[i].shape.points));
  for (int i = 0; walls.entries.count && i < level->grids.count; i++) {
    MapGrid *grid = &level->grids.items[i];
    if (grid->tiles.count && grid->tiles.items[0].label.layer->usual == &obstacle_kind)
      grid->is_traced = is_traced(level, grid, &walls, effort);
  }
  grid_clear(&walls);
}

MapFile *import_read_bytes(GBytes *bytes, const char *source, const ImportJob *job,
                           GError **error) {
  Intake intake = intake_begin(job);
  g_autoptr(MapFile) file = map_file_new(source);
  g_autoptr(JsonObject) root = intake_parse(&intake, bytes);
  intake_progress(&intake, 0, 600, 1);
  if (tree_node(root, "jsonVersion") || tree_node(root, "layerInstances"))
    ldtk_read(&intake, root, file);
  else if (g_str_equal(tree_text(root, "type"), "map") || tree_node(root, "orientation"))
    tiled_read(&intake, root, file);
  else
    intake_refuse(&intake, PROWL_IMPORT_ERROR, PROWL_IMPORT_ERROR_UNSUPPORTED,
                  _("this is neither a Tiled map nor an LDtk project"));
  if (!file->levels->len)
    intake_fail(&intake, _("the project has no levels"));

  int effort = SAMPLING_EFFORT;
  for (guint i = 0; intake_goes_on(&intake) && i < file->levels->len; i++)
    find_traced_layers(file->levels->pdata[i], &effort);
  return intake_end(&intake, file->source, error) ? g_steal_pointer(&file) : NULL;
}

MapFile *import_read(GFile *file, const ImportJob *job, GError **error) {
  g_autoptr(GBytes) bytes = disk_read(file, error);
  g_autoptr(GFile) parent = g_file_get_parent(file);
  g_autofree char *source = g_file_get_parse_name(file);
  ImportJob placed = job ? *job : (ImportJob){0};
  placed.folder = placed.folder ? placed.folder : parent;
  return bytes ? import_read_bytes(bytes, source, &placed, error) : NULL;
}
