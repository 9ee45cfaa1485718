#include "app/problems/proof-pane.h"

#include "app/problems/proof-status.h"
#include "app/widgets/widgets.h"

enum { MAX_SEED_BUTTONS = 100 };

struct _ProwlProofPane {
  ProwlPane parent_instance;
  GtkImage *icon;
  GtkLabel *title, *explanation, *time, *spotted, *most_exposed, *seed_summary;
  GtkWidget *watch, *report, *spotted_figure, *exposed_figure;
  GtkButton *prove;
  GtkProgressBar *progress;
  GtkFlowBox *seed_buttons;
  GtkAdjustment *seconds, *seed_count;

  ProwlProver *prover; /* the page's, like the checker */
  ProwlChecker *checker;
  GArray *shown_seeds; /* double: those that have a button */
};

G_DEFINE_FINAL_TYPE(ProwlProofPane, prowl_proof_pane, PROWL_TYPE_PANE)

static void show_verdict(ProwlProofPane *self) {
  ProofStatus proof_status = proof_status_of(self->prover);
  g_autofree char *explanation = proof_status_explain(self->prover);
  gboolean is_running = prowl_prover_get_task(self->prover) != PROVER_IDLE;
  gtk_image_set_from_icon_name(self->icon, proof_status.icon);
  proof_status_tint(proof_status, self->icon);
  label_show(self->title, proof_status.title);
  label_show(self->explanation, explanation);
  gtk_widget_set_visible(self->watch, prowl_prover_get_run(self->prover) != NULL);
  gtk_button_set_label(self->prove, is_running ? _("Cancel") : _("Prove It"));
  gtk_widget_set_visible(GTK_WIDGET(self->progress), is_running);
  gtk_progress_bar_set_fraction(self->progress, prowl_prover_get_fraction(self->prover));
}

static char *describe_exposure(ProwlProofPane *self, const Exposure *exposure) {
  if (!exposure)
    return g_strdup(_("Measuring…"));
  if (exposure->share == 0)
    return g_strdup(_("None is watched"));
  ProwlDocument *document = prowl_page_get_document(prowl_pane_get_page(self));
  const Entity *entity = level_get(prowl_document_get_level(document),
                                   prowl_document_find(document, exposure->most_exposed));
  g_autofree char *title = entity_title(entity);
  double percent = real_max(1, 100 * exposure->share);
  if (entity->kind->shape == SHAPE_POINT)
    /* Translators: a treasure, and the share of the time that it is watched. */
    return g_strdup_printf(_("%s, watched %.0f%% of the time"), title, percent);
  /* Translators: a field, the place of one of its treasures, and a share as above. */
  return g_strdup_printf(_("%s at (%.1f, %.1f), watched %.0f%% of the time"), title,
                         exposure->place.x, exposure->place.y, percent);
}

static void show_report(ProwlProofPane *self) {
  const Solution *solution = prowl_prover_get_solution(self->prover);
  const Analysis *analysis = analysis_of(prowl_editor_get_level(prowl_pane_get_editor(self))->mode);
  gtk_widget_set_visible(self->report, solution && solution->replay);
  if (!solution || !solution->replay)
    return;
  g_autofree char *time = g_strdup_printf(_("%.1f s"), (double)solution->ticks / TICKS_PER_SECOND);
  g_autofree char *spotted = g_strdup_printf(
      ngettext("%d time", "%d times", solution->times_spotted), solution->times_spotted);
  label_show(self->time, time);
  label_show(self->spotted, solution->times_spotted ? spotted : _("Never"));
  gtk_widget_set_visible(self->spotted_figure, analysis->spotted_event != NULL);

  const Exposure *exposure = prowl_checker_ask_exposure(self->checker);
  g_autofree char *exposed = describe_exposure(self, exposure);
  label_show(self->most_exposed, exposed);
  gtk_widget_set_visible(self->exposed_figure, exposure ? exposure->most_exposed != NO_ENTITY
                                                        : analysis->measure_exposure != NULL);
}

static GtkWidget *seed_button_new(double seed) {
  g_autofree char *number = g_strdup_printf("%.0f", seed);
  g_autofree char *title = g_strdup_printf(_("Play Seed %s"), number);
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "label", number, "action-target", g_variant_new_string(number),
                   "action-name", "win.play-seed", NULL);
  widget_set_title(button, title);
  return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

