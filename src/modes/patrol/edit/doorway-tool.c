/* Doorways: cutting them, finding them, and hanging doors in them. */
#include "modes/patrol/edit/tools.h"

typedef struct {
  Record record;
  double width;
} DoorwayOptions;

static const Field option_fields[] = {
    {"width", FIELD_NUMBER, offsetof(DoorwayOptions, width), .label = N_("Width"),
     .help = N_("The clear width of a new opening"), .unit = UNIT_METRES, .default_value = 2,
     .min = 0.1, .max = 100, .step = 0.5},
};
const RecordType doorway_options_type = RECORD_TYPE(DoorwayOptions, option_fields);

/* The gap in front of a wall's end, if the end is free and something solid faces it. */
static gboolean gap_beyond(ProwlEditor *editor, Vec2 before, Vec2 end, Segment *gap) {
  Vec2 ahead = vec2_unit(vec2_sub(end, before));
  double nearest = WIDEST_DOORWAY;
  GridQuery query = prowl_editor_query(editor, box_around(end, WIDEST_DOORWAY));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *solid = level_get(prowl_editor_get_level(editor), slot);
    for (int i = 0; (solid->kind == &wall_kind || solid->kind == &obstacle_kind) &&
                    i < entity_edge_count(solid);
         i++) {
      Segment edge = polygon_edge(solid->points, i);
      Vec2 point = segment_closest_point(edge, end);
      double distance = vec2_distance(point, end);
      gboolean is_own = (vec2_equal(edge.a, before) && vec2_equal(edge.b, end)) ||
                        (vec2_equal(edge.b, before) && vec2_equal(edge.a, end));
      if (!is_own && distance < ON_LINE)
        return FALSE;
      if (!is_own && distance < nearest && vec2_dot(vec2_sub(point, end), ahead) > 0.7 * distance) {
        nearest = distance;
        *gap = (Segment){end, tidy_point(point)};
      }
    }
  }
  return nearest < WIDEST_DOORWAY;
}

void find_doorways(ProwlEditor *editor, Box region, GArray *doorways) {
  GridQuery query = prowl_editor_query(editor, box_grow(region, WIDEST_DOORWAY));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *wall = level_get(prowl_editor_get_level(editor), slot);
    const Vec2 *points = wall->points.points;
    int last = wall->points.count - 1;
    Segment gap;
    if (wall->kind == &wall_kind && gap_beyond(editor, points[1], points[0], &gap))
      g_array_append_val(doorways, gap);
    if (wall->kind == &wall_kind && gap_beyond(editor, points[last - 1], points[last], &gap))
      g_array_append_val(doorways, gap);
  }
}

typedef struct {
  int slot, edge;
  Segment opening;
} Cut;

static gboolean plan_cut(Tool *tool, const Pointer *pointer, Cut *cut) {
  ProwlEditor *editor = tool->editor;
  cut->slot = pick_first(editor, pointer->place, &wall_kind);
  const Entity *wall = level_get(prowl_editor_get_level(editor), cut->slot);
  if (!prowl_editor_can_pick(editor, wall))
    return FALSE;
  cut->edge = 0;
  for (int i = 1; i < entity_edge_count(wall); i++)
    if (segment_point_distance(polygon_edge(wall->points, i), pointer->place) <
        segment_point_distance(polygon_edge(wall->points, cut->edge), pointer->place))
      cut->edge = i;

  /* A wall's ends are round, so each reaches half its thickness into the opening. */
  Segment edge = polygon_edge(wall->points, cut->edge);
  Vec2 direction = vec2_unit(vec2_sub(edge.b, edge.a));
  double length = vec2_distance(edge.a, edge.b);
  double half = real_min(((DoorwayOptions *)tool->options)->width + wall->thickness, length) / 2;
  double centre = real_clamp(vec2_dot(vec2_sub(snap_point(editor, pointer), edge.a), direction),
                             half, length - half);
  cut->opening = (Segment){tidy_point(vec2_along(edge.a, direction, centre - half)),
                           tidy_point(vec2_along(edge.a, direction, centre + half))};
  return TRUE;
}

static void add_point(GArray *points, Vec2 point) {
  if (points->len == 0 ||
      vec2_distance(g_array_index(points, Vec2, points->len - 1), point) > ON_LINE)
    g_array_append_val(points, point);
}

