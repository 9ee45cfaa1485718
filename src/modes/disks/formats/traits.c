#include "formats/traits.h"

#include "modes/disks/play/builder.h"

enum { FLIGHT_PIECES = 24 };

static GArray *flight_lines(const Level *baked) {
  DisksDef def = disks_def_from_level(baked, level_settings(baked)->seed);
  GArray *lines = polygon_array_new();
  for (int i = 0; i < def.flights.count; i++) {
    const Flight *flight = &def.flights.items[i];
    FlightProgress progress = flight_trace(flight, &def.field);
    /* One that never reaches the field may end far off the map. */
    if (!progress.entered)
      continue;
    Vec2 points[FLIGHT_PIECES + 1];
    int count = flight->gravity == 0 ? 2 : COUNT_OF(points);
    for (int point = 0; point < count; point++)
      points[point] = flight_place(flight, (double)progress.age * point / (count - 1));
    Polygon line = polygon_copy((Polygon){points, count});
    g_array_append_val(lines, line);
  }
  disks_def_clear(&def);
  return lines;
}

const Traits disks_traits[] = {
    {&sky_kind, .colour = 0x62a0ea},
    {&launcher_kind, .colour = 0xc64600, .symbol = SYMBOL_FIGURE, .ways = flight_lines},
    {0},
};
