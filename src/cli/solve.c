/* prowl-cli solve: whether a level can be won, and how hard it is. */
#include <stdio.h>

#include "analysis/solver.h"
#include "cli/commands.h"
#include "io/english.h"
#include "io/json-text.h"

enum { MAX_SEEDS = 100000 };

static void append_difficulty(GString *line, const Level *level, double seed) {
  Exposure exposure = analysis_of(level->mode)->measure_exposure(level, seed, NULL);
  shading_free(exposure.shading);
  if (exposure.most_exposed == NO_ENTITY)
    return;
  g_string_append_printf(
      line, ", \"most_exposed\": {\"entity\": %d, \"position\": ", exposure.most_exposed);
  json_text_pair(line, exposure.place);
  json_text_number(g_string_append(line, ", \"share\": "), round(exposure.share * 1000) / 1000);
  g_string_append_c(line, '}');
}

/* TRUE if it won them all. */
static gboolean append_seeds(GString *line, const Level *level, const SearchOptions *options,
                             int count) {
  g_autoptr(GArray) failed = solver_try_seeds(level, options, count);
  g_string_append(line, ", \"seeds_not_won\": [");
  for (guint i = 0; i < failed->len; i++)
    json_text_number(g_string_append(line, i ? ", " : ""), g_array_index(failed, double, i));
  g_string_append_c(line, ']');
  return failed->len == 0;
}

static void append_obstruction(GString *line, const Solution *solution) {
  Obstruction obstruction = solution->obstruction;
  g_string_append_printf(line, ", \"stopped_by\": {\"cause\": \"%s\"",
                         obstruction_kind_name(obstruction.kind));
  if (obstruction.entity != NO_ENTITY)
    g_string_append_printf(line, ", \"entity\": %d", obstruction.entity);
  json_text_pair(
      g_string_append(line, ", \"position\": "),
      vec2(round(obstruction.place.x * 100) / 100, round(obstruction.place.y * 100) / 100));
  json_text_string(g_string_append(line, ", \"message\": "), solution->obstruction_text);
  g_string_append_c(line, '}');
}

static GString *describe(const Solution *solution, const Analysis *analysis) {
  GString *line = g_string_new(NULL);
  g_string_printf(line, "{\"result\": \"%s\", \"ticks\": %d", solve_result_name(solution->result),
                  solution->ticks);
  if (solution->replay && analysis->count_name)
    g_string_append_printf(line, ", \"%s\": %d", analysis->count_name, solution->event_count);
  if (solution->replay && analysis->spotted_event)
    g_string_append_printf(line, ", \"spotted\": %d", solution->times_spotted);
  if (solution->replay)
    g_string_append_printf(line, ", \"score\": %d", solution->score);
  if (solution->reason)
    json_text_string(g_string_append(line, ", \"reason\": "), solution->reason);
  if (solution->obstruction_text)
    append_obstruction(line, solution);
  return line;
}

/* The reason for a level that is not won goes into JSON. */
static Solution *solve_in_english(const Level *level, const SearchOptions *search) {
  g_auto(English) english = english_begin(TRUE);
  return solver_solve(level, search);
}

int command_solve(const Command *command, GStrv *arguments) {
  g_autofree char *seed = NULL;
  g_autofree char *seeds = NULL;
  g_autofree char *time_limit = NULL;
  g_autofree char *output = NULL;
  gboolean with_report = FALSE;
  const GOptionEntry options[] = {
      {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_("Use this seed, and not the level’s"), "N"},
      {"time-limit", 0, 0, G_OPTION_ARG_STRING, &time_limit,
       N_("Give up on a seed after this many seconds"), "S"},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write the winning run to this replay"),
       N_("REPLAY")},
      {"seeds", 0, 0, G_OPTION_ARG_STRING, &seeds,
       N_("Try N seeds from the first upwards, and list those not won"), "N"},
      {"report", 0, 0, G_OPTION_ARG_NONE, &with_report, N_("Add the most exposed treasure"), NULL},
      {0},
  };
  SearchOptions search = {.seed = NAN, .time_limit = DEFAULT_TIME_LIMIT};
  double seed_count = 0;
  if (!command_parse(command, options, 1, arguments) ||
      !command_read_number("--seed", seed, -LIMIT_SEED, LIMIT_SEED, &search.seed) ||
      !command_read_number("--seeds", seeds, 1, MAX_SEEDS, &seed_count) ||
      !command_read_time_limit(time_limit, &search.time_limit))
    return STATUS_TROUBLE;
  g_autoptr(GFile) source = command_file((*arguments)[1]);
  if (!command_check_output(output, &source, 1))
    return STATUS_TROUBLE;
  g_autoptr(Level) level = command_load_level((*arguments)[1]);
  if (!level || !command_check_project_output(output, level, source))
    return STATUS_TROUBLE;
  if (!command_check_resolved(level, (*arguments)[1]))
    return STATUS_LEVEL_FAULT;
  search.seed = seed ? search.seed : level_settings(level)->seed;

  g_autoptr(Solution) solution = solve_in_english(level, &search);
  g_autoptr(GString) line = describe(solution, analysis_of(level->mode));
  if (with_report && analysis_of(level->mode)->measure_exposure)
    append_difficulty(line, level, search.seed);
  gboolean wins_all = !seeds || append_seeds(line, level, &search, (int)seed_count);
  /* A replay on standard output has it to itself, so that it can be piped. */
  fprintf(output && command_is_stdout(output) ? stderr : stdout, "%s}\n", line->str);

  g_autofree char *replay = output && solution->replay ? replay_to_text(solution->replay) : NULL;
  if (replay && command_write(replay, strlen(replay), output) != STATUS_FINE)
    return STATUS_TROUBLE;
  return solution->result == SOLVE_SOLVED && wins_all ? STATUS_FINE : STATUS_LEVEL_FAULT;
}
