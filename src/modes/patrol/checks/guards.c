/* route-not-convex, route-blocked, outside-own-area, and unknown-member for what a route of its
 * type has no use for. */
#include "modes/patrol/checks/check-data.h"

enum { STEPS_PER_SWEEP = 12 };

static void make_regular(ProwlDocument *document, const Problem *problem) {
  GuardEntity *guard = prowl_document_edit(document, problem->slot);
  route_make_regular(&guard->route,
                     CLAMP(guard->route.steps.count, ROUTE_MIN_SIDES, ROUTE_MAX_SIDES));
}

static void check_polygon(CheckContext *context, int slot, const GuardEntity *guard) {
  static const Fix fix = {N_("Even Out Its Sides"), make_regular};
  Polygon corners = guard_route_corners(guard, 0);
  if (corners.count != guard->route.steps.count || corners.count > ROUTE_MAX_SIDES ||
      !polygon_is_strictly_convex(corners))
    check_report(context, "route-not-convex", SEVERITY_ERROR, slot,
                 _("The route of %s is not a closed, convex polygon of 3 to 5 sides"))
        ->fix = &fix;
  free(corners.points);
}

/* The share of a leg that a guard walks before it touches the edge of its own area from inside. */
static double share_within_area(CheckContext *context, const GuardEntity *guard, Segment leg) {
  const Entity *area = level_get(context->level, prowl_document_find(context->lookup, guard->area));
  double share = 1;
  if (entity_is_area(area) &&
      work_budget_spend(&context->budget, STEPS_PER_SWEEP * area->points.count, leg.a) &&
      polygon_contains(area->points, leg.a))
    for (int i = 0; i < area->points.count; i++)
      share =
          real_min(share, segment_sweep(leg, polygon_edge(area->points, i), guard->entity.radius));
  return share;
}

static const char *describe_blockage(const GuardEntity *guard, gboolean is_solid) {
  if (!is_solid)
    return _("The route of %s meets the edge of its area, so it will turn early");
  return guard->route.type == ROUTE_PATH
             ? _("The path of %s runs into something, so it will go round or turn back")
             : _("The route of %s runs into something, so it will turn early");
}

static void check_clearance(CheckContext *context, int slot, const GuardEntity *guard) {
  const PatrolCheckData *check_data = context->check_data;
  g_autoptr(GArray) legs = guard_route_legs(guard, 0);
  Segment leg = {guard->entity.position, guard->entity.position};
  for (guint i = 0; i < legs->len && !work_budget_is_spent(&context->budget); i++) {
    leg = (Segment){leg.b, vec2_add(leg.b, g_array_index(legs, Leg, i).step)};
    double to_solid =
        collision_sweep(&check_data->world->guard_collision, leg, guard->entity.radius).share;
    double share = real_min(to_solid, share_within_area(context, guard, leg));
    if (share < 1) {
      check_report(context, "route-blocked", SEVERITY_WARNING, slot,
                   describe_blockage(guard, share == to_solid))
          ->place = vec2_lerp(leg.a, leg.b, share);
      return;
    }
  }
}

static void walk_steps(ProwlDocument *document, const Problem *problem) {
  ((GuardEntity *)prowl_document_edit(document, problem->slot))->route.type = ROUTE_PATH;
}

/* As with steps and no type, in a file written by hand. */
static void check_route_members(CheckContext *context, int slot, const GuardEntity *guard) {
  static const Fix fix = {N_("Make It a Path"), walk_steps};
  for (const Field *field = route_type.fields; field < route_type.fields + route_type.field_count;
       field++) {
    if (!field_is_stored(field) || field_applies(field, &guard->route) ||
        record_field_is_default(field, &guard->route))
      continue;
    g_autofree char *title = entity_title(&guard->entity);
    char *message =
        g_strdup_printf(_("%s: “route.%s” is ignored, as “route.type” is “%s”"), title, field->name,
                        record_type_find(&route_type, "type")->choices[guard->route.type].name);
    check_report_message(context, "unknown-member", SEVERITY_WARNING, slot, message)->fix =
        guard->route.type == ROUTE_NONE && guard->route.steps.count ? &fix : NULL;
    return;
  }
}

/* A random route is meant to bump into things, and differs with the seed. */
void validate_routes(CheckContext *context) {
  CHECK_FOR_EACH (slot, context, &guard_kind) {
    const GuardEntity *guard = (const GuardEntity *)level_get(context->level, slot);
    check_route_members(context, slot, guard);
    if (guard->route.type == ROUTE_POLYGON)
      check_polygon(context, slot, guard);
    if (guard->route.type != ROUTE_RANDOM &&
        !check_data_is_buried(context->check_data, &guard->entity))
      check_clearance(context, slot, guard);
  }
}

static void unlink_area(ProwlDocument *document, const Problem *problem) {
  ((GuardEntity *)prowl_document_edit(document, problem->slot))->area = NO_ENTITY;
}

void validate_posts(CheckContext *context) {
  static const Fix fix = {N_("Unlink Area"), unlink_area};
  const PatrolCheckData *check_data = context->check_data;
  for (int i = 0; i < check_data->def->guards.count && !work_budget_is_spent(&context->budget);
       i++) {
    const GuardDef *guard = &check_data->def->guards.items[i];
    int slot = prowl_document_find(context->lookup, guard->id);
    if (level_get(context->level, slot)->kind != &guard_kind ||
        (i > 0 && guard[-1].id == guard->id))
      continue; /* a repeated id, which has its own report */
    if (guard->area != NO_INDEX &&
        !polygon_contains(check_data->def->zones.items[guard->area].outline, guard->position))
      check_report(context, "outside-own-area", SEVERITY_WARNING, slot,
                   _("%s stands outside the area that it is linked to"))
          ->fix = &fix;
  }
}
