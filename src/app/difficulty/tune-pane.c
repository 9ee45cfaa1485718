#include "app/difficulty/tune-pane.h"

#include "app/widgets/widgets.h"

struct _ProwlTunePane {
  ProwlPane parent_instance;
  GtkSpinButton *target;
  GtkButton *tune;
  GtkWidget *apply;
  GtkProgressBar *progress;
  GtkLabel *changes, *remark;

  ProwlJob *job; /* the page's */
};

G_DEFINE_FINAL_TYPE(ProwlTunePane, prowl_tune_pane, PROWL_TYPE_PANE)

static ProwlDocument *document_of(ProwlTunePane *self) {
  return prowl_page_get_document(prowl_pane_get_page(self));
}

/* By revision and not by checksum, since a change replaces a whole entity, with its name. */
static gboolean is_current(ProwlTunePane *self) {
  const DifficultyRequest *request = prowl_job_get_input(self->job);
  return request && request->revision == prowl_document_get_revision(document_of(self));
}

static char *describe_changes(const Tuning *tuning) {
  GString *text = g_string_new(NULL);
  double before = tuning ? tuning->win_rate : 0;
  for (guint i = 0; tuning && i < tuning->tweaks->len; i++) {
    const Tweak *tweak = &g_array_index(tuning->tweaks, Tweak, i);
    g_string_append_printf(text, "%s%.0f%% → %.0f%%  %s", i ? "\n" : "", 100 * before,
                           100 * tweak->win_rate, tweak->description);
    before = tweak->win_rate;
  }
  return g_string_free(text, FALSE);
}

static const char *remark_on(ProwlTunePane *self, const Tuning *tuning) {
  if (prowl_job_is_running(self->job))
    return _("Trying small changes…");
  if (prowl_job_get_error(self->job) && is_current(self))
    return prowl_job_get_error(self->job)->message;
  if (!tuning)
    return _("Finds a few small changes that bring the average players’ win rate to the target");
  if (!is_current(self))
    return _("The level has changed since this proposal");
  if (!tuning->is_on_target)
    return _("Small changes don’t reach the target");
  return tuning->tweaks->len ? _("The level can still be won after each change")
                             : _("The win rate is on target already");
}

static void refresh(ProwlTunePane *self) {
  if (!self->job || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  gboolean is_running = prowl_job_is_running(self->job);
  const Tuning *tuning = is_running ? NULL : prowl_job_get_result(self->job);
  g_autofree char *changes = describe_changes(tuning);
  label_show(self->changes, changes);
  label_show(self->remark, remark_on(self, tuning));
  widget_set_class(self->changes, "dim-label", !is_current(self));
  gtk_button_set_label(self->tune, is_running ? _("Cancel") : _("Propose"));
  gtk_widget_set_sensitive(self->apply, tuning && tuning->tweaks->len > 0 && is_current(self));
  gtk_widget_set_visible(GTK_WIDGET(self->progress), is_running);
  gtk_progress_bar_set_fraction(self->progress, prowl_job_get_fraction(self->job));
}

/* One button does both, so that the keyboard stays on it. */
static void on_tune_or_cancel(ProwlTunePane *self) {
  gtk_spin_button_update(self->target);
  if (prowl_job_is_running(self->job))
    prowl_job_cancel(self->job);
  else
    difficulty_job_start(
        self->job, document_of(self),
        (DifficultyRequest){.skill = SKILL_AVERAGE,
                            .target = gtk_spin_button_get_value(self->target) / 100});
}

static void on_apply(ProwlTunePane *self) {
  const Tuning *tuning = prowl_job_get_result(self->job);
  prowl_editor_cancel(prowl_pane_get_editor(self));
  if (!tuning || !is_current(self))
    return;
  gtk_widget_grab_focus(GTK_WIDGET(self->tune));
  tuning_apply(tuning, tuning->tweaks->len, document_of(self));
  widget_show_message(self, _("Applied the changes. Undo takes them back"));
}

static void page_changed(ProwlPane *pane) {
  ProwlTunePane *self = PROWL_TUNE_PANE(pane);
  ProwlPage *page = prowl_pane_get_page(self);
  self->job = page ? prowl_estimator_get_tuning(prowl_page_get_estimator(page)) : NULL;
  Vec2 range = {0, 0};
  if (page && difficulty_wanted_range(prowl_page_get_level(page), &range))
    gtk_spin_button_set_value(self->target, round((range.x + range.y) / 2));
  refresh(self);
}

static void prowl_tune_pane_class_init(ProwlTunePaneClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("difficulty/tune-pane"));
  gtk_widget_class_bind_template_child(widget, ProwlTunePane, target);
  gtk_widget_class_bind_template_child(widget, ProwlTunePane, tune);
  gtk_widget_class_bind_template_child(widget, ProwlTunePane, apply);
  gtk_widget_class_bind_template_child(widget, ProwlTunePane, progress);
  gtk_widget_class_bind_template_child(widget, ProwlTunePane, changes);
  gtk_widget_class_bind_template_child(widget, ProwlTunePane, remark);
  gtk_widget_class_bind_template_callback(widget, on_tune_or_cancel);
  gtk_widget_class_bind_template_callback(widget, on_apply);
}

static void prowl_tune_pane_init(ProwlTunePane *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  prowl_pane_connect(self, PROWL_TYPE_ESTIMATOR, "changed", G_CALLBACK(refresh));
  prowl_pane_connect(self, PROWL_TYPE_ESTIMATOR, "progressed", G_CALLBACK(refresh));
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}
