#include "support/strains.h"

enum { ROOM = 10, ENTITIES_PER_ROOM = 7 };

static Level *level_with_player(void) {
  Level *level = level_new(&patrol_mode);
  level_add(level, &player_kind, vec2(1, 1));
  return level;
}

static Entity *add_line(Level *level, const Kind *kind, Vec2 from, Vec2 to) {
  Entity *entity = level_add(level, kind, vec2(0, 0));
  entity_set_points(entity, (Vec2[]){from, to}, 2);
  return entity;
}

static Entity *add_box(Level *level, const Kind *kind, Box box) {
  Vec2 corners[4];
  box_corners(box, corners);
  Entity *entity = level_add(level, kind, vec2(0, 0));
  entity_set_points(entity, corners, 4);
  return entity;
}

static void add_ring(Level *level, Box box) {
  Vec2 corners[5];
  box_corners(box, corners);
  corners[4] = corners[0];
  entity_set_points(level_add(level, &wall_kind, vec2(0, 0)), corners, 5);
}

/* Each room has four walls, an area and a guard. One in 100 has a treasure, the rest a marker. */
static Level *make_rooms(int size) {
  Level *level = level_with_player();
  int across = (int)ceil(sqrt((double)size / ENTITIES_PER_ROOM));
  for (int i = 0; i < across * across; i++) {
    div_t room = div(i, across);
    Vec2 corner = vec2(ROOM * room.rem, ROOM * room.quot);
    for (int side = 0; side < 2; side++) {
      Vec2 along = vec2(side, !side);
      add_line(level, &wall_kind, corner, vec2_along(corner, along, 4));
      add_line(level, &wall_kind, vec2_along(corner, along, 6), vec2_along(corner, along, ROOM));
    }
    Vec2 middle = vec2_add(corner, vec2(5, 5));
    gint32 area = add_box(level, &area_kind, box_around(middle, 5))->id;
    GuardEntity *guard = (GuardEntity *)level_add(level, &guard_kind, middle);
    guard->area = area;
    guard->route.type = ROUTE_RANDOM;
    level_add(level, i % 100 == 1 ? &treasure_kind : &marker_kind, vec2_add(corner, vec2(2, 8)));
  }
  return level;
}

static Level *make_cave(int size) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  Tiles map = tiles_scatter(rand, (int)sqrt(size / 0.45), 0.3);
  tiles_flood(map);
  for (int i = 0; i < map.size * map.size; i++)
    map.tiles[i] = map.tiles[i] == TILE_FLOODED ? TILE_OPEN : TILE_ROCK;
  Level *level = tiles_to_level(map, 5, 0);
  g_free(map.tiles);
  return level;
}

static Level *make_maze(int size) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  Tiles map = tiles_maze(rand, (int)sqrt(size / 0.51) | 1, 0);
  Level *level = tiles_to_level(map, 50, 0);
  g_free(map.tiles);
  return level;
}

/* A corridor of locked doors, each with its key just before it. */
static Level *make_doors(int size) {
  Level *level = level_with_player();
  int doors = size / 2;
  add_ring(level, (Box){{0, 0}, {4 * doors + 4, 2}});
  for (int i = 1; i <= doors; i++) {
    gint32 key = level_add(level, &key_kind, vec2(4 * i - 2, 1))->id;
    ((DoorEntity *)add_line(level, &door_kind, vec2(4 * i, 0), vec2(4 * i, 2)))->key = key;
  }
  level_add(level, &treasure_kind, vec2(4 * doors + 2, 1));
  return level;
}

static Vec2 in_rows(int index, int count, double apart) {
  div_t place = div(index, (int)ceil(sqrt(count)));
  return vec2(5 + apart * place.rem, 5 + apart * place.quot);
}

static Level *make_treasures(int size) {
  Level *level = level_with_player();
  for (int i = 0; i < size; i++)
    level_add(level, &treasure_kind, in_rows(i, size, 2));
  return level;
}

static Level *make_sealed(int size) {
  Level *level = level_with_player();
  for (int i = 0; i < size / 2; i++) {
    level_add(level, &treasure_kind, in_rows(i, size / 2, 4));
    add_ring(level, box_around(in_rows(i, size / 2, 4), 1));
  }
  return level;
}

