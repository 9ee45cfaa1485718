/* The river crossing's part in editing. */
#include "edit/editor.h"
#include "modes/crossing/model/kinds.h"

/* A new mooring serves the side that has none. */
static void prepare_mooring(Tool *tool, Entity *entity) {
  if (crossing_find_mooring(prowl_editor_get_level(tool->editor), SIDE_START) != NO_SLOT)
    ((MooringEntity *)entity)->side = SIDE_FAR;
}

static const ToolInfo tools[] = {
    SELECT_TOOL_INFO,
    {"bank", 'b', &outline_tool, &bank_kind, .starts_group = TRUE},
    {"standing-place", 'p', &place_tool, .kind = &standing_place_kind},
    {"mooring", 'm', &place_tool, &mooring_kind, .prepare = prepare_mooring},
    {0},
};

static const EntityCommand commands[] = {{0}};

const Editing crossing_editing = {.tools = tools, .commands = commands};
