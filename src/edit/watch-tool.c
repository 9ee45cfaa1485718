#include "edit/watch-tool.h"

#include "edit/picking.h"

static const char *hint(const Tool *tool) {
  return _("Click or drag to see when a spot is watched · Ctrl turns snapping off");
}

static void hover(Tool *tool, const Pointer *pointer) {
  sketch_mark_snap(prowl_editor_get_sketch(tool->editor), snap_point(tool->editor, pointer));
}

static void click(Tool *tool, const Pointer *pointer) {
  Vec2 spot = snap_point(tool->editor, pointer);
  prowl_editor_set_watched_spot(tool->editor, &spot);
}

static void drag(Tool *tool, const Pointer *start, const Pointer *pointer) {
  click(tool, pointer);
}

const ToolClass watch_tool = {
    .size = sizeof(Tool), .hint = hint, .hover = hover, .click = click, .drag = drag};
