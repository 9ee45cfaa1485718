#include "app/adviser.h"

#include "analysis/analysis.h"
#include "app/widgets.h"

struct _ProwlAdviser {
  GtkBox parent_instance;
  GtkLabel *hint;
  ProwlSession *session;
};

G_DEFINE_FINAL_TYPE(ProwlAdviser, prowl_adviser, GTK_TYPE_BOX)

static const Analysis *analysis(ProwlAdviser *self) {
  return analysis_of(prowl_session_get_level(self->session)->mode);
}

static void start_afresh(ProwlAdviser *self) {
  label_show(self->hint, "");
  gtk_widget_set_visible(GTK_WIDGET(self),
                         analysis(self)->advise &&
                             prowl_session_get_outcome(self->session) == OUTCOME_RUNNING);
}

/* A hint is about the next move that counts, and stays until that is made. */
static void on_event(ProwlAdviser *self, const Event *event) {
  if (g_strcmp0(event->name, analysis(self)->tally_event) == 0 ||
      g_str_equal(event->name, EVENT_GAME_OVER))
    start_afresh(self);
}

void prowl_adviser_set_session(ProwlAdviser *self, ProwlSession *session) {
  if (self->session)
    g_signal_handlers_disconnect_by_data(self->session, self);
  g_set_object(&self->session, session);
  connect_method(session, "event", on_event, self);
  connect_method(session, "jumped", start_afresh, self);
  start_afresh(self);
}

void prowl_adviser_hint(ProwlAdviser *self) {
  g_auto(Advice) advice = analysis(self)->advise(prowl_session_get_world(self->session));
  label_show(self->hint, advice.hint);
}

void prowl_adviser_solve(ProwlAdviser *self) {
  g_auto(Advice) advice = analysis(self)->advise(prowl_session_get_world(self->session));
  if (advice.inputs)
    prowl_session_follow(self->session, advice.inputs);
  label_show(self->hint, advice.hint);
}

static void finalize(GObject *object) {
  g_clear_object(&PROWL_ADVISER(object)->session);
  G_OBJECT_CLASS(prowl_adviser_parent_class)->finalize(object);
}

static void prowl_adviser_class_init(ProwlAdviserClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("adviser"));
  gtk_widget_class_bind_template_child(widget, ProwlAdviser, hint);
}

static void prowl_adviser_init(ProwlAdviser *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
