/* Walls are derived by subtracting intervals along each edge. Every opening, and every door in a
 * wall, becomes a few cuts; and an edge loses each stretch that a cut, or the edge of a room that
 * outranks its own, runs along. Cuts and edges are filed in grids, so the work follows the size of
 * the level. No piece is stored: moving a corner can't tear a wall, and deleting an opening heals
 * it. */
#include "modes/patrol/model/walls.h"

#include "modes/patrol/model/gap.h"
#include "modes/patrol/model/stretch.h"

typedef struct {
  Segment line;
  double tolerance;
  gboolean spares_drawn_walls;
} Cut;

typedef struct {
  ARRAY(WallSpot) edges;
  ARRAY(Cut) cuts;
  Grid edge_grid, cut_grid;
  GArray *hosts, *stretches; /* working memory */
  Pieces *pieces;
} Derivation;

static Segment line_of(WallSpot edge) {
  return polygon_edge(edge.wall->points, edge.edge);
}

static void add_edges(Derivation *self, const Entity *wall) {
  for (int i = 0; i < entity_edge_count(wall); i++) {
    Segment line = polygon_edge(wall->points, i);
    if (vec2_equal(line.a, line.b))
      continue;
    grid_put(&self->edge_grid, self->edges.count,
             box_grow(segment_box(line), real_max(wall->thickness / 2, DOOR_TOLERANCE)));
    array_push(&self->edges, (WallSpot){.wall = wall, .edge = i});
  }
}

static void add_cuts(Derivation *self, Polygon line, Cut cut) {
  for (int i = 0; i + 1 < line.count; i++) {
    cut.line = polygon_edge(line, i);
    grid_put(&self->cut_grid, self->cuts.count, box_grow(segment_box(cut.line), cut.tolerance));
    array_push(&self->cuts, cut);
  }
}

/* The walls that a place lies in, the likeliest first. */
static void find_hosts(Derivation *self, Vec2 place) {
  g_array_set_size(self->hosts, 0);
  GridQuery query = grid_query(&self->edge_grid, box_around(place, 0));
  for (int i = 0; grid_next(&query, &i);) {
    WallSpot spot = wall_spot_on_edge(self->edges.items[i].wall, self->edges.items[i].edge, place);
    if (wall_spot_holds(spot, place))
      g_array_append_val(self->hosts, spot);
  }
  if (work_budget_spend(self->edge_grid.budget, (gint64)self->hosts->len * self->hosts->len, place))
    wall_spots_rank(self->hosts, place);
}

static gboolean runs_through(Polygon line, Vec2 point) {
  for (int i = 0; i + 1 < line.count; i++)
    if (segment_point_distance(polygon_edge(line, i), point) <= ON_LINE)
      return TRUE;
  return FALSE;
}

static gboolean is_covered(const GArray *pieces, Polygon line) {
  for (guint i = 0; i < pieces->len; i++) {
    Polygon other = g_array_index(pieces, Piece, i).line;
    if (runs_through(other, line.points[0]) && runs_through(other, line.points[line.count - 1]))
      return TRUE;
  }
  return FALSE;
}

static void add_piece(GArray *pieces, Polygon line, const Entity *wall, CollisionMask mask) {
  Piece piece = {
      .line = polygon_copy(line), .thickness = wall->thickness, .mask = mask, .wall = wall};
  g_array_append_val(pieces, piece);
}

