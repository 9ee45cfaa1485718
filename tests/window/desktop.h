/* The desktop that with-display makes: its input, its windows and other programs on it. */
#pragma once

#include <gtk/gtk.h>

#include "base/vec2.h"

/* Runs a command line, which must succeed, while the main loop runs. Returns what it printed. */
char *run_command_line(const char *format, ...) G_GNUC_PRINTF(1, 2);
void xdotool(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Handles all the input that was sent, waits for any opening or saving, and draws a frame. */
void settle(void);
/* Returns when the display shows a fresh picture of the widget. */
void draw_again(gpointer widget);

/* FALSE for NULL. */
gboolean is_showing(gpointer window);
/* The showing window that is transient for this one, or NULL. */
gpointer window_search_dialog(gpointer window);
/* Raises it, and waits until it has the keyboard. */
void activate_window(gpointer window);
unsigned long x_window_of(gpointer widget);
/* From a widget's logical pixels to the display's own, counted from the corner of its window. */
Vec2 widget_to_window(gpointer widget, Vec2 point);
void widget_point_at(gpointer widget, Vec2 point);

/* Starts the real program on a file, with an option or NULL. The caller must end it. */
GSubprocess *program_start(GFile *file, const char *option);
void program_kill(GSubprocess *program);
/* Whether a window of any process has the keyboard, and a title that starts like this. */
gboolean has_title(const char *start);
void await_title(const char *start);
