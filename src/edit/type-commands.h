/* The commands on types. Each is one undo step, in however many levels and prefabs, and one that
 * fails changes nothing. A type is named as the editor's level sees it, so its own comes before its
 * project's. */
#pragma once

#include "edit/editor.h"

gboolean kind_can_have_type(const Kind *kind);

/* With the kind's defaults. */
gboolean type_create(ProwlEditor *editor, const Kind *kind, const char *name, GError **error);
/* From an entity, which becomes its first instance and keeps every value. */
gboolean type_make(ProwlEditor *editor, int slot, const char *name, GError **error);

/* Gives it the values of an entity of its kind. */
void type_set_values(ProwlEditor *editor, const char *name, const Entity *values, const char *step);
/* `field` is one of type_look_type's. */
void type_set_look(ProwlEditor *editor, const char *name, const Field *field, int choice);

gboolean type_rename(ProwlEditor *editor, const char *name, const char *new_name, GError **error);
/* Its instances keep their values. */
gboolean type_delete(ProwlEditor *editor, const char *name, GError **error);

/* Gives the type an instance's value of a field, or of a property if `property` isn't NULL. The
 * instance then inherits it. */
gboolean type_push(ProwlEditor *editor, int slot, const Field *field, const char *property,
                   GError **error);

/* To what is selected of its kind. With NULL, they all lose their types and keep their values. */
void type_give_selection(ProwlEditor *editor, const char *name);
void type_revert_selection(ProwlEditor *editor);

typedef struct {
  int instances, levels, prefabs;
} TypeCount;
TypeCount type_count_instances(ProwlEditor *editor, const Entity *type);
