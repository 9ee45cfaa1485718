/* One of a type's own fields in the type editor: its name, sort, choices and default. */
#pragma once

#include <adwaita.h>

#include "edit/editor.h"

#define PROWL_TYPE_FIELD_CARD (prowl_field_card_get_type())
G_DECLARE_FINAL_TYPE(ProwlFieldCard, prowl_field_card, PROWL, FIELD_CARD, AdwBin)

/* `values` has the type's values selected. What can't be done is "refused" on that. */
ProwlFieldCard *prowl_field_card_new(ProwlEditor *editor, ProwlEditor *values);
void prowl_field_card_show(ProwlFieldCard *self, const Entity *type, int index);
void prowl_field_card_focus(ProwlFieldCard *self);
