#include "analysis/patrol/bot-tour.h"

#include "analysis/patrol/bot-errand.h"
#include "model/limits.h"

enum { FIRST_EXPANSIONS = 400, MOST_EXPANSIONS = 40000, TRIES_PER_STOP = 3, SPARE_STOPS = 16 };

/* Each stop holds a snapshot, so beyond this many the older ones are thinned out. */
enum { MOST_STOPS = 64 };

/* In strides: how far a compass looks at first, and how far round the direct way. */
#define FIRST_HORIZON 8.0
#define DETOUR_ROOM 12.0

/* The state between two errands. */
typedef struct {
  void *snapshot;
  guint input_count;
  int sightings, treasures_left;
  int errands, tries;
} Stop;

struct Tour {
  PatrolWorld *patrol;
  Roadmap *roadmap;
  Effort *effort;
  bool must_hide;
  Rng rng;
  Compass to_goal, to_player;
  GoalList goals;
  PlaceList places;
  ARRAY(Stop) stops;
  GArray *inputs;
  int retreats;
};

static Stop *last_stop(const Tour *tour) {
  return &tour->stops.items[tour->stops.count - 1];
}

static void thin_stops(Tour *tour) {
  int kept = 0;
  for (int i = 0; i < tour->stops.count; i++)
    if (i % 2 && i < tour->stops.count / 2)
      g_free(tour->stops.items[i].snapshot);
    else
      tour->stops.items[kept++] = tour->stops.items[i];
  tour->stops.count = kept;
}

static void add_stop(Tour *tour, int sightings) {
  if (tour->stops.count == MOST_STOPS)
    thin_stops(tour);
  const World *world = &tour->patrol->world;
  Stop stop = {.snapshot = g_malloc(world->state_size),
               .input_count = tour->inputs->len,
               .sightings = sightings,
               .errands = tour->stops.count ? last_stop(tour)->errands + 1 : 0,
               .treasures_left = factory_count_out(&tour->patrol->treasures)};
  world_save(world, stop.snapshot);
  array_push(&tour->stops, stop);
}

static void keep_stops(Tour *tour, int count) {
  while (tour->stops.count > count)
    g_free(tour->stops.items[--tour->stops.count].snapshot);
}

Tour *tour_new(PatrolWorld *patrol, Roadmap *roadmap, Effort *effort, bool must_hide) {
  Tour *tour = g_new(Tour, 1);
  *tour = (Tour){.patrol = patrol,
                 .roadmap = roadmap,
                 .effort = effort,
                 .must_hide = must_hide,
                 .rng = rng_stream(patrol->plan.seed, NO_ENTITY, must_hide),
                 .to_goal = compass_new(roadmap),
                 .to_player = compass_new(roadmap),
                 .inputs = g_array_new(FALSE, FALSE, sizeof(Input))};
  add_stop(tour, 0);
  return tour;
}

void tour_free(Tour *tour) {
  keep_stops(tour, 0);
  array_free(&tour->stops);
  array_free(&tour->goals);
  array_free(&tour->places);
  compass_clear(&tour->to_goal);
  compass_clear(&tour->to_player);
  g_array_unref(tour->inputs);
  g_free(tour);
}

static void measure_from_player(Tour *tour) {
  const Roadmap *roadmap = tour->roadmap;
  Vec2 player = tour->patrol->player->body.position;
  tour->places.count = 0;
  GridQuery query = grid_query(&roadmap->grid, box_around(player, roadmap->reach));
  for (int i = 0; grid_next(&query, &i);) {
    Vec2 place = roadmap->places.items[i].position;
    if (roadmap_is_clear(roadmap, player, place))
      array_push(&tour->places, i);
  }
  compass_start(&tour->to_player, &tour->places, 0);
}

static double distance_to(Tour *tour, Goal goal) {
  double distance = INFINITY;
  goal_places(goal, tour->roadmap, &tour->places);
  for (int i = 0; i < tour->places.count; i++)
    distance = real_min(distance, tour->to_player.distance[tour->places.items[i]]);
  return distance;
}

/* The nearest, leaning to a win and away from what only opens a door; or, if loose, nearly any. */
static const Goal *best_within(Tour *tour, double horizon, bool is_loose) {
  const Roadmap *roadmap = tour->roadmap;
  Box near = box_around(tour->patrol->player->body.position,
                        horizon + 2 * roadmap->reach + roadmap->radius);
  const Goal *best = NULL;
  double lowest = INFINITY;
  for (int i = 0; i < tour->goals.count; i++) {
    const Goal *goal = &tour->goals.items[i];
    if (!box_overlaps(near, goal->box) || effort_is_over(tour->effort))
      continue;
    double distance = distance_to(tour, *goal);
    double cost = distance + roadmap->reach;
    if (is_loose)
      cost = sqrt(cost) / rng_real(&tour->rng, 0.01, 1);
    else if (goal->is_means)
      cost *= 2;
    else if (goal->wins)
      cost /= 4;
    if (cost < lowest && distance <= horizon) {
      lowest = cost;
      best = goal;
    }
  }
  return best;
}

