/* Saving and closing a page, and the questions that keep work from being lost. */
#pragma once

#include "app/page/page.h"
#include "app/widgets/dialogs.h"

/* Call once, so that the user hears of what fails. */
void page_watch_saves(ProwlPage *page);
void page_save(ProwlPage *page);
void page_save_as(ProwlPage *page);
/* TRUE if the window must stay for now. An answer or a finished save closes it. */
gboolean page_ask_before_closing(ProwlPage *page);
/* `format` has a %s for the level's name. */
void page_ask_about_file(ProwlPage *page, const char *id, const char *format, AlertFunc answer);

/* FALSE, after saying so under `heading`, if writing the file would replace an open level, a map
 * that one was imported from, or a file of an open project. */
gboolean window_check_output(GtkWindow *window, GFile *file, const char *heading);
/* A file name for the level, to be suggested. */
char *page_suggest_name(ProwlPage *page, const char *suffix);

void recent_files_add(GSettings *settings, GFile *file);