static void cut_opening(Derivation *self, const OpeningEntity *opening) {
  GArray *pieces = pieces_open(self->pieces, &opening->entity);
  CollisionMask mask = barrier_mask(opening->barrier);
  find_hosts(self, opening->entity.position);
  for (guint i = 0; i < self->hosts->len && !work_budget_is_spent(self->cut_grid.budget); i++) {
    WallSpot host = g_array_index(self->hosts, WallSpot, i);
    double slant = vec2_cross(wall_spot_direction(host),
                              wall_spot_direction(g_array_index(self->hosts, WallSpot, 0)));
    if (fabs(slant) > PARALLEL)
      continue;
    Polygon gap = gap_around(host, opening->width, FALSE);
    /* A doorway goes on into the next wall in line. A window would leave a hole there. */
    Polygon cut = mask ? polygon_copy(gap) : gap_around(host, opening->width, TRUE);
    add_cuts(self, cut, (Cut){.tolerance = ON_LINE});
    work_budget_charge(self->cut_grid.budget, (gint64)gap.count * (pieces->len + 100), host.place);
    for (int point = 0; point < gap.count; point++)
      gap.points[point] = tidy_point(gap.points[point]);
    if (!is_covered(pieces, gap))
      add_piece(pieces, gap, host.wall, mask);
    free(gap.points);
    free(cut.points);
  }
}

static void cut_for_door(Derivation *self, const DoorEntity *door) {
  Polygon ends = door->entity.points;
  Cut cut = {.tolerance = DOOR_TOLERANCE, .spares_drawn_walls = !door->cuts_walls};
  add_cuts(self, ends, cut);
  find_hosts(self, ends.points[0]);
  cut.tolerance = ON_LINE;
  for (guint i = 0; i < self->hosts->len; i++) {
    if (vec2_distance(g_array_index(self->hosts, WallSpot, i).place, ends.points[0]) >
        DOOR_TOLERANCE)
      continue;
    Polygon arc = gap_behind_chord(g_array_index(self->hosts, WallSpot, i), ends.points[1]);
    add_cuts(self, arc, cut);
    free(arc.points);
  }
}

static void subtract(Derivation *self, Segment edge, Segment other, double tolerance) {
  Stretch shared;
  if (stretch_shared(edge, other, tolerance, &shared))
    g_array_append_val(self->stretches, shared);
}

/* Of two rooms that touch, the one with the stouter wall has it. */
static gboolean outranks(const Entity *room, const Entity *other) {
  if (room->thickness != other->thickness)
    return room->thickness > other->thickness;
  if (entity_height(room) != entity_height(other))
    return entity_height(room) > entity_height(other);
  return room->id < other->id;
}

static void find_missing(Derivation *self, const Entity *wall, Segment edge) {
  gboolean is_room = wall->kind == &room_kind;
  g_array_set_size(self->stretches, 0);
  GridQuery query = grid_query(&self->cut_grid, segment_box(edge));
  for (int i = 0; grid_next(&query, &i);)
    if (is_room || !self->cuts.items[i].spares_drawn_walls)
      subtract(self, edge, self->cuts.items[i].line, self->cuts.items[i].tolerance);
  query = grid_query(&self->edge_grid, segment_box(edge));
  for (int i = 0; is_room && grid_next(&query, &i);) {
    const Entity *other = self->edges.items[i].wall;
    if (other->kind == &room_kind && outranks(other, wall))
      subtract(self, edge, line_of(self->edges.items[i]), ON_LINE);
  }
}

static void derive(Derivation *self, const Entity *wall) {
  Chains chains = {0};
  gboolean is_whole = wall->kind != &room_kind;
  for (int i = 0; i < entity_edge_count(wall) && !work_budget_is_spent(self->cut_grid.budget);
       i++) {
    find_missing(self, wall, polygon_edge(wall->points, i));
    is_whole = is_whole && self->stretches->len == 0;
    chains_add_edge(&chains, polygon_edge(wall->points, i), self->stretches);
  }
  GArray *pieces = is_whole ? NULL : pieces_open(self->pieces, wall);
  for (int i = 0; pieces && i < chains.count; i++)
    add_piece(pieces, (Polygon){chains.items[i].items, chains.items[i].count}, wall,
              entity_mask(wall));
  chains_clear(&chains);
}

static gboolean has_cuts(const Entity *entity) {
  return entity->kind == &room_kind || entity->kind == &opening_kind ||
         (entity->kind == &door_kind && ((const DoorEntity *)entity)->cuts_walls);
}

