/* The panes that show a page. Its members are for the files of actions beside it. */
#pragma once

#include "app/inspector/inspector.h"
#include "app/inspector/tables.h"
#include "app/outline/outline.h"
#include "app/page/pane.h"
#include "app/playtest/debug-pane.h"
#include "app/playtest/playtest.h"
#include "app/widgets/diagram-pane.h"
#include "app/window/workbench.h"

#define PROWL_TYPE_WORKSPACE (prowl_workspace_get_type())
G_DECLARE_FINAL_TYPE(ProwlWorkspace, prowl_workspace, PROWL, WORKSPACE, ProwlPane)

struct _ProwlWorkspace {
  ProwlPane parent_instance;
  GtkWidget *left_column;
  GtkStack *left_pane, *middle;
  ProwlOutline *outline;
  ProwlDebugPane *debug_pane;
  ProwlDiagramPane *diagram;
  ProwlWorkbench *workbench;
  ProwlPlaytest *playtest;
  ProwlInspector *inspector;
  ProwlTables *tables;

  /* The pane's page and its parts, or NULL. */
  ProwlPage *page;
  ProwlEditor *editor;
  GSettings *settings;

  guint warm_up_source;
};

void prowl_workspace_focus_view(ProwlWorkspace *self);
/* Each stops a playtest, which would hide the drawer. */
void workspace_open_drawer(ProwlWorkspace *self, const char *page);
void workspace_toggle_drawer(ProwlWorkspace *self, const char *page);

static inline ProwlCanvas *workspace_canvas(ProwlWorkspace *self) {
  return prowl_workbench_get_canvas(self->workbench);
}
static inline ProwlPlayView *workspace_play_view(ProwlWorkspace *self) {
  return prowl_playtest_get_view(self->playtest);
}
