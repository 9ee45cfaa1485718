/* The room tool. It is the outline tool, but for a grid of rooms and a round one. */
#include "modes/patrol/edit/tools.h"

/* How far the wall of a round room may stray from its circle. */
#define ROUNDNESS 0.03
#define SMALLEST_SIDE 0.1

enum { FEWEST_SIDES = 24, MAX_SIDES = 128 };

typedef enum { ROOM_RECTANGLE, ROOM_CIRCLE } RoomShape;

typedef struct {
  Record record;
  int shape; /* RoomShape */
  double columns, rows;
} RoomOptions;

static const Choice shapes[] = {
    {"rectangle", .label = N_("Rectangle")}, {"circle", .label = N_("Circle")}, {0}};

static const Field option_fields[] = {
    {"shape", FIELD_CHOICE, offsetof(RoomOptions, shape), .label = N_("Shape"),
     .help = N_("What a drag draws"), .choices = shapes},
    {"columns", FIELD_NUMBER, offsetof(RoomOptions, columns), .label = N_("Columns"),
     .help = N_("How many rooms across"), .flags = FIELD_WHOLE, .default_value = 1, .min = 1,
     .max = 50, .step = 1},
    {"rows", FIELD_NUMBER, offsetof(RoomOptions, rows), .label = N_("Rows"),
     .help = N_("How many rooms up"), .flags = FIELD_WHOLE, .default_value = 1, .min = 1, .max = 50,
     .step = 1},
};
const RecordType room_options_type = RECORD_TYPE(RoomOptions, option_fields);

typedef struct {
  Tool tool;
  Tool *outline; /* made on first use */
} RoomTool;

static Tool *outline_of(const Tool *tool) {
  RoomTool *self = (RoomTool *)tool;
  if (!self->outline)
    self->outline = g_malloc0(outline_tool.size);
  *self->outline = *tool;
  return self->outline;
}

static gboolean has_corners(const Tool *tool) {
  Vec2 last;
  return outline_tool.typed_from(outline_of(tool), NULL, &last) != TYPED_NOTHING;
}

static gboolean drags_circle(const Tool *tool) {
  return ((const RoomOptions *)tool->options)->shape == ROOM_CIRCLE && !has_corners(tool);
}

static double divide(double low, double high, int index, double parts) {
  return index == 0 || index == parts ? (index ? high : low)
                                      : round((low + (high - low) * index / parts) * 100) / 100;
}

static void set_cell(Entity *room, Box whole, const RoomOptions *options, int cell) {
  int column = cell % (int)options->columns;
  int row = cell / (int)options->columns;
  Vec2 corners[4];
  box_corners((Box){{divide(whole.min.x, whole.max.x, column, options->columns),
                     divide(whole.min.y, whole.max.y, row, options->rows)},
                    {divide(whole.min.x, whole.max.x, column + 1, options->columns),
                     divide(whole.min.y, whole.max.y, row + 1, options->rows)}},
              corners);
  entity_set_points(room, corners, 4);
}

/* A rectangle becomes the last room of its grid, and the others are sketched before it. */
void room_prepare(Tool *tool, Entity *room) {
  const RoomOptions *options = tool->options;
  Box whole = polygon_box(room->points);
  Vec2 size = box_size(whole);
  int cells = (int)(options->columns * options->rows);
  if (cells == 1 || room->points.count != 4 || size.x < SMALLEST_SIDE * options->columns ||
      size.y < SMALLEST_SIDE * options->rows ||
      size.x * size.y - fabs(polygon_signed_area(room->points)) > ON_LINE)
    return;
  for (int cell = 0; cell < cells - 1; cell++) {
    Entity *other = entity_copy(room);
    set_cell(other, whole, options, cell);
    g_ptr_array_add(prowl_editor_get_sketch(tool->editor)->ghosts, other);
  }
  set_cell(room, whole, options, cells - 1);
}

/* A flat side faces each point of the compass, so that it can share a wall there. */
static void sketch_circle(Tool *tool, const Pointer *start, const Pointer *pointer) {
  ProwlEditor *editor = tool->editor;
  Sketch *sketch = prowl_editor_get_sketch(editor);
  Vec2 centre = snap_point(editor, start);
  Vec2 outward = vec2_sub(pointer->place, centre);
  double radius = snap_length(editor, vec2_length(outward), pointer);
  if (radius < SMALLEST_SIDE)
    return;
  int sides =
      (int)real_clamp(4 * ceil(G_PI * sqrt(radius / (2 * ROUNDNESS)) / 4), FEWEST_SIDES, MAX_SIDES);
  double reach = radius / angle_direction(180.0 / sides).x;
  Vec2 corners[MAX_SIDES];
  for (int i = 0; i < sides; i++)
    corners[i] = tidy_point(vec2_along(centre, angle_direction(360 * (i + 0.5) / sides), reach));
  Entity *room = tool_new_entity(tool);
  entity_set_points(room, corners, sides);
  g_ptr_array_add(sketch->ghosts, room);
  sketch_mark_snap(sketch, centre);
  sketch_measure(sketch, (Segment){vec2_along(centre, vec2_unit(outward), -radius),
                                   vec2_along(centre, vec2_unit(outward), radius)});
}

static void drag(Tool *tool, const Pointer *start, const Pointer *pointer) {
  if (drags_circle(tool))
    sketch_circle(tool, start, pointer);
  else
    outline_tool.drag(outline_of(tool), start, pointer);
}

static void drop(Tool *tool, const Pointer *start, const Pointer *pointer) {
  if (!drags_circle(tool)) {
    outline_tool.drop(outline_of(tool), start, pointer);
    return;
  }
  sketch_circle(tool, start, pointer);
  tool_add_ghosts(tool);
}

static const char *hint(const Tool *tool) {
  if (has_corners(tool))
    return outline_tool.hint(outline_of(tool));
  return drags_circle(tool)
             ? _("Drag out from the centre of a round room · Type its diameter for an exact size")
             : _("Drag a rectangle, or click out the corners · Type 10x8 on the way for an exact "
                 "size · Rooms that touch share a wall");
}

static TypedMeaning typed_from(const Tool *tool, const Pointer *held, Vec2 *from) {
  if (!held || !drags_circle(tool))
    return outline_tool.typed_from(outline_of(tool), held, from);
  *from = snap_point(tool->editor, held);
  return TYPED_DIAMETER;
}

static void hover(Tool *tool, const Pointer *pointer) {
  outline_tool.hover(outline_of(tool), pointer);
}
static void click(Tool *tool, const Pointer *pointer) {
  outline_tool.click(outline_of(tool), pointer);
}
static gboolean key(Tool *tool, ToolKey pressed) {
  return outline_tool.key(outline_of(tool), pressed);
}
static gboolean cancel(Tool *tool) {
  return outline_tool.cancel(outline_of(tool));
}

static void clear(Tool *tool) {
  outline_tool.clear(outline_of(tool));
  g_free(((RoomTool *)tool)->outline);
}

const ToolClass room_tool = {.size = sizeof(RoomTool),
                             .hint = hint,
                             .hover = hover,
                             .click = click,
                             .drag = drag,
                             .drop = drop,
                             .key = key,
                             .cancel = cancel,
                             .clear = clear,
                             .typed_from = typed_from};
