/* prowl-cli playtest and tune: how hard a level is for simulated players, or was for real ones. */
#include <stdio.h>

#include "analysis/difficulty/testers.h"
#include "analysis/difficulty/tuner.h"
#include "cli/commands.h"
#include "io/json-text.h"

/* The options that both commands have. */
typedef struct {
  char *players, *skill, *seed;
} PanelOptions;

#define PANEL_ENTRIES(panel)                                                                       \
  {"players",                                                                                      \
   0,                                                                                              \
   0,                                                                                              \
   G_OPTION_ARG_STRING,                                                                            \
   &(panel).players,                                                                               \
   N_("Simulate this many players, and not 100"),                                                  \
   "N"},                                                                                           \
      {"skill",                                                                                    \
       0,                                                                                          \
       0,                                                                                          \
       G_OPTION_ARG_STRING,                                                                        \
       &(panel).skill,                                                                             \
       N_("Their skill, if not average"),                                                          \
       "novice|average|expert"},                                                                   \
  {                                                                                                \
    "seed", 0, 0, G_OPTION_ARG_STRING, &(panel).seed, N_("Use this seed, and not the level’s"),    \
        "N"                                                                                        \
  }

static void panel_options_clear(PanelOptions *panel) {
  g_free(panel->players);
  g_free(panel->skill);
  g_free(panel->seed);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PanelOptions, panel_options_clear)

static gboolean read_panel(const PanelOptions *panel, EstimateOptions *options) {
  *options = ESTIMATE_OPTIONS_DEFAULT;
  double players = options->players;
  if (!command_read_number("--players", panel->players, 1, MAX_PLAYERS, &players) ||
      !command_read_number("--seed", panel->seed, -LIMIT_SEED, LIMIT_SEED, &options->seed))
    return FALSE;
  options->players = (int)players;
  for (Skill skill = 0; panel->skill && skill < SKILL_COUNT; skill++)
    if (g_str_equal(panel->skill, skill_name(skill))) {
      options->skill = skill;
      return TRUE;
    }
  if (panel->skill)
    command_fail(_("--skill takes novice, average or expert, and not “%s”"), panel->skill);
  return !panel->skill;
}

static int fail_on_level(const char *path, const GError *error) {
  command_fail("%s: %s", path, error->message);
  return STATUS_LEVEL_FAULT;
}

static void append_share(GString *line, const char *name, double share) {
  g_string_append_printf(line, ", \"%s\": ", name);
  json_text_number(line, round(share * 1000) / 1000);
}

static void append_details(GString *line, const DifficultyReport *report, gboolean is_simulated) {
  append_share(line, "margin", difficulty_margin(report));
  if (report->tightest.seconds > 0) {
    g_string_append_printf(
        line, ", \"tightest_window\": {\"entity\": %d, \"position\": ", report->tightest.watcher);
    json_text_pair(line, tidy_point(report->tightest.place));
    append_share(line, "seconds", report->tightest.seconds);
    g_string_append_c(line, '}');
  }
  if (is_simulated) {
    g_string_append(line, ", \"never_matter\": [");
    for (guint i = 0, count = 0; i < report->watchers->len; i++)
      if (!g_array_index(report->watchers, WatcherTally, i).involved)
        g_string_append_printf(line, "%s%d", count++ ? ", " : "",
                               g_array_index(report->watchers, WatcherTally, i).entity);
    g_string_append_c(line, ']');
  }
  g_string_append(line, ", \"unvisited_areas\": [");
  for (guint i = 0; i < report->unvisited_areas->len; i++)
    g_string_append_printf(line, "%s%d", i ? ", " : "",
                           g_array_index(report->unvisited_areas, gint32, i));
  append_share(g_string_append_c(line, ']'), "unvisited_share", report->unvisited_share);
}

static void print_report(const DifficultyReport *report, gboolean with_details,
                         gboolean is_simulated) {
  g_autoptr(GString) line = g_string_new(NULL);
  g_string_printf(
      line,
      "{\"players\": %u, \"wins\": %d, \"unseen_wins\": %d, \"median_ticks\": %d, \"caught_by\": [",
      report->runs->len, report->wins, report->unseen_wins, report->median_ticks);
  for (guint i = 0; i < report->watchers->len; i++) {
    const WatcherTally *tally = &g_array_index(report->watchers, WatcherTally, i);
    if (tally->catches)
      g_string_append_printf(line, "%s{\"entity\": %d, \"count\": %d}", i ? ", " : "",
                             tally->entity, tally->catches);
  }
  g_string_append_c(line, ']');
  if (with_details)
    append_details(line, report, is_simulated);
  printf("%s}\n", line->str);
}

static int report_testers(const Level *level, const char *path, gboolean with_details) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) folder = command_file(path);
  g_autoptr(Testers) testers = testers_load(level, folder, NULL, &error);
  if (!testers)
    return command_fail("%s", error->message);
  for (guint i = 0; i < testers->set_aside->len; i++) {
    const SetAside *file = &g_array_index(testers->set_aside, SetAside, i);
    g_printerr(_("Skipped %s: %s\n"), file->name, file->reason);
  }
  print_report(testers->report, with_details, FALSE);
  return STATUS_FINE;
}

static char *name_replay(const char *folder, Skill skill, guint number) {
  return g_strdup_printf("%s/%s-%04u" REPLAY_SUFFIX, folder, skill_name(skill), number);
}

