#include "app/widgets/follow-focus.h"

void widget_follow_focus(GtkWidget *widget) {
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
  if (!focus || !gtk_widget_is_ancestor(focus, widget) ||
      gtk_widget_get_native(focus) != gtk_widget_get_native(widget))
    return;
  GtkWidget *viewport = gtk_widget_get_ancestor(focus, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  if (GTK_IS_TEXT(focus))
    focus = gtk_widget_get_parent(focus);
  if (viewport && gtk_widget_get_height(focus) > 0 &&
      gtk_widget_compute_bounds(focus, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &bounds)) {
    double top = bounds.origin.y +
                 (double)gtk_widget_get_margin_top(gtk_viewport_get_child(GTK_VIEWPORT(viewport)));
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)), top,
                              top + bounds.size.height);
  }
}
