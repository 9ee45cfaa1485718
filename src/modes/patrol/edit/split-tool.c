/* The split tool: a line across a room divides it. */
#include "model/outline-ops.h"
#include "modes/patrol/edit/fittings.h"
#include "modes/patrol/edit/tools.h"

typedef struct {
  Tool tool;
  gboolean has_start; /* from a click */
  Pointer start;
} SplitTool;

static const char *hint(const Tool *tool) {
  return ((const SplitTool *)tool)->has_start
             ? _("Click the other end of the line · Shift keeps to 15°")
             : _("Draw a line across a room to divide it");
}

static Segment line_between(ProwlEditor *editor, const Pointer *start, const Pointer *pointer) {
  Vec2 from = snap_to_walls(editor, start, FALSE);
  return (Segment){from, pointer->shift ? snap_next_point(editor, from, pointer)
                                        : snap_to_walls(editor, pointer, FALSE)};
}

/* Whether some of the line is on its floor, and not only on or outside its walls. */
static gboolean runs_over_floor(const Entity *room, Segment line) {
  Vec2 along = segment_direction(line);
  double reach = 10 * ON_LINE;
  for (int i = -1; i < room->points.count; i++) {
    Vec2 entry = i < 0 ? line.a : segment_bridge(line, polygon_edge(room->points, i)).a;
    Vec2 beyond = vec2_along(entry, along, reach);
    if (vec2_distance(line.a, beyond) < vec2_distance(line.a, line.b) &&
        polygon_contains(room->points, beyond) &&
        vec2_distance(wall_spot_nearest(room, beyond).place, beyond) > ON_LINE)
      return TRUE;
  }
  return FALSE;
}

/* NULL if the line leaves it whole. */
static GArray *parts_of(ProwlEditor *editor, const Entity *room, Segment line) {
  if (room->kind != &room_kind || !prowl_editor_can_pick(editor, room) ||
      !runs_over_floor(room, line))
    return NULL;
  g_autoptr(GArray) parts = outline_split(room->points, line);
  return parts && parts->len > 1 ? g_steal_pointer(&parts) : NULL;
}

static GArray *list_near(ProwlEditor *editor, Box box) {
  GArray *slots = g_array_new(FALSE, FALSE, sizeof(int));
  GridQuery query = prowl_editor_query(editor, box);
  for (int slot = 0; grid_next(&query, &slot);)
    g_array_append_val(slots, slot);
  return slots;
}

static Entity *part_of(const Entity *room, Polygon outline) {
  Entity *part = entity_copy(room);
  entity_set_points(part, outline.points, outline.count);
  return part;
}

static void drag(Tool *tool, const Pointer *start, const Pointer *pointer) {
  SplitTool *self = (SplitTool *)tool;
  Sketch *sketch = prowl_editor_get_sketch(tool->editor);
  Segment line = line_between(tool->editor, self->has_start ? &self->start : start, pointer);
  g_autoptr(GArray) near = list_near(tool->editor, segment_box(line));
  for (guint i = 0; i < near->len; i++) {
    const Entity *room =
        level_get(prowl_editor_get_level(tool->editor), g_array_index(near, int, i));
    g_autoptr(GArray) parts = parts_of(tool->editor, room, line);
    for (guint j = 0; parts && j < parts->len; j++)
      g_ptr_array_add(sketch->ghosts, part_of(room, outline_at(parts, j)));
  }
  sketch->has_cut = TRUE;
  sketch->cut = line;
  sketch->holds_work = self->has_start;
  sketch_mark_snap(sketch, line.b);
}

/* A guard is tied to the part that it stands in. */
static void retie_guards(ProwlEditor *editor, gint32 old_id, const Entity *part) {
  g_autoptr(GArray) near = list_near(editor, entity_frame(part));
  for (guint i = 0; i < near->len; i++) {
    int slot = g_array_index(near, int, i);
    const Entity *guard = level_get(prowl_editor_get_level(editor), slot);
    if (guard->kind == &guard_kind && ((const GuardEntity *)guard)->area == old_id &&
        polygon_contains(part->points, guard->position))
      ((GuardEntity *)prowl_document_edit(prowl_editor_get_document(editor), slot))->area =
          part->id;
  }
}

/* The largest part keeps the room's id and name. */
static void divide(ProwlEditor *editor, int slot, const GArray *parts, GArray *made) {
  ProwlDocument *document = prowl_editor_get_document(editor);
  Entity *room = prowl_document_edit(document, slot);
  entity_set_points(room, outline_at(parts, 0).points, outline_at(parts, 0).count);
  g_array_append_val(made, slot);
  for (guint i = 1; i < parts->len; i++) {
    Entity *part = part_of(room, outline_at(parts, i));
    g_clear_pointer(&part->name, g_free);
    int added = prowl_document_add(document, part);
    g_array_append_val(made, added);
    retie_guards(editor, room->id, part);
  }
}

static void drop(Tool *tool, const Pointer *start, const Pointer *pointer) {
  SplitTool *self = (SplitTool *)tool;
  ProwlEditor *editor = tool->editor;
  Segment line = line_between(editor, self->has_start ? &self->start : start, pointer);
  g_autoptr(GArray) near = list_near(editor, segment_box(line));
  g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(int));
  prowl_editor_begin(editor, _("Split Room"));
  for (guint i = 0; i < near->len; i++) {
    int slot = g_array_index(near, int, i);
    g_autoptr(GArray) parts =
        parts_of(editor, level_get(prowl_editor_get_level(editor), slot), line);
    if (parts)
      divide(editor, slot, parts, made);
  }
  if (prowl_document_commit(prowl_editor_get_document(editor)))
    prowl_editor_select(editor, (int *)made->data, (int)made->len);
}

static void hover(Tool *tool, const Pointer *pointer) {
  if (((SplitTool *)tool)->has_start)
    drag(tool, pointer, pointer);
  else
    sketch_mark_snap(prowl_editor_get_sketch(tool->editor),
                     snap_to_walls(tool->editor, pointer, FALSE));
}

static void click(Tool *tool, const Pointer *pointer) {
  SplitTool *self = (SplitTool *)tool;
  if (self->has_start) {
    drop(tool, pointer, pointer);
  } else if (!pointer->is_double) {
    self->has_start = TRUE;
    self->start = *pointer;
  }
}

static gboolean cancel(Tool *tool) {
  SplitTool *self = (SplitTool *)tool;
  gboolean had_start = self->has_start;
  self->has_start = FALSE;
  return had_start;
}

const ToolClass split_tool = {.size = sizeof(SplitTool),
                              .hint = hint,
                              .hover = hover,
                              .click = click,
                              .drag = drag,
                              .drop = drop,
                              .cancel = cancel};
