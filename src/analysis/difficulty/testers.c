#include "analysis/difficulty/testers.h"

#include "analysis/difficulty/estimate.h"
#include "io/level-file.h"
#include "io/project-file.h"
#include "play/replay-check.h"

static gint compare_names(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

/* A browser saves a second download as "run.replay (1).json", so the whole suffix can't be asked
 * for. */
static gboolean may_be_replay(const char *name) {
  g_autofree char *lower = g_ascii_strdown(name, -1);
  return name[0] != '.' && g_str_has_suffix(lower, ".json") &&
         !g_str_has_suffix(lower, LEVEL_SUFFIX) && !g_str_equal(lower, PROJECT_FILE_NAME);
}

static GPtrArray *list_names(GFile *folder, GCancellable *cancellable, GError **error) {
  g_autoptr(GFileEnumerator) children = g_file_enumerate_children(
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
      G_FILE_QUERY_INFO_NONE, cancellable, error);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  GFileInfo *info = NULL;
  do {
    if (!children || !g_file_enumerator_iterate(children, &info, NULL, cancellable, error))
      return NULL;
    /* Reading a pipe would never end. */
    if (info && g_file_info_get_file_type(info) != G_FILE_TYPE_SPECIAL &&
        g_file_info_get_file_type(info) != G_FILE_TYPE_DIRECTORY &&
        may_be_replay(g_file_info_get_name(info)))
      g_ptr_array_add(names, g_strdup(g_file_info_get_name(info)));
  } while (info && names->len <= MAX_TESTER_FILES);
  if (info) {
    g_set_error(error, PROWL_DIFFICULTY_ERROR, 0, _("The folder has more than %d replays"),
                MAX_TESTER_FILES);
    return NULL;
  }
  g_ptr_array_sort(names, compare_names);
  return g_steal_pointer(&names);
}

static gboolean uses_aid(const Replay *replay) {
  for (guint tick = 0; tick < replay->inputs->len; tick++)
    if (g_array_index(replay->inputs, Input, tick).unseen)
      return TRUE;
  return !isnan(replay->start.x);
}

/* NULL, with the reason as an error, if it is no fair run of this level. */
static TestRun *play(const Level *level, const Replay *replay, GCancellable *cancellable,
                     GError **error) {
  ReplayCheck check = replay_check_begin(replay, level);
  if (check.level_changed || uses_aid(replay)) {
    g_set_error_literal(error, PROWL_DIFFICULTY_ERROR, 0,
                        check.level_changed
                            ? _("It was recorded on another level, or another version of this one")
                            : _("It was played unseen, or from another start"));
    return NULL;
  }
  PlayOptions options = replay_options(replay);
  options.cancellable = cancellable;
  World *world = game_build(level, &options, error);
  if (!world)
    return NULL;
  TestRun *run =
      test_run_new(world, isnan(replay->seed) ? level_settings(level)->seed : replay->seed);
  while (run->ticks < (int)replay->inputs->len && run->outcome == OUTCOME_RUNNING &&
         !g_cancellable_is_cancelled(cancellable)) {
    test_run_play(run, world, g_array_index(replay->inputs, Input, run->ticks));
    playtesting_of(level)->observe(run, world);
    replay_check_state(&check, replay, world);
  }
  world_free(world);
  g_autofree char *difference = replay_check_describe(&check);
  if (!difference)
    return run;
  g_set_error_literal(error, PROWL_DIFFICULTY_ERROR, 0, difference);
  test_run_free(run);
  return NULL;
}

static void set_aside_clear(gpointer data) {
  g_free(((SetAside *)data)->name);
  g_free(((SetAside *)data)->reason);
}

Testers *testers_load(const Level *level, GFile *folder, GCancellable *cancellable,
                      GError **error) {
  g_autoptr(GPtrArray) names =
      difficulty_can_estimate(level, error) ? list_names(folder, cancellable, error) : NULL;
  if (!names)
    return NULL;
  g_autoptr(Testers) testers = g_new0(Testers, 1);
  testers->set_aside = g_array_new(FALSE, FALSE, sizeof(SetAside));
  g_array_set_clear_func(testers->set_aside, set_aside_clear);
  GPtrArray *runs = g_ptr_array_new();
  for (guint i = 0; i < names->len && !g_cancellable_is_cancelled(cancellable); i++) {
    g_autoptr(GFile) file = g_file_get_child(folder, names->pdata[i]);
    g_autoptr(GError) reason = NULL;
    g_autoptr(Replay) replay = replay_load(file, &reason);
    TestRun *run = replay ? play(level, replay, cancellable, &reason) : NULL;
    char *name = g_filename_display_name(names->pdata[i]);
    if (run) {
      run->name = name;
      g_ptr_array_add(runs, run);
    } else {
      g_array_append_vals(testers->set_aside,
                          (&(SetAside){name, g_strdup(reason->message), !replay}), 1);
    }
  }
  testers->report = difficulty_report_new(level, runs);
  return difficulty_report_detail(testers->report, cancellable, error) ? g_steal_pointer(&testers)
                                                                       : NULL;
}

void testers_free(Testers *testers) {
  g_clear_pointer(&testers->report, difficulty_report_unref);
  g_array_unref(testers->set_aside);
  g_free(testers);
}
