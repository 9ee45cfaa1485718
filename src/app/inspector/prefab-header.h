/* Names the prefab of which the selection is a copy or a part, in the inspector. */
#pragma once

#include <adwaita.h>

#include "edit/editor.h"

#define PROWL_TYPE_PREFAB_HEADER (prowl_prefab_header_get_type())
G_DECLARE_FINAL_TYPE(ProwlPrefabHeader, prowl_prefab_header, PROWL, PREFAB_HEADER, GtkBox)

void prowl_prefab_header_show(ProwlPrefabHeader *self, ProwlEditor *editor);