/* Those of an earlier, larger run aren't ours to delete, but would pass for part of this one. */
static void warn_of_leftovers(const char *folder, Skill skill, guint written) {
  g_autofree char *name = name_replay(folder, skill, written + 1);
  g_autoptr(GFile) file = command_file(name);
  if (g_file_query_exists(file, NULL))
    g_printerr(_("%s and any after it are left from an earlier run\n"), name);
}

static gboolean write_replays(const DifficultyReport *report, Skill skill, const char *path,
                              GFile *source) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) folder = command_file(path);
  if (!g_file_make_directory_with_parents(folder, NULL, &error) &&
      g_error_matches(error, G_IO_ERROR, G_IO_ERROR_EXISTS))
    g_clear_error(&error);
  for (guint i = 0; !error && i < report->runs->len; i++) {
    g_autofree char *name = name_replay(path, skill, i + 1);
    g_autoptr(GFile) file = command_file(name);
    if (!command_check_output(name, &source, 1))
      return FALSE;
    g_autoptr(Replay) replay = test_run_to_replay(report->runs->pdata[i], report->level, &error);
    if (replay)
      replay_save(replay, file, &error);
  }
  if (error)
    command_fail("%s", error->message);
  else
    warn_of_leftovers(path, skill, report->runs->len);
  return !error;
}

int command_playtest(const Command *command, GStrv *arguments) {
  g_auto(PanelOptions) panel = {0};
  g_autofree char *replays = NULL;
  g_autofree char *testers = NULL;
  gboolean with_details = FALSE;
  const GOptionEntry entries[] = {
      PANEL_ENTRIES(panel),
      {"replays", 0, 0, G_OPTION_ARG_FILENAME, &replays,
       N_("Write each player’s run into this folder"), N_("DIR")},
      {"testers", 0, 0, G_OPTION_ARG_FILENAME, &testers,
       N_("Report on the replays in this folder, and simulate nobody"), N_("DIR")},
      {"report", 0, 0, G_OPTION_ARG_NONE, &with_details,
       N_("Add the tightest window, idle guards and unvisited areas"), NULL},
      {0},
  };
  EstimateOptions options;
  if (!command_parse(command, entries, 1, arguments) || !read_panel(&panel, &options))
    return STATUS_TROUBLE;
  if (testers && (replays || panel.players || panel.skill || panel.seed))
    return command_fail(_("--testers goes with no other option but --report"));
  const char *path = (*arguments)[1];
  g_autoptr(Level) level = command_load_level(path);
  if (!level)
    return STATUS_TROUBLE;
  g_autoptr(GError) error = NULL;
  if (!difficulty_can_estimate(level, &error))
    return fail_on_level(path, error);
  if (testers)
    return report_testers(level, testers, with_details);

  g_autoptr(DifficultyReport) report = difficulty_estimate(level, &options, &error);
  if (!report || (with_details && !difficulty_report_detail(report, NULL, &error)))
    return fail_on_level(path, error);
  g_autoptr(GFile) source = command_file(path);
  if (replays && !write_replays(report, options.skill, replays, source))
    return STATUS_TROUBLE;
  print_report(report, with_details, TRUE);
  return STATUS_FINE;
}

int command_tune(const Command *command, GStrv *arguments) {
  g_auto(PanelOptions) panel = {0};
  g_autofree char *target = NULL;
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
      {"target", 0, 0, G_OPTION_ARG_STRING, &target, N_("The percentage of players who should win"),
       "N"},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
       N_("Write the level with the changes here"), N_("OUT")},
      PANEL_ENTRIES(panel),
      {0},
  };
  EstimateOptions options;
  double percent = 0;
  if (!command_parse(command, entries, 1, arguments) || !read_panel(&panel, &options) ||
      !command_read_number("--target", target, 0, 100, &percent))
    return STATUS_TROUBLE;
  if (!target)
    return command_fail(_("tune needs --target"));
  const char *path = (*arguments)[1];
  g_autoptr(GFile) source = command_file(path);
  g_autoptr(Level) level =
      command_check_output(output, &source, 1) ? command_load_level(path) : NULL;
  if (!level || !command_check_project_output(output, level, source))
    return STATUS_TROUBLE;
  g_autoptr(GError) error = NULL;
  g_autoptr(Tuning) tuning = tuner_propose(level, percent / 100, &options, &error);
  if (!tuning)
    return fail_on_level(path, error);

  FILE *log = output && command_is_stdout(output) ? stderr : stdout;
  fprintf(log, _("%.0f%% of the simulated players win now\n"), 100 * tuning->win_rate);
  for (guint i = 0; i < tuning->tweaks->len; i++) {
    const Tweak *tweak = &g_array_index(tuning->tweaks, Tweak, i);
    fprintf(log, "%.0f%%  %s\n", 100 * tweak->win_rate, tweak->description);
  }
  if (!tuning->is_on_target)
    fprintf(log, "%s\n", _("Small changes don’t reach the target"));
  g_autoptr(ProwlDocument) document = prowl_document_new(level);
  tuning_apply(tuning, tuning->tweaks->len, document);
  if (output && command_write_level(prowl_document_get_level(document), output) != STATUS_FINE)
    return STATUS_TROUBLE;
  return tuning->is_on_target ? STATUS_FINE : STATUS_LEVEL_FAULT;
}
