#include "analysis/difficulty/estimate.h"

#include "play/game.h"

static const Choice skills[SKILL_COUNT] = {{"novice", .label = N_("Novice")},
                                           {"average", .label = N_("Average")},
                                           {"expert", .label = N_("Expert")}};

const char *skill_name(Skill skill) {
  return skills[skill].name;
}

const char *skill_label(Skill skill) {
  return _(skills[skill].label);
}

gboolean difficulty_can_estimate(const Level *level, GError **error) {
  const Playtesting *playtesting = playtesting_of(level);
  g_autofree char *refusal = playtesting
                                 ? playtesting->refuse(level)
                                 : g_strdup(_("Only the stealth game has simulated players"));
  if (refusal)
    g_set_error_literal(error, PROWL_DIFFICULTY_ERROR, 0, refusal);
  return !refusal && game_check_resolved(level, error);
}

typedef struct {
  const Level *level;
  EstimateOptions options;
  GPtrArray *runs;
  int next_player;
} Panel;

/* Returns its error, if it has one. */
static gpointer take_seat(gpointer data) {
  Panel *panel = data;
  const EstimateOptions *options = &panel->options;
  const Playtesting *playtesting = playtesting_of(panel->level);
  GError *error = NULL;
  Seat *seat = playtesting->seat_new(panel->level, options->seed, options->cancellable, &error);
  if (!seat)
    return error;
  while (!g_cancellable_set_error_if_cancelled(options->cancellable, &error)) {
    int number = g_atomic_int_add(&panel->next_player, 1);
    if (number >= options->players)
      break;
    panel->runs->pdata[number] = playtesting->play(seat, options->skill, number);
    if (options->progress)
      g_atomic_int_inc(options->progress);
  }
  playtesting->seat_free(seat);
  return error;
}

DifficultyReport *difficulty_estimate(const Level *level, const EstimateOptions *options,
                                      GError **error) {
  if (!difficulty_can_estimate(level, error))
    return NULL;
  g_autoptr(GPtrArray) runs = g_ptr_array_new_with_free_func((GDestroyNotify)test_run_free);
  g_ptr_array_set_size(runs, options->players);
  Panel panel = {.level = level, .options = *options, .runs = runs};
  if (isnan(options->seed))
    panel.options.seed = level_settings(level)->seed;

  int count =
      MIN(options->threads ? options->threads : (int)g_get_num_processors(), options->players);
  g_autoptr(GPtrArray) threads = g_ptr_array_new();
  for (int i = 1; i < count; i++)
    g_ptr_array_add(threads, g_thread_new("playtester", take_seat, &panel));
  GError *failure = take_seat(&panel);
  for (guint i = 0; i < threads->len; i++) {
    g_autoptr(GError) other = g_thread_join(threads->pdata[i]);
    failure = failure ? failure : g_steal_pointer(&other);
  }
  if (!failure)
    return difficulty_report_new(level, g_steal_pointer(&runs));
  g_propagate_error(error, failure);
  return NULL;
}

gboolean difficulty_report_detail(DifficultyReport *report, GCancellable *cancellable,
                                  GError **error) {
  heat_maps_draw(report->level, report->runs, report->maps);
  return playtesting_of(report->level)->detail(report, cancellable, error);
}

gboolean difficulty_wanted_range(const Level *level, Vec2 *range) {
  const Field *field = record_type_find(&level->mode->settings->type, "win_rate");
  *range = field ? FIELD_VALUE(Vec2, field, level_settings(level)) : vec2(0, 100);
  return range->x > 0 || range->y < 100;
}
