#include "app/problems/problems.h"

#include "app/window/window-private.h"

/* In pixels: a place nearer the canvas's edge than this, or a metre smaller, is hard to see. */
#define VIEW_MARGIN 40.0
#define MIN_ZOOM 8.0

enum { MAX_TOOLTIP_LINES = 6 };

struct WindowProblems {
  ProwlChecker *checker;
  ProwlProver *prover;
  ProwlDrawer *drawer;
  const Analysis *analysis;
  int visited;                  /* the index of the problem last gone to, or -1 */
  gboolean is_proving, has_run; /* as the actions were last told */
};

static void bring_into_view(ProwlCanvas *canvas, Vec2 place) {
  const Viewport *view = prowl_canvas_get_view(canvas);
  Vec2 point = viewport_to_screen(view, place);
  Vec2 middle = vec2_scale(view->size, 0.5);
  if (view->zoom >= MIN_ZOOM &&
      box_contains(box_grow((Box){{0, 0}, view->size}, -VIEW_MARGIN), point))
    return;
  prowl_canvas_pan(canvas, vec2_sub(middle, point));
  if (view->zoom < MIN_ZOOM)
    prowl_canvas_zoom(canvas, middle, 2 * MIN_ZOOM / view->zoom);
}

/* With nothing selected the inspector shows the level's own fields. */
static void go_to_problem(ProwlWindow *self, guint index) {
  const Problem *problem = prowl_checker_get_problem(self->problems->checker, index);
  self->problems->visited = index;
  prowl_editor_cancel(self->editor);
  prowl_editor_reveal(self->editor, &problem->slot,
                      problem->slot != SETTINGS_SLOT &&
                          level_get(window_level(self), problem->slot));
  if (!isnan(problem->place.x))
    bring_into_view(window_canvas(self), problem->place);
}

static void open_drawer(ProwlWindow *self, const char *page) {
  if (self->is_playing)
    widget_run(self, "win.stop");
  prowl_drawer_open(self->problems->drawer, page);
}

static void toggle_drawer(ProwlWindow *self, const char *page) {
  if (!self->is_playing && prowl_drawer_is_open_at(self->problems->drawer, page))
    prowl_drawer_close(self->problems->drawer);
  else
    open_drawer(self, page);
}

WINDOW_ACTION(on_show_problems) {
  toggle_drawer(self, DRAWER_PROBLEMS);
}

WINDOW_ACTION(on_go_to_problem) {
  int count = (int)prowl_checker_count(self->problems->checker);
  int visited = self->problems->visited;
  open_drawer(self, DRAWER_PROBLEMS);
  if (count == 0)
    return;
  if (g_str_equal(target, "next"))
    go_to_problem(self, visited + 1 < count ? visited + 1 : 0);
  else
    go_to_problem(self, (visited > 0 ? MIN(visited, count) : count) - 1);
  prowl_problem_list_scroll_to(prowl_drawer_get_problems(self->problems->drawer),
                               self->problems->visited);
}

/* The problem last gone to comes first, since one entity may have several. */
WINDOW_ACTION(on_fix_problem) {
  const Selection *selection = prowl_editor_get_selection(self->editor);
  guint count = prowl_checker_count(self->problems->checker);
  for (guint i = 0; i < count; i++) {
    guint index = (MAX(self->problems->visited, 0) + i) % count;
    const Problem *problem = prowl_checker_get_problem(self->problems->checker, index);
    if (problem->fix && (selection_count(selection) ? selection_has(selection, problem->slot)
                                                    : problem->slot == SETTINGS_SLOT)) {
      self->problems->visited = (int)index - 1; /* the next moves up into its place */
      prowl_checker_fix(self->problems->checker, problem);
      return;
    }
  }
  window_toast(self, _("Nothing that is selected has a problem with a fix"));
}

WINDOW_ACTION(on_prove) {
  open_drawer(self, DRAWER_PROOF);
  prowl_prover_start(self->problems->prover);
}

