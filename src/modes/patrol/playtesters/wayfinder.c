#include "modes/patrol/playtesters/wayfinder.h"

enum { MAX_TASTE = 2, MAX_DISLIKE = 8, SHORT_CUT_NODES = 4 };

#define TASTE_CELL 5.0
#define COST_OF_DISLIKE 0.6
#define FIRST_HORIZON 20.0
#define BERTH 0.6
/* Metres that one would go out of the way to make it dark, or to open what may not be needed. */
#define WORTH_A_DETOUR 14.0

Vec2 way_at(const Way *way, double distance) {
  for (int i = 1; i < way->count; i++) {
    double length = vec2_distance(way->points[i - 1], way->points[i]);
    if (distance < length)
      return vec2_lerp(way->points[i - 1], way->points[i], distance / length);
    distance -= length;
  }
  return way->points[way->count - 1];
}

Wayfinder wayfinder_new(Roadmap *roadmap, SearchMonitor *monitor, const Persona *persona) {
  return (Wayfinder){.roadmap = roadmap,
                     .monitor = monitor,
                     .persona = persona,
                     .field = distance_field_new(roadmap),
                     .nodes = g_new0(NodeMemory, roadmap->nodes.count),
                     .surveys = g_new0(int32_t, patrol_watcher_count(roadmap->patrol)),
                     .is_due = true};
}

void wayfinder_clear(Wayfinder *self) {
  distance_field_clear(&self->field);
  g_free(self->nodes);
  g_free(self->surveys);
  array_free(&self->goals);
  array_free(&self->sources);
}

bool wayfinder_note_tick(Wayfinder *self) {
  const PatrolWorld *patrol = self->roadmap->patrol;
  bool is_met = self->has_goal && goal_is_met(self->goal, patrol);
  self->has_goal &= !is_met;
  self->is_due |= is_met || (!self->has_goal && patrol->world.status->tick % TICKS_PER_SECOND == 0);
  for (int i = 0; patrol->world.events.count && i < patrol->def.doors.count; i++)
    self->is_due |= self->roadmap->passable[i] != door_is_passable(patrol, i);
  return is_met;
}

void wayfinder_survey(Wayfinder *self, const GuessList *guesses) {
  const Roadmap *roadmap = self->roadmap;
  for (const Guess *guess = guesses->items; guess < guesses->items + guesses->count; guess++) {
    if (guess->is_chasing)
      continue;
    Sight sight = patrol_watcher_sight(roadmap->patrol, guess->watcher);
    sight.eye = guess->seen.position;
    sight.facing = guess->seen.facing;
    sight.range = guess->is_watching ? real_min(sight.range, FIRST_HORIZON) : 0;
    sight.seeks_croucher = roadmap->traits.has_low_barriers;
    self->surveys[guess->watcher]++;
    double near = 2 * roadmap->radius + BERTH;
    GridQuery query = grid_query(&roadmap->grid, box_grow(sight_box(&sight), near));
    for (int i = 0; grid_next(&query, &i);) {
      Vec2 place = roadmap->nodes.items[i].position;
      if (vec2_distance(place, sight.eye) < near ||
          sight_senses(&sight, &roadmap->patrol->collision, place)) {
        self->nodes[i].watcher = guess->watcher;
        self->nodes[i].times_watched++;
      }
    }
  }
}

static void weigh_nodes(Wayfinder *self) {
  for (int i = 0; i < self->roadmap->nodes.count; i++) {
    RoadmapNode *node = &self->roadmap->nodes.items[i];
    const NodeMemory *memory = &self->nodes[i];
    node->failures =
        (int32_t)(hash_cell(self->persona->taste, node->position, TASTE_CELL) % (MAX_TASTE + 1));
    if (memory->times_watched)
      node->failures += (int32_t)real_min(
          MAX_DISLIKE, 1 + 2 * MAX_DISLIKE * self->persona->caution * memory->times_watched /
                               self->surveys[memory->watcher]);
  }
}

/* Fills the field far enough to hold the place, and some way beyond. */
static int enter(Wayfinder *self, Vec2 place) {
  RoadmapEntry entry = distance_field_entry(&self->field, place);
  for (bool has_more = true; entry.node == NO_INDEX && has_more && self->field.frontier.count;) {
    has_more = distance_field_extend(
        &self->field, self->field.frontier.items[0].cost + FIRST_HORIZON, self->monitor);
    entry = distance_field_entry(&self->field, place);
  }
  if (entry.node != NO_INDEX && self->field.frontier.count &&
      self->field.frontier.items[0].cost < entry.distance) {
    distance_field_extend(&self->field, entry.distance + FIRST_HORIZON / 2, self->monitor);
    entry = distance_field_entry(&self->field, place);
  }
  return entry.node;
}

void wayfinder_rethink(Wayfinder *self) {
  if (!self->has_goal)
    return;
  weigh_nodes(self);
  goal_nodes(self->goal, self->roadmap, &self->sources);
  distance_field_start(&self->field, &self->sources, (Caution){.per_failure = COST_OF_DISLIKE});
}

