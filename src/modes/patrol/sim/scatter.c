#include "modes/patrol/sim/scatter.h"

#include "base/rng.h"
#include "modes/patrol/sim/hazards.h"
#include "modes/patrol/sim/reachability.h"

/* A field gives up after this many places in a row are of no use. Until half of them have
 * failed, it also keeps its treasures apart and away from the player's start. */
enum { MAX_FAILURES = 2000 };

/* Besides a step for each corner of the field, and a step for several pairs of them at the start.
 */
enum { STEPS_PER_TRY = 20, PAIRS_PER_STEP = 4 };

#define START_CLEARANCE 1.0

typedef struct {
  PatrolDef *def;
  const CollisionWorld *collision;
  Reachability *reachability; /* NULL without a player */
  Grid hazards;               /* the zones that lose on entering or leaving */
} Scatter;

/* A field's polygon as triangles, so that even a thin one is sampled evenly and quickly. */
typedef struct {
  Polygon outline;
  int *corners;
  double *area_so_far;
  int count;
} Sampler;

static Sampler sampler_new(Polygon outline) {
  Sampler sampler = {.outline = outline,
                     .corners = mem_alloc(outline.count, 3 * sizeof(int)),
                     .area_so_far = mem_alloc(outline.count, sizeof(double))};
  sampler.count = polygon_triangulate(outline, sampler.corners);
  double total = 0;
  for (int i = 0; i < sampler.count; i++) {
    Vec2 triangle[3];
    for (int corner = 0; corner < 3; corner++)
      triangle[corner] = outline.points[sampler.corners[3 * i + corner]];
    total += fabs(polygon_signed_area((Polygon){triangle, 3}));
    sampler.area_so_far[i] = total;
  }
  return sampler;
}

static Vec2 sampler_draw(const Sampler *sampler, Rng *rng) {
  double area = rng_real(rng, 0, sampler->area_so_far[sampler->count - 1]);
  int low = 0;
  for (int high = sampler->count - 1; low < high;) {
    int middle = (low + high) / 2;
    if (sampler->area_so_far[middle] <= area)
      low = middle + 1;
    else
      high = middle;
  }
  const int *corners = sampler->corners + (ptrdiff_t)3 * low;
  const Vec2 *points = sampler->outline.points;
  Vec2 on_far_edge = vec2_lerp(points[corners[1]], points[corners[2]], rng_real(rng, 0, 1));
  Vec2 place = vec2_lerp(points[corners[0]], on_far_edge, sqrt(rng_real(rng, 0, 1)));
  return vec2(round(place.x * 100) / 100, round(place.y * 100) / 100);
}

static bool is_crowded(const Scatter *scatter, const Grid *placed, Vec2 place, double radius) {
  int neighbour = 0;
  GridQuery query = grid_query(placed, box_around(place, radius));
  return grid_next(&query, &neighbour) ||
         (scatter->reachability && vec2_distance(place, scatter->reachability->start) <
                                       radius + scatter->def->player.radius + START_CLEARANCE);
}

static bool is_in_hazard(const Scatter *scatter, Vec2 place) {
  GridQuery query = grid_query(&scatter->hazards, box_around(place, 0));
  for (int i = 0; grid_next(&query, &i);) {
    const ZoneDef *zone = &scatter->def->zones.items[i];
    work_budget_charge(collision_budget(scatter->collision), zone->outline.count, place);
    if (polygon_contains(zone->outline, place))
      return true;
  }
  return false;
}

/* An area that loses on leaving is safe only for a player who starts in it. */
static void find_hazards(Scatter *scatter) {
  const PatrolDef *def = scatter->def;
  for (int i = 0; i < def->zones.count; i++) {
    const ZoneDef *zone = &def->zones.items[i];
    if (zone_loses(def, zone, ON_ENTER) ||
        (zone_loses(def, zone, ON_LEAVE) && !polygon_contains(zone->outline, def->level_start)))
      grid_put(&scatter->hazards, i, polygon_box(zone->outline));
  }
}

static void scatter_field(const Scatter *scatter, const FieldDef *field) {
  WorkBudget *budget = collision_budget(scatter->collision);
  int64_t corners = field->outline.count;
  if (!work_budget_spend(budget, corners * corners / PAIRS_PER_STEP,
                         polygon_centre(field->outline)))
    return;
  Sampler sampler = sampler_new(field->outline);
  Rng rng = rng_stream(scatter->def->seed, field->stream_id, STREAM_SCATTER);
  Grid placed = {.budget = budget};
  bool is_picky = true;

  for (int count = 0, failures = 0;
       sampler.count && count < field->count && failures < MAX_FAILURES; failures++) {
    is_picky = is_picky && failures < MAX_FAILURES / 2;
    Vec2 place = sampler_draw(&sampler, &rng);
    if (!work_budget_spend(budget, STEPS_PER_TRY + corners, place))
      break;
    double room = is_picky ? real_max(field->radius, scatter->def->player.radius)
                           : scatter->def->player.radius;
    if (!polygon_contains(field->outline, place) ||
        !collision_has_room(scatter->collision, place, room) ||
        (is_picky && is_crowded(scatter, &placed, place, field->radius)) ||
        is_in_hazard(scatter, place) ||
        (scatter->reachability && !reachability_stands_at(scatter->reachability, place)))
      continue;
    array_push(&scatter->def->treasures, (PickupDef){.id = field->id,
                                                     .position = place,
                                                     .radius = field->radius,
                                                     .model = field->model,
                                                     .hue = field->hue});
    grid_put(&placed, count++, box_around(place, field->radius));
    failures = 0;
  }
  grid_clear(&placed);
  free(sampler.corners);
  free(sampler.area_so_far);
}

bool scatter_treasures(PatrolDef *def, const CollisionWorld *collision) {
  if (def->fields.count == 0)
    return true;
  Reachability reachability;
  CollisionWorld fenced = {0};
  Scatter scatter = {.def = def,
                     .collision = collision,
                     .reachability = def->player.id != NO_ENTITY ? &reachability : NULL,
                     .hazards = {.budget = collision_budget(collision)}};
  find_hazards(&scatter);
  if (!scatter.reachability ||
      reachability_init(&reachability, def,
                        hazards_fence_off(def, collision, &fenced) ? &fenced : collision,
                        REACH_PESSIMISTIC)) {
    for (int i = 0; i < def->fields.count; i++)
      scatter_field(&scatter, &def->fields.items[i]);
    if (scatter.reachability)
      reachability_clear(&reachability);
  }
  collision_clear(&fenced);
  grid_clear(&scatter.hazards);
  return !collision_is_over_budget(collision);
}