WINDOW_ACTION(on_cancel_proof) {
  prowl_prover_cancel(self->problems->prover);
}

WINDOW_ACTION(on_show_proof) {
  if (self->problems->is_proving || prowl_prover_get_solution(self->problems->prover))
    toggle_drawer(self, DRAWER_PROOF);
  else
    on_prove_body(self, target);
}

WINDOW_ACTION(on_watch_proof) {
  const Replay *run = prowl_prover_get_run(self->problems->prover);
  if (run) /* or else what was being typed has changed the level */
    window_watch_run(self, run);
}

WINDOW_ACTION(on_play_seed) {
  g_autoptr(GError) error = NULL;
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.seed = g_ascii_strtod(target, NULL);
  prowl_editor_cancel(self->editor);
  g_autoptr(ProwlSession) session = prowl_session_new(window_level(self), &options, &error);
  if (session)
    window_play_session(self, session);
  else
    window_toast(self, error->message);
}

gboolean window_problems_allows(const WindowProblems *problems, const char *action) {
  if (g_str_equal(action, "show-unreachable"))
    return problems->analysis->shade_unreachable != NULL;
  if (g_str_equal(action, "show-exposure"))
    return problems->analysis->measure_exposure != NULL;
  if (g_str_equal(action, "cancel-proof"))
    return problems->is_proving;
  return problems->has_run || !g_str_equal(action, "watch-proof");
}

static void on_proof_changed(ProwlWindow *self) {
  WindowProblems *problems = self->problems;
  gboolean is_proving = prowl_prover_get_task(problems->prover) != PROVER_IDLE;
  gboolean has_run = prowl_prover_get_run(problems->prover) != NULL;
  if (is_proving == problems->is_proving && has_run == problems->has_run)
    return;
  problems->is_proving = is_proving;
  problems->has_run = has_run;
  window_refresh(self);
}

static void show_marks(ProwlWindow *self) {
  ProblemMarks marks = prowl_checker_get_marks(self->problems->checker);
  prowl_canvas_set_marks(window_canvas(self), marks);
  prowl_legend_show(prowl_workbench_get_legend(self->workbench), &marks);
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

static gboolean on_canvas_tooltip(ProwlWindow *self, int x, int y, gboolean by_keyboard,
                                  GtkTooltip *tooltip) {
  const Viewport *view = prowl_canvas_get_view(window_canvas(self));
  ProblemMarks marks = prowl_checker_get_marks(self->problems->checker);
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

void window_problems_witness(WindowProblems *problems, ProwlSession *session) {
  prowl_prover_witness(problems->prover, session);
}

void window_start_problems(ProwlWindow *self) {
  WindowProblems *problems = self->problems = g_new0(WindowProblems, 1);
  problems->checker = prowl_checker_new(self->editor, self->settings);
  problems->prover = prowl_prover_new(prowl_editor_get_document(self->editor), self->settings);
  problems->drawer = prowl_workbench_get_drawer(self->workbench);
  problems->analysis = analysis_of(window_level(self)->mode);
  problems->visited = -1;
  connect_method(problems->checker, "changed", show_marks, self);
  connect_method(problems->prover, "changed", on_proof_changed, self);
  connect_method(prowl_drawer_get_problems(problems->drawer), "picked", go_to_problem, self);
  connect_method(window_canvas(self), "query-tooltip", on_canvas_tooltip, self);
  gtk_widget_set_has_tooltip(GTK_WIDGET(window_canvas(self)), TRUE);
  prowl_drawer_set_sources(problems->drawer, problems->prover, problems->checker, self->settings);
  prowl_badges_set_sources(self->badges, problems->prover, problems->checker);
}

void window_problems_free(WindowProblems *problems) {
  prowl_prover_cancel(problems->prover);
  g_object_unref(problems->prover);
  g_object_unref(problems->checker);
  g_free(problems);
}

void window_add_problem_actions(ProwlWindow *self) {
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
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, COUNT_OF(actions), self);
}
