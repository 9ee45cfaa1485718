#include "modes/patrol/edit/joints.h"

#include "edit/handles.h"
#include "edit/picking.h"

typedef ARRAY(Vec2) Points;

static const Entity *entity_at(ProwlEditor *editor, int slot) {
  return level_get(prowl_editor_get_level(editor), slot);
}

static gboolean is_between_ends(Segment edge, Vec2 point) {
  return segment_point_distance(edge, point) <= ON_LINE && vec2_distance(edge.a, point) > ON_LINE &&
         vec2_distance(edge.b, point) > ON_LINE;
}

static gboolean is_in_line(Segment edge, Vec2 point) {
  return fabs(vec2_cross(segment_direction(edge), vec2_sub(point, edge.a))) <= ON_LINE / 2;
}

static int compare_distances(gconstpointer a, gconstpointer b, gpointer from) {
  double difference = vec2_distance(*(const Vec2 *)a, *(Vec2 *)from) -
                      vec2_distance(*(const Vec2 *)b, *(Vec2 *)from);
  return (difference > 0) - (difference < 0);
}

/* The points of other things that lie along an edge, in order, with `extra` if that does. */
static GArray *list_junctions(ProwlEditor *editor, Segment edge, const Vec2 *extra) {
  GArray *junctions = g_array_new(FALSE, FALSE, sizeof(Vec2));
  if (extra && is_between_ends(edge, *extra))
    g_array_append_val(junctions, *extra);
  GridQuery query = prowl_editor_query(editor, box_grow(segment_box(edge), ON_LINE));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *other = entity_at(editor, slot);
    for (int i = 0; i < other->points.count; i++)
      if (is_between_ends(edge, other->points.points[i]) && reshape_is_joined(editor, other))
        g_array_append_val(junctions, other->points.points[i]);
  }
  g_array_sort_with_data(junctions, compare_distances, &edge.a);
  for (guint i = junctions->len; i-- > 1;)
    if (vec2_distance(g_array_index(junctions, Vec2, i), g_array_index(junctions, Vec2, i - 1)) <=
        ON_LINE)
      g_array_remove_index(junctions, i);
  return junctions;
}

/* Adds the junctions at which the edge has to bend. `to` ends with its start. */
static void add_bends(const GArray *junctions, Vec2 end, const Moves *moves, Points *from,
                      Points *to) {
  for (guint i = 0; i < junctions->len; i++) {
    Vec2 junction = g_array_index(junctions, Vec2, i);
    Vec2 next = i + 1 < junctions->len ? g_array_index(junctions, Vec2, i + 1) : end;
    if (is_in_line((Segment){to->items[to->count - 1], moves_map(moves, next)},
                   moves_map(moves, junction)))
      continue;
    array_push(from, junction);
    array_push(to, moves_map(moves, junction));
  }
}

static gboolean has_move_in(const Moves *moves, Segment edge) {
  GridQuery query = grid_query(&moves->grid, box_grow(segment_box(edge), ON_LINE));
  int index = 0;
  return grid_next(&query, &index);
}

/* `inserted` is a point that isn't in the level yet, or NULL. */
static void move_with_bends(ProwlEditor *editor, Reshape *reshape, int slot, const Moves *moves,
                            const Vec2 *inserted) {
  const Entity *entity = entity_at(editor, slot);
  gboolean may_bend = entity_is_area(entity) || entity->kind == &wall_kind;
  Points from = {0};
  Points to = {0};
  for (int i = 0; i < entity->points.count; i++) {
    Segment edge = polygon_edge(entity->points, i);
    array_push(&from, edge.a);
    array_push(&to, moves_map(moves, edge.a));
    if (!may_bend || i == entity_edge_count(entity) || !has_move_in(moves, edge))
      continue;
    g_autoptr(GArray) junctions = list_junctions(editor, edge, inserted);
    add_bends(junctions, edge.b, moves, &from, &to);
  }
  reshape_set(reshape, slot, from.items, to.items, from.count);
  array_free(&from);
  array_free(&to);
}

