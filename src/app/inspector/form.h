/* What the inspector shows for a selection, worked out from the field descriptors. */
#pragma once

#include "edit/inspect.h"

typedef enum {
  FORM_HEADING,
  FORM_FIELD,
  FORM_DERIVED, /* the mode's derived value */
  FORM_ITEM,    /* the heading of one item of a list */
  FORM_ADD_ITEM,
  FORM_COMMANDS, /* the entity commands that belong with a field */
  FORM_PROPERTIES,
  FORM_PREFAB,
  FORM_TYPE,
  FORM_OWN_HEADING,
  FORM_OWN_FIELD,
} FormEntryType;

typedef struct {
  FormEntryType type;
  const Field *field;
  FieldPath path;
  int number; /* an item's index, a row's count of points, a bit for each command, or an OwnType */
  const char *name; /* of an own field; interned */
} FormEntry;

GArray *form_list_entries(ProwlEditor *editor);

/* Whether the widgets made for one entry would do for the other. */
gboolean form_entry_equal(const FormEntry *a, const FormEntry *b);
