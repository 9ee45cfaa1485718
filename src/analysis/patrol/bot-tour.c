#include "analysis/patrol/bot-tour.h"

#include "analysis/patrol/bot-errand.h"

enum { FIRST_EXPANSIONS = 400, MOST_EXPANSIONS = 40000, TRIES_PER_STOP = 3, SPARE_STOPS = 16 };

/* The state between two errands. */
typedef struct {
  void *snapshot;
  guint input_count;
  int sightings, treasures_left;
  int tries;
} Stop;

struct Tour {
  PatrolWorld *patrol;
  Roadmap *roadmap;
  Effort *effort;
  bool must_hide;
  Rng rng;
  Compass compass;
  GoalList goals;
  PlaceList places;
  ARRAY(Stop) stops;
  GArray *inputs;
  int retreats;
};

static Stop *last_stop(const Tour *tour) {
  return &tour->stops.items[tour->stops.count - 1];
}

static void add_stop(Tour *tour, int sightings) {
  const World *world = &tour->patrol->world;
  Stop stop = {.snapshot = g_malloc(world->state_size),
               .input_count = tour->inputs->len,
               .sightings = sightings,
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
                 .compass = compass_new(roadmap),
                 .inputs = g_array_new(FALSE, FALSE, sizeof(Input))};
  add_stop(tour, 0);
  return tour;
}

void tour_free(Tour *tour) {
  keep_stops(tour, 0);
  array_free(&tour->stops);
  array_free(&tour->goals);
  array_free(&tour->places);
  compass_clear(&tour->compass);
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
  compass_fill(&tour->compass, &tour->places, 0, tour->effort);
}

static double distance_to(Tour *tour, Goal goal) {
  double distance = INFINITY;
  goal_places(goal, tour->roadmap, &tour->places);
  for (int i = 0; i < tour->places.count; i++)
    distance = real_min(distance, tour->compass.distance[tour->places.items[i]]);
  return distance;
}

/* At first the nearest, leaning to a win and away from what only opens a door. After a failure
 * the choice is looser, since the order may be what is wrong. NULL if none is in reach. */
static const Goal *choose_goal(Tour *tour) {
  goals_list(tour->patrol, &tour->goals);
  measure_from_player(tour);
  bool is_loose = last_stop(tour)->tries > 0 || (tour->retreats && rng_int(&tour->rng, 0, 3) == 0);
  const Goal *best = NULL;
  double lowest = INFINITY;
  for (int i = 0; i < tour->goals.count && !effort_is_over(tour->effort); i++) {
    const Goal *goal = &tour->goals.items[i];
    double cost = distance_to(tour, *goal) + tour->roadmap->reach;
    if (is_loose)
      cost = sqrt(cost) / rng_real(&tour->rng, 0.01, 1);
    else if (goal->is_means)
      cost *= 2;
    else if (goal->wins)
      cost /= 4;
    if (cost < lowest) {
      lowest = cost;
      best = goal;
    }
  }
  return best;
}

static ErrandResult run_errand(Tour *tour, const Goal *goal) {
  int failures = last_stop(tour)->tries + tour->retreats;
  double caution = failures ? rng_real(&tour->rng, 0, 1) : 0;
  goal_places(*goal, tour->roadmap, &tour->places);
  compass_fill(&tour->compass, &tour->places, caution * caution, tour->effort);

  Foothold start = compass_foothold(&tour->compass, tour->patrol->player->body.position);
  double strides = real_min(start.distance / tour->roadmap->reach, tour->roadmap->places.count);
  double expansions = (FIRST_EXPANSIONS + 4 * strides) * (1 + failures);
  Mover mover = {tour->patrol, tour->effort, &tour->compass, goal, tour->must_hide};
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
  return tour->stops.count >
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
