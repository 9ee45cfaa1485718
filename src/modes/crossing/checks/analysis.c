#include "modes/crossing/checks/analysis.h"

#include "modes/crossing/bot/autoplay.h"
#include "modes/crossing/checks/graph.h"
#include "modes/crossing/checks/layout.h"
#include "modes/crossing/checks/solvability.h"
#include "modes/crossing/play/builder.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_free)

static Solvability solvability_of(const Level *level, Deadline deadline) {
  g_autoptr(World) start = &crossing_world_from_level(level)->world;
  return crossing_solvability((CrossingWorld *)start, deadline);
}

static void remove_countdown(ProwlDocument *document, const Problem *problem) {
  ((CrossingSettings *)prowl_document_edit(document, SETTINGS_SLOT))->rules.params.time_limit = 0;
}

static void check_level(CheckContext *context) {
  static const Fix fix = {N_("Remove the Countdown"), remove_countdown};
  Solvability solvability =
      solvability_of(context->level, deadline_on_cancel(context->cancellable));
  g_autofree char *sentence = solvability.sentence;
  if (solvability.code)
    check_report_level(context, solvability.code,
                       solvability.is_proved_lost ? SEVERITY_ERROR : SEVERITY_WARNING, sentence)
        ->fix = g_str_equal(solvability.code, "countdown-too-short") ? &fix : NULL;
  crossing_check_layout(context);
}

/* The proof needs no run, and a run may take long. */
static char *refute(const Level *level, double seed, GCancellable *cancellable) {
  Solvability solvability = solvability_of(level, (Deadline){0});
  g_autofree char *sentence = solvability.sentence;
  return solvability.is_proved_lost ? g_steal_pointer(&sentence) : NULL;
}

static Replay *search(const Level *level, const SearchOptions *options) {
  g_autoptr(World) start = &crossing_world_from_level(level)->world;
  g_autoptr(GArray) inputs = autoplay_play((CrossingWorld *)start, deadline_from_options(options));
  if (!inputs)
    return NULL;
  Replay *replay = replay_new();
  g_array_append_vals(replay->inputs, inputs->data, inputs->len);
  return replay;
}

static Diagram *illustrate_level(const Level *level, GCancellable *cancellable) {
  g_autoptr(World) start = &crossing_world_from_level(level)->world;
  Diagram *diagram = crossing_draw_states((CrossingWorld *)start);
  Solvability solvability =
      crossing_solvability((CrossingWorld *)start, deadline_on_cancel(cancellable));
  diagram->summary = solvability.sentence;
  diagram->summary_ink = solvability.code ? INK_BAD : INK_GOOD;
  return diagram;
}

static Diagram *illustrate_game(const World *world) {
  const CrossingWorld *self = (const CrossingWorld *)world;
  Diagram *diagram = crossing_draw_states(self);
  Distances to_goal = distances_to_goal(&self->def.puzzle);
  int left = distances_get(&to_goal, state_of(self));
  diagram->summary =
      left == UNREACHABLE
          ? g_strdup(_("There is no solution from here"))
          : g_strdup_printf(ngettext("%d crossing to go", "%d crossings to go", left), left);
  diagram->summary_ink = left == UNREACHABLE ? INK_BAD : INK_PLAIN;
  return diagram;
}

static World *copy_world(const World *world) {
  return &crossing_world_copy((const CrossingWorld *)world)->world;
}

const Analysis crossing_analysis = {.check = check_level,
                                    .refute = refute,
                                    .search = search,
                                    .counted_event = EVENT_BOAT_ARRIVED,
                                    .count_name = "crossings",
                                    .illustrate_level = illustrate_level,
                                    .illustrate_game = illustrate_game,
                                    .copy_world = copy_world,
                                    .advise = autoplay_advise};
