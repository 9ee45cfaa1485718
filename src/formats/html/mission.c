#include "formats/html/mission.h"

#include "formats/baked/bake.h"
#include "formats/html/pack.h"
#include "formats/runtime/runtime-file.h"
#include "io/english.h"
#include "io/level-file.h"
#include "play/game.h"

/* WebAssembly is little-endian. */
static void order_bytes(Mesh *mesh) {
  for (int i = 0; i < mesh->count; i++) {
    guint32 words[3];
    memcpy(words, &mesh->items[i].position, sizeof words);
    for (int axis = 0; axis < COUNT_OF(words); axis++)
      words[axis] = GUINT32_TO_LE(words[axis]);
    memcpy(&mesh->items[i].position, words, sizeof words);
  }
}

/* It comes from the level, which the page doesn't have. */
static JsonArray *pack_scenery(const Level *baked, const World *world) {
  JsonArray *layers = json_array_new();
  Scene scenery = {0};
  game_of(baked->mode)->build_scenery(baked, world, &scenery);
  for (Mesh *mesh = scenery.layers; mesh < scenery.layers + LAYER_COUNT; mesh++) {
    order_bytes(mesh);
    json_array_add_element(layers, pack_bytes(mesh->items, mesh->count * sizeof(MeshVertex)));
  }
  scene_clear(&scenery);
  return layers;
}

static JsonArray *list_looks(const Level *baked) {
  JsonArray *list = json_array_new();
  Looks looks = level_list_looks(baked);
  for (int i = 0; i < looks.count; i++) {
    Look look = looks.items[i];
    const gint64 numbers[] = {look.id, look.colour, look.outfit, look.model};
    JsonArray *item = json_array_new();
    for (int member = 0; member < COUNT_OF(numbers); member++)
      json_array_add_int_element(item, numbers[member]);
    json_array_add_array_element(list, item);
  }
  array_free(&looks);
  return list;
}

static void add_names(JsonObject *mission, const ExportJob *job) {
  g_auto(English) english = english_begin(!job->translates);
  const char *name = level_get(job->level, SETTINGS_SLOT)->name;
  g_autofree char *unnamed = job->path ? project_level_name(job->path) : g_strdup(_("Untitled"));
  g_autofree char *checksum = level_checksum(job->level);
  json_object_set_string_member(mission, "levelHash", checksum);
  json_object_set_string_member(mission, "key", job->path ? job->path : "");
  json_object_set_string_member(mission, "title", name && *name ? name : unnamed);
}

/* The page plays from the world alone, so the designer's names and data need not be published. */
static Level *strip(const Level *baked) {
  Level *bare = level_new(baked->mode);
  entity_unref(bare->slots->pdata[SETTINGS_SLOT]);
  Entity *settings = entity_copy(level_get(baked, SETTINGS_SLOT));
  bare->slots->pdata[SETTINGS_SLOT] = settings;
  g_clear_pointer(&settings->types, g_ptr_array_unref);
  members_clear(&settings->properties);
  members_clear(&settings->record.unknown);
  return bare;
}

JsonObject *mission_to_json(ExportJob *job, GError **error) {
  g_autoptr(Level) baked = level_bake(job, error);
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.cancellable = job->cancellable;
  World *world = baked ? game_build(baked, &options, error) : NULL;
  if (!world)
    return NULL;
  g_autoptr(Level) bare = strip(baked);
  g_autoptr(GBytes) file = runtime_file_write(job, bare, world, error);
  JsonObject *mission = file ? json_object_new() : NULL;
  if (mission) {
    add_names(mission, job);
    json_object_set_int_member(mission, "levelSeed", (gint64)level_settings(job->level)->seed);
    json_object_set_member(mission, "runtime",
                           pack_bytes(g_bytes_get_data(file, NULL), g_bytes_get_size(file)));
    json_object_set_array_member(mission, "scenery", pack_scenery(baked, world));
    json_object_set_array_member(mission, "looks", list_looks(baked));
    bake_note_seed(job);
  }
  world_free(world);
  return mission;
}