static Level *make_buried_fields(int size) {
  Level *level = level_with_player();
  for (int i = 0; i < size / 2; i++) {
    add_box(level, &obstacle_kind, box_around(in_rows(i, size / 2, 6), 2));
    add_box(level, &field_kind, box_around(in_rows(i, size / 2, 6), 1));
  }
  return level;
}

static Level *level_with_prize(void) {
  Level *level = level_with_player();
  level_add(level, &treasure_kind, vec2(-5, 1));
  return level;
}

static Level *make_guard_pile(int size) {
  Level *level = level_with_prize();
  for (int i = 0; i < size; i++)
    ((GuardEntity *)level_add(level, &guard_kind, vec2(20, 20)))->route.type = ROUTE_RANDOM;
  return level;
}

static Level *make_block_pile(int size) {
  Level *level = level_with_prize();
  for (int i = 0; i < size; i++)
    add_box(level, &obstacle_kind, box_around(vec2(-2, 1), 1));
  return level;
}

static Level *make_flat_shapes(int size) {
  Level *level = level_with_prize();
  const Kind *kinds[] = {&wall_kind, &door_kind, &obstacle_kind, &area_kind, &field_kind};
  for (int i = 0; i < size; i++) {
    const Kind *kind = kinds[i % COUNT_OF(kinds)];
    Vec2 place = in_rows(i, size, 1);
    if (kind->shape == SHAPE_POLYGON)
      add_box(level, kind, (Box){place, vec2(place.x + i % 2, place.y)});
    else
      add_line(level, kind, place, place);
  }
  return level;
}

/* A round block with a corner every 5 cm, and an exit round that. */
static Level *make_long_outlines(int size) {
  Level *level = level_with_prize();
  double radius = size * 0.05 / (2 * G_PI);
  g_autofree Vec2 *points = g_new(Vec2, size);
  for (int is_exit = 0; is_exit < 2; is_exit++) {
    for (int i = 0; i < size; i++)
      points[i] =
          vec2_along(vec2(radius + 5, 0), angle_direction(360.0 * i / size), radius + is_exit);
    entity_set_points(level_add(level, is_exit ? &exit_kind : &obstacle_kind, vec2(0, 0)), points,
                      size);
  }
  return level;
}

/* Walls that run the whole width of the map. */
static Level *make_long_walls(int size) {
  Level *level = level_with_prize();
  for (int i = 0; i < size; i++)
    add_line(level, &wall_kind, vec2(0, 5 + 2 * i), vec2(500, 5 + 2 * i));
  return level;
}

static Level *make_wilderness(int size) {
  Level *level = level_with_player();
  for (int i = 0; i < size / 100 + 1; i++)
    add_box(level, &obstacle_kind, box_around(in_rows(i, size / 100 + 1, 1000), 1));
  level_add(level, &treasure_kind, vec2(-1000, 1000));
  level_add(level, &marker_kind, vec2(-10000, -10000));
  level_add(level, &marker_kind, vec2(10000, 10000));
  return level;
}

/* A maze, and one stray wall that makes the map 20 km across. */
static Level *make_outpost(int size) {
  Level *level = make_maze(size);
  add_line(level, &wall_kind, vec2(20000, 20000), vec2(20001, 20000));
  return level;
}

const Strain strains[STRAIN_COUNT] = {
    {"rooms", make_rooms, NULL, SOLVE_SOLVED},
    {"cave", make_cave, NULL, SOLVE_SOLVED},
    {"maze", make_maze, NULL, SOLVE_SOLVED},
    {"locked-doors", make_doors, NULL, SOLVE_SOLVED},
    {"treasures", make_treasures, NULL, SOLVE_SOLVED},
    {"sealed-treasures", make_sealed, "unreachable", SOLVE_IMPOSSIBLE},
    {"buried-fields", make_buried_fields, "unreachable", SOLVE_IMPOSSIBLE},
    {"guard-pile", make_guard_pile, NULL, SOLVE_SOLVED},
    {"block-pile", make_block_pile, NULL, SOLVE_SOLVED},
    {"flat-shapes", make_flat_shapes, NULL, SOLVE_SOLVED},
    {"long-outlines", make_long_outlines, NULL, SOLVE_SOLVED},
    {"long-walls", make_long_walls, NULL, SOLVE_SOLVED},
    {"wilderness", make_wilderness, NULL, SOLVE_SOLVED},
    {"outpost", make_outpost, NULL, SOLVE_SOLVED},
};
