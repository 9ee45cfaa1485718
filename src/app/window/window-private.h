/* Shared by the files that make up ProwlWindow. */
#pragma once

#include "app/inspector/inspector.h"
#include "app/inspector/tables.h"
#include "app/outline/outline.h"
#include "app/playtest/debug-pane.h"
#include "app/playtest/playtest.h"
#include "app/problems/badges.h"
#include "app/problems/problems.h"
#include "app/widgets/diagram-pane.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/job.h"
#include "app/widgets/widgets.h"
#include "app/window/welcome.h"
#include "app/window/window.h"
#include "app/window/workbench.h"

struct _ProwlWindow {
  AdwApplicationWindow parent_instance;
  AdwWindowTitle *title;
  GtkWidget *start_tools, *end_tools, *undo_button, *redo_button, *play_button, *stop_button,
      *workspace;
  ProwlBadges *badges;
  AdwToastOverlay *toasts;
  GtkStack *pages, *left_pane, *middle;
  ProwlWelcome *welcome;
  ProwlOutline *outline;
  ProwlDebugPane *debug_pane;
  ProwlWorkbench *workbench;
  ProwlPlaytest *playtest;
  ProwlInspector *inspector;
  GtkWidget *left_column;
  ProwlDiagramPane *diagram;
  ProwlTables *tables;

  GSettings *settings;
  GArray *commands;
  GtkEventController *shortcuts;
  ProwlFileKeeper *keeper;
  ProwlEditor *editor;
  WindowProblems *problems;
  GPtrArray *orphans; /* the drafts on offer */
  GQueue readings;    /* of files to open or reload */
  ProwlJob *reader;   /* of the first of them */
  gboolean is_busy;   /* reading or saving, as the application has been told */
  gboolean closes_after_save;

  ProwlSession *session; /* the present run, or else the last */
  ProwlJob *replay_opener;
  gboolean is_playing;
  GArray *selection_before_play;
  guint warm_up_source;
};

/* Defines the handler of one of the window's actions, in which `self` is the window. */
#define WINDOW_ACTION(name)                                                                        \
  static void name##_body(ProwlWindow *self, const char *target);                                  \
  static void name(GSimpleAction *action, GVariant *parameter, gpointer window) {                  \
    window_commit_typing(window);                                                                  \
    name##_body(window, parameter ? g_variant_get_string(parameter, NULL) : "");                   \
  }                                                                                                \
  static void name##_body(ProwlWindow *self, const char *target)

static inline ProwlCanvas *window_canvas(ProwlWindow *self) {
  return prowl_workbench_get_canvas(self->workbench);
}
static inline ProwlPlayView *window_play_view(ProwlWindow *self) {
  return prowl_playtest_get_view(self->playtest);
}
static inline const Level *window_level(ProwlWindow *self) {
  return prowl_editor_get_level(self->editor);
}

/* window.c */
ProwlWindow *window_show_level(ProwlWindow *self, ProwlFileKeeper *keeper);
void window_refresh(ProwlWindow *self);
void window_focus_view(ProwlWindow *self);
void window_commit_typing(ProwlWindow *self);
void window_toast(ProwlWindow *self, const char *text);
void window_set_state(ProwlWindow *self, const char *action, GVariant *state);
char *window_level_name(ProwlWindow *self);

/* window-files.c */
void window_add_file_actions(ProwlWindow *self);
void window_watch_file(ProwlWindow *self);
gboolean window_ask_before_closing(ProwlWindow *self);
/* Reloads the changed file, after asking if that would replace unsaved work. */
void window_offer_reload(ProwlWindow *self);
void window_refresh_busy(ProwlWindow *self);
/* FALSE, after saying so under `heading`, if writing the file would replace an open level or a map
 * that one was imported from. */
gboolean window_check_output(ProwlWindow *self, GFile *file, const char *heading);
/* A file name for the level, to be suggested. */
char *window_suggest_name(ProwlWindow *self, const char *suffix);

/* window-opening.c */
void window_reload(ProwlWindow *self);
void window_stop_reading(ProwlWindow *self);

/* window-editing.c */
void window_add_editing_actions(ProwlWindow *self);
void window_add_entity_commands(ProwlWindow *self);

/* import/import.c. With no file, it asks for one. */
void window_import(ProwlWindow *self, GFile *file);

/* export/export.c. `is_again` repeats the window's last export, if there was one. */
void window_export(ProwlWindow *self, gboolean is_again);

/* window-prefabs.c */
void window_add_prefab_actions(ProwlWindow *self);

/* window-replays.c */
void window_open_replay(ProwlWindow *self, GFile *file);
void window_watch_run(ProwlWindow *self, const Replay *run);
void window_stop_opening_replay(ProwlWindow *self);

/* window-play.c */
void window_add_play_actions(ProwlWindow *self);
void window_watch_for_play(ProwlWindow *self);
void window_play_session(ProwlWindow *self, ProwlSession *session);
