#include "modes/patrol/edit/reshape.h"

/* A camera or a switch that is this near to the face of a wall hangs on it. */
#define MOUNTED_REACH 0.25

void moves_clear(Moves *moves) {
  array_free(&moves->list);
  grid_clear(&moves->grid);
  *moves = (Moves){0};
}

static const Segment *find_move(const Moves *moves, Vec2 from) {
  GridQuery query = grid_query(&moves->grid, box_around(from, ON_LINE));
  int index = 0;
  return grid_next(&query, &index) ? &moves->list.items[index] : NULL;
}

void moves_add(Moves *moves, Vec2 from, Vec2 to) {
  if (find_move(moves, from))
    return;
  grid_put(&moves->grid, moves->list.count, box_around(from, 0));
  array_push(&moves->list, (Segment){from, tidy_point(to)});
}

gboolean moves_has(const Moves *moves, Vec2 from) {
  return find_move(moves, from) != NULL;
}

Vec2 moves_map(const Moves *moves, Vec2 from) {
  const Segment *move = find_move(moves, from);
  return move ? move->b : from;
}

gboolean reshape_may_move(ProwlEditor *editor, const Entity *entity) {
  for (SectionType type = 0; type < SECTION_TYPE_COUNT; type++)
    if (prowl_editor_has_filters(editor, type) &&
        prowl_editor_has_section_filter(editor, prowl_editor_find_section(editor, entity, type),
                                        FILTER_LOCKED))
      return FALSE;
  return !entity_is_locked(entity);
}

gboolean reshape_is_joined(ProwlEditor *editor, const Entity *entity) {
  return reshape_may_move(editor, entity) &&
         (entity_is_area(entity) || entity->kind == &wall_kind ||
          (entity->kind == &door_kind && !fitting_is_in_wall(editor, entity)));
}

/* Edge for edge, the two have as many points. */
typedef struct {
  int slot;
  Entity *before, *after;
} Change;

struct Reshape {
  ProwlEditor *editor;
  GPtrArray *changes;
  GHashTable *change_of_slot;
  const Selection *spared;
  const Moves *middles;
};

static void change_free(gpointer data) {
  Change *change = data;
  entity_unref(change->before);
  entity_unref(change->after);
  g_free(change);
}

Reshape *reshape_new(ProwlEditor *editor) {
  Reshape *self = g_new0(Reshape, 1);
  self->editor = editor;
  self->changes = g_ptr_array_new_with_free_func(change_free);
  self->change_of_slot = g_hash_table_new(NULL, NULL);
  return self;
}

void reshape_free(Reshape *self) {
  g_ptr_array_unref(self->changes);
  g_hash_table_unref(self->change_of_slot);
  g_free(self);
}

void reshape_spare(Reshape *self, const Selection *slots) {
  self->spared = slots;
}
void reshape_slide(Reshape *self, const Moves *middles) {
  self->middles = middles;
}

static Change *add_change(Reshape *self, int slot) {
  const Entity *entity = level_get(prowl_editor_get_level(self->editor), slot);
  Change *change = g_new(Change, 1);
  *change = (Change){slot, entity_copy(entity), entity_copy(entity)};
  g_ptr_array_add(self->changes, change);
  g_hash_table_insert(self->change_of_slot, GINT_TO_POINTER(slot), change);
  return change;
}

static const Change *find_change(const Reshape *self, int slot) {
  return g_hash_table_lookup(self->change_of_slot, GINT_TO_POINTER(slot));
}

void reshape_set(Reshape *self, int slot, const Vec2 *from, const Vec2 *to, int count) {
  int same = 0;
  while (same < count && vec2_equal(from[same], to[same]))
    same++;
  if (same == count)
    return;
  Change *change = add_change(self, slot);
  entity_set_points(change->before, from, count);
  entity_set_points(change->after, to, count);
}

/* One edge of a wall, as it was and as it will be. */
typedef struct {
  Segment was, now;
  WallSpot spot; /* on the new wall */
} Seat;

static Seat seat_in(const Reshape *self, Host host) {
  const Change *change = find_change(self, host.slot);
  WallSpot was = change ? wall_spot_nearest(change->before, host.spot.place) : host.spot;
  WallSpot now = {change ? change->after : was.wall, was.edge, was.place};
  return (Seat){wall_spot_edge(was), wall_spot_edge(now), now};
}

static gboolean has_moved(Seat seat) {
  return !vec2_equal(seat.was.a, seat.now.a) || !vec2_equal(seat.was.b, seat.now.b);
}

/* It keeps its place along a wall that only grows or shrinks, and its share of one that turns. */
static Vec2 follow(Seat seat, Vec2 place, Vec2 slid, double span) {
  Vec2 shift = vec2_sub(seat.now.a, seat.was.a);
  double length = vec2_distance(seat.was.a, seat.was.b);
  Vec2 along = segment_direction(seat.now);
  if (has_moved(seat) && vec2_distance(shift, vec2_sub(seat.now.b, seat.was.b)) < ON_LINE)
    return vec2_add(place, shift);
  if (length > span - ON_LINE && vec2_distance(along, segment_direction(seat.was)) < ON_LINE)
    return vec2_along(seat.now.a, along, vec2_dot(vec2_sub(slid, seat.now.a), along));
  return vec2_lerp(seat.now.a, seat.now.b, length ? vec2_distance(seat.was.a, place) / length : 0);
}

