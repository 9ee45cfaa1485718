/* Reading and changing one field of everything that the inspector shows: the selection, or the
 * level's settings when nothing is selected. A whole copy of a prefab shows as one entity. Each
 * change is one undo step. */
#pragma once

#include "edit/editor.h"
#include "model/field-path.h"

int inspect_count(ProwlEditor *editor);
const Entity *inspect_entity(ProwlEditor *editor, int index);
int inspect_slot(ProwlEditor *editor, int index);
/* Whether it is a type's values, in a document of their own. That has traits, but names no type. */
gboolean inspect_is_type(ProwlEditor *editor);

/* Whether they all have the field, and if it is a link, to the same kind. */
gboolean inspect_has(ProwlEditor *editor, const FieldPath *path);
/* Whether a reset would change nothing. An instance's default is what it inherits. */
gboolean inspect_is_default(ProwlEditor *editor, const FieldPath *path);

/* Numbers, flags, choices and links read as a number. So does each part of a position, range, box
 * or list of points, in the order of its file. FALSE if they disagree. NAN means unset. */
gboolean inspect_get_number(ProwlEditor *editor, const FieldPath *path, int part, double *value);
void inspect_set_number(ProwlEditor *editor, const FieldPath *path, int part, double value);

/* The same for one record of one's own, and any field but a box. */
double inspect_read(FieldPlace place, int part);
void inspect_write(FieldPlace place, int part, double value);

/* NULL if they disagree. */
const char *inspect_get_text(ProwlEditor *editor, const FieldPath *path);
void inspect_set_text(ProwlEditor *editor, const FieldPath *path, const char *text);

/* Whether a choice is worth offering for them all. */
gboolean inspect_offers(ProwlEditor *editor, const FieldPath *path, int choice);

typedef struct {
  const char *name; /* an entity's own */
  int count;        /* of those that have it */
} NameCount;
/* An array of NameCount: each name that any of them has in a list of names, in order. */
GArray *inspect_list_names(ProwlEditor *editor, const FieldPath *path);
/* These leave their other names as they are. `text` may have several, with commas between. */
void inspect_add_names(ProwlEditor *editor, const FieldPath *path, const char *text);
void inspect_add_name(ProwlEditor *editor, const FieldPath *path, const char *name);
void inspect_remove_name(ProwlEditor *editor, const FieldPath *path, const char *name);

void inspect_reset(ProwlEditor *editor, const FieldPath *path);

/* These take a field of the entity itself, or else the name of a property. */
gboolean inspect_is_overridden(ProwlEditor *editor, const char *field, const char *property);
void inspect_revert(ProwlEditor *editor, const char *field, const char *property);
/* To the prefab of the only one, if it is a part, and else to its type. */
gboolean inspect_push(ProwlEditor *editor, const char *field, const char *property, GError **error);

void inspect_add_item(ProwlEditor *editor, const FieldPath *path);
void inspect_remove_item(ProwlEditor *editor, const FieldPath *path, int item);

/* Gives the property a blank value in those that lack it. If some have it, their type is taken. */
void inspect_add_property(ProwlEditor *editor, const char *name, MemberType type);
/* A NULL value removes the property. */
void inspect_set_property(ProwlEditor *editor, const char *name, MemberType type,
                          const char *value);

/* Whether an adjustment applies to them all. */
gboolean inspect_can_adjust(ProwlEditor *editor, const Adjustment *adjustment);
/* FALSE if they disagree. */
gboolean inspect_get_derived(ProwlEditor *editor, const DerivedValue *derived, double *value);
/* If one of them can't have the value, none changes. */
MUST_CHECK gboolean inspect_set_derived(ProwlEditor *editor, const DerivedValue *derived,
                                        const Adjustment *adjustment, double value, GError **error);

/* Takes up a tool that points a link at whatever is clicked next. */
void inspect_pick_link(ProwlEditor *editor, const FieldPath *path);
/* The same for one of their type's own link fields. */
void inspect_pick_own_link(ProwlEditor *editor, const char *name);
/* NAN is none. */
void inspect_set_own_link(ProwlEditor *editor, const char *name, double id);
