#include "modes/patrol/bot/timed-search.h"

#include "modes/patrol/bot/blockade.h"
#include "modes/patrol/bot/timetable.h"
#include "modes/patrol/sim/watchers.h"

enum {
  FIRST_WAIT = 20 * TICKS_PER_SECOND,
  WAIT_GROWTH = 3,
  LONGEST_WAIT = 180 * TICKS_PER_SECOND,
  LONGEST_WALK = 600 * TICKS_PER_SECOND,
  /* A goal counts only if the player can stay unseen for this long afterwards. */
  ESCAPE_TICKS = 6 * TICKS_PER_SECOND,
  FIRST_DELAY = 2,
  LONGEST_DELAY = 64,
  MAX_STEPS = 1 << 21,
  WORK_PER_STEP = 2,
};

/* Inputs are rounded, so a little speed is kept in hand. */
#define PACE 0.998

/* In strides: how far round the direct way it looks. */
#define DETOUR_ROOM 60.0

/* A wait, and then a walk to a node. */
typedef struct {
  int32_t parent, node;
  int32_t spell;    /* the node's interval that it arrives in */
  int32_t met_tick; /* when the goal was met on the way here, or -1 */
  Interval walk;
  int32_t delay; /* to try next, if the walk proves to be watched */
} Step;

typedef struct {
  const MoveContext *context;
  const Roadmap *roadmap;
  Timetable *timetable;
  IntervalList spells;
  Span *spells_of;       /* for each node; the first is 0 until they are known */
  ARRAY(Interval) taken; /* for each spell: the earliest arrival before the goal, and after it */
  ARRAY(Step) steps;
  Heap queue;
  Vec2 start;
} TimedSearch;

bool timed_search_applies(const PatrolWorld *patrol, Goal goal) {
  return patrol->def.player.controls == CONTROLS_DIRECT && patrol->def.player.params.speed > 0 &&
         patrol_watcher_count(patrol) > 0 &&
         (goal.kind == GOAL_TREASURE || goal.kind == GOAL_KEY || goal.kind == GOAL_ENTER);
}

static double top_step(const PatrolWorld *patrol, bool may_sprint) {
  Input gait = {.sprint = may_sprint && patrol->def.player.params.sprint_factor > 1};
  return PACE * step_length(&patrol->def.player, gait);
}

static Vec2 place_of(const TimedSearch *search, int node) {
  return node == NO_INDEX ? search->start : search->roadmap->nodes.items[node].position;
}

static Span add_spells(TimedSearch *search, Vec2 place) {
  int first = search->spells.count;
  timetable_list_safe(search->timetable, place, &search->spells);
  while (search->taken.count < search->spells.count)
    array_push(&search->taken, (Interval){.first = G_MAXINT32, .last = G_MAXINT32});
  return (Span){.first = first, .count = search->spells.count - first};
}

static int32_t *earliest_arrival(const TimedSearch *search, const Step *step) {
  Interval *taken = &search->taken.items[step->spell];
  return step->met_tick < 0 ? &taken->first : &taken->last;
}

/* An escape is looked for at once, and by whichever way stays safe the longest. */
static double cost_of(const TimedSearch *search, const Step *step) {
  if (step->met_tick >= 0)
    return -search->spells.items[step->spell].last;
  return step->walk.last + search->context->distance_field->distance[step->node] /
                               top_step(search->context->patrol, true);
}

static void offer(TimedSearch *search, Step step) {
  const Interval *spells = search->spells.items;
  if (step.walk.first > spells[search->steps.items[step.parent].spell].last ||
      step.walk.last > spells[step.spell].last ||
      *earliest_arrival(search, &step) <= step.walk.last)
    return;
  heap_push(&search->queue, search->steps.count, cost_of(search, &step));
  array_push(&search->steps, step);
}

static void offer_node(TimedSearch *search, int parent, int node) {
  if (isinf(search->context->distance_field->distance[node]))
    return;
  Step before = search->steps.items[parent];
  Vec2 from = place_of(search, before.node);
  double length = vec2_distance(from, place_of(search, node));
  if (search->spells_of[node].first == 0)
    search->spells_of[node] = add_spells(search, place_of(search, node));
  SPAN_FOR_EACH (spell, search->spells_of[node]) {
    Interval safe = search->spells.items[spell];
    if (safe.last <= before.walk.last)
      continue;
    bool may_sprint = timetable_is_deaf(search->timetable, from, 2 * search->roadmap->max_edge,
                                        MAX(before.walk.last, safe.first));
    int ticks = (int)real_clamp(ceil(length / top_step(search->context->patrol, may_sprint)), 1,
                                LONGEST_WALK);
    int departure = MAX(before.walk.last, safe.first - ticks);
    if (departure > search->spells.items[before.spell].last)
      break;
    offer(search, (Step){.parent = parent,
                         .node = node,
                         .spell = spell,
                         .met_tick = before.met_tick,
                         .walk = {departure, departure + ticks},
                         .delay = FIRST_DELAY});
  }
}

