/* Marks a value that an instance overrides, and offers to revert it or to push it. */
#pragma once

#include <adwaita.h>

#include "edit/editor.h"

#define PROWL_TYPE_OVERRIDE_BUTTON (prowl_override_button_get_type())
G_DECLARE_FINAL_TYPE(ProwlOverrideButton, prowl_override_button, PROWL, OVERRIDE_BUTTON, AdwBin)

/* For a field of the entity itself, or with NULL for a property. */
ProwlOverrideButton *prowl_override_button_new(ProwlEditor *editor, const char *field,
                                               const char *property, const char *title);
/* It shows only for an override, and says whether there is one. Its parent is marked too. */
gboolean prowl_override_button_refresh(ProwlOverrideButton *self);
