/* Doorways: making them, finding them, and hanging doors in them. */
#include "modes/patrol/edit/fittings.h"
#include "modes/patrol/edit/tools.h"
#include "modes/patrol/model/barrier.h"

typedef struct {
  Record record;
  double width;
  int barrier; /* Barrier */
} DoorwayOptions;

static const Field option_fields[] = {
    {"width", FIELD_NUMBER, offsetof(DoorwayOptions, width), .label = N_("Width"),
     .help = N_("The clear width of a new opening"), .unit = UNIT_METRES, .default_value = 2,
     .min = 0.1, .max = 100, .step = 0.5},
    {"barrier", FIELD_CHOICE, offsetof(DoorwayOptions, barrier), .label = N_("Barrier"),
     .help = N_("What fills it. With glass it is a window"), .choices = opening_barrier_choices,
     .default_value = BARRIER_NONE},
};
const RecordType doorway_options_type = RECORD_TYPE(DoorwayOptions, option_fields);

static const Field door_option_fields[] = {
    {"width", FIELD_NUMBER, offsetof(DoorwayOptions, width), .label = N_("Width"),
     .help = N_("The clear width of a new opening"), .unit = UNIT_METRES, .default_value = 2,
     .min = 0.1, .max = 100, .step = 0.5},
};
const RecordType door_options_type = RECORD_TYPE(DoorwayOptions, door_option_fields);