Pieces *walls_derive(const GPtrArray *entities, WorkBudget *budget) {
  const Entity *const *list = (const Entity *const *)entities->pdata;
  g_autoptr(GArray) stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
  g_autoptr(GArray) hosts = g_array_new(FALSE, FALSE, sizeof(WallSpot));
  Derivation self = {.edge_grid.budget = budget,
                     .cut_grid.budget = budget,
                     .hosts = hosts,
                     .stretches = stretches,
                     .pieces = pieces_new()};
  guint plain = 0;
  while (plain < entities->len && !has_cuts(list[plain]))
    plain++;
  if (plain == entities->len)
    return self.pieces;

  for (guint i = 0; i < entities->len; i++)
    if (entity_has_walls(list[i]))
      add_edges(&self, list[i]);
  for (guint i = 0; i < entities->len && !work_budget_is_spent(budget); i++)
    if (list[i]->kind == &opening_kind)
      cut_opening(&self, (const OpeningEntity *)list[i]);
    else if (list[i]->kind == &door_kind)
      cut_for_door(&self, (const DoorEntity *)list[i]);
  for (guint i = 0; i < entities->len; i++)
    if (entity_has_walls(list[i]))
      derive(&self, list[i]);
  array_free(&self.edges);
  array_free(&self.cuts);
  grid_clear(&self.edge_grid);
  grid_clear(&self.cut_grid);
  return self.pieces;
}

/* Its id may move with any edit, so it names its source too. */
static Entity *wall_of(const Entity *source, const Piece *piece) {
  Entity *wall = source->kind == &wall_kind ? entity_copy(source) : entity_new(&wall_kind);
  g_autofree char *id = g_strdup_printf("%d", source->id);
  entity_set_points(wall, piece->line.points, piece->line.count);
  wall->thickness = piece->thickness;
  wall->height = piece->wall->height;
  if (source->kind == &opening_kind) {
    ((WallEntity *)wall)->barrier = ((const OpeningEntity *)source)->barrier;
    wall->name = g_strdup(source->name);
    wall->properties = members_copy(source->properties);
  }
  members_set(&wall->record.unknown, BAKED_FROM_ENTITY, MEMBER_NUMBER, id);
  return wall;
}

/* What stays under the source's own id, if anything. */
static Entity *replacement_of(const Entity *source, const GArray *pieces) {
  if (source->kind == &room_kind)
    return entity_convert(source, &area_kind);
  if (source->kind != &wall_kind || pieces->len == 0)
    return NULL;
  Entity *wall = entity_copy(source);
  Polygon line = g_array_index(pieces, Piece, 0).line;
  entity_set_points(wall, line.points, line.count);
  return wall;
}

Level *walls_expand(const Level *level, WorkBudget *budget) {
  g_autoptr(GPtrArray) entities = level_list_by_id(level);
  g_autoptr(Pieces) pieces = walls_derive(entities, budget);
  if (work_budget_is_spent(budget))
    return NULL;
  if (g_hash_table_size(pieces) == 0)
    return level_ref(level);

  Level *plain = level_snapshot(level);
  gint32 last_id = ((const Entity *)entities->pdata[entities->len - 1])->id;
  for (guint i = 0; i < entities->len; i++) {
    const Entity *source = entities->pdata[i];
    const GArray *own = pieces_find(pieces, source);
    for (guint j = source->kind == &wall_kind; own && j < own->len; j++) {
      if (!g_array_index(own, Piece, j).mask)
        continue;
      Entity *wall = wall_of(source, &g_array_index(own, Piece, j));
      /* Nothing links to a wall, so play does without ids of their own. */
      wall->id = last_id += last_id < LIMIT_ID;
      level_append(plain, wall);
    }
  }
  LEVEL_FOR_EACH (slot, level, NULL) {
    const GArray *own = pieces_find(pieces, level_get(level, slot));
    if (own) {
      entity_unref(plain->slots->pdata[slot]);
      plain->slots->pdata[slot] = replacement_of(level_get(level, slot), own);
    }
  }
  return plain;
}