/* What a goal at that distance seems to cost. The least is chosen, and INFINITY never is. */
static double cost_of(const Wayfinder *self, Goal goal, double distance) {
  const double last_resort = 1e4;
  uint64_t whim = hash_int(hash_int(self->persona->taste, goal.kind), goal.index);
  double cost =
      distance * (0.7 + 0.6 * (double)(whim % 100) / 100) + (goal.raises_alarm ? last_resort : 0);
  bool is_near = distance < WORTH_A_DETOUR;
  if (goal.kind == GOAL_BE_SPOTTED || goal.kind == GOAL_AWAIT_DOOR || goal.kind == GOAL_AWAIT_TICK)
    return goal.purpose >= PURPOSE_EXPOSES
               ? cost + (goal.kind == GOAL_BE_SPOTTED ? 3 : 1) * last_resort / 2
               : INFINITY;
  switch (goal.purpose) {
  case PURPOSE_WINS:
  case PURPOSE_NEEDED:
    return cost;
  case PURPOSE_OPENS:
    return goal.kind == GOAL_KEY && is_near ? cost : cost + last_resort / 4;
  case PURPOSE_EXPOSES:
    return cost + 2 * last_resort;
  case PURPOSE_DARKENS:
    return self->persona->uses_tools && is_near && !goal.raises_alarm ? cost / 4 : INFINITY;
  default:
    return INFINITY;
  }
}

void wayfinder_list_nodes_at(const Roadmap *roadmap, Vec2 place, NodeList *nodes) {
  nodes->count = 0;
  GridQuery query = grid_query(&roadmap->grid, box_around(place, roadmap->max_edge));
  for (int i = 0; grid_next(&query, &i);)
    if (roadmap_is_clear(roadmap, place, roadmap->nodes.items[i].position))
      array_push(nodes, i);
}

static void choose_goal(Wayfinder *self) {
  const PatrolWorld *patrol = self->roadmap->patrol;
  roadmap_update_doors(self->roadmap);
  goals_list(patrol, &self->goals);
  wayfinder_list_nodes_at(self->roadmap, patrol->player->body.position, &self->sources);
  distance_field_start(&self->field, &self->sources, (Caution){0});
  double least = INFINITY;
  double horizon = FIRST_HORIZON;
  for (bool has_more = true; has_more && least > horizon / 2; horizon *= 2) {
    has_more = distance_field_extend(&self->field, horizon, self->monitor);
    Box near = box_around(patrol->player->body.position, has_more ? horizon : INFINITY);
    for (const Goal *goal = self->goals.items; goal < self->goals.items + self->goals.count;
         goal++) {
      if (!box_overlaps(near, goal->box) || cost_of(self, *goal, 0) >= least)
        continue;
      goal_nodes(*goal, self->roadmap, &self->sources);
      double distance = INFINITY;
      for (int i = 0; i < self->sources.count; i++)
        distance = real_min(distance, self->field.distance[self->sources.items[i]]);
      if (cost_of(self, *goal, distance) < least) {
        least = cost_of(self, *goal, distance);
        self->goal = *goal;
      }
    }
  }
  self->has_goal = !isinf(least);
  self->is_due = false;
  wayfinder_rethink(self);
}

static bool is_short_cut(const Roadmap *roadmap, Vec2 from, int node) {
  const RoadmapNode *to = &roadmap->nodes.items[node];
  return to->failures <= MAX_TASTE && roadmap_is_clear(roadmap, from, to->position) &&
         roadmap_penalty(roadmap, from, to->position) == 0;
}

Way wayfinder_find_way(Wayfinder *self, Vec2 from) {
  const Roadmap *roadmap = self->roadmap;
  if (self->is_due)
    choose_goal(self);
  Way way = {{from}, 1};
  int node = self->has_goal ? enter(self, from) : NO_INDEX;
  if (node == NO_INDEX) {
    self->has_goal = false;
    return way;
  }
  self->new_ground += !self->nodes[node].is_visited;
  self->nodes[node].is_visited = true;
  const int32_t *next = self->field.next;
  for (int cut = 0; cut < SHORT_CUT_NODES && next[node] != NO_INDEX; cut++) {
    bool is_passed =
        vec2_distance(from, roadmap->nodes.items[node].position) < roadmap->spacing * 0.7 &&
        collision_is_clear(&roadmap->collision,
                           (Segment){from, roadmap->nodes.items[next[node]].position},
                           roadmap->radius / 2);
    if (!is_passed && !is_short_cut(roadmap, from, next[node]))
      break;
    node = next[node];
  }
  for (; node != NO_INDEX && way.count < MAX_WAY_POINTS - 1; node = next[node])
    way.points[way.count++] = roadmap->nodes.items[node].position;
  /* They make for the thing itself, and not for the rim of its reach. */
  if (node == NO_INDEX && (self->goal.kind == GOAL_TREASURE || self->goal.kind == GOAL_KEY ||
                           self->goal.kind == GOAL_USE))
    way.points[way.count++] = box_centre(self->goal.box);
  return way;
}
