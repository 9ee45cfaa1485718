#include "support/tiles.h"

/* A prime, so that stepping by it visits every tile in an order that jumps about the map. */
enum { STRIDE = 7919 };

Tiles tiles_scatter(GRand *rand, int size, double rock_share) {
  Tiles map = {size, g_new(Tile, (gsize)size * size)};
  for (int i = 0; i < size * size; i++)
    map.tiles[i] =
        (i % size > 3 || i / size > 3) && g_rand_double(rand) < rock_share ? TILE_ROCK : TILE_OPEN;
  return map;
}

Tiles tiles_maze(GRand *rand, int size, int blockages) {
  Tiles map = {size, g_new(Tile, (gsize)size * size)};
  for (int i = 0; i < size * size; i++)
    map.tiles[i] = TILE_ROCK;
  for (int y = 1; y < size; y += 2)
    for (int x = 1; x < size; x += 2) {
      int tile = y * size + x;
      map.tiles[tile] = TILE_OPEN;
      if (x > 1 || y > 1)
        map.tiles[y == 1 || (x > 1 && g_rand_boolean(rand)) ? tile - 1 : tile - size] = TILE_OPEN;
    }
  while (blockages-- > 0)
    map.tiles[g_rand_int_range(rand, 2 * size, size * size)] = TILE_ROCK;
  return map;
}

void tiles_flood(Tiles map) {
  static const int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  g_autofree int *pending = g_new(int, (gsize)map.size *map.size);
  int count = 0;
  map.tiles[pending[count++] = map.size + 1] = TILE_FLOODED;
  for (int i = 0; i < count; i++)
    for (int side = 0; side < 4; side++) {
      int x = pending[i] % map.size + steps[side][0];
      int y = pending[i] / map.size + steps[side][1];
      if (MIN(x, y) >= 0 && MAX(x, y) < map.size && map.tiles[y * map.size + x] == TILE_OPEN)
        map.tiles[pending[count++] = y * map.size + x] = TILE_FLOODED;
    }
}

static void add_outline(Level *level, const Kind *kind, Box box, Vec2 turn) {
  Vec2 corners[5];
  box_corners(box, corners);
  for (int i = 0; i < 4; i++)
    corners[i] = vec2_rotate(corners[i], turn);
  corners[4] = corners[0];
  Entity *entity = level_add(level, kind, vec2(0, 0));
  entity->thickness = 0;
  entity_set_points(entity, corners, kind == &wall_kind ? 5 : 4);
}

Level *tiles_to_level(Tiles map, int sparseness, double degrees) {
  Level *level = level_new(&patrol_mode);
  Vec2 turn = angle_direction(degrees);
  level_add(level, &player_kind, vec2_rotate(vec2(1.5, 1.5), turn));
  add_outline(level, &wall_kind, (Box){{0, 0}, {map.size, map.size}}, turn);
  for (int i = 0, free_tiles = 0; i < map.size * map.size; i++) {
    div_t tile = div((int)((gint64)i * STRIDE % (map.size * map.size)), map.size);
    Vec2 centre = vec2(tile.rem + 0.5, tile.quot + 0.5);
    if (map.tiles[tile.quot * map.size + tile.rem] == TILE_ROCK)
      add_outline(level, &obstacle_kind, box_around(centre, 0.5), turn);
    else if (free_tiles++ % sparseness == 0)
      level_add(level, &treasure_kind, vec2_rotate(centre, turn));
  }
  return level;
}
