/* prowl-cli simulate: plays a level with no display, and reports in JSON Lines. */
#include <stdio.h>

#include "analysis/problem.h"
#include "cli/commands.h"
#include "io/json-text.h"
#include "play/replay-check.h"

/* An endless level must stop somewhere. */
enum { DEFAULT_TICKS = 60 * 60 * TICKS_PER_SECOND };

typedef struct {
  Replay *replay;
  double ticks;
  double trace_every; /* 0 for no trace */
  gboolean with_events, is_reseeded;
  const char *expected; /* the outcome's name, or NULL for any */
} Simulation;

static void print_line(GString *line) {
  puts(line->str);
  g_string_truncate(line, 0);
}

static void print_events(const World *world, GString *line) {
  for (int i = 0; i < world->events.count; i++) {
    const Event *event = &world->events.items[i];
    g_string_printf(line, "{\"tick\": %d, \"event\": \"%s\", \"entity\": %d", event->tick,
                    event->name, event->entity);
    if (event->text)
      json_text_string(g_string_append(line, ", \"text\": "), event->text);
    print_line(g_string_append_c(line, '}'));
  }
}

static void print_trace(const World *world, GString *line) {
  g_string_printf(line, "{\"tick\": %d, \"actors\": [", world->status->tick);
  const char *comma = "";
  for (int i = 0; i < world->actor_count; i++) {
    Actor actor = world->class->actor(world, i);
    if (actor.id == NO_ENTITY)
      continue;
    g_string_append_printf(line, "%s{\"id\": %d, \"position\": ", comma, actor.id);
    comma = ", ";
    json_text_pair(line, tidy_point(actor.position));
    g_string_append_printf(line, ", \"state\": \"%s\"}", actor.state);
  }
  print_line(g_string_append(line, "]}"));
}

static void run(const Simulation *simulation, World *world, ReplayCheck *check) {
  g_autoptr(GString) line = g_string_new(NULL);
  const WorldStatus *status = world->status;
  const GArray *inputs = simulation->replay->inputs;
  for (;;) {
    replay_check_state(check, simulation->replay, world);
    if (simulation->with_events)
      print_events(world, line);
    if (simulation->trace_every > 0 && status->tick % (int)simulation->trace_every == 0)
      print_trace(world, line);
    if (status->tick >= simulation->ticks || status->verdict.outcome != OUTCOME_RUNNING)
      break;
    world_tick(world, inputs->len ? g_array_index(inputs, Input, status->tick) : (Input){0});
  }
  printf("{\"outcome\": \"%s\", \"ticks\": %d, \"score\": %d, \"hash\": \"%016" G_GINT64_MODIFIER
         "x\"}\n",
         outcome_name(status->verdict.outcome), status->tick, status->score, world_hash(world));
}

static int simulate(const Simulation *simulation, const char *path) {
  g_autoptr(Level) level = command_load_level(path);
  if (!level)
    return STATUS_TROUBLE;
  g_autoptr(GError) error = NULL;
  PlayOptions options = replay_options(simulation->replay);
  World *world = game_build(level, &options, &error);
  if (!world) {
    command_fail("%s: %s", path, error->message);
    return STATUS_LEVEL_FAULT;
  }

  ReplayCheck check = replay_check_begin(simulation->replay, level);
  /* With another seed, the rules are not why the run differs. */
  if (simulation->is_reseeded)
    check.rules_version = RULES_VERSION;
  run(simulation, world, &check);
  const char *outcome = outcome_name(world->status->verdict.outcome);
  world_free(world);
  g_autofree char *warning = replay_check_describe(&check);
  if (warning)
    g_printerr("prowl-cli: %s: %s\n", path, warning);
  if (!simulation->expected || g_str_equal(simulation->expected, outcome))
    return STATUS_FINE;
  command_fail(_("%s: the outcome is “%s”, and not “%s”"), path, outcome, simulation->expected);
  return STATUS_LEVEL_FAULT;
}

int command_simulate(const Command *command, GStrv *arguments) {
  g_autofree char *seed = NULL;
  g_autofree char *ticks = NULL;
  g_autofree char *trace = NULL;
  g_autofree char *replay_path = NULL;
  g_autofree char *expected = NULL;
  Simulation simulation = {0};
  const GOptionEntry options[] = {
      {"seed", 0, 0, G_OPTION_ARG_STRING, &seed,
       N_("Use this seed, and not the replay’s or the level’s"), "N"},
      {"ticks", 0, 0, G_OPTION_ARG_STRING, &ticks, N_("Stop after this many ticks, at 60 a second"),
       "N"},
      {"replay", 0, 0, G_OPTION_ARG_FILENAME, &replay_path,
       N_("Take the player’s input from this replay"), N_("FILE")},
      {"events", 0, 0, G_OPTION_ARG_NONE, &simulation.with_events, N_("Print each event"), NULL},
      {"trace", 0, 0, G_OPTION_ARG_STRING, &trace, N_("Print where everyone is, every N ticks"),
       "N"},
      {"expect", 0, 0, G_OPTION_ARG_STRING, &expected, N_("Fail on any other outcome"), "won|lost"},
      {0},
  };
  if (!command_parse(command, options, 1, arguments))
    return STATUS_TROUBLE;
  if (expected && !g_str_equal(expected, outcome_name(OUTCOME_WON)) &&
      !g_str_equal(expected, outcome_name(OUTCOME_LOST)))
    return command_fail(_("--expect must be won or lost, not “%s”"), expected);
  simulation.expected = expected;

  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) replay_file = replay_path ? command_file(replay_path) : NULL;
  g_autoptr(Replay) replay = replay_file ? replay_load(replay_file, &error) : replay_new();
  if (error)
    return command_fail("%s", error->message);
  if (replay->warning)
    g_printerr("prowl-cli: %s: %s: %s [unknown-member]\n", replay_path,
               severity_name(SEVERITY_WARNING), replay->warning);
  double recorded_seed = replay->seed;
  simulation.replay = replay;
  simulation.ticks = replay_file ? replay->inputs->len : DEFAULT_TICKS;
  if (!command_read_number("--seed", seed, -LIMIT_SEED, LIMIT_SEED, &replay->seed) ||
      !command_read_number("--ticks", ticks, 0, G_MAXINT32, &simulation.ticks) ||
      !command_read_number("--trace", trace, 1, G_MAXINT32, &simulation.trace_every))
    return STATUS_TROUBLE;
  simulation.is_reseeded = seed && replay->seed != recorded_seed;
  if (replay_file)
    simulation.ticks = MIN(simulation.ticks, replay->inputs->len);
  return simulate(&simulation, (*arguments)[1]);
}