/* Buttons that are still right stay, since one may have the keyboard or be half clicked. */
static void show_seed_buttons(ProwlProofPane *self, const GArray *seeds) {
  GArray *shown = self->shown_seeds;
  guint wanted = MIN(seeds->len, MAX_SEED_BUTTONS);
  guint kept = 0;
  while (kept < MIN(wanted, shown->len) &&
         g_array_index(shown, double, kept) == g_array_index(seeds, double, kept))
    kept++;
  for (guint i = shown->len; i > kept; i--)
    gtk_flow_box_remove(self->seed_buttons, GTK_WIDGET(gtk_flow_box_get_child_at_index(
                                                self->seed_buttons, (int)i - 1)));
  for (guint i = kept; i < wanted; i++)
    gtk_flow_box_append(self->seed_buttons, seed_button_new(g_array_index(seeds, double, i)));
  g_array_set_size(shown, 0);
  g_array_append_vals(shown, seeds->data, wanted);
  gtk_widget_set_visible(GTK_WIDGET(self->seed_buttons), wanted > 0);
}

static void show_seeds(ProwlProofPane *self) {
  g_auto(SeedResults) results = prowl_prover_get_seed_results(self->prover);
  g_autoptr(GString) summary = g_string_new(NULL);
  if (results.tried > 0)
    g_string_printf(summary,
                    ngettext("The bot won %d of the %d seed that it tried.",
                             "The bot won %d of the %d seeds that it tried.", results.tried),
                    results.won, results.tried);
  else if (prowl_prover_get_task(self->prover) == PROVER_TRYING_SEEDS)
    g_string_assign(summary, _("Trying other seeds…"));
  if (results.not_won->len > 0)
    g_string_append_printf(summary, " %s",
                           results.not_won->len > MAX_SEED_BUTTONS
                               ? _("The first that it didn’t win:")
                               : _("It didn’t win these:"));
  label_show(self->seed_summary, summary->str);
  show_seed_buttons(self, results.not_won);
}

static void refresh(ProwlProofPane *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  show_verdict(self);
  show_report(self);
  show_seeds(self);
}

/* One button does both, so that the keyboard stays on it. */
static void on_prove_or_cancel(ProwlProofPane *self) {
  widget_activate_action(
      self, prowl_prover_get_task(self->prover) == PROVER_IDLE ? "win.prove" : "win.cancel-proof");
}

static void page_changed(ProwlPane *pane) {
  ProwlProofPane *self = PROWL_PROOF_PANE(pane);
  ProwlPage *page = prowl_pane_get_page(self);
  self->prover = page ? prowl_page_get_prover(page) : NULL;
  self->checker = page ? prowl_page_get_checker(page) : NULL;
  if (!page)
    return;
  GSettings *settings = prowl_page_get_settings(page);
  g_settings_bind(settings, "proof-seconds", self->seconds, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "proof-seeds", self->seed_count, "value", G_SETTINGS_BIND_DEFAULT);
  refresh(self);
}

static void finalize(GObject *object) {
  ProwlProofPane *self = PROWL_PROOF_PANE(object);
  g_array_unref(self->shown_seeds);
  G_OBJECT_CLASS(prowl_proof_pane_parent_class)->finalize(object);
}

static void prowl_proof_pane_class_init(ProwlProofPaneClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("problems/proof-pane"));
  gtk_widget_class_bind_template_child(widget, ProwlProofPane, icon);
  gtk_widget_class_bind_template_child(widget, ProwlProofPane, title);
  gtk_widget_class_bind_template_child(widget, ProwlProofPane, explanation);
  gtk_widget_class_bind_template_child(widget, ProwlProofPane, time);
  gtk_widget_class_bind_template_child(widget, ProwlProofPane, spotted);
  gtk_widget_class_bind_template_child(widget, ProwlProofPane, most_exposed);
  gtk_widget_class_bind_template_child(widget, ProwlProofPane, seed_summary);
  gtk_widget_class_bind_template_child(widget, ProwlProofPane, watch);
  gtk_widget_class_bind_template_child(widget, ProwlProofPane, report);
  gtk_widget_class_bind_template_child(widget, ProwlProofPane, spotted_figure);
  gtk_widget_class_bind_template_child(widget, ProwlProofPane, exposed_figure);
  gtk_widget_class_bind_template_child(widget, ProwlProofPane, prove);
  gtk_widget_class_bind_template_child(widget, ProwlProofPane, progress);
  gtk_widget_class_bind_template_child(widget, ProwlProofPane, seed_buttons);
  gtk_widget_class_bind_template_child(widget, ProwlProofPane, seconds);
  gtk_widget_class_bind_template_child(widget, ProwlProofPane, seed_count);
  gtk_widget_class_bind_template_callback(widget, on_prove_or_cancel);
}

static void prowl_proof_pane_init(ProwlProofPane *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->shown_seeds = g_array_new(FALSE, FALSE, sizeof(double));
  prowl_pane_connect(self, PROWL_TYPE_PROVER, "changed", G_CALLBACK(refresh));
  prowl_pane_connect(self, PROWL_TYPE_CHECKER, "changed", G_CALLBACK(refresh));
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}
