/* The toolbox's list of prefabs. */
#pragma once

#include <adwaita.h>

#define PROWL_TYPE_PREFAB_BUTTON (prowl_prefab_button_get_type())
G_DECLARE_FINAL_TYPE(ProwlPrefabButton, prowl_prefab_button, PROWL, PREFAB_BUTTON, AdwBin)