/* It opens no door, and sets off nothing harmful that the shortest way doesn't. */
static bool is_walkable(const TimedSearch *search, int from, const RoadmapEdge *edge) {
  Segment way = {place_of(search, from), place_of(search, edge->to)};
  return (edge->penalty == 0 || search->context->distance_field->next[from] == edge->to) &&
         (!edge->meets_door ||
          collision_is_clear(&search->context->patrol->collision, way, search->roadmap->radius));
}

static void expand(TimedSearch *search, int step) {
  const Roadmap *roadmap = search->roadmap;
  int node = search->steps.items[step].node;
  for (int i = roadmap->nodes.items[node].first_edge; i != NO_INDEX;
       i = roadmap->edges.items[i].next)
    if (is_walkable(search, node, &roadmap->edges.items[i]))
      offer_node(search, step, roadmap->edges.items[i].to);
}

static void set_out(TimedSearch *search) {
  const Roadmap *roadmap = search->roadmap;
  array_push(&search->steps, (Step){.parent = NO_INDEX,
                                    .node = NO_INDEX,
                                    .spell = add_spells(search, search->start).first,
                                    .met_tick = -1});
  GridQuery query = grid_query(&roadmap->grid, box_around(search->start, roadmap->max_edge));
  for (int node = 0; grid_next(&query, &node);)
    if (roadmap_is_clear(roadmap, search->start, place_of(search, node)))
      offer_node(search, 0, node);
}

/* False if its spell has been reached sooner, or it has to be put off. */
static bool take(TimedSearch *search, Step step) {
  if (*earliest_arrival(search, &step) <= step.walk.last)
    return false;
  Segment way = {place_of(search, search->steps.items[step.parent].node),
                 place_of(search, step.node)};
  if (timetable_is_safe(search->timetable, way, step.walk)) {
    *earliest_arrival(search, &step) = step.walk.last;
    return true;
  }
  step.walk = (Interval){step.walk.first + step.delay, step.walk.last + step.delay};
  step.delay += MIN(step.delay, LONGEST_DELAY);
  offer(search, step);
  return false;
}

static bool ends_the_game(const PatrolWorld *patrol, const Goal *goal) {
  return goal->purpose == PURPOSE_WINS ||
         (goal->purpose == PURPOSE_NEEDED && patrol->tally->required_left == 1 &&
          !patrol->def.has_exit);
}

/* The step that meets the goal, or NO_INDEX. */
static int find_way(TimedSearch *search) {
  const MoveContext *context = search->context;
  int escape_ticks = ends_the_game(context->patrol, context->goal) ? 0 : ESCAPE_TICKS;
  set_out(search);
  while (search->queue.count && search->steps.count < MAX_STEPS &&
         !search_monitor_should_stop(context->monitor)) {
    int index = heap_pop(&search->queue).item;
    Step *step = &search->steps.items[index];
    context->monitor->work += WORK_PER_STEP;
    if (!take(search, *step))
      continue;
    if (step->met_tick < 0 && context->distance_field->next[step->node] == NO_INDEX) {
      expand(search, index); /* in case there is no escape from here */
      step = &search->steps.items[index];
      step->met_tick = step->walk.last;
    }
    if (step->met_tick >= 0 &&
        search->spells.items[step->spell].last >= step->met_tick + escape_ticks) {
      while (search->steps.items[index].walk.last != step->met_tick)
        index = search->steps.items[index].parent;
      return index;
    }
    expand(search, index);
  }
  return NO_INDEX;
}

static Input head_for(const PatrolWorld *patrol, Vec2 place, int ticks, bool sprints) {
  Input gait = {.sprint = sprints};
  Input input = input_from_move(vec2_scale(vec2_sub(place, patrol->player->body.position),
                                           1 / (ticks * step_length(&patrol->def.player, gait))));
  input.sprint = sprints;
  return input;
}

static bool play(const TimedSearch *search, int last, GArray *inputs) {
  g_autoptr(GArray) way = g_array_new(FALSE, FALSE, sizeof(Step));
  for (int i = last; i > 0; i = search->steps.items[i].parent)
    g_array_append_val(way, search->steps.items[i]);
  const MoveContext *context = search->context;
  const PatrolWorld *patrol = context->patrol;
  bool is_met = false;
  for (int tick = 0, left = (int)way->len; left > 0; tick++) {
    const Step *step = &g_array_index(way, Step, left - 1);
    Vec2 to = place_of(search, step->node);
    double length = vec2_distance(place_of(search, search->steps.items[step->parent].node), to);
    bool sprints = ceil(length / top_step(patrol, false)) > step->walk.last - step->walk.first;
    Input input = tick < step->walk.first ? (Input){0}
                                          : head_for(patrol, to, step->walk.last - tick, sprints);
    Ending ending = move_hold(context, input, 1, inputs).ending;
    if (ending == ENDED_BADLY || patrol->world.status->verdict.outcome == OUTCOME_WON)
      return ending != ENDED_BADLY;
    is_met |= ending == ENDED_AT_GOAL;
    left -= tick + 1 == step->walk.last;
  }
  return is_met;
}

