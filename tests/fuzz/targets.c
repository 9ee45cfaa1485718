#include "fuzz/targets.h"

#include "formats/import/import.h"
#include "fuzz/exercise-runtime.h"
#include "fuzz/exercise.h"
#include "fuzz/seeds.h"
#include "io/level-file.h"
#include "io/project-contents.h"

#define SOURCE "input"

/* The files that a map names are resources, so that no input can lead to one on the disk. */
#define PARTS "resource:///app/prowl/Prowl/fuzz/parts"

enum { MAX_MAP_LEVELS = 3 };

static gboolean refuse(const GError *error) {
  g_assert_nonnull(error);
  if (!g_str_has_prefix(error->message, SOURCE ": ") || !g_utf8_validate(error->message, -1, NULL))
    g_error("A refusal must name the file and be UTF-8: %s", error->message);
  return FALSE;
}

static const char *text_of(GBytes *input) {
  return g_bytes_get_size(input) ? g_bytes_get_data(input, NULL) : "";
}

static gboolean run_level(GBytes *input) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Level) level =
      level_parse(text_of(input), (gssize)g_bytes_get_size(input), SOURCE, &error);
  if (!level)
    return refuse(error);
  exercise_level(level, g_bytes_hash(input));
  return TRUE;
}

static gboolean run_replay(GBytes *input) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Replay) replay =
      replay_parse(text_of(input), (gssize)g_bytes_get_size(input), SOURCE, &error);
  if (!replay)
    return refuse(error);
  exercise_replay(replay);
  return TRUE;
}

static gboolean run_project(GBytes *input) {
  g_autoptr(GError) error = NULL;
  g_autoptr(ProjectDef) def =
      project_parse(text_of(input), (gssize)g_bytes_get_size(input), SOURCE, &error);
  if (!def)
    return refuse(error);
  g_ptr_array_unref(project_describe_unknown(def));
  g_autofree char *text = project_to_text(def);
  g_autoptr(ProjectDef) saved = project_parse(text, -1, "saved", &error);
  g_assert_no_error(error);
  g_autofree char *saved_again = project_to_text(saved);
  g_assert_cmpstr(saved_again, ==, text);
  return TRUE;
}

/* Lists the groups, and gives one of them another kind, as a user may in the dialog. */
static GHashTable *choose_kinds(const MapFile *file, int index, GRand *rand) {
  GHashTable *choices = import_choices_new();
  g_autoptr(GArray) groups = import_list_groups(file, index, NULL);
  const Mode *mode = import_level_mode(file, index);
  guint chosen = g_rand_int(rand) % (2 * groups->len + 1);
  for (guint i = 0; i < groups->len; i++) {
    const ImportGroup *group = &g_array_index(groups, ImportGroup, i);
    g_autofree char *line = import_group_describe(group);
    g_assert_true(g_utf8_validate(line, -1, NULL));
    if (i != chosen)
      continue;
    int kind = g_rand_int_range(rand, 0, mode_count_game_kinds(mode) + 1);
    import_choose(choices, group->name,
                  kind < mode_count_game_kinds(mode) ? mode->kinds[kind] : NULL);
  }
  return choices;
}

static gboolean run_map(GBytes *input) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) folder = g_file_new_for_uri(PARTS);
  g_autoptr(MapFile) file =
      import_read_bytes(input, SOURCE, &(ImportJob){.folder = folder}, &error);
  if (!file)
    return refuse(error);
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_bytes_hash(input));
  for (int i = 0; i < MIN(import_level_count(file), MAX_MAP_LEVELS); i++) {
    g_autoptr(GHashTable) choices = choose_kinds(file, i, rand);
    g_autoptr(GPtrArray) report = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Level) level = import_convert(file, i, choices, NULL, report, &error);
    if (!level)
      return refuse(error);
    for (guint line = 0; line < report->len; line++)
      g_assert_true(g_utf8_validate(report->pdata[line], -1, NULL));
    exercise_level(level, g_rand_int(rand));
  }
  return TRUE;
}

static const FuzzTarget targets[] = {
    {"level", run_level, .list_seeds = seeds_of_levels},
    {"replay", run_replay, .list_seeds = seeds_of_replays},
    {"project", run_project, .list_seeds = seeds_of_projects},
    {"tiled", run_map, .list_seeds = seeds_of_tiled_maps},
    {"ldtk", run_map, .list_seeds = seeds_of_ldtk_projects},
    {"runtime", exercise_runtime_file, seeds_of_runtime_files, .is_binary = TRUE},
};

const FuzzTarget *fuzz_target_at(int index) {
  return index < COUNT_OF(targets) ? &targets[index] : NULL;
}

const FuzzTarget *fuzz_target_find(const char *name) {
  for (int i = 0; i < COUNT_OF(targets); i++)
    if (g_strcmp0(targets[i].name, name) == 0)
      return &targets[i];
  return NULL;
}