void joints_move(ProwlEditor *editor, Reshape *reshape, int slot, const Moves *moves) {
  move_with_bends(editor, reshape, slot, moves, NULL);
}

static void list_joined(ProwlEditor *editor, Vec2 place, Selection *slots) {
  GridQuery query = prowl_editor_query(editor, box_around(place, ON_LINE));
  for (int slot = 0; grid_next(&query, &slot);)
    if (reshape_is_joined(editor, entity_at(editor, slot)))
      selection_add(slots, slot);
}

/* Where an edge turns, what ends on it goes square to the old line until it meets the new one. */
static void add_followers(ProwlEditor *editor, Segment was, Segment now, Moves *moves) {
  if (is_in_line(was, now.a) && is_in_line(was, now.b))
    return;
  Vec2 along = segment_direction(was);
  double run = vec2_dot(vec2_sub(now.b, now.a), along);
  g_autoptr(GArray) junctions = list_junctions(editor, was, NULL);
  for (guint i = 0; i < junctions->len; i++) {
    Vec2 junction = g_array_index(junctions, Vec2, i);
    double share = run > 0 ? vec2_dot(vec2_sub(junction, now.a), along) / run : 0;
    if (share <= 0 || share >= 1)
      share = vec2_distance(was.a, junction) / vec2_distance(was.a, was.b);
    moves_add(moves, junction, vec2_lerp(now.a, now.b, share));
  }
}

static gboolean move_corner(ProwlEditor *editor, Vec2 from, Vec2 to) {
  g_auto(Moves) moves = {0};
  Selection slots;
  selection_init(&slots);
  moves_add(&moves, from, to);
  list_joined(editor, from, &slots);
  SELECTION_FOR_EACH (slot, &slots) {
    const Entity *entity = entity_at(editor, slot);
    for (int i = 0; i < entity_edge_count(entity); i++) {
      Segment edge = polygon_edge(entity->points, i);
      if (vec2_distance(edge.a, from) <= ON_LINE)
        add_followers(editor, edge, (Segment){to, edge.b}, &moves);
      else if (vec2_distance(edge.b, from) <= ON_LINE)
        add_followers(editor, edge, (Segment){edge.a, to}, &moves);
    }
  }
  for (int i = 1; i < moves.list.count; i++)
    list_joined(editor, moves.list.items[i].a, &slots);

  g_autoptr(Reshape) reshape = reshape_new(editor);
  SELECTION_FOR_EACH (slot, &slots)
    move_with_bends(editor, reshape, slot, &moves, &from);
  selection_clear(&slots);
  return reshape_apply(reshape);
}

/* The handle's outline with its point at a place. To be released with free(). */
static Polygon outline_with(ProwlEditor *editor, const Handle *handle, Vec2 place) {
  Polygon old = entity_at(editor, handle->slot)->points;
  int added = handle->role == HANDLE_INSERT;
  Polygon outline = {mem_alloc(old.count + added, sizeof(Vec2)), old.count + added};
  for (int i = 0; i < old.count; i++)
    outline.points[i + (added && i >= handle->index)] = old.points[i];
  outline.points[handle->index] = place;
  return outline;
}

static gboolean move_corner_alone(ProwlEditor *editor, const Handle *handle, Vec2 place) {
  Polygon from = outline_with(editor, handle, handle->anchor);
  Polygon to = outline_with(editor, handle, place);
  g_autoptr(Reshape) reshape = reshape_new(editor);
  reshape_set(reshape, handle->slot, from.points, to.points, from.count);
  free(from.points);
  free(to.points);
  return reshape_apply(reshape);
}

