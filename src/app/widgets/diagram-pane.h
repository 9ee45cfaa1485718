/* A mode's drawing of the level being edited, or of the game being played. It shows itself only
 * when there is one. */
#pragma once

#include "app/page/pane.h"

#define PROWL_TYPE_DIAGRAM_PANE (prowl_diagram_pane_get_type())
G_DECLARE_FINAL_TYPE(ProwlDiagramPane, prowl_diagram_pane, PROWL, DIAGRAM_PANE, ProwlPane)
