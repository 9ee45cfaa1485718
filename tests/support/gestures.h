/* An editor without a window, and what a designer's hands do to it. A pixel is 4 cm, and the grid
 * 0.5 m. */
#pragma once

#include "edit/arrange.h"
#include "edit/fragment.h"
#include "edit/handles.h"
#include "edit/inspect.h"
#include "modes/patrol/model/route.h"
#include "support/levels.h"

#define AT(x, y, ...) ((Pointer){.place = {(x), (y)}, __VA_ARGS__})
#define ROUTE_PATH_OF(name) field_path_child(FIELD_PATH("route"), 0, (name))

ProwlEditor *editor_for_level(const Level *level);
ProwlEditor *editor_with(const char *entities);

void use_tool(ProwlEditor *editor, const char *name);
void set_tool_option(ProwlEditor *editor, const char *name, double value);

void click(ProwlEditor *editor, Pointer pointer);
void double_click(ProwlEditor *editor, Pointer pointer);
/* Leaves the button down. */
void start_drag(ProwlEditor *editor, Pointer from, Pointer to);
void drag(ProwlEditor *editor, Pointer from, Pointer to);

/* The first with that role and index. Only corners and inserts go by their index. */
Handle find_handle(ProwlEditor *editor, HandleRole role, int index);
/* Drags it so that its anchor goes to the pointer's place. */
void drag_handle(ProwlEditor *editor, HandleRole role, int index, Pointer to);

/* Ids, with spaces between them. */
void select_ids(ProwlEditor *editor, const char *ids);
void run_command(ProwlEditor *editor, const char *name);
void set_number(ProwlEditor *editor, FieldPath path, int part, double value);

const Entity *entity_of(ProwlEditor *editor, gint32 id);
const GuardEntity *guard_of(ProwlEditor *editor, gint32 id);
int count_of(ProwlEditor *editor, const Kind *kind);
const char *undo_name(ProwlEditor *editor);

char *saved_text(ProwlEditor *editor);
char *selected_ids(ProwlEditor *editor);
char *sketched_measures(ProwlEditor *editor);
/* As "0,0 4,0 | 4,0 4,4", to the centimetre. A point entity's position comes first. */
char *shapes_of(ProwlEditor *editor, const Kind *kind);
char *route_of(ProwlEditor *editor, gint32 id);

/* Frees the first. */
#define assert_text(made, expected)                                                                \
  G_STMT_START {                                                                                   \
    g_autofree char *actual = (made);                                                              \
    g_assert_cmpstr(actual, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END
