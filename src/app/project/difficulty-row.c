#include "app/project/difficulty-row.h"

#include "app/difficulty/report-lines.h"
#include "app/project/row-list.h"
#include "app/widgets/widgets.h"

struct _ProwlDifficultyRow {
  GtkBox parent_instance;
  GtkLabel *number, *title, *wanted, *rate;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE(ProwlDifficultyRow, prowl_difficulty_row, GTK_TYPE_BOX)

void prowl_difficulty_row_show(ProwlDifficultyRow *self, int index, const char *title,
                               const Level *level, const Rating *rating) {
  g_return_if_fail(PROWL_IS_DIFFICULTY_ROW(self));
  gboolean is_rated = rating && !rating->fault;
  g_autofree char *number = g_strdup_printf("%d", index + 1);
  g_autofree char *rate = is_rated ? describe_win_rate(rating->rate, rating->margin)
                                   : g_strdup(rating ? rating->fault : _("Playing…"));
  label_show(self->number, number);
  label_show(self->title, title);
  label_show(self->rate, rate);
  label_show_wanted_range(self->wanted, level, is_rated ? rating->rate : NAN);
  widget_set_class(self->rate, "dim-label", !is_rated);
  gtk_widget_set_visible(GTK_WIDGET(self->bar), is_rated);
  gtk_progress_bar_set_fraction(self->bar, is_rated ? rating->rate : 0);
  row_list_name_row(self, title, rate);
}

static void prowl_difficulty_row_class_init(ProwlDifficultyRowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("project/difficulty-row"));
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyRow, number);
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyRow, title);
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyRow, wanted);
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyRow, rate);
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyRow, bar);
}

static void prowl_difficulty_row_init(ProwlDifficultyRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
