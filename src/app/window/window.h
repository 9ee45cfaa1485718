/* A window. It starts on the welcome page, and then shows one of its pages at a time. If it
 * has a project, they are that project's levels and prefabs, in tabs beside its overview.
 *
 *   "opened"  it has no more files to read; with the window that has the last, or NULL. */
#pragma once

#include <adwaita.h>

#include "app/page/page.h"

#define PROWL_TYPE_WINDOW (prowl_window_get_type())
G_DECLARE_FINAL_TYPE(ProwlWindow, prowl_window, PROWL, WINDOW, AdwApplicationWindow)

ProwlWindow *prowl_window_new(GtkApplication *application, GSettings *settings);

/* These use this window if it has no level or project, and else another. If they fail, they say
 * why. A file is read off the main loop, with progress and Cancel. A project's folder, its file and
 * any level beneath it open the project, or use the window that has it. */
void prowl_window_open(ProwlWindow *self, GFile *file);
/* Returns that window, or NULL. An empty name gives an empty level. */
ProwlWindow *prowl_window_open_template(ProwlWindow *self, const char *name);

/* Asks about work that a crash left unsaved, if there is any. */
void prowl_window_offer_drafts(ProwlWindow *self);

/* The window keeps the page until it closes, or the page's tab does. */
ProwlPage *prowl_window_add_page(ProwlWindow *self, ProwlDocumentFile *document_file);
/* Shows one of its pages, or the overview for NULL. On the one before, a drag is cancelled and a
 * playtest paused. */
void prowl_window_set_page(ProwlWindow *self, ProwlPage *page);

/* NULL unless it has one. The action "win.open-document" shows the level or prefab with a path. */
ProwlProject *prowl_window_get_project(ProwlWindow *self);

/* NULL on the welcome page and the overview. */
ProwlPage *prowl_window_get_page(ProwlWindow *self);
ProwlEditor *prowl_window_get_editor(ProwlWindow *self);
/* NULL unless it is playing. */
ProwlSession *prowl_window_get_session(ProwlWindow *self);
