#include "app/playtest/readout.h"

#include "app/widgets/widgets.h"

struct _ProwlReadout {
  GtkBox parent_instance;
  GtkWidget *alarm, *timer, *throws, *lit, *hidden;
  GtkLabel *alarm_seconds, *timer_seconds, *throws_left;
};

G_DEFINE_FINAL_TYPE(ProwlReadout, prowl_readout, GTK_TYPE_BOX)

static void show_number(GtkWidget *panel, gboolean is_shown, GtkLabel *label, int number) {
  g_autofree char *text = g_strdup_printf("%d", number);
  gtk_widget_set_visible(panel, is_shown);
  label_show(label, text);
}

void prowl_readout_show(ProwlReadout *self, const Readout *readout) {
  g_return_if_fail(PROWL_IS_READOUT(self));
  show_number(self->alarm, readout->alarm_ticks > 0, self->alarm_seconds,
              game_seconds_left(readout->alarm_ticks));
  show_number(self->timer, readout->timer_ticks > 0, self->timer_seconds,
              game_seconds_left(readout->timer_ticks));
  show_number(self->throws, readout->has_throws, self->throws_left, readout->throws_left);
  gtk_widget_set_visible(self->lit, readout->light == LIGHT_MARK_LIT);
  gtk_widget_set_visible(self->hidden, readout->light == LIGHT_MARK_HIDDEN);
}

static void prowl_readout_class_init(ProwlReadoutClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("playtest/readout"));
  gtk_widget_class_bind_template_child(widget, ProwlReadout, alarm);
  gtk_widget_class_bind_template_child(widget, ProwlReadout, timer);
  gtk_widget_class_bind_template_child(widget, ProwlReadout, throws);
  gtk_widget_class_bind_template_child(widget, ProwlReadout, lit);
  gtk_widget_class_bind_template_child(widget, ProwlReadout, hidden);
  gtk_widget_class_bind_template_child(widget, ProwlReadout, alarm_seconds);
  gtk_widget_class_bind_template_child(widget, ProwlReadout, timer_seconds);
  gtk_widget_class_bind_template_child(widget, ProwlReadout, throws_left);
}

static void prowl_readout_init(ProwlReadout *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
