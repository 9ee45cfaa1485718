/* A flood fill from the dragged edge finds the run of edges that are one wall: those that overlap
 * it in line, and those that continue it straight on or round a curve. Each is offset by the same
 * distance. A corner goes to where the lines on its two sides then meet, so the walls across the
 * run keep their directions and only grow or shrink. */
#include "modes/patrol/edit/wall-drag.h"

#include "edit/picking.h"
#include "modes/patrol/edit/reshape.h"

/* The sine of the narrowest angle at which a corner slides along a wall. */
#define GLANCING 0.05

typedef struct {
  int slot, edge;
  Vec2 normal;
} RunEdge;

typedef struct {
  ProwlEditor *editor;
  gboolean is_alone;
  double distance;
  ARRAY(RunEdge) members;
  Grid grid;       /* of the members */
  Selection slots; /* of the members, and then of the lines that end on them */
} Run;

static const Entity *entity_at(const Run *run, int slot) {
  return level_get(prowl_editor_get_level(run->editor), slot);
}

static Segment line_of(const Run *run, RunEdge member) {
  return polygon_edge(entity_at(run, member.slot)->points, member.edge);
}

static const RunEdge *find_member(const Run *run, int slot, int edge) {
  Vec2 start = entity_at(run, slot)->points.points[edge];
  GridQuery query = grid_query(&run->grid, box_around(start, 0));
  for (int i = 0; grid_next(&query, &i);)
    if (run->members.items[i].slot == slot && run->members.items[i].edge == edge)
      return &run->members.items[i];
  return NULL;
}

/* Its normal points to the same side as `side`. */
static void enlist(Run *run, int slot, int edge, Vec2 side) {
  Segment line = polygon_edge(entity_at(run, slot)->points, edge);
  Vec2 normal = vec2_left(segment_direction(line));
  if (find_member(run, slot, edge))
    return;
  grid_put(&run->grid, run->members.count, box_grow(segment_box(line), ON_LINE));
  array_push(&run->members,
             (RunEdge){slot, edge, vec2_scale(normal, vec2_dot(normal, side) < 0 ? -1 : 1)});
  selection_add(&run->slots, slot);
}

/* The edge that follows one, or comes before it if `way` is -1. It is -1 at an end. */
static int next_edge(const Entity *entity, int edge, int way) {
  int count = entity_edge_count(entity);
  gboolean is_ring = count == entity->points.count ||
                     vec2_equal(entity->points.points[0], entity->points.points[count]);
  return is_ring || (edge + way >= 0 && edge + way < count) ? (edge + way + count) % count : -1;
}

/* How far two edges run along each other: 0 if they only touch, and less if they don't. */
static double overlap(Segment line, Segment other) {
  Vec2 along = segment_direction(line);
  Vec2 a = vec2_sub(other.a, line.a);
  Vec2 b = vec2_sub(other.b, line.a);
  if (fabs(vec2_cross(along, a)) > 10 * ON_LINE || fabs(vec2_cross(along, b)) > 10 * ON_LINE ||
      vec2_equal(other.a, other.b))
    return -1;
  return real_min(real_max(vec2_dot(along, a), vec2_dot(along, b)), vec2_distance(line.a, line.b)) -
         real_max(real_min(vec2_dot(along, a), vec2_dot(along, b)), 0);
}

static void spread(Run *run, RunEdge member) {
  const Entity *entity = entity_at(run, member.slot);
  Segment line = line_of(run, member);
  for (int way = -1; way <= 1; way += 2) {
    int edge = next_edge(entity, member.edge, way);
    if (edge >= 0 && vec2_dot(segment_direction(line),
                              segment_direction(polygon_edge(entity->points, edge))) >= CURVE)
      enlist(run, member.slot, edge, member.normal);
  }
  GridQuery query = prowl_editor_query(run->editor, box_grow(segment_box(line), ON_LINE));
  for (int slot = 0; !run->is_alone && grid_next(&query, &slot);) {
    const Entity *other = entity_at(run, slot);
    /* An area ties together the drawn walls on either side of a gap, but not whole rooms. */
    if (slot == member.slot || (entity->kind == &area_kind && other->kind == &room_kind) ||
        !reshape_is_joined(run->editor, other))
      continue;
    gboolean joins_at_ends = entity->kind->shape == SHAPE_LINE && other->kind->shape == SHAPE_LINE;
    for (int i = 0; i < entity_edge_count(other); i++)
      if (overlap(line, polygon_edge(other->points, i)) > (joins_at_ends ? -ON_LINE : ON_LINE))
        enlist(run, slot, i, member.normal);
  }
}

