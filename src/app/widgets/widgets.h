/* Small things that many widgets need. */
#pragma once

#include <adwaita.h>
#include <glib/gi18n.h>

#define UI_RESOURCE(name) ("/app/prowl/Prowl/" name ".ui")

/* Connects a method of `self` to a signal, for as long as both objects live. */
#define connect_method(source, signal, method, self)                                               \
  g_signal_connect_object((source), (signal), G_CALLBACK(method), (self), G_CONNECT_SWAPPED)

/* Gives a control its accessible name, and a button its tooltip too. */
void widget_set_title(gpointer widget, const char *title);
void widget_set_class(gpointer widget, const char *class, gboolean on);
void widget_activate_action(gpointer widget, const char *action);
/* A passing remark, in the window that the widget is in. */
void widget_show_message(gpointer widget, const char *text);

/* Returns the controller. */
gpointer widget_add_controller(gpointer widget, gpointer controller);

/* FALSE if the desktop asks for reduced motion. */
gboolean animations_are_on(void);

GtkWidget *label_new(const char *text, const char *class);
/* Sets a text if it differs, which spares a layout, and hides a label that has none. */
void label_show(GtkLabel *label, const char *text);
/* Sets an icon if it differs. */
void image_show(GtkImage *image, const char *icon);
GtkWidget *small_button_new(const char *icon, const char *title);

void box_remove_all(GtkBox *box);
void list_box_remove_all(GtkListBox *list);

/* The folder that a file is in, as a person would write it. */
char *file_folder_label(GFile *file);

/* Whether each word of `query` occurs in `text`, whatever their case. */
gboolean text_matches(const char *text, const char *query);
