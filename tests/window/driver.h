/* The real application in this process, worked with real input. It needs with-display round it.
 *
 * Whatever sends input returns once the application has handled it and laid itself out again.
 * Whatever finds a widget waits for it to show. Keys have xdotool's names, such as "ctrl+s". */
#pragma once

#include "app/application.h"
#include "app/canvas/canvas.h"
#include "app/window/window.h"
#include "support/levels.h"
#include "window/desktop.h"

typedef struct {
  ProwlApplication *application;
  GSettings *settings;
  ProwlWindow *window; /* the one being worked in */
  int gestures;        /* clicks, drags, shortcuts and filled fields so far */
} Driver;

/* One for each process. */
Driver *driver_new(void);
/* Destroys every window without asking, and forgets the settings and the drafts. */
void driver_reset(Driver *self);
/* Adds a test that is followed by a reset. */
void driver_add_test(Driver *self, const char *path, void (*test)(Driver *driver));

/* Each opens a window and works in it. An empty name gives an empty level. */
void driver_open_welcome(Driver *self);
void driver_open_template(Driver *self, const char *name);
void driver_open_file(Driver *self, GFile *file);
/* Opens a new file of this name that holds test_level(entities), and returns it. */
GFile *driver_open_entities(Driver *self, const char *name, const char *entities);
/* A project's folder or file, which shows its overview, or a level in one. */
void driver_open_project(Driver *self, GFile *file);
/* Raises the window and gives it the keyboard. */
void driver_use_window(Driver *self, ProwlWindow *window);

ProwlEditor *driver_editor(Driver *self);
const Level *driver_level(Driver *self);
char *driver_level_text(Driver *self);
ProwlSession *driver_session(Driver *self);
const Viewport *driver_view(Driver *self);
ProwlProject *driver_project(Driver *self);
/* Shows the project's level or prefab with this path. */
void driver_open_document(Driver *self, const char *path);
/* NULL if there is none. */
gconstpointer driver_entity(Driver *self, gint32 id);
int driver_count(Driver *self, const Kind *kind);
/* The id of the only thing selected, or else NO_ENTITY. */
gint32 driver_selected(Driver *self);
int driver_tick(Driver *self);
Vec2 driver_player_place(Driver *self);

/* The first showing widget of a type under `root`, or NULL. Unless `text` is NULL, its label,
 * title or tooltip must be that, or start with the rest of it if it ends with a star. */
gpointer widget_search(gpointer root, GType type, const char *text);
gpointer widget_await(gpointer root, GType type, const char *text);
/* The same in the driver's window. */
gpointer driver_find(Driver *self, GType type, const char *text);
/* The entry, switch or menu after a label in the inspector or among the tool's options. */
gpointer driver_find_field(Driver *self, const char *label);
/* The dialog over the driver's window, or NULL. With a newer libadwaita it may be no window. */
gpointer driver_search_dialog(Driver *self);
/* Waits until there is one, and it has the keyboard. */
gpointer driver_await_dialog(Driver *self);
void driver_await_no_dialog(Driver *self);

void driver_key(Driver *self, const char *key);
void driver_type(Driver *self, const char *text);

/* Takes points of the widget, in logical pixels. */
void driver_drag_in(Driver *self, gpointer widget, Vec2 from, Vec2 to);
/* Scrolls it into view first. */
void driver_click(Driver *self, gpointer widget);

/* These take places in the level, which must be in view. */
void driver_point_at(Driver *self, Vec2 place);
void driver_click_at(Driver *self, Vec2 place);
void driver_drag(Driver *self, Vec2 from, Vec2 to);

/* On the corner of the window. */
void driver_drop_file(Driver *self, GFile *file);

/* Types over a field's value and presses Enter. */
void driver_fill(Driver *self, const char *label, const char *text);
/* Picks from a field's menu. */
void driver_choose(Driver *self, const char *label, const char *choice);
/* Clicks a button of the dialog that is open or opening, and waits for the dialog to go. */
void driver_answer(Driver *self, const char *button);
/* Types a path into the file chooser that is open or opening, and accepts it. */
void driver_choose_file(Driver *self, GFile *file);
void chooser_accept(gpointer chooser, GFile *file);

/* Presses F5 and leaves the game paused at tick 0, so that what follows owes nothing to time. */
void driver_play_paused(Driver *self);
/* Resumes a paused game with a key down, and holds it until the game ends. */
Outcome driver_hold_to_the_end(Driver *self, const char *key);
/* Steps a paused game with a key down. */
void driver_step_holding(Driver *self, const char *key, int ticks);

/* Writes a project called Night Work in a new folder, and returns that. Its levels are Yard and
 * Cellar, in levels/, and walking east wins each. Entity 3 of each is a guard of the type clerk.
 * Its prefab is Post. `members` are more of the project file's, each with a comma after it. */
GFile *test_project(const char *name, const char *members);
GFile *test_project_file(GFile *folder, const char *path);
void test_project_write(GFile *folder, const char *path, const char *json);
/* NULL if there is no such file. */
char *test_project_read(GFile *folder, const char *path);
