/* Answering questions and choosing files. */
#include "window/driver.h"

gpointer driver_search_dialog(Driver *self) {
  gpointer dialog = window_search_dialog(self->window);
  return dialog ? dialog : widget_search(self->window, g_type_from_name("AdwDialog"), NULL);
}

gpointer driver_await_dialog(Driver *self) {
  wait_until(driver_search_dialog(self));
  activate_window(gtk_widget_get_root(driver_search_dialog(self)));
  return driver_search_dialog(self);
}

void driver_await_no_dialog(Driver *self) {
  wait_until(!driver_search_dialog(self));
  activate_window(self->window);
}

static void await_closing(gpointer *weak_dialog) {
  wait_until(!is_showing(*weak_dialog));
  g_clear_weak_pointer(weak_dialog);
  /* A chooser answers from the main loop. */
  settle();
}

/* A dialog may take the window with it, or lead to another. */
static void return_to_window(Driver *self) {
  if (!g_list_find(gtk_application_get_windows(GTK_APPLICATION(self->application)), self->window))
    self->window = NULL;
  else if (!driver_search_dialog(self))
    activate_window(self->window);
}

void driver_answer(Driver *self, const char *button) {
  gpointer dialog = driver_await_dialog(self);
  g_object_add_weak_pointer(dialog, &dialog);
  driver_click(self, widget_await(dialog, GTK_TYPE_BUTTON, button));
  await_closing(&dialog);
  return_to_window(self);
}

void chooser_accept(gpointer chooser, GFile *file) {
  activate_window(chooser);
  g_object_add_weak_pointer(chooser, &chooser);
  GtkWidget *accept = gtk_window_get_default_widget(chooser);
  GtkFileChooserAction action = GTK_FILE_CHOOSER_ACTION_OPEN;
  g_object_get(chooser, "action", &action, NULL);
  if (action != GTK_FILE_CHOOSER_ACTION_SAVE)
    xdotool("key ctrl+l");
  wait_until(GTK_IS_TEXT(gtk_window_get_focus(chooser)));
  /* Pasted, because the chooser's completion races with typing. */
  GtkEditable *entry = GTK_EDITABLE(gtk_window_get_focus(chooser));
  gdk_clipboard_set_text(gtk_widget_get_clipboard(accept), g_file_peek_path(file));
  xdotool("key ctrl+a ctrl+v");
  /* It may complete a folder's name with a slash. */
  wait_until(g_str_has_prefix(gtk_editable_get_text(entry), g_file_peek_path(file)));
  wait_until(gtk_widget_is_sensitive(accept));
  xdotool("key Return");
  await_closing(&chooser);
}

void driver_choose_file(Driver *self, GFile *file) {
  self->gestures++;
  chooser_accept(driver_await_dialog(self), file);
  return_to_window(self);
}