/* Finds a fitting its place. A corner that comes near pushes it along, so that it still leads
 * between the same rooms. FALSE if there is no room for that. */
static gboolean reseat(Reshape *self, int slot) {
  const Entity *fitting = level_get(prowl_editor_get_level(self->editor), slot);
  g_autoptr(GArray) hosts = fitting_list_hosts(self->editor, fitting);
  if (!hosts->len)
    return TRUE;
  Host first = g_array_index(hosts, Host, 0);
  Seat seat = seat_in(self, first);
  for (guint i = 1; i < hosts->len && !has_moved(seat); i++)
    seat = seat_in(self, g_array_index(hosts, Host, i));
  Vec2 middle = fitting_middle(fitting);
  Vec2 slide = self->middles ? vec2_sub(moves_map(self->middles, middle), middle) : vec2(0, 0);
  if (!has_moved(seat) && vec2_length(slide) == 0)
    return TRUE;

  double span = fitting_span(fitting, first.spot.wall);
  Vec2 place = segment_closest_point(seat.was, middle);
  Vec2 wanted = follow(seat, place, vec2_add(place, slide), span);
  Vec2 along = segment_direction(seat.now);
  double low = -INFINITY;
  double high = INFINITY;
  for (guint i = 0; i < hosts->len; i++) {
    Seat other = seat_in(self, g_array_index(hosts, Host, i));
    if (fabs(vec2_cross(segment_direction(other.now), vec2_sub(wanted, other.now.a))) >
        real_max(other.spot.wall->thickness / 2, DOOR_TOLERANCE)) {
      if (!has_moved(other))
        return TRUE; /* its walls have parted, and it stays in this one */
      continue;
    }
    double half = vec2_distance(other.was.a, other.was.b) > span - ON_LINE ? span / 2 : 0;
    Vec2 inward = segment_direction(other.now);
    double a = vec2_dot(
        vec2_sub(vec2_along(other.now.a, inward, real_min(half, vec2_distance(other.was.a, place))),
                 wanted),
        along);
    double b = vec2_dot(vec2_sub(vec2_along(other.now.b, inward,
                                            -real_min(half, vec2_distance(other.was.b, place))),
                                 wanted),
                        along);
    low = real_max(low, vec2_dot(inward, along) > 0 ? a : b);
    high = real_min(high, vec2_dot(inward, along) > 0 ? b : a);
  }
  if (low > high + ON_LINE || vec2_length(along) == 0)
    return FALSE;

  seat.spot.place = vec2_along(wanted, along, real_clamp(0, low, high));
  Vec2 shift = vec2_sub(seat.spot.place, place);
  gboolean only_shifts = vec2_distance(along, segment_direction(seat.was)) < ON_LINE &&
                         vec2_distance(place, middle) <= ON_LINE;
  if (only_shifts && vec2_length(shift) < ON_LINE / 10)
    return TRUE;
  Vec2 heading = fitting->kind == &door_kind &&
                         vec2_dot(segment_direction(seat.was),
                                  segment_direction(polygon_edge(fitting->points, 0))) < 0
                     ? vec2_scale(along, -1)
                     : along;
  fitting_put(add_change(self, slot)->after, seat.spot, span, heading);
  return TRUE;
}

static void list_fittings(const Reshape *self, Box region, Selection *fittings) {
  GridQuery query = prowl_editor_query(self->editor, region);
  for (int slot = 0; grid_next(&query, &slot);)
    if (entity_is_fitting(level_get(prowl_editor_get_level(self->editor), slot)) &&
        !find_change(self, slot) && !(self->spared && selection_has(self->spared, slot)))
      selection_add(fittings, slot);
}

static gboolean reseat_all(Reshape *self) {
  Selection fittings;
  selection_init(&fittings);
  for (guint i = 0; i < self->changes->len; i++) {
    const Entity *wall = ((const Change *)self->changes->pdata[i])->before;
    if (entity_has_walls(wall))
      list_fittings(self, entity_box(wall), &fittings);
  }
  for (int i = 0; self->middles && i < self->middles->list.count; i++)
    list_fittings(self, box_around(self->middles->list.items[i].a, 0), &fittings);
  gboolean fits = TRUE;
  SELECTION_FOR_EACH (slot, &fittings)
    fits = fits && reseat(self, slot);
  selection_clear(&fittings);
  return fits;
}

static gboolean touches_face(const Entity *wall, Vec2 place) {
  return vec2_distance(wall_spot_nearest(wall, place).place, place) <=
         wall->thickness / 2 + MOUNTED_REACH;
}

