#include "modes/patrol/playtesters/goal-choice.h"

#define FIRST_HORIZON 20.0
/* Metres that one would go out of the way to make it dark, or for a key that may not be needed. */
#define WORTH_A_DETOUR 16.0

void goal_start_field_at_player(DistanceField *field) {
  const Roadmap *roadmap = field->roadmap;
  Vec2 place = roadmap->patrol->player->body.position;
  NodeList nodes = {0};
  GridQuery query = grid_query(&roadmap->grid, box_around(place, roadmap->max_edge));
  for (int i = 0; grid_next(&query, &i);)
    if (roadmap_is_clear(roadmap, place, roadmap->nodes.items[i].position))
      array_push(&nodes, i);
  distance_field_start(field, &nodes, (Caution){0});
  array_free(&nodes);
}

/* What a goal at that distance seems to cost. The least is chosen, and INFINITY never is. */
static double cost_of(const Persona *persona, Goal goal, double distance) {
  const double last_resort = 1e4;
  uint64_t whim = hash_int(hash_int(persona->taste, goal.kind), goal.index);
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
  default:
    return INFINITY;
  }
}

static RoadmapEntry nearest_node(const DistanceField *field, Goal goal) {
  NodeList nodes = {0};
  goal_nodes(goal, field->roadmap, &nodes);
  RoadmapEntry nearest = {NO_INDEX, INFINITY};
  for (int i = 0; i < nodes.count; i++)
    if (field->distance[nodes.items[i]] < nearest.distance)
      nearest = (RoadmapEntry){nodes.items[i], field->distance[nodes.items[i]]};
  array_free(&nodes);
  return nearest;
}

static bool is_covered(const PatrolWorld *patrol, int device, Vec2 place) {
  int camera = device - patrol->def.lights.count;
  if (camera < 0)
    return lamp_reaches(patrol->lighting.lamps.items[device], &patrol->collision, place);
  Sight sight = patrol_camera_sight(patrol, camera);
  sight.field_of_view = 360;
  return sight_senses(&sight, &patrol->collision, place);
}

/* How many nodes of the way to this one lie under what a switch would turn off. */
static int count_covered(const DistanceField *field, int node, const SwitchDef *lever) {
  const PatrolWorld *patrol = field->roadmap->patrol;
  int count = 0;
  for (; node != NO_INDEX; node = field->next[node])
    SPAN_FOR_EACH (i, lever->triggers) {
      const TriggerDef *trigger = &patrol->def.triggers.items[i];
      for (int nth = 0; trigger->effect == DO_TURN_OFF && nth < trigger_target_count(trigger);
           nth++)
        count += is_covered(patrol, trigger_target(&patrol->def, trigger, nth),
                            field->roadmap->nodes.items[node].position);
    }
  return count;
}

/* A switch is worth it if it darkens the way ahead, and can be got to without crossing as much. */
static void prefer_darkness(const DistanceField *field, const GoalList *goals, int destination,
                            Goal *chosen) {
  double least = WORTH_A_DETOUR;
  for (const Goal *goal = goals->items; goal < goals->items + goals->count; goal++) {
    if (goal->kind != GOAL_USE || goal->purpose != PURPOSE_DARKENS || goal->raises_alarm)
      continue;
    RoadmapEntry entry = nearest_node(field, *goal);
    const SwitchDef *lever = &field->roadmap->patrol->def.switches.items[goal->index];
    if (entry.distance < least && count_covered(field, destination, lever) >
                                      2 * count_covered(field, entry.node, lever) + 1) {
      least = entry.distance;
      *chosen = *goal;
    }
  }
}

bool goal_choose(DistanceField *field, SearchMonitor *monitor, const Persona *persona,
                 Goal *chosen) {
  const PatrolWorld *patrol = field->roadmap->patrol;
  GoalList goals = {0};
  goals_list(patrol, &goals);
  goal_start_field_at_player(field);
  double least = INFINITY;
  double horizon = FIRST_HORIZON;
  int destination = NO_INDEX;
  for (bool has_more = true; has_more && least > horizon / 2;) {
    has_more = distance_field_extend(field, horizon, monitor);
    Box near = box_around(patrol->player->body.position, has_more ? horizon : INFINITY);
    for (const Goal *goal = goals.items; goal < goals.items + goals.count; goal++) {
      if (!box_overlaps(near, goal->box) || cost_of(persona, *goal, 0) >= least)
        continue;
      RoadmapEntry entry = nearest_node(field, *goal);
      if (cost_of(persona, *goal, entry.distance) < least) {
        least = cost_of(persona, *goal, entry.distance);
        destination = entry.node;
        *chosen = *goal;
      }
    }
    horizon *= 2;
  }
  if (destination != NO_INDEX && persona->uses_tools)
    prefer_darkness(field, &goals, destination, chosen);
  array_free(&goals);
  return destination != NO_INDEX;
}
