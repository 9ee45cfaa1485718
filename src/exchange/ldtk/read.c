/* An LDtk project: its worlds and levels. */
#include "exchange/ldtk/ldtk.h"
#include "exchange/ldtk/reader.h"

static void read_definitions(LdtkReader *reader, JsonObject *definitions) {
  Intake *intake = reader->intake;
  JsonObject *outer = NULL;
  JsonObject *inner = NULL;
  for (int i = 0; (outer = tree_item(intake, definitions, "layers", i)); i++)
    for (int j = 0; (inner = tree_item(intake, outer, "intGridValues", j)); j++) {
      gint64 value = tree_whole(intake, inner, "value", G_MININT, G_MAXINT);
      g_hash_table_insert(
          reader->value_names, ldtk_value_key(intake, outer, "uid", value ? value : j + 1),
          (gpointer)map_file_name_or_null(reader->file, tree_text(inner, "identifier")));
    }
  for (int i = 0; (outer = tree_item(intake, definitions, "entities", i)); i++)
    for (int j = 0; (inner = tree_item(intake, outer, "fieldDefs", j)); j++)
      if (g_str_equal(tree_text(inner, "editorDisplayMode"), "PointPathLoop"))
        g_hash_table_add(reader->looping_uids,
                         GINT_TO_POINTER(tree_whole(intake, inner, "uid", G_MININT, G_MAXINT)));
}

/* Entities are numbered in the order in which they will be read, so links may point ahead. */
static void number_entities(LdtkReader *reader, JsonObject *json) {
  JsonObject *layer = NULL;
  JsonObject *entity = NULL;
  for (int i = 0, id = 1; (layer = tree_item(reader->intake, json, "layerInstances", i)); i++)
    for (int j = 0; (entity = tree_item(reader->intake, layer, "entityInstances", j)); j++)
      g_hash_table_insert(reader->id_by_iid, (gpointer)tree_text(entity, "iid"),
                          GINT_TO_POINTER(id++));
}

/* Layers may differ in their grids. The size that most of them have makes the metre. */
static double commonest_grid_size(Intake *intake, JsonObject *json, double fallback) {
  g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
  double best = fallback;
  int most = 0;
  JsonObject *layer = NULL;
  for (int i = 0; (layer = tree_item(intake, json, "layerInstances", i)); i++) {
    double size = tree_size(intake, layer, "__gridSize");
    gpointer key = GINT_TO_POINTER((int)MIN(size, G_MAXINT));
    int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, key)) + 1;
    g_hash_table_insert(counts, key, GINT_TO_POINTER(count));
    if (count > most || (count == most && size == fallback)) {
      most = count;
      best = size;
    }
  }
  return best;
}

static void read_content(LdtkReader *reader, JsonObject *json, double default_grid_size) {
  Intake *intake = reader->intake;
  MapLevel *level = reader->level;
  reader->tile_size = commonest_grid_size(intake, json, default_grid_size);
  reader->outward_links = 0;
  double width = tree_size(intake, json, "pxWid");
  Vec2 size = vec2_scale(vec2(width, tree_size(intake, json, "pxHei")), 1 / reader->tile_size);
  level->bounds = (Box){{0, 0}, intake_point(intake, size)};
  level->corner = vec2(0, size.y);
  number_entities(reader, json);
  level->properties =
      ldtk_read_fields(reader, json, &(MapGrid){level->corner, .cell_size = 1}, NULL);

  JsonObject *layer = NULL;
  for (int i = 0; (layer = tree_item(intake, json, "layerInstances", i)); i++) {
    ldtk_read_entities(reader, layer);
    if (!g_str_equal(tree_text(layer, "__type"), "Entities") && !intake->error)
      ldtk_read_grid(reader, layer);
    intake_place(intake, _("layer “%s”"), tree_text(layer, "__identifier"));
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
  Intake *intake = reader->intake;
  g_autofree char *name =
      g_strconcat(world, *world ? "/" : "", tree_text(json, "identifier"), NULL);
  if (!intake_spend(intake, COST_PROPERTY_BYTES, (double)(4 * (sizeof(MapLevel) + strlen(name)))))
    return;
  reader->level = map_file_add_level(reader->file, name);
  if (intake->job.only_level && !map_level_is_called(reader->level, intake->job.only_level))
    return;
  const char *path = tree_node(json, "layerInstances") ? "" : tree_text(json, "externalRelPath");
  g_autoptr(JsonObject) content =
      *path ? intake_load(intake, intake->job.folder, path) : json_object_ref(json);
  if (!tree_node(content, "layerInstances"))
    intake_fail(intake, _("“%s” must be a list in [ ]"), "layerInstances");
  read_content(reader, content, grid_size);
  intake_place(intake, _("level “%s”"), *path ? path : name);
}

static void read_world(LdtkReader *reader, JsonObject *world, const char *name, double grid_size) {
  JsonObject *level = NULL;
  for (int i = 0; (level = tree_item(reader->intake, world, "levels", i)); i++) {
    read_level(reader, level, name, grid_size);
    intake_progress(reader->intake, 600, 950,
                    (i + 1.0) / tree_length(reader->intake, world, "levels"));
  }
}

void ldtk_read(Intake *intake, JsonObject *root, MapFile *file) {
  g_autoptr(GHashTable) value_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) looping_uids = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) id_by_iid = g_hash_table_new(g_str_hash, g_str_equal);
  LdtkReader reader = {intake, file, value_names, looping_uids, .id_by_iid = id_by_iid};
  double grid_size = fmax(tree_number(intake, root, "defaultGridSize", 16), 1);
  read_definitions(&reader, tree_object(root, "defs"));
  if (tree_node(root, "layerInstances"))
    read_level(&reader, root, "", grid_size);
  read_world(&reader, root, "", grid_size);
  gboolean has_several = tree_length(intake, root, "worlds") > 1;
  JsonObject *world = NULL;
  for (int i = 0; (world = tree_item(intake, root, "worlds", i)); i++)
    read_world(&reader, world, has_several ? tree_text(world, "identifier") : "", grid_size);
}
