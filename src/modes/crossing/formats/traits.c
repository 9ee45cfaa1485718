#include "formats/traits.h"

#include "modes/crossing/model/kinds.h"

static GArray *boat_course(const Level *baked) {
  Vec2 moorings[2];
  crossing_get_moorings(baked, moorings);
  GArray *lines = polygon_array_new();
  Polygon course = polygon_copy((Polygon){moorings, 2});
  return g_array_append_val(lines, course);
}

const Traits crossing_traits[] = {
    {&bank_kind, .colour = 0x26a269},
    {&mooring_kind, .colour = 0x1c71d8, .ways = boat_course},
    {&standing_place_kind, .colour = 0xa86f3c},
    {0},
};
