/* The drawer under the canvas, with tabs for the problems, the proof and the difficulty.
 *
 *   "switched"  it has opened, closed or turned to another tab. */
#pragma once

#include "app/difficulty/difficulty-pane.h"
#include "app/page/pane.h"
#include "app/problems/problem-list.h"
#include "app/problems/proof-pane.h"

#define PROWL_TYPE_DRAWER (prowl_drawer_get_type())
G_DECLARE_FINAL_TYPE(ProwlDrawer, prowl_drawer, PROWL, DRAWER, ProwlPane)

#define DRAWER_PROBLEMS "problems"
#define DRAWER_PROOF "proof"
#define DRAWER_PLAYTEST "playtest"

ProwlProblemList *prowl_drawer_get_problems(ProwlDrawer *self);
ProwlDifficultyPane *prowl_drawer_get_difficulty(ProwlDrawer *self);

void prowl_drawer_open(ProwlDrawer *self, const char *tab);
void prowl_drawer_close(ProwlDrawer *self);
gboolean prowl_drawer_is_open_at(ProwlDrawer *self, const char *tab);
