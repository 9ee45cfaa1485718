/* The room tool: a dragged rectangle becomes walls and areas. */
#include "modes/patrol/edit/tools.h"

typedef struct {
  Record record;
  double columns, rows;
} RoomOptions;

static const Field option_fields[] = {
    {"columns", FIELD_NUMBER, offsetof(RoomOptions, columns), .label = N_("Columns"),
     .help = N_("How many rooms across"), .flags = FIELD_WHOLE, .default_value = 1, .min = 1,
     .max = 50, .step = 1},
    {"rows", FIELD_NUMBER, offsetof(RoomOptions, rows), .label = N_("Rows"),
     .help = N_("How many rooms up"), .flags = FIELD_WHOLE, .default_value = 1, .min = 1, .max = 50,
     .step = 1},
};
const RecordType room_options_type = RECORD_TYPE(RoomOptions, option_fields);

/* A stretch of a line, in metres from its start. */
typedef struct {
  double from, to;
} Stretch;

static int compare_stretches(gconstpointer a, gconstpointer b) {
  double difference = ((const Stretch *)a)->from - ((const Stretch *)b)->from;
  return (difference > 0) - (difference < 0);
}

/* Where the edges of one kind of entity run along a line, in order. */
static GArray *find_stretches(ProwlEditor *editor, Segment line, const Kind *kind) {
  GArray *stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
  Vec2 direction = vec2_unit(vec2_sub(line.b, line.a));
  GridQuery query = prowl_editor_query(editor, box_grow(segment_box(line), ON_LINE));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *entity = level_get(prowl_editor_get_level(editor), slot);
    for (int i = 0; entity->kind == kind && i < entity_edge_count(entity); i++) {
      Vec2 a = vec2_sub(polygon_edge(entity->points, i).a, line.a);
      Vec2 b = vec2_sub(polygon_edge(entity->points, i).b, line.a);
      Stretch stretch = {real_min(vec2_dot(a, direction), vec2_dot(b, direction)),
                         real_max(vec2_dot(a, direction), vec2_dot(b, direction))};
      if (fabs(vec2_cross(direction, a)) < ON_LINE && fabs(vec2_cross(direction, b)) < ON_LINE)
        g_array_append_val(stretches, stretch);
    }
  }
  g_array_sort(stretches, compare_stretches);
  return stretches;
}

/* On a neighbour's side, the gaps between walls count as built, and so does one that could be a
 * doorway at a corner. That keeps doorways open, while an area that has no walls gets one. */
static GArray *find_built(ProwlEditor *editor, Segment line) {
  GArray *built = find_stretches(editor, line, &wall_kind);
  g_autoptr(GArray) sides = find_stretches(editor, line, &area_kind);
  guint walls = built->len;
  for (guint i = 0; i < sides->len; i++) {
    Stretch side = g_array_index(sides, Stretch, i);
    Stretch walled = {INFINITY, -INFINITY};
    for (guint j = 0; j < walls; j++) {
      Stretch wall = g_array_index(built, Stretch, j);
      if (wall.from < side.to - ON_LINE && wall.to > side.from + ON_LINE)
        walled = (Stretch){real_min(walled.from, wall.from), real_max(walled.to, wall.to)};
    }
    if (walled.from >= walled.to)
      continue;
    if (walled.from - side.from < WIDEST_DOORWAY)
      walled.from = side.from;
    if (side.to - walled.to < WIDEST_DOORWAY)
      walled.to = side.to;
    g_array_append_val(built, walled);
  }
  g_array_sort(built, compare_stretches);
  return built;
}

static void sketch_entity(ProwlEditor *editor, const Kind *kind, const Vec2 *points, int count) {
  Entity *entity = entity_new(kind);
  entity_set_points(entity, points, count);
  g_ptr_array_add(prowl_editor_get_sketch(editor)->ghosts, entity);
}

static void sketch_missing_walls(ProwlEditor *editor, Segment line) {
  g_autoptr(GArray) built = find_built(editor, line);
  Vec2 direction = vec2_unit(vec2_sub(line.b, line.a));
  double length = vec2_distance(line.a, line.b);
  double reached = 0;
  for (guint i = 0; i <= built->len; i++) {
    Stretch next = i < built->len ? g_array_index(built, Stretch, i) : (Stretch){length, length};
    double end = real_min(next.from, length);
    Vec2 ends[] = {tidy_point(vec2_along(line.a, direction, reached)),
                   tidy_point(vec2_along(line.a, direction, end))};
    if (end - reached > ON_LINE)
      sketch_entity(editor, &wall_kind, ends, 2);
    reached = real_max(reached, next.to);
  }
}

static double divide(double low, double high, int index, double parts) {
  return index == 0 || index == parts ? (index ? high : low)
                                      : round((low + (high - low) * index / parts) * 100) / 100;
}

static void drag(Tool *tool, const Pointer *start, const Pointer *pointer) {
  ProwlEditor *editor = tool->editor;
  const RoomOptions *options = tool->options;
  Box box = box_between(snap_point(editor, start), snap_point(editor, pointer));
  if (box_size(box).x < 0.1 * options->columns || box_size(box).y < 0.1 * options->rows)
    return;
  sketch_measure_box(prowl_editor_get_sketch(editor), box);

  for (int row = 0; row < (int)options->rows; row++)
    for (int column = 0; column < (int)options->columns; column++) {
      Vec2 corners[4];
      box_corners((Box){{divide(box.min.x, box.max.x, column, options->columns),
                         divide(box.min.y, box.max.y, row, options->rows)},
                        {divide(box.min.x, box.max.x, column + 1, options->columns),
                         divide(box.min.y, box.max.y, row + 1, options->rows)}},
                  corners);
      sketch_entity(editor, &area_kind, corners, 4);
    }
  for (int row = 0; row <= (int)options->rows; row++) {
    double y = divide(box.min.y, box.max.y, row, options->rows);
    sketch_missing_walls(editor, (Segment){{box.min.x, y}, {box.max.x, y}});
  }
  for (int column = 0; column <= (int)options->columns; column++) {
    double x = divide(box.min.x, box.max.x, column, options->columns);
    sketch_missing_walls(editor, (Segment){{x, box.min.y}, {x, box.max.y}});
  }
}

static void drop(Tool *tool, const Pointer *start, const Pointer *pointer) {
  drag(tool, start, pointer);
  tool_add_ghosts(tool);
}

static void hover(Tool *tool, const Pointer *pointer) {
  sketch_mark_snap(prowl_editor_get_sketch(tool->editor), snap_point(tool->editor, pointer));
}
static const char *hint(const Tool *tool) {
  return _("Drag a rectangle · Rooms that touch share a wall");
}

const ToolClass room_tool = {sizeof(Tool), hint, hover, .drag = drag, .drop = drop};