/* The gap in front of a wall's end, if the end is free and something solid faces it. */
static gboolean gap_beyond(ProwlEditor *editor, Vec2 before, Vec2 end, Segment *gap) {
  Vec2 ahead = vec2_unit(vec2_sub(end, before));
  double nearest = WIDEST_DOORWAY;
  GridQuery query = prowl_editor_query(editor, box_around(end, WIDEST_DOORWAY));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *solid = level_get(prowl_editor_get_level(editor), slot);
    for (int i = 0;
         (entity_has_walls(solid) || solid->kind == &obstacle_kind) && i < entity_edge_count(solid);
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

static void find_gaps_between_walls(ProwlEditor *editor, Box region, GArray *doorways) {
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

void find_doorways(ProwlEditor *editor, Box region, GArray *doorways) {
  find_gaps_between_walls(editor, region, doorways);
  GridQuery query = prowl_editor_query(editor, region);
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *entity = level_get(prowl_editor_get_level(editor), slot);
    Segment gap;
    if (entity->kind == &opening_kind && fitting_find_gap(editor, entity, &gap))
      g_array_append_val(doorways, gap);
  }
}

/* Where one of the tool's width would go in the wall under the pointer, unless that is taken. */
static gboolean find_spot(Tool *tool, const Pointer *pointer, WallSpot *spot) {
  ProwlEditor *editor = tool->editor;
  if (pick_first(editor, pointer->place, &opening_kind) != NO_SLOT ||
      pick_first(editor, pointer->place, &door_kind) != NO_SLOT ||
      !wall_find_near(editor, pointer->place, NULL, spot) ||
      !prowl_editor_can_pick(editor, spot->wall))
    return FALSE;
  *spot = wall_fit(editor, *spot, snap_to_walls(editor, pointer, FALSE),
                   ((DoorwayOptions *)tool->options)->width + spot->wall->thickness);
  return TRUE;
}

static void doorway_hover(Tool *tool, const Pointer *pointer) {
  Sketch *sketch = prowl_editor_get_sketch(tool->editor);
  WallSpot spot;
  sketch->has_cut = find_spot(tool, pointer, &spot);
  if (sketch->has_cut) {
    const OpeningEntity *type = (const OpeningEntity *)tool_get_type(tool);
    sketch->cut =
        wall_gap_ends(spot, type ? type->width : ((DoorwayOptions *)tool->options)->width);
    sketch->cut_thickness = spot.wall->thickness;
  }
}

/* Near a corner, the second click of a double click would open the other wall too. */
static void doorway_click(Tool *tool, const Pointer *pointer) {
  const DoorwayOptions *options = tool->options;
  WallSpot spot;
  if (pointer->is_double || !find_spot(tool, pointer, &spot))
    return;
  OpeningEntity *opening = (OpeningEntity *)tool_new_entity(tool);
  opening->entity.position = tidy_point(spot.place);
  if (!tool_get_type(tool)) {
    opening->width = options->width;
    opening->barrier = options->barrier;
  }
  g_ptr_array_add(prowl_editor_get_sketch(tool->editor)->ghosts, opening);
  tool_add_ghosts(tool);
}

static const char *doorway_hint(const Tool *tool) {
  return _("Click a wall to cut an opening");
}

const ToolClass doorway_tool = {sizeof(Tool), doorway_hint, doorway_hover, .click = doorway_click};

static Entity *door_across(const Tool *tool, Segment opening) {
  Entity *door = tool_new_entity(tool);
  entity_set_points(door, (Vec2[]){opening.a, opening.b}, 2);
  return door;
}

static Entity *door_in_wall(const Tool *tool, WallSpot spot, double width) {
  Entity *door = door_across(tool, wall_gap_ends(spot, width));
  if (wall_is_drawn_at(tool->editor, spot))
    ((DoorEntity *)door)->cuts_walls = TRUE;
  return door;
}

static Entity *door_between_walls(const Tool *tool, Vec2 place) {
  ProwlEditor *editor = tool->editor;
  g_autoptr(GArray) gaps = g_array_new(FALSE, FALSE, sizeof(Segment));
  find_gaps_between_walls(editor, box_around(place, 0), gaps);
  double nearest = 2 * PICK_PIXELS * prowl_editor_get_options(editor)->pixel + 0.2;
  const Segment *best = NULL;
  for (guint i = 0; i < gaps->len; i++) {
    const Segment *gap = &g_array_index(gaps, Segment, i);
    if (segment_point_distance(*gap, place) < nearest) {
      nearest = segment_point_distance(*gap, place);
      best = gap;
    }
  }
  return best ? door_across(tool, *best) : NULL;
}

/* A door takes the place of the opening under the pointer, or fills a gap between drawn walls, or
 * else makes its own in a wall. NULL if there is none of these. */
static Entity *plan_door(Tool *tool, const Pointer *pointer, int *replaced) {
  ProwlEditor *editor = tool->editor;
  *replaced = NO_SLOT;
  if (pick_first(editor, pointer->place, &door_kind) != NO_SLOT)
    return NULL;
  int slot = pick_first(editor, pointer->place, &opening_kind);
  const Entity *opening = level_get(prowl_editor_get_level(editor), slot);
  WallSpot spot;
  if (prowl_editor_can_pick(editor, opening) && fitting_find_spot(editor, opening, &spot)) {
    Entity *door = door_in_wall(tool, spot, ((const OpeningEntity *)opening)->width);
    field_set_text(record_type_find(&door_kind.type, "name"), door, opening->name);
    field_set_text(record_type_find(&door_kind.type, "group"), door, opening->group);
    for (int i = 0; i < opening->properties.count; i++) {
      const Member *property = &opening->properties.items[i];
      members_set(&door->properties, property->name, property->type, property->value);
    }
    *replaced = slot;
    return door;
  }
  Entity *door = door_between_walls(tool, pointer->place);
  if (door || !find_spot(tool, pointer, &spot))
    return door;
  return door_in_wall(tool, spot, ((DoorwayOptions *)tool->options)->width);
}

static void door_hover(Tool *tool, const Pointer *pointer) {
  Sketch *sketch = prowl_editor_get_sketch(tool->editor);
  int replaced = NO_SLOT;
  Entity *door = plan_door(tool, pointer, &replaced);
  if (door)
    g_ptr_array_add(sketch->ghosts, door);
  else
    sketch_mark_snap(sketch, snap_point(tool->editor, pointer));
}

static void door_click(Tool *tool, const Pointer *pointer) {
  ProwlDocument *document = prowl_editor_get_document(tool->editor);
  int replaced = NO_SLOT;
  Entity *door = pointer->is_double ? NULL : plan_door(tool, pointer, &replaced);
  if (!door)
    return;
  prowl_editor_begin(tool->editor, _("Add Door"));
  if (replaced != NO_SLOT)
    prowl_document_remove(document, replaced);
  int slot = prowl_document_add(document, door);
  prowl_document_commit(document);
  prowl_editor_reveal(tool->editor, &slot, 1);
}

static void door_drag(Tool *tool, const Pointer *start, const Pointer *pointer) {
  Vec2 from = snap_point(tool->editor, start);
  Segment line = {from, snap_next_point(tool->editor, from, pointer)};
  sketch_measure(prowl_editor_get_sketch(tool->editor), line);
  if (!vec2_equal(line.a, line.b))
    g_ptr_array_add(prowl_editor_get_sketch(tool->editor)->ghosts, door_across(tool, line));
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
