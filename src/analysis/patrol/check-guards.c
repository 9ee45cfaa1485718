/* route-not-convex, route-blocked, outside-own-area, starts-in-sight and starts-caught. */
#include "analysis/patrol/survey.h"

enum { STEPS_PER_SWEEP = 12 };

static void make_regular(ProwlDocument *document, const Problem *problem) {
  GuardEntity *guard = prowl_document_edit(document, problem->slot);
  route_make_regular(&guard->route,
                     CLAMP(guard->route.steps.count, ROUTE_MIN_SIDES, ROUTE_MAX_SIDES));
}

static void check_polygon(Review *review, int slot, const GuardEntity *guard) {
  static const Fix fix = {N_("Even Out Its Sides"), make_regular};
  Polygon corners = guard_route_corners(guard, 0);
  if (corners.count != guard->route.steps.count || corners.count > ROUTE_MAX_SIDES ||
      !polygon_is_strictly_convex(corners))
    review_report(review, "route-not-convex", SEVERITY_ERROR, slot,
                  _("The route of %s is not a closed, convex polygon of 3 to 5 sides"))
        ->fix = &fix;
  free(corners.points);
}

/* The share of a leg that a guard walks before it touches the edge of its own area from inside. */
static double share_within_area(Review *review, const GuardEntity *guard, Segment leg) {
  const Entity *area = level_get(review->level, prowl_document_find(review->lookup, guard->area));
  double share = 1;
  if (area && area->kind == &area_kind &&
      allowance_spend(&review->allowance, STEPS_PER_SWEEP * area->points.count, leg.a) &&
      polygon_contains(area->points, leg.a))
    for (int i = 0; i < area->points.count; i++)
      share =
          real_min(share, segment_sweep(leg, polygon_edge(area->points, i), guard->entity.radius));
  return share;
}

static void check_clearance(Review *review, int slot, const GuardEntity *guard) {
  const Survey *survey = review->survey;
  g_autoptr(GArray) legs = guard_route_legs(guard, 0);
  Segment leg = {guard->entity.position, guard->entity.position};
  for (guint i = 0; i < legs->len; i++) {
    leg = (Segment){leg.b, vec2_add(leg.b, g_array_index(legs, Leg, i).step)};
    double to_solid = map_sweep(&survey->world->map, leg, guard->entity.radius).share;
    double share = real_min(to_solid, share_within_area(review, guard, leg));
    if (share < 1) {
      review_report(review, "route-blocked", SEVERITY_WARNING, slot,
                    share == to_solid
                        ? _("The route of %s runs into something, so it will turn early")
                        : _("The route of %s meets the edge of its area, so it will turn early"))
          ->place = vec2_lerp(leg.a, leg.b, share);
      return;
    }
  }
}

/* A random route is meant to bump into things, and differs with the seed. */
void validate_routes(Review *review) {
  LEVEL_FOR_EACH (slot, review->level, &guard_kind) {
    const GuardEntity *guard = (const GuardEntity *)level_get(review->level, slot);
    if (guard->route.type == ROUTE_POLYGON)
      check_polygon(review, slot, guard);
    if (guard->route.type != ROUTE_RANDOM &&
        !survey_is_buried(review->survey, guard->entity.position))
      check_clearance(review, slot, guard);
  }
}

static void untie(ProwlDocument *document, const Problem *problem) {
  ((GuardEntity *)prowl_document_edit(document, problem->slot))->area = NO_ENTITY;
}

static void check_start(Review *review, int slot, int index) {
  const Survey *survey = review->survey;
  const GuardPlan *guard = &survey->plan->guards.items[index];
  Vec2 start = survey->world->player->body.position;
  Sight sight = patrol_guard_sight(survey->world, index);
  if (vec2_distance(start, guard->position) <= guard->radius + survey->plan->player.radius &&
      map_has_line_of_sight(&survey->world->map, start, guard->position))
    review_report(review, "starts-caught", SEVERITY_ERROR, slot,
                  _("%s touches the player from the very start"));
  else if (!guard->asleep && sight_covers(&sight, &survey->world->map, start) &&
           !survey_is_in_cover(survey, start))
    review_report(review, "starts-in-sight", SEVERITY_WARNING, slot,
                  _("%s senses the player from the very start"));
}

void validate_posts(Review *review) {
  static const Fix fix = {N_("Untie It"), untie};
  const Survey *survey = review->survey;
  for (int i = 0; i < survey->plan->guards.count; i++) {
    const GuardPlan *guard = &survey->plan->guards.items[i];
    int slot = prowl_document_find(review->lookup, guard->id);
    if (level_get(review->level, slot)->kind != &guard_kind || (i > 0 && guard[-1].id == guard->id))
      continue; /* a repeated id, which has its own report */
    if (guard->area != NO_INDEX &&
        !polygon_contains(survey->plan->zones.items[guard->area].outline, guard->position))
      review_report(review, "outside-own-area", SEVERITY_WARNING, slot,
                    _("%s stands outside the area that it is tied to"))
          ->fix = &fix;
    if (survey->has_player)
      check_start(review, slot, i);
  }
}