/* After a failure the choice is wider and looser, since the order may be what is wrong. NULL if no
 * goal is in reach. */
static const Goal *choose_goal(Tour *tour) {
  goals_list(tour->patrol, &tour->goals);
  measure_from_player(tour);
  bool is_loose = last_stop(tour)->tries > 0 || (tour->retreats && rng_int(&tour->rng, 0, 3) == 0);
  double horizon = FIRST_HORIZON * tour->roadmap->reach;
  while (is_loose && horizon < LIMIT_COORDINATE &&
         rng_int(&tour->rng, 0, 3) < 1 + last_stop(tour)->tries)
    horizon *= 4;
  const Goal *best = NULL;
  while (!best && isfinite(horizon)) {
    if (!compass_extend(&tour->to_player, horizon, tour->effort))
      horizon = INFINITY;
    best = best_within(tour, horizon, is_loose);
    horizon *= 2;
  }
  return best;
}

/* Fills the compass out to the player and a way beyond. Returns the player's distance. */
static double aim_at(Tour *tour, const Goal *goal, int failures) {
  /* Of any order of magnitude, since the way round a blocked tunnel may be very long. */
  double caution = failures ? (1 << rng_int(&tour->rng, 0, MIN(3 + 2 * failures, 11))) / 32.0 : 0;
  goal_places(*goal, tour->roadmap, &tour->places);
  compass_start(&tour->to_goal, &tour->places, caution);
  Vec2 player = tour->patrol->player->body.position;
  double horizon = tour->roadmap->reach;
  while (compass_extend(&tour->to_goal, horizon, tour->effort) &&
         compass_foothold(&tour->to_goal, player).distance > horizon)
    horizon *= 1.25;
  compass_extend(&tour->to_goal, horizon + DETOUR_ROOM * tour->roadmap->reach * (1 + failures),
                 tour->effort);
  return compass_foothold(&tour->to_goal, player).distance;
}

static ErrandResult run_errand(Tour *tour, const Goal *goal) {
  int failures = last_stop(tour)->tries + tour->retreats;
  bool lures = !tour->must_hide && last_stop(tour)->tries > 0 && rng_int(&tour->rng, 0, 2) > 0;
  double distance = aim_at(tour, goal, lures && rng_int(&tour->rng, 0, 2) ? 0 : failures);
  double strides = real_min(distance / tour->roadmap->reach, tour->to_goal.known.count);
  double expansions = (FIRST_EXPANSIONS + 4 * strides) * (1 + failures);
  Mover mover = {.patrol = tour->patrol,
                 .effort = tour->effort,
                 .compass = &tour->to_goal,
                 .way_back = lures ? &tour->to_player : NULL,
                 .goal = goal,
                 .must_hide = tour->must_hide};
  return errand_run(&mover, tour->roadmap, (int)real_min(expansions, MOST_EXPANSIONS), &tour->rng,
                    tour->inputs);
}

/* Goes back 1, 2, 1, 4, 1, 2, 1, 8... stops: the mistake is usually recent, but not always. */
static void retreat(Tour *tour) {
  tour->retreats++;
  keep_stops(tour, MAX(1, tour->stops.count - (tour->retreats & -tour->retreats)));
  last_stop(tour)->tries = 1;
  for (int i = 0; i < tour->roadmap->places.count; i++)
    tour->roadmap->places.items[i].setbacks /= 2;
}

/* Doors that open and shut could keep a run going round for ever. */
static bool is_too_long(const Tour *tour) {
  const PatrolPlan *plan = &tour->patrol->plan;
  return last_stop(tour)->errands >
         plan->treasures.count + plan->keys.count + 4 * plan->triggers.count + SPARE_STOPS;
}

TourState tour_advance(Tour *tour) {
  World *world = &tour->patrol->world;
  world_restore(world, last_stop(tour)->snapshot);
  g_array_set_size(tour->inputs, last_stop(tour)->input_count);
  roadmap_update_doors(tour->roadmap);

  const Goal *goal = choose_goal(tour);
  if (!goal && tour->stops.count == 1)
    return TOUR_HOPELESS;
  if (!goal || is_too_long(tour)) {
    retreat(tour);
    return TOUR_SEARCHING;
  }
  ErrandResult result = run_errand(tour, goal);
  if (result.succeeded) {
    add_stop(tour, last_stop(tour)->sightings + result.sightings);
    return world->status->verdict.outcome == OUTCOME_WON ? TOUR_WON : TOUR_SEARCHING;
  }
  if (++last_stop(tour)->tries >= TRIES_PER_STOP)
    retreat(tour);
  return TOUR_SEARCHING;
}

const GArray *tour_inputs(const Tour *tour) {
  return tour->inputs;
}

int tour_sightings(const Tour *tour) {
  return last_stop(tour)->sightings;
}

double tour_share_done(const Tour *tour) {
  int treasures = tour->patrol->plan.treasures.count;
  return (double)(treasures - last_stop(tour)->treasures_left) / (treasures + 1);
}
