/* What stands in a cover area. */
#include "base/rng.h"
#include "modes/patrol/model/looks.h"

#define SPACING 0.8

enum { MAX_THINGS = 400, VARIANTS = 3 };

/* A prism from one height to another, with its half widths at each. */
#define PART(sides, bottom, top, low, high, rgb)                                                   \
  { .prism = {(sides), (bottom), (top), {(low), (low)}, {(high), (high)}}, .colour = (rgb) }
#define BLOCK(x, y, half_x, half_y, bottom, top, rgb)                                              \
  {                                                                                                \
    .prism = {4, (bottom), (top), {(half_x), (half_y)}, {(half_x), (half_y)}},                     \
    .offset = {(x), (y)}, .colour = (rgb)                                                          \
  }

#define BUSH(name, green)                                                                          \
  {                                                                                                \
    (name), {                                                                                      \
      PART(6, 0, 0.32, 0.22, 0.38, green), PART(6, 0.32, 0.62, 0.38, 0.14, green)                  \
    }                                                                                              \
  }
#define PLANT(name, pot, green, top)                                                               \
  {                                                                                                \
    (name), {                                                                                      \
      PART(6, 0, 0.26, 0.13, 0.19, pot), PART(5, 0.26, 0.5, 0.06, 0.3, green),                     \
          PART(5, 0.5, (top), 0.3, 0.03, green)                                                    \
    }                                                                                              \
  }
#define CRATE(half, bottom, rgb) BLOCK(0, 0, half, half, bottom, (bottom) + 1.7 * (half), rgb)

static const Model models[][VARIANTS] = {
    [COVER_BUSHES] = {BUSH("bush", 0x3f9a55), BUSH("pale bush", 0x4fae5f),
                      BUSH("dark bush", 0x358a50)},
    [COVER_PLANTS] = {PLANT("fern", 0xb5653c, 0x4a9e5c, 0.72),
                      PLANT("palm", 0xd9d4c8, 0x358a50, 0.95),
                      PLANT("fig", 0x5b5f6b, 0x5cae62, 0.82)},
    [COVER_CRATES] = {{"crate",
                       {CRATE(0.3, 0, 0xb08650), BLOCK(0, 0, 0.31, 0.06, 0, 0.52, 0x7d5a32)}},
                      {"stack", {CRATE(0.28, 0, 0xa07845), CRATE(0.19, 0.476, 0xc49a62)}},
                      {"barrel",
                       {PART(8, 0, 0.3, 0.21, 0.26, 0x7d5a32),
                        PART(8, 0.3, 0.6, 0.26, 0.21, 0x8c663a)}}},
    [COVER_FURNITURE] = {{"armchair",
                          {BLOCK(0, 0, 0.26, 0.28, 0, 0.28, 0x4f6d8f),
                           BLOCK(-0.22, 0, 0.07, 0.29, 0, 0.66, 0x435d7b),
                           BLOCK(0, 0.25, 0.27, 0.05, 0, 0.42, 0x435d7b),
                           BLOCK(0, -0.25, 0.27, 0.05, 0, 0.42, 0x435d7b)}},
                         {"cabinet",
                          {BLOCK(0, 0, 0.22, 0.28, 0, 0.8, 0x8a909c),
                           BLOCK(0.22, 0, 0.02, 0.22, 0.1, 0.36, 0xb4b9c4),
                           BLOCK(0.22, 0, 0.02, 0.22, 0.44, 0.7, 0xb4b9c4)}},
                         {"desk",
                          {BLOCK(0, 0, 0.24, 0.36, 0.44, 0.5, 0x9a6a40),
                           BLOCK(0, 0.26, 0.22, 0.08, 0, 0.44, 0x7d5433),
                           BLOCK(0, -0.31, 0.22, 0.03, 0, 0.44, 0x7d5433)}}},
};

/* On a jittered grid, which covers the area evenly without looking planted. Furniture stands
 * square. */
GArray *area_furnish(const Entity *entity) {
  const AreaEntity *area = (const AreaEntity *)entity;
  GArray *things = g_array_new(FALSE, FALSE, sizeof(Furnishing));
  Box box = polygon_box(entity->points);
  Vec2 size = box_size(box);
  double spacing = real_max(
      SPACING, real_max(sqrt(size.x * size.y / MAX_THINGS), real_max(size.x, size.y) / MAX_THINGS));
  int columns = (int)real_max(round(size.x / spacing), 1);
  int rows = area->cover ? (int)real_max(round(size.y / spacing), 1) : 0;
  gboolean is_square = area->cover_style == COVER_FURNITURE;
  double jitter = is_square ? 0.03 : 0.15;
  Rng rng = rng_stream(0, entity->id, 0);
  for (int cell = 0; cell < rows * columns; cell++) {
    int row = cell / columns;
    Furnishing thing = {0};
    thing.place.x = box.min.x + size.x *
                                    (cell % columns + rng_real(&rng, 0.5 - jitter, 0.5 + jitter)) /
                                    columns;
    thing.place.y = box.min.y + size.y * (row + rng_real(&rng, 0.5 - jitter, 0.5 + jitter)) / rows;
    if (!polygon_contains(entity->points, thing.place))
      continue;
    thing.heading = is_square ? 90.0 * rng_int(&rng, 0, 3) : rng_real(&rng, 0, 360);
    thing.scale = is_square ? 1 : rng_real(&rng, 0.85, 1.2);
    thing.model = &models[area->cover_style][rng_int(&rng, 0, VARIANTS - 1)];
    g_array_append_val(things, thing);
  }
  return things;
}