/* The member that a point lies on. */
static const RunEdge *member_under(const Run *run, Vec2 point) {
  GridQuery query = grid_query(&run->grid, box_around(point, 0));
  for (int i = 0; grid_next(&query, &i);)
    if (entity_at(run, run->members.items[i].slot)->kind != &area_kind &&
        segment_point_distance(line_of(run, run->members.items[i]), point) <= ON_LINE)
      return &run->members.items[i];
  return NULL;
}

static void add_lines_that_end_on(Run *run, RunEdge member) {
  GridQuery query =
      prowl_editor_query(run->editor, box_grow(segment_box(line_of(run, member)), ON_LINE));
  for (int slot = 0; grid_next(&query, &slot);)
    if (entity_at(run, slot)->kind->shape == SHAPE_LINE &&
        reshape_is_joined(run->editor, entity_at(run, slot)))
      selection_add(&run->slots, slot);
}

/* The direction of a wall that crosses a member at a point, or else the member's normal. */
static Vec2 track_at(const Run *run, Vec2 point, Vec2 normal) {
  Vec2 track = normal;
  double squarest = GLANCING;
  GridQuery query = prowl_editor_query(run->editor, box_around(point, ON_LINE));
  for (int slot = 0; !run->is_alone && grid_next(&query, &slot);) {
    const Entity *other = entity_at(run, slot);
    for (int i = 0; entity_has_walls(other) && i < entity_edge_count(other); i++) {
      Segment edge = polygon_edge(other->points, i);
      double squareness = fabs(vec2_dot(segment_direction(edge), normal));
      if (squareness > squarest && segment_point_distance(edge, point) <= ON_LINE) {
        squarest = squareness;
        track = segment_direction(edge);
      }
    }
  }
  return track;
}

static Vec2 slide(const Run *run, Vec2 point, Vec2 normal, Vec2 track) {
  if (fabs(vec2_dot(track, normal)) < GLANCING)
    track = normal;
  return tidy_point(vec2_along(point, track, run->distance / vec2_dot(track, normal)));
}

static Vec2 move_point(const Run *run, int slot, int index) {
  const Entity *entity = entity_at(run, slot);
  Vec2 point = entity->points.points[index];
  int count = entity_edge_count(entity);
  int edges[] = {index < count ? next_edge(entity, index, -1) : count - 1,
                 index < count ? index : next_edge(entity, count - 1, 1)};
  const RunEdge *members[2];
  for (int i = 0; i < 2; i++)
    members[i] = edges[i] < 0 ? NULL : find_member(run, slot, edges[i]);

  if (members[0] && members[1]) {
    Vec2 mitre = vec2_unit(vec2_add(members[0]->normal, members[1]->normal));
    return slide(run, point, members[0]->normal, mitre);
  }
  for (int i = 0; i < 2; i++)
    if (members[i])
      return slide(run, point, members[i]->normal,
                   edges[!i] < 0 ? track_at(run, point, members[i]->normal)
                                 : segment_direction(polygon_edge(entity->points, edges[!i])));
  const RunEdge *under =
      entity->kind->shape == SHAPE_LINE && !run->is_alone ? member_under(run, point) : NULL;
  return under ? slide(run, point, under->normal,
                       segment_direction(polygon_edge(entity->points, edges[edges[0] < 0])))
               : point;
}

