#include "app/review/badges.h"

#include "app/review/standing.h"
#include "app/widgets.h"

struct _ProwlBadges {
  GtkBox parent_instance;
  GtkWidget *problems, *proof;
  GtkImage *problems_icon, *proof_icon;
  GtkLabel *problems_label, *proof_label;
  GtkSpinner *spinner;
};

G_DEFINE_FINAL_TYPE(ProwlBadges, prowl_badges, GTK_TYPE_BOX)

static void show_standing(GtkWidget *button, GtkImage *icon, GtkLabel *label, Standing standing) {
  if (g_strcmp0(gtk_image_get_icon_name(icon), standing.icon) != 0)
    gtk_image_set_from_icon_name(icon, standing.icon);
  label_show(label, standing.title);
  standing_tint(standing, button);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 standing.title, -1);
}

static void show_problems(ProwlBadges *self, ProwlChecker *checker) {
  guint count = prowl_checker_count(checker);
  g_autofree char *text = g_strdup_printf(ngettext("%u Problem", "%u Problems", count), count);
  Standing standing = {text, "dialog-warning-symbolic", "warning"};
  if (count == 0)
    standing = (Standing){_("No Problems"), "object-select-symbolic", NULL};
  else if (prowl_checker_get_problem(checker, 0)->severity == SEVERITY_ERROR)
    standing = (Standing){text, "dialog-error-symbolic", "error"};
  show_standing(self->problems, self->problems_icon, self->problems_label, standing);
}

static void show_proof(ProwlBadges *self, ProwlProver *prover) {
  Standing standing = standing_of(prover);
  gboolean is_running = prowl_prover_get_task(prover) != PROVER_IDLE;
  if (!is_running && !prowl_prover_get_solution(prover))
    standing.title = _("Prove It");
  show_standing(self->proof, self->proof_icon, self->proof_label, standing);
  widget_set_class(self->proof, "earned", prowl_prover_get_run(prover) != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->proof_icon), !is_running);
  gtk_widget_set_visible(GTK_WIDGET(self->spinner), is_running);
  gtk_spinner_set_spinning(self->spinner, is_running);
}

void prowl_badges_set_sources(ProwlBadges *self, ProwlProver *prover, ProwlChecker *checker) {
  connect_method(checker, "checked", show_problems, self);
  connect_method(prover, "changed", show_proof, self);
  show_proof(self, prover);
}

static void prowl_badges_class_init(ProwlBadgesClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("badges"));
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
}
