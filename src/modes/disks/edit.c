/* The disk shoot's part in editing. */
#include "edit/editor.h"
#include "modes/disks/model/kinds.h"

static void prepare_launcher(Tool *tool, Entity *entity) {
  if (entity->heading == 0)
    entity->heading = 90;
}

static const ToolInfo tools[] = {
    SELECT_TOOL_INFO,
    {"field", 'f', &outline_tool, &sky_kind, .starts_group = TRUE},
    {"launcher", 'l', &place_tool, &launcher_kind, .prepare = prepare_launcher},
    {0},
};

static const EntityCommand commands[] = {{0}};

const Editing disks_editing = {.tools = tools, .commands = commands};
