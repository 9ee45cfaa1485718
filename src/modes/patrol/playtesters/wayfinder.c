#include "modes/patrol/playtesters/wayfinder.h"

#include "modes/patrol/playtesters/goal-choice.h"

enum { SHORT_CUT_NODES = 3, LONGEST_REST = 30 * TICKS_PER_SECOND };

/* A metre that they dislike counts as this many more. Taste is random, in squares of this size. */
#define MAX_TASTE 1.2F
#define TASTE_CELL 5.0
#define DISLIKE_OF_RIM 8.0F
#define DISLIKE_OF_SIGHT 20.0
#define DISLIKE_OF_GUARD 100.0
#define DISLIKE_OF_CHASER 12.0

#define FIRST_HORIZON 20.0
#define BERTH 0.6
#define BERTH_DEGREES 16.0
#define WIDE_BERTH 3.0

Vec2 way_at(const Way *way, double distance) {
  for (int i = 1; i < way->count; i++) {
    double length = vec2_distance(way->points[i - 1], way->points[i]);
    if (distance < length)
      return vec2_lerp(way->points[i - 1], way->points[i], distance / length);
    distance -= length;
  }
  return way->points[way->count - 1];
}

/* Keys are too coarse for the very rim of a trap. */
static float taste_for(const Roadmap *roadmap, const Persona *persona, const RoadmapNode *node) {
  for (int i = node->first_edge; i != NO_INDEX; i = roadmap->edges.items[i].next)
    if (roadmap->edges.items[i].penalty > 0)
      return DISLIKE_OF_RIM;
  return MAX_TASTE * (float)(hash_cell(persona->taste, node->position, TASTE_CELL) % 100) / 100;
}

Wayfinder wayfinder_new(Roadmap *roadmap, SearchMonitor *monitor, const Persona *persona) {
  Wayfinder self = {.roadmap = roadmap,
                    .monitor = monitor,
                    .persona = persona,
                    .field = distance_field_new(roadmap),
                    .nodes = g_new0(NodeMemory, roadmap->nodes.count),
                    .surveys = g_new0(int32_t, patrol_watcher_count(roadmap->patrol)),
                    .dislike = g_new0(float, roadmap->nodes.count),
                    .is_due = true};
  for (int i = 0; i < roadmap->nodes.count; i++)
    self.nodes[i].taste = taste_for(roadmap, persona, &roadmap->nodes.items[i]);
  return self;
}

void wayfinder_clear(Wayfinder *self) {
  distance_field_clear(&self->field);
  g_free(self->nodes);
  g_free(self->dislike);
  g_free(self->surveys);
  array_free(&self->sources);
}

bool wayfinder_note_tick(Wayfinder *self) {
  const PatrolWorld *patrol = self->roadmap->patrol;
  bool is_met = self->has_goal && goal_is_met(self->goal, patrol);
  self->has_goal &= !is_met;
  int32_t tick = patrol->world.status->tick;
  self->is_due |=
      is_met || (!self->has_goal && tick % TICKS_PER_SECOND == 0 && tick >= self->retry_tick);
  for (int i = 0; patrol->world.events.count && i < patrol->def.doors.count; i++)
    self->is_due |= self->roadmap->passable[i] != door_is_passable(patrol, i);
  for (int i = 0; i < patrol->world.events.count; i++) {
    const char *name = patrol->world.events.items[i].name;
    self->is_light_new |= g_str_equal(name, EVENT_TURNED_ON) || g_str_equal(name, EVENT_TURNED_OFF);
  }
  return is_met;
}

void wayfinder_survey(Wayfinder *self, const GuessList *guesses) {
  const Roadmap *roadmap = self->roadmap;
  /* Under another light, other ground is watched. */
  for (int i = 0; self->is_light_new && i < roadmap->nodes.count; i++)
    self->nodes[i].times_watched = self->nodes[i].times_stood_on = 0;
  for (int i = 0; self->is_light_new && i < patrol_watcher_count(roadmap->patrol); i++)
    self->surveys[i] = 0;
  self->is_due |= self->is_light_new;
  self->is_light_new = false;
  for (const Guess *guess = guesses->items; guess < guesses->items + guesses->count; guess++) {
    if (guess->is_chasing)
      continue;
    Sight sight = patrol_watcher_sight(roadmap->patrol, guess->watcher);
    sight.eye = guess->seen.position;
    sight.facing = guess->seen.facing;
    sight.range = guess->is_watching ? real_min(sight.range, FIRST_HORIZON) : 0;
    sight.seeks_croucher = roadmap->traits.has_low_barriers;
    sight.field_of_view += BERTH_DEGREES;
    sight.dark_range += BERTH;
    sight.range += guess->is_watching * BERTH;
    self->surveys[guess->watcher]++;
    double cosine = sightlines_cosine(&sight);
    double near = 2 * roadmap->radius + BERTH;
    GridQuery query = grid_query(&roadmap->grid, box_grow(sight_box(&sight), near));
    for (int i = 0; grid_next(&query, &i);) {
      Vec2 place = roadmap->nodes.items[i].position;
      bool is_stood_on = vec2_distance(place, sight.eye) < near &&
                         patrol_watcher_camera(roadmap->patrol, guess->watcher) < 0;
      if (!is_stood_on &&
          !(sightlines_face(&sight, cosine, place) &&
            sightlines_reach(guess->sightlines, &sight, &roadmap->patrol->collision, place)))
        continue;
      NodeMemory *memory = &self->nodes[i];
      memory->watcher = memory->times_watched + memory->times_stood_on > 0 &&
                                self->surveys[memory->watcher] > self->surveys[guess->watcher]
                            ? memory->watcher
                            : guess->watcher;
      *(is_stood_on ? &memory->times_stood_on : &memory->times_watched) += 1;
    }
  }
}

