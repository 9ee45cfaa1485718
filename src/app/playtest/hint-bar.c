#include "app/playtest/hint-bar.h"

#include "analysis/analysis.h"
#include "app/widgets/job.h"
#include "app/widgets/widgets.h"

/* A session records at once what it is to follow, so a long solution goes to it in chunks. */
enum { CHUNK_TICKS = 120 * TICKS_PER_SECOND };

struct _ProwlHintBar {
  ProwlPane parent_instance;
  GtkLabel *hint;
  ProwlSession *session; /* the pane's, or NULL */
  ProwlJob *job;
  gboolean is_to_solve;
  GArray *rest; /* Input: the solution from `chunk_end` on, or NULL */
  int chunk_end;
};

G_DEFINE_FINAL_TYPE(ProwlHintBar, prowl_hint_bar, PROWL_TYPE_PANE)

typedef struct {
  const Analysis *analysis;
  World *world;
} HintRequest;

static void request_free(gpointer request) {
  world_free(((HintRequest *)request)->world);
  g_free(request);
}

static void advice_free(gpointer advice) {
  advice_clear(advice);
  g_free(advice);
}

static gpointer advise(gpointer data, GCancellable *cancellable, int *progress, GError **error) {
  const HintRequest *request = data;
  Advice advice = request->analysis->advise(request->world, cancellable);
  return g_memdup2(&advice, sizeof advice);
}

static const Analysis *analysis(ProwlHintBar *self) {
  return analysis_of(prowl_session_get_level(self->session)->mode);
}

static void reset(ProwlHintBar *self) {
  prowl_job_cancel(self->job);
  label_show(self->hint, "");
  gtk_widget_set_visible(GTK_WIDGET(self),
                         analysis(self)->advise &&
                             prowl_session_get_outcome(self->session) == OUTCOME_RUNNING);
}

/* A hint is about the next move that counts, and stays until that is made. */
static void on_event(ProwlHintBar *self, const Event *event) {
  gboolean is_solving = self->is_to_solve && prowl_job_is_running(self->job);
  if ((g_strcmp0(event->name, analysis(self)->counted_event) == 0 && !is_solving) ||
      g_str_equal(event->name, EVENT_GAME_OVER))
    reset(self);
}

/* Takes over the inputs. */
static void follow(ProwlHintBar *self, GArray *inputs) {
  g_autoptr(GArray) chunk = inputs;
  g_clear_pointer(&self->rest, g_array_unref);
  if (chunk->len > CHUNK_TICKS) {
    self->rest =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Input)),
                            &g_array_index(chunk, Input, CHUNK_TICKS), chunk->len - CHUNK_TICKS);
    g_array_set_size(chunk, CHUNK_TICKS);
  }
  self->chunk_end = prowl_session_get_tick(self->session) + (int)chunk->len;
  prowl_session_follow(self->session, chunk);
}

/* A session stops following when the player takes over, or at a chunk's end, where it then pauses.
 */
static void on_state_changed(ProwlHintBar *self) {
  if (!self->rest || prowl_session_is_following(self->session))
    return;
  if (prowl_session_get_tick(self->session) != self->chunk_end)
    g_clear_pointer(&self->rest, g_array_unref);
  else if (prowl_session_is_paused(self->session))
    follow(self, g_steal_pointer(&self->rest));
}

static void on_advised(ProwlHintBar *self) {
  const HintRequest *request = prowl_job_get_input(self->job);
  Advice *advice = prowl_job_get_result(self->job);
  if (self->is_to_solve && advice->inputs) {
    prowl_session_seek(self->session, request->world->status->tick); /* the game has run on */
    follow(self, g_steal_pointer(&advice->inputs));
  }
  label_show(self->hint, advice->hint);
}

static void session_changed(ProwlPane *pane) {
  ProwlHintBar *self = PROWL_HINT_BAR(pane);
  self->session = prowl_pane_get_session(self);
  g_clear_pointer(&self->rest, g_array_unref);
  prowl_job_cancel(self->job);
  if (self->session)
    reset(self);
}

static void ask(ProwlHintBar *self, gboolean is_to_solve) {
  HintRequest request = {.analysis = analysis(self),
                         .world =
                             analysis(self)->copy_world(prowl_session_get_world(self->session))};
  self->is_to_solve = is_to_solve;
  prowl_job_start(self->job, g_memdup2(&request, sizeof request));
}

void prowl_hint_bar_hint(ProwlHintBar *self) {
  g_return_if_fail(PROWL_IS_HINT_BAR(self));
  ask(self, FALSE);
}

void prowl_hint_bar_solve(ProwlHintBar *self) {
  g_return_if_fail(PROWL_IS_HINT_BAR(self));
  ask(self, TRUE);
}

static void finalize(GObject *object) {
  ProwlHintBar *self = PROWL_HINT_BAR(object);
  prowl_job_drop(self->job);
  g_clear_pointer(&self->rest, g_array_unref);
  G_OBJECT_CLASS(prowl_hint_bar_parent_class)->finalize(object);
}

static void prowl_hint_bar_class_init(ProwlHintBarClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  PROWL_PANE_CLASS(class)->session_changed = session_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("playtest/hint-bar"));
  gtk_widget_class_bind_template_child(widget, ProwlHintBar, hint);
}

static void prowl_hint_bar_init(ProwlHintBar *self) {
  static const JobWork work = {
      .work = advise, .free_input = request_free, .free_result = advice_free};
  gtk_widget_init_template(GTK_WIDGET(self));
  self->job = prowl_job_new(&work);
  connect_method(self->job, "done", on_advised, self);
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "event", G_CALLBACK(on_event));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "jumped", G_CALLBACK(reset));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "state-changed", G_CALLBACK(on_state_changed));
}
