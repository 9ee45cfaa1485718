#include "app/window/problem-actions.h"

#include "app/page/replays.h"
#include "app/widgets/widgets.h"
#include "app/window/action.h"

enum { MAX_TOOLTIP_LINES = 6 };

/* With nothing selected the inspector shows the level's own fields. */
static void go_to_problem(ProwlWorkspace *self, guint index) {
  const Problem *problem = prowl_checker_get_problem(prowl_page_get_checker(self->page), index);
  prowl_page_get_view_state(self->page)->visited_problem = index;
  prowl_editor_cancel(self->editor);
  prowl_editor_reveal(self->editor, &problem->slot,
                      problem->slot != SETTINGS_SLOT &&
                          level_get(prowl_page_get_level(self->page), problem->slot));
  if (!isnan(problem->place.x))
    prowl_canvas_bring_into_view(workspace_canvas(self), problem->place);
}

WORKSPACE_ACTION(on_show_problems) {
  workspace_toggle_drawer(self, DRAWER_PROBLEMS);
}

WORKSPACE_ACTION(on_go_to_problem) {
  int count = (int)prowl_checker_count(prowl_page_get_checker(self->page));
  int visited = prowl_page_get_view_state(self->page)->visited_problem;
  workspace_open_drawer(self, DRAWER_PROBLEMS);
  if (count == 0)
    return;
  if (g_str_equal(target, "next"))
    go_to_problem(self, visited + 1 < count ? visited + 1 : 0);
  else
    go_to_problem(self, (visited > 0 ? MIN(visited, count) : count) - 1);
  prowl_problem_list_scroll_to(
      prowl_drawer_get_problems(prowl_workbench_get_drawer(self->workbench)),
      prowl_page_get_view_state(self->page)->visited_problem);
}

/* The problem last gone to comes first, since one entity may have several. */
WORKSPACE_ACTION(on_fix_problem) {
  const Selection *selection = prowl_editor_get_selection(self->editor);
  guint count = prowl_checker_count(prowl_page_get_checker(self->page));
  for (guint i = 0; i < count; i++) {
    guint index = (MAX(prowl_page_get_view_state(self->page)->visited_problem, 0) + i) % count;
    const Problem *problem = prowl_checker_get_problem(prowl_page_get_checker(self->page), index);
    if (problem->fix && (selection_count(selection) ? selection_has(selection, problem->slot)
                                                    : problem->slot == SETTINGS_SLOT)) {
      prowl_page_get_view_state(self->page)->visited_problem =
          (int)index - 1; /* the next moves up into its place */
      prowl_checker_fix(prowl_page_get_checker(self->page), problem);
      return;
    }
  }
  prowl_page_show_message(self->page, _("Nothing that is selected has a problem with a fix"));
}

WORKSPACE_ACTION(on_prove) {
  workspace_open_drawer(self, DRAWER_PROOF);
  prowl_prover_start(prowl_page_get_prover(self->page));
}

WORKSPACE_ACTION(on_cancel_proof) {
  prowl_prover_cancel(prowl_page_get_prover(self->page));
}

WORKSPACE_ACTION(on_show_proof) {
  if (prowl_page_is_proving(self->page) ||
      prowl_prover_get_solution(prowl_page_get_prover(self->page)))
    workspace_toggle_drawer(self, DRAWER_PROOF);
  else
    on_prove_body(self, target);
}

WORKSPACE_ACTION(on_watch_proof) {
  const Replay *run = prowl_prover_get_run(prowl_page_get_prover(self->page));
  if (run) /* or else what was being typed has changed the level */
    page_watch_run(self->page, run);
}

WORKSPACE_ACTION(on_play_seed) {
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.seed = g_ascii_strtod(target, NULL);
  prowl_page_play(self->page, &options);
}

gboolean problem_actions_allow(ProwlPage *page, const char *action) {
  const Analysis *analysis = analysis_of(prowl_page_get_level(page)->mode);
  if (g_str_equal(action, "show-unreachable"))
    return analysis->shade_unreachable != NULL;
  if (g_str_equal(action, "show-exposure"))
    return analysis->measure_exposure != NULL;
  if (g_str_equal(action, "cancel-proof"))
    return prowl_page_is_proving(page);
  return prowl_page_has_proof(page) ||
         !(g_str_equal(action, "watch-proof") || g_str_equal(action, "keep-proof"));
}

static char *describe_exposure_at(const Shading *exposure, Vec2 place) {
  int column = 0;
  int row = 0;
  shading_locate(exposure, place, &column, &row);
  double share = *shading_at(exposure, column, row);
  if (share == 0 || vec2_distance(place, shading_centre(exposure, column, row)) > exposure->cell)
    return NULL;
  return g_strdup_printf(_("Watched %.0f%% of the time"), real_max(1, 100 * share));
}

static gboolean on_canvas_tooltip(ProwlWorkspace *self, int x, int y, gboolean by_keyboard,
                                  GtkTooltip *tooltip) {
  const Viewport *view = prowl_canvas_get_view(workspace_canvas(self));
  ProblemMarks marks = prowl_checker_get_marks(prowl_page_get_checker(self->page));
  g_autoptr(GPtrArray) problems = problem_marks_at(&marks, self->editor, view, vec2(x, y));
  const char *lines[MAX_TOOLTIP_LINES + 1] = {NULL};
  for (guint i = 0; i < MIN(problems->len, MAX_TOOLTIP_LINES); i++)
    lines[i] = ((Problem *)problems->pdata[i])->message;
  g_autofree char *text = NULL;
  if (lines[0])
    text = g_strjoinv("\n", (char **)lines);
  else if (marks.exposure)
    text = describe_exposure_at(marks.exposure, viewport_to_level(view, vec2(x, y)));
  gtk_tooltip_set_text(tooltip, text);
  return text && !by_keyboard;
}

void problem_actions_add(ProwlWorkspace *self) {
  static const GActionEntry actions[] = {
      {"show-problems", .activate = on_show_problems},
      {"go-to-problem", on_go_to_problem, .parameter_type = "s"},
      {"fix-problem", .activate = on_fix_problem},
      {"prove", .activate = on_prove},
      {"cancel-proof", .activate = on_cancel_proof},
      {"show-proof", .activate = on_show_proof},
      {"watch-proof", .activate = on_watch_proof},
      {"play-seed", on_play_seed, .parameter_type = "s"},
  };
  g_action_map_add_action_entries(actions_of(self), actions, COUNT_OF(actions), self);
  connect_method(prowl_drawer_get_problems(prowl_workbench_get_drawer(self->workbench)), "picked",
                 go_to_problem, self);
  connect_method(workspace_canvas(self), "query-tooltip", on_canvas_tooltip, self);
  gtk_widget_set_has_tooltip(GTK_WIDGET(workspace_canvas(self)), TRUE);
}
