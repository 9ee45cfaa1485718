/* route-not-convex, route-blocked, outside-own-area and starts-in-sight. */
#include "analysis/patrol/survey.h"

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

static void check_clearance(Review *review, int slot, const GuardEntity *guard) {
  const Survey *survey = review->survey;
  g_autoptr(GArray) legs = guard_route_legs(guard, 0);
  Segment leg = {guard->entity.position, guard->entity.position};
  for (guint i = 0; i < legs->len; i++) {
    leg = (Segment){leg.b, vec2_add(leg.b, g_array_index(legs, Leg, i).step)};
    MapHit hit = map_sweep(&survey->world->map, leg, guard->entity.radius);
    if (hit.solid != NO_SOLID) {
      review_report(review, "route-blocked", SEVERITY_WARNING, slot,
                    _("The route of %s runs into something, so it will turn early"))
          ->place = vec2_lerp(leg.a, leg.b, hit.share);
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

static gboolean starts_in_cover(const Survey *survey) {
  Vec2 start = survey->world->player->body.position;
  for (int i = 0; i < survey->plan->zones.count; i++)
    if (survey->plan->zones.items[i].is_cover &&
        polygon_contains(survey->plan->zones.items[i].outline, start))
      return TRUE;
  return FALSE;
}

void validate_posts(Review *review) {
  static const Fix fix = {N_("Untie It"), untie};
  const Survey *survey = review->survey;
  gboolean can_be_seen = survey->has_player && !starts_in_cover(survey);
  for (int i = 0; i < survey->plan->guards.count; i++) {
    const GuardPlan *guard = &survey->plan->guards.items[i];
    Sight sight = patrol_guard_sight(survey->world, i);
    int slot = prowl_document_find(review->lookup, guard->id);
    if (level_get(review->level, slot)->kind != &guard_kind)
      continue; /* a repeated id, which has its own report */
    if (sight.area && !polygon_contains(*sight.area, guard->position))
      review_report(review, "outside-own-area", SEVERITY_WARNING, slot,
                    _("%s stands outside the area that it is tied to"))
          ->fix = &fix;
    if (can_be_seen && !guard->asleep &&
        sight_covers(&sight, &survey->world->map, survey->world->player->body.position))
      review_report(review, "starts-in-sight", SEVERITY_WARNING, slot,
                    _("%s senses the player from the very start"));
  }
}