/* FALSE if a member, or a drawn wall that meets one, would run backwards. */
static gboolean move_entity(const Run *run, Reshape *reshape, int slot) {
  const Entity *entity = entity_at(run, slot);
  Polygon to = polygon_copy(entity->points);
  for (int i = 0; i < to.count; i++)
    to.points[i] = move_point(run, slot, i);
  gboolean is_sound = TRUE;
  for (int i = 0; i < entity_edge_count(entity); i++)
    if (vec2_dot(segment_direction(polygon_edge(entity->points, i)),
                 segment_direction(polygon_edge(to, i))) < 0 &&
        (entity->kind->shape == SHAPE_LINE || find_member(run, slot, i)))
      is_sound = FALSE;
  reshape_set(reshape, slot, entity->points.points, to.points, to.count);
  free(to.points);
  return is_sound;
}

/* A wall along the grid lands on it, or in line with a corner. Any other moves by its steps. */
static double snap_distance(ProwlEditor *editor, const Handle *handle, const Pointer *pointer,
                            Vec2 normal) {
  double distance = vec2_dot(vec2_sub(pointer->place, handle->anchor), normal);
  if (normal.x != 0 && normal.y != 0)
    return snap_length(editor, distance, pointer);
  Pointer square = *pointer;
  square.place = vec2_along(handle->anchor, normal, distance);
  return vec2_dot(vec2_sub(snap_to_walls(editor, &square, TRUE), handle->anchor), normal);
}

static void measure(ProwlEditor *editor, const Handle *handle, int old_count) {
  const Entity *wall = level_get(prowl_editor_get_level(editor), handle->slot);
  for (int way = -1; way <= 1 && wall->points.count == old_count; way += 2) {
    int edge = next_edge(wall, handle->index, way);
    if (edge >= 0)
      sketch_measure(prowl_editor_get_sketch(editor), polygon_edge(wall->points, edge));
  }
}

static gboolean drag(ProwlEditor *editor, const Handle *handle, const Pointer *pointer,
                     gboolean is_alone) {
  Run run = {.editor = editor, .is_alone = is_alone};
  Polygon line = entity_at(&run, handle->slot)->points;
  Vec2 normal = vec2_left(segment_direction(polygon_edge(line, handle->index)));
  run.distance = snap_distance(editor, handle, pointer, normal);
  if (run.distance == 0)
    return TRUE;
  selection_init(&run.slots);
  enlist(&run, handle->slot, handle->index, normal);
  for (int i = 0; i < run.members.count; i++)
    spread(&run, run.members.items[i]);
  for (int i = 0; i < run.members.count && !is_alone; i++)
    add_lines_that_end_on(&run, run.members.items[i]);

  g_autoptr(Reshape) reshape = reshape_new(editor);
  gboolean is_sound = TRUE;
  SELECTION_FOR_EACH (slot, &run.slots)
    is_sound = is_sound && move_entity(&run, reshape, slot);
  array_free(&run.members);
  grid_clear(&run.grid);
  selection_clear(&run.slots);
  if (!is_sound || !reshape_apply(reshape))
    return FALSE;
  measure(editor, handle, line.count);
  return TRUE;
}

gboolean wall_drag(ProwlEditor *editor, const Handle *handle, const Pointer *pointer) {
  return drag(editor, handle, pointer, FALSE);
}
gboolean wall_drag_alone(ProwlEditor *editor, const Handle *handle, const Pointer *pointer) {
  return drag(editor, handle, pointer, TRUE);
}

static gboolean has_point_on(const Entity *entity, const Entity *other) {
  for (int i = 0; i < entity->points.count; i++) {
    Vec2 point = entity->points.points[i];
    if (vec2_distance(wall_spot_nearest(other, point).place, point) <= ON_LINE)
      return TRUE;
  }
  return FALSE;
}

gboolean wall_is_joined(ProwlEditor *editor, int slot) {
  const Level *level = prowl_editor_get_level(editor);
  const Entity *wall = level_get(level, slot);
  GridQuery query = prowl_editor_query(editor, box_grow(entity_frame(wall), ON_LINE));
  for (int near = 0; grid_next(&query, &near);) {
    const Entity *other = level_get(level, near);
    if (near != slot && reshape_is_joined(editor, other) &&
        (has_point_on(wall, other) || has_point_on(other, wall)))
      return TRUE;
  }
  return FALSE;
}
