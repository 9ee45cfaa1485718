/* Every command of a window, described once for its key, the palette and the shortcuts window. */
#pragma once

#include <gtk/gtk.h>

#include "edit/editing.h"

typedef enum {
  NEEDS_LEVEL = 1 << 0,
  NEEDS_EDITING = 1 << 1,
  NEEDS_PLAYING = 1 << 2,
  NEEDS_SELECTION = 1 << 3,
  NEEDS_SEVERAL = 1 << 4,
  NEEDS_RUN = 1 << 5,
  NEEDS_WALKER = 1 << 6, /* a game in which the player walks about */
  NEEDS_HINT_BAR = 1 << 7,
  NEEDS_WORK = 1 << 8, /* a level or a project */
  NEEDS_PROJECT = 1 << 9,
  NEEDS_NO_PROJECT = 1 << 10,
  NEEDS_GAME = 1 << 11, /* a level that is no prefab */
  NEEDS_CAMPAIGN = 1 << 12,
} Needs;

typedef struct {
  const char *action, *target; /* the target may be NULL */
  const char *label;
  const char *keys; /* as gtk_shortcut_trigger_parse_string() reads them, or NULL */
  Needs needs;
  const char *group;
} Command;

/* The commands with their texts translated. `mode` may be NULL. */
GArray *commands_list(const Mode *mode);

/* Keys reach these only after the focused widget has declined them, so text fields keep theirs. */
GtkEventController *commands_controller_new(const GArray *commands);

void command_run(const Command *command, GtkWidget *window);

/* Shows the command's first key. NULL if it has none. */
GtkWidget *command_keys_label_new(const Command *command);

void commands_show_shortcuts(const GArray *commands, GtkWindow *parent);