/* Inside an open transaction. The first piece keeps the wall's id. */
static void make_cut(ProwlDocument *document, const Cut *cut) {
  g_autoptr(Entity) wall = entity_ref(level_get(prowl_document_get_level(document), cut->slot));
  g_autoptr(GArray) head = g_array_new(FALSE, FALSE, sizeof(Vec2));
  g_autoptr(GArray) tail = g_array_new(FALSE, FALSE, sizeof(Vec2));
  Polygon line = wall->points;
  gboolean is_ring = line.count > 3 && vec2_equal(line.points[0], line.points[line.count - 1]);
  add_point(tail, cut->opening.b);
  for (int i = cut->edge + 1; i < line.count; i++)
    add_point(tail, line.points[i]);
  for (int i = 0; i <= cut->edge; i++)
    add_point(is_ring ? tail : head, line.points[i]);
  add_point(is_ring ? tail : head, cut->opening.a);

  const GArray *first = head->len > 1 ? head : tail;
  if (first->len > 1)
    entity_set_points(prowl_document_edit(document, cut->slot), (Vec2 *)first->data,
                      (int)first->len);
  else
    prowl_document_remove(document, cut->slot);
  if (first == head && tail->len > 1) {
    Entity *second = entity_copy(wall);
    entity_set_points(second, (Vec2 *)tail->data, (int)tail->len);
    prowl_document_add(document, second);
  }
}

static void doorway_hover(Tool *tool, const Pointer *pointer) {
  Sketch *sketch = prowl_editor_get_sketch(tool->editor);
  Cut cut;
  sketch->has_cut = plan_cut(tool, pointer, &cut);
  if (sketch->has_cut) {
    sketch->cut = cut.opening;
    sketch->cut_thickness = level_get(prowl_editor_get_level(tool->editor), cut.slot)->thickness;
  }
}

/* Near a corner, the second click of a double click would cut the other wall too. */
static void doorway_click(Tool *tool, const Pointer *pointer) {
  Cut cut;
  if (pointer->is_double || !plan_cut(tool, pointer, &cut))
    return;
  prowl_editor_begin(tool->editor, _("Cut Doorway"));
  make_cut(prowl_editor_get_document(tool->editor), &cut);
  prowl_document_commit(prowl_editor_get_document(tool->editor));
  prowl_editor_select(tool->editor, NULL, 0);
}

static const char *doorway_hint(const Tool *tool) {
  return _("Click a wall to cut an opening");
}

const ToolClass doorway_tool = {sizeof(Tool), doorway_hint, doorway_hover, .click = doorway_click};

/* A door fills the doorway under the pointer, or else a new one in the wall there. */
static gboolean plan_door(Tool *tool, const Pointer *pointer, Cut *cut) {
  g_autoptr(GArray) doorways = g_array_new(FALSE, FALSE, sizeof(Segment));
  find_doorways(tool->editor, box_around(pointer->place, 0), doorways);
  double nearest = 2 * PICK_PIXELS * prowl_editor_get_options(tool->editor)->pixel + 0.2;
  gboolean is_found = FALSE;
  if (pick_first(tool->editor, pointer->place, &door_kind) != NO_SLOT)
    return FALSE;
  for (guint i = 0; i < doorways->len; i++) {
    Segment doorway = g_array_index(doorways, Segment, i);
    if (segment_point_distance(doorway, pointer->place) < nearest) {
      nearest = segment_point_distance(doorway, pointer->place);
      *cut = (Cut){NO_SLOT, 0, doorway};
      is_found = TRUE;
    }
  }
  return is_found || plan_cut(tool, pointer, cut);
}

static Entity *door_across(Segment opening) {
  Entity *door = entity_new(&door_kind);
  entity_set_points(door, (Vec2[]){opening.a, opening.b}, 2);
  return door;
}

static void door_hover(Tool *tool, const Pointer *pointer) {
  Sketch *sketch = prowl_editor_get_sketch(tool->editor);
  Cut cut;
  if (plan_door(tool, pointer, &cut))
    g_ptr_array_add(sketch->ghosts, door_across(cut.opening));
  else
    sketch_mark_snap(sketch, snap_point(tool->editor, pointer));
}

static void door_click(Tool *tool, const Pointer *pointer) {
  ProwlDocument *document = prowl_editor_get_document(tool->editor);
  Cut cut;
  if (pointer->is_double || !plan_door(tool, pointer, &cut))
    return;
  prowl_editor_begin(tool->editor, _("Add Door"));
  if (cut.slot != NO_SLOT)
    make_cut(document, &cut);
  int slot = prowl_document_add(document, door_across(cut.opening));
  prowl_document_commit(document);
  prowl_editor_reveal(tool->editor, &slot, 1);
}

static void door_drag(Tool *tool, const Pointer *start, const Pointer *pointer) {
  Vec2 from = snap_point(tool->editor, start);
  Segment line = {from, snap_next_point(tool->editor, from, pointer)};
  sketch_measure(prowl_editor_get_sketch(tool->editor), line);
  if (!vec2_equal(line.a, line.b))
    g_ptr_array_add(prowl_editor_get_sketch(tool->editor)->ghosts, door_across(line));
}

static void door_drop(Tool *tool, const Pointer *start, const Pointer *pointer) {
  door_drag(tool, start, pointer);
  tool_add_ghosts(tool);
}

static const char *door_hint(const Tool *tool) {
  return _("Click a doorway or a wall to hang a door there, or drag one anywhere");
}

const ToolClass door_tool = {sizeof(Tool),        door_hint,         door_hover,
                             .click = door_click, .drag = door_drag, .drop = door_drop};
