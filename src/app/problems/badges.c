#include "app/problems/badges.h"

#include "app/problems/proof-status.h"
#include "app/widgets/widgets.h"

struct _ProwlBadges {
  ProwlPane parent_instance;
  GtkWidget *problems, *proof;
  GtkImage *problems_icon, *proof_icon;
  GtkLabel *problems_label, *proof_label;
  GtkSpinner *spinner;
};

G_DEFINE_FINAL_TYPE(ProwlBadges, prowl_badges, PROWL_TYPE_PANE)

static void show_badge(GtkWidget *button, GtkImage *icon, GtkLabel *label, ProofStatus status) {
  image_show(icon, status.icon);
  label_show(label, status.title);
  proof_status_tint(status, button);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 status.title, -1);
}

static void show_problems(ProwlBadges *self, ProwlChecker *checker) {
  guint count = prowl_checker_count(checker);
  g_autofree char *text = NULL;
  ProofStatus status = proof_status_of_problems(
      count, count && prowl_checker_get_problem(checker, 0)->severity == SEVERITY_ERROR, &text);
  show_badge(self->problems, self->problems_icon, self->problems_label, status);
}

static void show_proof(ProwlBadges *self, ProwlProver *prover) {
  ProofStatus status = proof_status_of(prover);
  gboolean is_running = prowl_prover_get_task(prover) != PROVER_IDLE;
  if (!is_running && !prowl_prover_get_solution(prover))
    status.title = _("Prove It");
  show_badge(self->proof, self->proof_icon, self->proof_label, status);
  widget_set_class(self->proof, "earned", prowl_prover_get_run(prover) != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->proof_icon), !is_running);
  gtk_widget_set_visible(GTK_WIDGET(self->spinner), is_running);
  gtk_spinner_set_spinning(self->spinner, is_running);
}

static void page_changed(ProwlPane *pane) {
  ProwlBadges *self = PROWL_BADGES(pane);
  ProwlPage *page = prowl_pane_get_page(self);
  gtk_widget_set_visible(GTK_WIDGET(self), page != NULL);
  if (!page)
    return;
  gtk_widget_set_visible(self->proof, !prowl_page_is_prefab(page));
  if (prowl_checker_get_marks(prowl_page_get_checker(page)).checked)
    show_problems(self, prowl_page_get_checker(page));
  show_proof(self, prowl_page_get_prover(page));
}

static void prowl_badges_class_init(ProwlBadgesClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("problems/badges"));
  gtk_widget_class_bind_template_child(widget, ProwlBadges, problems);
  gtk_widget_class_bind_template_child(widget, ProwlBadges, problems_icon);
  gtk_widget_class_bind_template_child(widget, ProwlBadges, problems_label);
  gtk_widget_class_bind_template_child(widget, ProwlBadges, proof);
  gtk_widget_class_bind_template_child(widget, ProwlBadges, proof_icon);
  gtk_widget_class_bind_template_child(widget, ProwlBadges, proof_label);
  gtk_widget_class_bind_template_child(widget, ProwlBadges, spinner);
}

static void prowl_badges_init(ProwlBadges *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  prowl_pane_connect(self, PROWL_TYPE_CHECKER, "checked", G_CALLBACK(show_problems));
  prowl_pane_connect(self, PROWL_TYPE_PROVER, "changed", G_CALLBACK(show_proof));
}
