/* An LDtk project: its worlds and levels. */
#include "formats/import/loader.h"
#include "formats/ldtk/definitions.h"
#include "formats/ldtk/entities.h"
#include "formats/ldtk/grids.h"
#include "formats/ldtk/ldtk.h"

/* Entities are numbered in the order in which they will be read, so links may point ahead. */
static void number_entities(LdtkReader *reader, JsonObject *json) {
  JsonObject *layer = NULL;
  JsonObject *entity = NULL;
  for (int i = 0, id = 1; (layer = tree_item(reader->context, json, "layerInstances", i)); i++)
    for (int j = 0; (entity = tree_item(reader->context, layer, "entityInstances", j)); j++)
      g_hash_table_insert(reader->id_by_iid, (gpointer)tree_text(entity, "iid"),
                          GINT_TO_POINTER(id++));
}

/* How likely a layer is to hold the walls. */
static int wall_rank(LdtkReader *reader, JsonObject *layer) {
  const LayerDefinition *definition = ldtk_find_layer(reader, layer);
  const char *type = tree_text(layer, "__type");
  if (g_str_equal(type, "Entities"))
    return 0;
  gboolean has_walls =
      (definition && definition->has_walls) ||
      ldtk_means_wall(reader, map_file_name(reader->file, tree_text(layer, "__identifier")));
  return 1 + g_str_equal(type, "IntGrid") + 2 * has_walls;
}

/* Layers may differ in their grids, and the walls' is the tile. Between equals, the project's
 * default wins, and then the coarsest. */
static double wall_grid_size(LdtkReader *reader, JsonObject *json, double default_value) {
  double best = default_value;
  int best_rank = -1;
  JsonObject *layer = NULL;
  for (int i = 0; (layer = tree_item(reader->context, json, "layerInstances", i)); i++) {
    double size = tree_size(reader->context, layer, "__gridSize");
    int rank = 2 * wall_rank(reader, layer) + (size == default_value);
    if (rank > best_rank || (rank == best_rank && size > best)) {
      best_rank = rank;
      best = size;
    }
  }
  return best;
}

static void read_layer(LdtkReader *reader, JsonObject *json) {
  const LayerDefinition *definition = ldtk_find_layer(reader, json);
  MapLayer *layer = map_level_add_layer(
      reader->level, map_file_name(reader->file, tree_text(json, "__identifier")), NULL);
  layer->is_hidden = tree_is_off(json, "visible");
  if (definition)
    layer->parallax = definition->parallax;
  ldtk_read_entities(reader, json, layer);
  if (!g_str_equal(tree_text(json, "__type"), "Entities") && !reader->context->error)
    ldtk_read_grid(reader, json, layer);
}

static void read_content(LdtkReader *reader, JsonObject *json, double default_grid_size) {
  ImportContext *context = reader->context;
  MapLevel *level = reader->level;
  level->tile_size = context->job.scale;
  reader->metre = wall_grid_size(reader, json, default_grid_size) / level->tile_size;
  reader->outward_links = 0;
  double width = tree_size(context, json, "pxWid");
  Vec2 size = vec2_scale(vec2(width, tree_size(context, json, "pxHei")), 1 / reader->metre);
  level->bounds = (Box){{0, 0}, import_context_point(context, size)};
  level->corner = vec2(0, size.y);
  number_entities(reader, json);
  level->properties = ldtk_read_fields(
      reader, json, &(MapGrid){.corner = level->corner, .cell_size = level->tile_size}, NULL);

  JsonObject *layer = NULL;
  for (int i = 0; (layer = tree_item(context, json, "layerInstances", i)); i++) {
    read_layer(reader, layer);
    import_context_prefix_error(context, _("layer “%s”"), tree_text(layer, "__identifier"));
  }
  if (*tree_text(json, "bgRelPath"))
    g_ptr_array_add(level->notes,
                    g_strdup_printf(_("“%s”, an image: left out"), tree_text(json, "bgRelPath")));
  if (reader->outward_links)
    g_ptr_array_add(level->notes,
                    g_strdup_printf(_("Links to other levels, kept only as properties: %d"),
                                    reader->outward_links));
  g_hash_table_remove_all(reader->id_by_iid);
}

static void read_level(LdtkReader *reader, JsonObject *json, const char *world, double grid_size) {
  ImportContext *context = reader->context;
  g_autofree char *name =
      g_strconcat(world, *world ? "/" : "", tree_text(json, "identifier"), NULL);
  if (!import_context_spend(context, COST_PROPERTY_BYTES,
                            (double)(4 * (sizeof(MapLevel) + strlen(name)))))
    return;
  reader->level = map_file_add_level(reader->file, name);
  const char *path = tree_node(json, "layerInstances") ? "" : tree_text(json, "externalRelPath");
  if (context->job.only_level && !map_level_is_called(reader->level, context->job.only_level)) {
    g_autoptr(GFile) unread = *path ? loader_name_file(context, context->job.folder, path) : NULL;
    return;
  }
  g_autoptr(JsonObject) content =
      *path ? loader_load(context, context->job.folder, path) : json_object_ref(json);
  if (!tree_node(content, "layerInstances"))
    import_context_fail(context, _("“%s” must be a list in [ ]"), "layerInstances");
  read_content(reader, content, grid_size);
  import_context_prefix_error(context, _("level “%s”"), *path ? path : name);
  /* The first is the one that is wanted, until another is asked for. */
  if (!context->job.only_level && reader->file->levels->len > 1)
    reader->level->error = import_context_recover(context);
}

static void read_world(LdtkReader *reader, JsonObject *world, const char *name, double grid_size) {
  JsonObject *level = NULL;
  for (int i = 0; (level = tree_item(reader->context, world, "levels", i)); i++) {
    read_level(reader, level, name, grid_size);
    import_context_progress(reader->context, 600, 950,
                            (i + 1.0) / tree_length(reader->context, world, "levels"));
  }
}

void ldtk_read(ImportContext *context, JsonObject *root, MapFile *file) {
  g_autoptr(GHashTable) id_by_iid = g_hash_table_new(g_str_hash, g_str_equal);
  LdtkReader reader = {.context = context, .file = file, .id_by_iid = id_by_iid};
  double grid_size = fmax(tree_number(context, root, "defaultGridSize", 16), 1);
  ldtk_read_definitions(&reader, tree_object(root, "defs"));
  if (tree_node(root, "layerInstances"))
    read_level(&reader, root, "", grid_size);
  read_world(&reader, root, "", grid_size);
  gboolean has_several = tree_length(context, root, "worlds") > 1;
  JsonObject *world = NULL;
  for (int i = 0; (world = tree_item(context, root, "worlds", i)); i++)
    read_world(&reader, world, has_several ? tree_text(world, "identifier") : "", grid_size);
  ldtk_clear_definitions(&reader);
}
