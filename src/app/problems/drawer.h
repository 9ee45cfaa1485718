/* The drawer under the canvas, with a page for the problems and one for the proof. */
#pragma once

#include "app/problems/problem-list.h"
#include "app/problems/proof-pane.h"

#define PROWL_TYPE_DRAWER (prowl_drawer_get_type())
G_DECLARE_FINAL_TYPE(ProwlDrawer, prowl_drawer, PROWL, DRAWER, GtkBox)

#define DRAWER_PROBLEMS "problems"
#define DRAWER_PROOF "proof"

void prowl_drawer_set_sources(ProwlDrawer *self, ProwlProver *prover, ProwlChecker *checker,
                              GSettings *settings);
ProwlProblemList *prowl_drawer_get_problems(ProwlDrawer *self);

void prowl_drawer_open(ProwlDrawer *self, const char *page);
void prowl_drawer_close(ProwlDrawer *self);
gboolean prowl_drawer_is_open_at(ProwlDrawer *self, const char *page);