/* Otherwise every way ends badly, and looking further ahead is no help. */
static bool has_reached_end(const TimedSearch *search) {
  for (int i = 0; i < search->spells.count; i++)
    if (search->taken.items[i].first != G_MAXINT32 &&
        search->spells.items[i].last == timetable_end(search->timetable))
      return true;
  return false;
}

typedef enum { TRY_FOUND_NONE, TRY_FAILED, TRY_SUCCEEDED } TryResult;

static TryResult try_within(const MoveContext *context, int ticks, GArray *inputs) {
  g_autoptr(Timetable) timetable = timetable_new(context->patrol, ticks, context->monitor);
  const Roadmap *roadmap = context->distance_field->roadmap;
  g_autofree Span *spells_of = g_new0(Span, roadmap->nodes.count);
  TimedSearch search = {.context = context,
                        .roadmap = roadmap,
                        .timetable = timetable,
                        .spells_of = spells_of,
                        .start = context->patrol->player->body.position};
  int last = find_way(&search);
  TryResult result = TRY_FAILED;
  if (last != NO_INDEX && play(&search, last, inputs))
    result = TRY_SUCCEEDED;
  else if (last == NO_INDEX && timetable_end(timetable) == ticks && has_reached_end(&search))
    result = TRY_FOUND_NONE;
  array_free(&search.spells);
  array_free(&search.taken);
  array_free(&search.steps);
  array_free(&search.queue);
  return result;
}

static bool search_up_to(const MoveContext *context, int longest_wait, GArray *inputs) {
  const PatrolWorld *patrol = context->patrol;
  double distance =
      distance_field_entry(context->distance_field, patrol->player->body.position).distance;
  int walk = (int)real_min(distance / top_step(patrol, false), LONGEST_WALK) + ESCAPE_TICKS;
  TryResult result = TRY_FOUND_NONE;
  for (int wait = FIRST_WAIT; result == TRY_FOUND_NONE && wait <= longest_wait; wait *= WAIT_GROWTH)
    result = try_within(context, walk + wait, inputs);
  return result == TRY_SUCCEEDED;
}

typedef struct {
  Goal goal;
  int failures, passes; /* the second counts down to the next try */
} GoalRecord;

struct TimedSearcher {
  MoveContext context;
  DistanceField to_goal;
  NodeList nodes;
  ARRAY(GoalRecord) records;
  bool is_stumped;
};

TimedSearcher *timed_searcher_new(PatrolWorld *patrol, const Roadmap *roadmap,
                                  SearchMonitor *monitor) {
  TimedSearcher *searcher = g_new(TimedSearcher, 1);
  *searcher = (TimedSearcher){.context = {.patrol = patrol,
                                          .monitor = monitor,
                                          .distance_field = &searcher->to_goal,
                                          .must_hide = true,
                                          .shuns_alarm = true},
                              .to_goal = distance_field_new(roadmap)};
  return searcher;
}

void timed_searcher_free(TimedSearcher *searcher) {
  distance_field_clear(&searcher->to_goal);
  array_free(&searcher->nodes);
  array_free(&searcher->records);
  g_free(searcher);
}

static GoalRecord *record_of(TimedSearcher *searcher, Goal goal) {
  for (int i = 0; i < searcher->records.count; i++)
    if (goal_equal(searcher->records.items[i].goal, goal))
      return &searcher->records.items[i];
  array_push(&searcher->records, (GoalRecord){.goal = goal});
  return &searcher->records.items[searcher->records.count - 1];
}

bool timed_searcher_run(TimedSearcher *searcher, Goal goal, GArray *inputs) {
  GoalRecord *record = record_of(searcher, goal);
  if (record->passes > 0) {
    record->passes--;
    return false;
  }
  MoveContext context = searcher->context;
  context.goal = &goal;
  const Roadmap *roadmap = searcher->to_goal.roadmap;
  goal_nodes(goal, roadmap, &searcher->nodes);
  distance_field_start(&searcher->to_goal, &searcher->nodes, (Caution){0});
  distance_field_extend_to(&searcher->to_goal, context.patrol->player->body.position,
                           DETOUR_ROOM * roadmap->max_edge, context.monitor);
  if (blockade_bars_way(&searcher->to_goal, &searcher->nodes, context.monitor)) {
    searcher->is_stumped |= goal.purpose == PURPOSE_NEEDED;
    return false;
  }
  if (search_up_to(&context, record->failures ? LONGEST_WAIT : FIRST_WAIT * WAIT_GROWTH, inputs))
    return true;
  searcher->is_stumped |= record->failures > 1 && goal.purpose == PURPOSE_NEEDED;
  record->failures++;
  record->passes = 1 << MIN(3 * (record->failures - 1), 16);
  return false;
}

bool timed_searcher_is_stumped(const TimedSearcher *searcher) {
  return searcher->is_stumped;
}
