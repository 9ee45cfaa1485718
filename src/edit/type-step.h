/* One undo step that changes a type, and its instances wherever they are. For a level's own type it
 * is an edit of that level, and otherwise a step of the project. */
#pragma once

#include "edit/editor.h"

typedef struct {
  ProwlEditor *editor;
  ProwlProject *project; /* NULL for a level's own type */
  GPtrArray **types;     /* the list to change */
} TypeStep;

typedef struct {
  ProwlDocument *document;
  int slot;
  const Entity *entity; /* until it is edited; it may be a dormant part */
} TypeUse;

/* Whether it belongs to the editor's level, and not to a project. */
gboolean type_is_local(ProwlEditor *editor, const Entity *type);
/* Borrowed: each ProwlDocument that can see the type. With NULL, a new one. */
GPtrArray *type_list_documents(ProwlEditor *editor, const Entity *type);
/* An array of TypeUse, a document after another. */
GArray *type_list_uses(ProwlEditor *editor, const Entity *type);
/* Fails if there may be more, in a file that can't be read. */
gboolean type_check_uses(ProwlEditor *editor, const Entity *type, GError **error);

/* `type` is NULL for a new one, which goes to the project if there is one. */
TypeStep type_step_begin(ProwlEditor *editor, const Entity *type, const char *name);
Entity *type_step_edit(const TypeStep *step, ProwlDocument *document, int slot);
void type_step_commit(const TypeStep *step);

/* Takes over the message, and returns FALSE. */
gboolean type_refuse(GError **error, char *message);
