/* Scales a picture: a known length is marked on it, and then typed. */
#include "edit/aids.h"
#include "edit/picking.h"
#include "edit/typing.h"

typedef enum { MARKED_NOTHING, MARKED_START, MARKED_BOTH } Marked;

typedef struct {
  Tool tool;
  Marked marked;
  Segment mark;
  gboolean has_missed, was_refused;
} PictureTool;

static const char *hint(const Tool *tool) {
  const PictureTool *self = (const PictureTool *)tool;
  if (self->was_refused)
    return _("That would make the picture too large or too small · Type another length");
  if (self->marked == MARKED_BOTH)
    return _("Type how long that is in metres, and press Enter");
  if (self->marked == MARKED_START)
    return _("Click the other end of the length");
  return self->has_missed ? _("No unlocked picture lies there · Drop one on the canvas, or add one "
                              "with Ctrl+Alt+I")
                          : _("Drag along something in the picture whose length you know");
}

/* A selected one comes first, since a small picture may lie on a large one. */
static int find_picture(ProwlEditor *editor, Vec2 place) {
  g_autoptr(GArray) under = pick_all(editor, place, &picture_kind);
  int found = NO_SLOT;
  for (guint i = 0; i < under->len; i++) {
    int slot = g_array_index(under, int, i);
    if (selection_has(prowl_editor_get_selection(editor), slot) ||
        (found == NO_SLOT &&
         prowl_editor_can_pick(editor, level_get(prowl_editor_get_level(editor), slot))))
      found = slot;
  }
  return found;
}

static int marked_picture(const PictureTool *self) {
  return find_picture(self->tool.editor, vec2_lerp(self->mark.a, self->mark.b, 0.5));
}

/* Nothing snaps, since the grid has no bearing on a picture that isn't to scale yet. */
static void hover(Tool *tool, const Pointer *pointer) {
  PictureTool *self = (PictureTool *)tool;
  Sketch *sketch = prowl_editor_get_sketch(tool->editor);
  if (self->marked == MARKED_NOTHING)
    return;
  if (self->marked == MARKED_START)
    self->mark.b = pointer->place;
  g_array_append_val(sketch->tape, self->mark.a);
  g_array_append_val(sketch->tape, self->mark.b);
  sketch_measure(sketch, self->mark);
  sketch->holds_work = TRUE;
}

static void start(PictureTool *self, Vec2 place) {
  *self = (PictureTool){self->tool, MARKED_START, .mark = {place, place}};
}

static void end(PictureTool *self, Vec2 place) {
  self->mark.b = place;
  self->has_missed = marked_picture(self) == NO_SLOT;
  if (self->has_missed)
    self->marked = MARKED_NOTHING;
  else if (!vec2_equal(self->mark.a, place))
    self->marked = MARKED_BOTH;
}

static void click(Tool *tool, const Pointer *pointer) {
  PictureTool *self = (PictureTool *)tool;
  (self->marked == MARKED_START ? end : start)(self, pointer->place);
}

static void drag(Tool *tool, const Pointer *from, const Pointer *pointer) {
  start((PictureTool *)tool, from->place);
  hover(tool, pointer);
}

static void drop(Tool *tool, const Pointer *from, const Pointer *pointer) {
  end((PictureTool *)tool, pointer->place);
}

static gboolean key(Tool *tool, ToolKey pressed) {
  PictureTool *self = (PictureTool *)tool;
  ProwlEditor *editor = tool->editor;
  double length = typing_get_length(tool);
  int slot = self->marked == MARKED_BOTH ? marked_picture(self) : NO_SLOT;
  if (pressed != TOOL_KEY_FINISH || slot == NO_SLOT || isnan(length))
    return FALSE;
  g_autoptr(Entity) scaled = entity_copy(level_get(prowl_editor_get_level(editor), slot));
  self->was_refused =
      !picture_scale(scaled, self->mark.a, length / vec2_distance(self->mark.a, self->mark.b));
  if (self->was_refused)
    return TRUE;
  prowl_editor_begin(editor, _("Scale Picture"));
  entity_set_points(prowl_document_edit(prowl_editor_get_document(editor), slot),
                    scaled->points.points, scaled->points.count);
  prowl_document_commit(prowl_editor_get_document(editor));
  prowl_editor_select(editor, &slot, 1);
  return TRUE;
}

static gboolean cancel(Tool *tool) {
  PictureTool *self = (PictureTool *)tool;
  gboolean was_marking = self->marked != MARKED_NOTHING;
  *self = (PictureTool){.tool = *tool};
  return was_marking;
}

static TypedMeaning typed_from(const Tool *tool, const Pointer *held, Vec2 *from) {
  return !held && ((const PictureTool *)tool)->marked == MARKED_BOTH ? TYPED_VALUE : TYPED_NOTHING;
}

const ToolClass picture_tool = {sizeof(PictureTool),
                                hint,
                                hover,
                                .click = click,
                                .drag = drag,
                                .drop = drop,
                                .key = key,
                                .cancel = cancel,
                                .typed_from = typed_from};
