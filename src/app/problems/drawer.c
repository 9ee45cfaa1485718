#include "app/problems/drawer.h"

#include "app/widgets/widgets.h"

struct _ProwlDrawer {
  ProwlPane parent_instance;
  GtkWidget *unreachable, *exposure, *heat;
  GtkStack *pages;
  ProwlProblemList *problems;
  ProwlProofPane *proof;
  ProwlDifficultyPane *difficulty;
};

G_DEFINE_FINAL_TYPE(ProwlDrawer, prowl_drawer, PROWL_TYPE_PANE)

static void page_changed(ProwlPane *pane) {
  ProwlDrawer *self = PROWL_DRAWER(pane);
  ProwlPage *page = prowl_pane_get_page(self);
  if (!page)
    return;
  const Analysis *analysis = analysis_of(prowl_page_get_level(page)->mode);
  gboolean is_playtest = gtk_stack_get_visible_child(self->pages) == GTK_WIDGET(self->difficulty);
  gtk_widget_set_visible(self->unreachable, !is_playtest && analysis->shade_unreachable);
  gtk_widget_set_visible(self->exposure, !is_playtest && analysis->measure_exposure);
  gtk_widget_set_visible(self->heat, is_playtest && analysis->playtesting);
}

ProwlProblemList *prowl_drawer_get_problems(ProwlDrawer *self) {
  g_return_val_if_fail(PROWL_IS_DRAWER(self), NULL);
  return self->problems;
}

ProwlDifficultyPane *prowl_drawer_get_difficulty(ProwlDrawer *self) {
  g_return_val_if_fail(PROWL_IS_DRAWER(self), NULL);
  return self->difficulty;
}

void prowl_drawer_open(ProwlDrawer *self, const char *tab) {
  g_return_if_fail(PROWL_IS_DRAWER(self));
  gtk_stack_set_visible_child_name(self->pages, tab);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

void prowl_drawer_close(ProwlDrawer *self) {
  g_return_if_fail(PROWL_IS_DRAWER(self));
  widget_activate_action(self, "win.focus-view");
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

gboolean prowl_drawer_is_open_at(ProwlDrawer *self, const char *tab) {
  g_return_val_if_fail(PROWL_IS_DRAWER(self), FALSE);
  return gtk_widget_get_visible(GTK_WIDGET(self)) &&
         g_str_equal(gtk_stack_get_visible_child_name(self->pages), tab);
}

static void announce_switch(ProwlDrawer *self) {
  page_changed(PROWL_PANE(self));
  g_signal_emit_by_name(self, "switched");
}

static void prowl_drawer_class_init(ProwlDrawerClass *class) {
  g_type_ensure(PROWL_TYPE_DIFFICULTY_PANE);
  g_type_ensure(PROWL_TYPE_PROBLEM_LIST);
  g_type_ensure(PROWL_TYPE_PROOF_PANE);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  g_signal_new("switched", PROWL_TYPE_DRAWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("problems/drawer"));
  gtk_widget_class_bind_template_child(widget, ProwlDrawer, unreachable);
  gtk_widget_class_bind_template_child(widget, ProwlDrawer, exposure);
  gtk_widget_class_bind_template_child(widget, ProwlDrawer, pages);
  gtk_widget_class_bind_template_child(widget, ProwlDrawer, problems);
  gtk_widget_class_bind_template_child(widget, ProwlDrawer, proof);
  gtk_widget_class_bind_template_child(widget, ProwlDrawer, difficulty);
  gtk_widget_class_bind_template_child(widget, ProwlDrawer, heat);
  gtk_widget_class_bind_template_callback(widget, prowl_drawer_close);
}

static void prowl_drawer_init(ProwlDrawer *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  connect_method(self, "notify::visible", announce_switch, self);
  connect_method(self->pages, "notify::visible-child", announce_switch, self);
}