/* Of two rooms that share a wall, it hangs in the one that it stands in. */
static gboolean hangs_on(const Reshape *self, const Entity *entity, const Entity *wall) {
  if (!entity->kind->mount || !reshape_may_move(self->editor, entity) ||
      (self->middles && moves_has(self->middles, entity->position)) || /* the caller moves it */
      !touches_face(wall, entity->position))
    return FALSE;
  const Entity *room =
      level_get(prowl_editor_get_level(self->editor),
                section_room(prowl_editor_find_section(self->editor, entity, SECTION_ROOM)));
  return wall->kind != &room_kind || polygon_contains(wall->points, entity->position) || !room ||
         !touches_face(room, entity->position);
}

/* A camera or a switch stays on the face of its wall. */
static void remount(Reshape *self, int slot, const Change *wall) {
  Vec2 position = level_get(prowl_editor_get_level(self->editor), slot)->position;
  WallSpot spot = wall_spot_nearest(wall->before, position);
  Seat seat = seat_in(self, (Host){.slot = wall->slot, .spot = spot});
  if (!has_moved(seat) || vec2_equal(seat.now.a, seat.now.b))
    return;
  Vec2 along = segment_direction(seat.now);
  double out = vec2_cross(segment_direction(seat.was), vec2_sub(position, spot.place));
  double length = vec2_distance(seat.now.a, seat.now.b);
  double margin = real_min(fabs(out), length / 2);
  double share = vec2_dot(vec2_sub(follow(seat, spot.place, spot.place, 0), seat.now.a), along);
  Vec2 moved = tidy_point(
      vec2_along(vec2_along(seat.now.a, along, real_clamp(share, margin, length - margin)),
                 vec2_left(along), out));
  if (!vec2_equal(moved, position))
    add_change(self, slot)->after->position = moved;
}

static void remount_all(Reshape *self) {
  for (guint i = 0; i < self->changes->len; i++) {
    const Change *wall = self->changes->pdata[i];
    if (!entity_has_walls(wall->before))
      continue;
    GridQuery query =
        prowl_editor_query(self->editor, box_grow(entity_box(wall->before), MOUNTED_REACH));
    for (int slot = 0; grid_next(&query, &slot);)
      if (!find_change(self, slot) && !(self->spared && selection_has(self->spared, slot)) &&
          hangs_on(self, level_get(prowl_editor_get_level(self->editor), slot), wall->before))
        remount(self, slot, wall);
  }
}

/* Points that have come together become one. */
static void merge_twins(Entity *entity) {
  Polygon *line = &entity->points;
  int kept = MIN(line->count, 1);
  for (int i = 1; i < line->count; i++)
    if (vec2_distance(line->points[i], line->points[kept - 1]) > ON_LINE)
      line->points[kept++] = line->points[i];
  if (entity->kind->shape != SHAPE_LINE && kept > 1 &&
      vec2_distance(line->points[0], line->points[kept - 1]) <= ON_LINE)
    kept--;
  line->count = kept;
}

/* Whether two edges that aren't neighbours meet. */
static gboolean touches_itself(Polygon outline) {
  Grid grid = {0};
  gboolean touches = FALSE;
  for (int i = 0; i < outline.count && !touches; i++) {
    Segment edge = polygon_edge(outline, i);
    GridQuery query = grid_query(&grid, box_grow(segment_box(edge), ON_LINE));
    for (int j = 0; !touches && grid_next(&query, &j);)
      touches = j != i - 1 && j != (i + 1) % outline.count &&
                segment_distance(edge, polygon_edge(outline, j)) <= ON_LINE;
    grid_put(&grid, i, segment_box(edge));
  }
  grid_clear(&grid);
  return touches;
}

/* A room that crosses itself already may be dragged any way, so that it can be mended. */
static gboolean is_sound(const Entity *before, const Entity *after) {
  const Field *field = record_type_find(&after->kind->type, "points");
  if (!field)
    return TRUE;
  if (after->points.count < field->min || after->points.count > field->max ||
      !box_encloses(box_around(vec2(0, 0), LIMIT_COORDINATE), polygon_box(after->points)))
    return FALSE;
  if (after->kind->shape == SHAPE_LINE)
    return TRUE;
  double area = polygon_signed_area(after->points);
  return fabs(area) > ON_LINE &&
         (after->kind != &room_kind ||
          (area * polygon_signed_area(before->points) > 0 && !touches_itself(after->points)) ||
          touches_itself(before->points));
}

gboolean reshape_apply(Reshape *self) {
  const Level *level = prowl_editor_get_level(self->editor);
  if (!reseat_all(self))
    return FALSE;
  remount_all(self);
  for (guint i = 0; i < self->changes->len; i++) {
    const Change *change = self->changes->pdata[i];
    merge_twins(change->after);
    if (!is_sound(level_get(level, change->slot), change->after))
      return FALSE;
  }
  for (guint i = 0; i < self->changes->len; i++) {
    const Change *change = self->changes->pdata[i];
    Entity *entity = prowl_document_edit(prowl_editor_get_document(self->editor), change->slot);
    entity->position = change->after->position;
    if (change->after->points.count)
      entity_set_points(entity, change->after->points.points, change->after->points.count);
  }
  return TRUE;
}