/* Where the handle's point goes. The edges on either side are measured. */
static Vec2 aim(ProwlEditor *editor, const Handle *handle, const Pointer *pointer) {
  Handle corner = *handle;
  corner.role = HANDLE_CORNER;
  Pointer snapped = *pointer;
  if (!pointer->shift)
    snapped = (Pointer){.place = snap_to_walls(editor, pointer, TRUE), .is_exact = TRUE};
  Polygon outline = outline_with(editor, handle, handle->anchor);
  handle_reshape(editor, &corner, &snapped, &outline,
                 entity_at(editor, handle->slot)->kind->shape != SHAPE_LINE);
  Vec2 place = outline.points[handle->index];
  free(outline.points);
  return place;
}

gboolean joints_drag_corner_alone(ProwlEditor *editor, const Handle *handle,
                                  const Pointer *pointer) {
  return move_corner_alone(editor, handle, aim(editor, handle, pointer));
}

gboolean joints_drag_corner(ProwlEditor *editor, const Handle *handle, const Pointer *pointer) {
  Vec2 place = aim(editor, handle, pointer);
  Polygon line = entity_at(editor, handle->slot)->points;
  /* A new point on the old line bends nothing, but is wanted all the same. */
  if (handle->role == HANDLE_INSERT && is_in_line(polygon_edge(line, handle->index - 1), place))
    return move_corner_alone(editor, handle, place);
  return move_corner(editor, handle->anchor, place);
}

/* It first moves into line with its neighbours, which takes the fittings along. */
void joints_remove_corner(ProwlEditor *editor, const Handle *handle) {
  const Entity *entity = entity_at(editor, handle->slot);
  Polygon line = entity->points;
  gboolean is_end =
      entity->kind->shape == SHAPE_LINE && (handle->index == 0 || handle->index == line.count - 1);
  Vec2 middle = vec2_lerp(line.points[(handle->index + line.count - 1) % line.count],
                          line.points[(handle->index + 1) % line.count], 0.5);
  if (!is_end && !move_corner_alone(editor, handle, middle))
    return;
  Entity *edited = prowl_document_edit(prowl_editor_get_document(editor), handle->slot);
  if (edited->points.count == line.count)
    handle_remove_point(handle, &edited->points);
}

static void add_points_on(const Entity *wall, const Entity *other, Vec2 offset, Moves *moves) {
  for (int i = 0; i < other->points.count; i++) {
    Vec2 point = other->points.points[i];
    if (vec2_distance(wall_spot_nearest(wall, point).place, point) <= ON_LINE)
      moves_add(moves, point, vec2_add(point, offset));
  }
}

/* Rooms have walls of their own, so none follows a drawn one that is taken away. */
gboolean joints_pull(ProwlEditor *editor, const Selection *moving, Vec2 offset) {
  g_auto(Moves) moves = {0};
  Selection slots;
  selection_init(&slots);
  SELECTION_FOR_EACH (wall_slot, prowl_editor_get_selection(editor)) {
    const Entity *wall = entity_at(editor, wall_slot);
    if (wall->kind != &wall_kind)
      continue;
    GridQuery query = prowl_editor_query(editor, box_grow(entity_frame(wall), ON_LINE));
    for (int slot = 0; grid_next(&query, &slot);) {
      const Entity *other = entity_at(editor, slot);
      if (selection_has(moving, slot) || other->kind == &room_kind ||
          !reshape_is_joined(editor, other))
        continue;
      add_points_on(wall, other, offset, &moves);
      selection_add(&slots, slot);
    }
  }
  g_autoptr(Reshape) reshape = reshape_new(editor);
  reshape_spare(reshape, moving);
  SELECTION_FOR_EACH (slot, &slots) {
    Polygon from = entity_at(editor, slot)->points;
    Polygon to = polygon_copy(from);
    for (int i = 0; i < to.count; i++)
      to.points[i] = moves_map(&moves, to.points[i]);
    reshape_set(reshape, slot, from.points, to.points, from.count);
    free(to.points);
  }
  selection_clear(&slots);
  return reshape_apply(reshape) && moves.list.count > 0;
}
