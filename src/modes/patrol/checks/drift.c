/* route-drifts: plays the level with nobody in it, and watches the guards on polygon routes. */
#include "modes/patrol/checks/check-data.h"

/* A large or crowded level is watched for less long, so that checking it stays quick. */
enum { WATCH_TICKS = 5 * 60 * TICKS_PER_SECOND, SAMPLE_TICKS = TICKS_PER_SECOND / 2 };
enum { WATCH_STEPS = 4000000 };

#define MIN_DRIFT 0.25

typedef struct {
  int guard, slot;
  Polygon drawing;
} Watched;

static void watched_clear(gpointer watched) {
  free(((Watched *)watched)->drawing.points);
}

static GArray *list_watched(const CheckContext *context) {
  const PatrolCheckData *check_data = context->check_data;
  GArray *list = g_array_new(FALSE, FALSE, sizeof(Watched));
  g_array_set_clear_func(list, watched_clear);
  for (int i = 0; i < check_data->def->guards.count; i++) {
    const GuardDef *def = &check_data->def->guards.items[i];
    int slot = prowl_document_find(context->lookup, def->id);
    const GuardEntity *guard = (const GuardEntity *)level_get(context->level, slot);
    /* One that shares its id, starts in a wall or walks an open route has its own problem. */
    if (guard->entity.kind != &guard_kind || (i > 0 && def[-1].id == def->id) ||
        guard->route.type != ROUTE_POLYGON || !vec2_equal(def->position, guard->entity.position) ||
        guard->route.steps.count > ROUTE_MAX_SIDES ||
        route_step_corner_count(&guard->route) != guard->route.steps.count)
      continue;
    Watched watched = {i, slot, guard_route_corners(guard, 0)};
    g_array_append_val(list, watched);
  }
  return list;
}

static gboolean has_drifted(Polygon drawing, Vec2 place) {
  for (int i = 0; i < drawing.count; i++)
    if (segment_point_distance(polygon_edge(drawing, i), place) < MIN_DRIFT)
      return FALSE;
  return TRUE;
}

static void make_path(ProwlDocument *document, const Problem *problem) {
  guard_change_route_type(prowl_document_edit(document, problem->slot), ROUTE_PATH, 0);
}

static void report_drifters(CheckContext *context, GArray *watched) {
  static const Fix fix = {N_("Make It a Path"), make_path};
  const PatrolWorld *world = ((const PatrolCheckData *)context->check_data)->world;
  for (guint i = watched->len; i-- > 0;) {
    const Watched *one = &g_array_index(watched, Watched, i);
    Vec2 place = patrol_guard_body(world, one->guard)->position;
    /* One that a trigger has called away is off its route for a reason. */
    GuardState state = patrol_guard(world, one->guard)->state;
    if (state != GUARD_PATROL && state != GUARD_ASLEEP) {
      g_array_remove_index_fast(watched, i);
      continue;
    }
    if (!has_drifted(one->drawing, place))
      continue;
    Problem *problem = check_report(context, "route-drifts", SEVERITY_WARNING, one->slot,
                                    _("%s bumps into something and drifts off its drawn route"));
    problem->place = place;
    problem->fix = &fix;
    g_array_remove_index_fast(watched, i);
  }
}

void validate_drift(CheckContext *context) {
  PatrolWorld *world = ((PatrolCheckData *)context->check_data)->world;
  g_autoptr(GArray) watched = list_watched(context);
  WorkBudget work = {.interrupt = context->budget.interrupt};
  for (int tick = 1; tick <= WATCH_TICKS && watched->len > 0 && work.spent < WATCH_STEPS &&
                     !g_cancellable_is_cancelled(context->cancellable);
       tick++) {
    if (!patrol_world_tick_within(world, &work))
      return;
    if (tick % SAMPLE_TICKS == 0)
      report_drifters(context, watched);
  }
}
