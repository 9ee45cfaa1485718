#include "sim/lighting.h"

void lighting_clear(Lighting *lighting) {
  for (int i = 0; i < lighting->dark_areas.count; i++)
    free(lighting->dark_areas.items[i].points);
  array_free(&lighting->dark_areas);
  array_free(&lighting->lamps);
  grid_clear(&lighting->area_grid);
  grid_clear(&lighting->lamp_grid);
}

void lighting_set_budget(Lighting *lighting, WorkBudget *budget) {
  lighting->area_grid.budget = lighting->lamp_grid.budget = budget;
}

void lighting_add_dark_area(Lighting *lighting, Polygon outline) {
  grid_put(&lighting->area_grid, lighting->dark_areas.count, polygon_box(outline));
  array_push(&lighting->dark_areas, polygon_copy(outline));
}

void lighting_add_lamp(Lighting *lighting, Lamp lamp) {
  grid_put(&lighting->lamp_grid, lighting->lamps.count, box_around(lamp.position, lamp.radius));
  array_push(&lighting->lamps, lamp);
}

bool lighting_is_dark(const Lighting *lighting, Vec2 place) {
  if (lighting->is_all_dark)
    return true;
  GridQuery query = grid_query(&lighting->area_grid, box_around(place, 0));
  for (int i = 0; grid_next(&query, &i);) {
    work_budget_charge(lighting->area_grid.budget, lighting->dark_areas.items[i].count, place);
    if (polygon_contains(lighting->dark_areas.items[i], place))
      return true;
  }
  return false;
}

bool lamp_reaches(Lamp lamp, const CollisionWorld *collision, Vec2 place) {
  return vec2_distance(lamp.position, place) <= lamp.radius &&
         collision_cast_ray(collision, (Segment){lamp.position, place}, MASK_SIGHT).solid ==
             NO_SOLID;
}

bool lighting_is_lit(const Lighting *lighting, const CollisionWorld *collision, Vec2 place) {
  if (!lighting_is_dark(lighting, place))
    return true;
  GridQuery query = grid_query(&lighting->lamp_grid, box_around(place, 0));
  for (int i = 0; grid_next(&query, &i);)
    if (lighting_lamp_is_on(lighting, i) &&
        lamp_reaches(lighting->lamps.items[i], collision, place))
      return true;
  return false;
}