static void weigh_nodes(Wayfinder *self, bool is_fleeing) {
  for (int i = 0; i < self->roadmap->nodes.count; i++) {
    const NodeMemory *memory = &self->nodes[i];
    self->dislike[i] = memory->taste;
    if (memory->times_watched + memory->times_stood_on == 0 || is_fleeing)
      continue;
    double watched = (double)memory->times_watched / self->surveys[memory->watcher];
    double stood_on = (double)memory->times_stood_on / self->surveys[memory->watcher];
    self->dislike[i] +=
        (float)(self->persona->caution * DISLIKE_OF_SIGHT * watched * (0.3 + watched) +
                DISLIKE_OF_GUARD * stood_on * stood_on);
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

void wayfinder_go_round(Wayfinder *self, const GuessList *guesses) {
  self->way.count = 0;
  if (!self->has_goal)
    return;
  weigh_nodes(self, guesses->count > 0);
  Roadmap *roadmap = self->roadmap;
  for (int nth = 0; nth < guesses->count; nth++) {
    Vec2 guard = guesses->items[nth].now;
    GridQuery query = grid_query(&roadmap->grid, box_around(guard, WIDE_BERTH));
    for (int i = 0; guesses->items[nth].is_chasing && grid_next(&query, &i);)
      self->dislike[i] +=
          (float)(DISLIKE_OF_CHASER *
                  real_max(0, WIDE_BERTH - vec2_distance(guard, roadmap->nodes.items[i].position)));
  }
  goal_nodes(self->goal, self->roadmap, &self->sources);
  distance_field_start(&self->field, &self->sources, (Caution){.dislike = self->dislike});
}

void wayfinder_rethink(Wayfinder *self) {
  wayfinder_go_round(self, &(GuessList){0});
}

static void choose_goal(Wayfinder *self) {
  roadmap_update_doors(self->roadmap);
  self->has_goal = goal_choose(&self->field, self->monitor, self->persona, &self->goal);
  self->is_due = false;
  /* Finding none takes a search of the whole level, so they try less and less often. */
  self->retry_tick =
      self->has_goal ? 0 : self->roadmap->patrol->world.status->tick + self->rest_ticks;
  self->rest_ticks =
      self->has_goal ? 0 : MIN(2 * self->rest_ticks + TICKS_PER_SECOND, LONGEST_REST);
  wayfinder_rethink(self);
}

/* It must cross nothing that the way goes round. */
static bool is_short_cut(const Wayfinder *self, Vec2 from, int node) {
  const Roadmap *roadmap = self->roadmap;
  Segment line = {from, roadmap->nodes.items[node].position};
  GridQuery query = grid_query(&roadmap->grid, box_grow(segment_box(line), roadmap->spacing / 2));
  for (int i = 0; grid_next(&query, &i);)
    if (self->dislike[i] > MAX_TASTE + 1 &&
        segment_point_distance(line, roadmap->nodes.items[i].position) < roadmap->spacing * 0.7)
      return false;
  return roadmap_is_clear(roadmap, line.a, line.b) && roadmap_penalty(roadmap, line.a, line.b) == 0;
}

/* The first node to make for. One that is underfoot would only be circled. */
static int look_ahead(const Wayfinder *self, Vec2 from, int node) {
  const Roadmap *roadmap = self->roadmap;
  const RoadmapNode *nodes = roadmap->nodes.items;
  const int32_t *next = self->field.next;
  while (next[node] != NO_INDEX &&
         vec2_distance(from, nodes[node].position) < roadmap->spacing * 0.7 &&
         collision_is_clear(&roadmap->collision, (Segment){from, nodes[next[node]].position},
                            roadmap->radius / 2))
    node = next[node];
  for (int steps = SHORT_CUT_NODES; steps > 0; steps -= 2) {
    int further = node;
    for (int step = 0; step < steps && next[further] != NO_INDEX; step++)
      further = next[further];
    if (further == node || is_short_cut(self, from, further))
      return further;
  }
  return node;
}

const Way *wayfinder_find_way(Wayfinder *self, Vec2 from) {
  if (self->is_due)
    choose_goal(self);
  Way *way = &self->way;
  if (way->count && vec2_equal(way->points[0], from))
    return way;
  way->points[0] = from;
  way->count = 1;
  int node = self->has_goal ? enter(self, from) : NO_INDEX;
  self->has_goal = node != NO_INDEX;
  if (!self->has_goal)
    return way;
  self->new_ground += !self->nodes[node].is_visited;
  self->nodes[node].is_visited = true;
  for (node = look_ahead(self, from, node); node != NO_INDEX && way->count < MAX_WAY_POINTS - 1;
       node = self->field.next[node])
    way->points[way->count++] = self->roadmap->nodes.items[node].position;
  /* They make for the thing itself, and not for the rim of its reach. */
  GoalKind kind = self->goal.kind;
  if (node == NO_INDEX && (kind == GOAL_TREASURE || kind == GOAL_KEY || kind == GOAL_USE))
    way->points[way->count++] = box_centre(self->goal.box);
  return way;
}
