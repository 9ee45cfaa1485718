/* Reading levels and projects off the main loop, one after another: to open, to recover and to
 * reload them. */
#pragma once

#include "app/page/page.h"
#include "io/project-store.h"

typedef struct {
  /* Returns the window that took the level. */
  GtkWindow *(*show)(GtkWindow *window, ProwlDocumentFile *document_file);
  GtkWindow *(*show_project)(GtkWindow *window, ProwlProjectStore *store);
  void (*present)(ProwlPage *page);
  /* There are no more files to read. `holder` has the last, or is NULL. */
  void (*finished)(GtkWindow *window, GtkWindow *holder);
} OpenerCallbacks;

typedef struct Opener Opener;

/* A window has one, and is the parent of its dialogs. */
Opener *opener_new(GtkWindow *window, GSettings *settings, const OpenerCallbacks *callbacks);
void opener_free(Opener *self);
Opener *opener_of(GtkWindow *window);
GSettings *opener_get_settings(Opener *self);

GtkWindow *opener_show(Opener *self, ProwlDocumentFile *document_file);
void opener_open(Opener *self, GFile *file);
/* Asks for a project's folder, and opens that. */
void opener_choose_project(Opener *self);
/* Adds a level to the window's project: the file itself if it lies in the folder, or else a copy.
 */
void opener_add_to_project(Opener *self, GFile *file);
GtkWindow *opener_open_template(Opener *self, const char *name);
void opener_offer_drafts(Opener *self);
/* Reloads the changed file, after asking if that would replace unsaved work. */
void opener_offer_reload(ProwlPage *page);
