/* Alerts, file choosers and key labels. Their interfaces differ between GTK releases, so only this
 * file knows them. A callback's `data` must last as long as the window, or until dialog_forget().
 */
#pragma once

#include <adwaita.h>

/* `text` is what was typed, in an alert that has a field. */
typedef void (*AlertFunc)(gpointer data, const char *response, const char *text);

/* A window shows one alert at a time, and one that is already showing or waiting is not repeated.
 * `id` is one of ui/widgets/alerts.ui. `subject` fills its field, or comes back as the text if it
 * has none. */
void dialog_ask(gpointer window, const char *id, const char *body, const char *subject,
                AlertFunc answer, gpointer data);
void dialog_show_notice(gpointer window, const char *heading, const char *body);
/* Takes away, unanswered, the question with this id and data, or the notice with this heading and
 * NULL. */
void dialog_withdraw(gpointer window, const char *name, gpointer data);
/* No question or file chooser of the window will answer to `data`, which is about to go. */
void dialog_forget(gpointer window, gpointer data);
void dialog_about(GtkWindow *window);

/* Draws an accelerator as key caps. */
GtkWidget *keys_label_new(const char *accelerator);

/* The texts are marked for translation. */
typedef struct {
  const char *title;    /* of the chooser */
  const char *label;    /* of the filter */
  const char *patterns; /* with spaces between, such as "*.tmx *.tmj" */
} FileType;

/* `file` is NULL if the user cancelled. */
typedef void (*FileFunc)(gpointer data, GFile *file);

/* Asks for a file to save under a suggested name, or to open if `name` is NULL. It starts in the
 * folder of `near`, which may be NULL. */
void dialog_choose_file(gpointer window, const FileType *type, const char *name, GFile *near,
                        FileFunc chosen, gpointer data);
void dialog_choose_folder(gpointer window, const char *title, GFile *near, FileFunc chosen,
                          gpointer data);
