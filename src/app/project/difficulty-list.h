/* The overview's list of how hard each mission is for average simulated players. It works through
 * them in order while it is in view, and remembers each result by the level's checksum. */
#pragma once

#include <adwaita.h>

#include "io/project.h"

#define PROWL_TYPE_DIFFICULTY_LIST (prowl_difficulty_list_get_type())
G_DECLARE_FINAL_TYPE(ProwlDifficultyList, prowl_difficulty_list, PROWL, DIFFICULTY_LIST, GtkBox)

/* Call it once. */
void prowl_difficulty_list_set_project(ProwlDifficultyList *self, ProwlProject *project);
