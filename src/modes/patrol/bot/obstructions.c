#include "modes/patrol/bot/obstructions.h"

#include "modes/patrol/sim/watchers.h"

void obstruction_tally_clear(ObstructionTally *tally) {
  array_free(&tally->suspects);
}

void obstruction_tally_add(ObstructionTally *tally, Obstruction obstruction, int progress) {
  if (obstruction.kind == OBSTRUCTION_NONE || progress < tally->progress)
    return;
  if (progress > tally->progress)
    tally->suspects.count = 0;
  tally->progress = progress;
  for (int i = 0; i < tally->suspects.count; i++) {
    Suspect *suspect = &tally->suspects.items[i];
    if (suspect->first.entity == obstruction.entity) {
      suspect->count++;
      return;
    }
  }
  array_push(&tally->suspects, (Suspect){.first = obstruction, .count = 1});
}

Obstruction obstruction_tally_commonest(const ObstructionTally *tally) {
  Suspect commonest = {0};
  for (int i = 0; i < tally->suspects.count; i++)
    if (tally->suspects.items[i].count > commonest.count)
      commonest = tally->suspects.items[i];
  return commonest.first;
}

int obstruction_find_watcher(const PatrolWorld *patrol) {
  int32_t id = patrol->player->caught_by;
  for (int i = 0; i < patrol->world.events.count; i++)
    if (g_str_equal(patrol->world.events.items[i].name, EVENT_PLAYER_SPOTTED))
      id = patrol->world.events.items[i].entity;
  for (int i = 0; id != NO_ENTITY && i < patrol_watcher_count(patrol); i++)
    if (patrol_watcher_id(patrol, i) == id)
      return i;
  return NO_INDEX;
}

Obstruction obstruction_of_failure(const PatrolWorld *patrol) {
  Obstruction obstruction = {.entity = NO_ENTITY, .place = patrol->player->body.position};
  int watcher = obstruction_find_watcher(patrol);
  if (watcher != NO_INDEX) {
    obstruction.kind =
        patrol_watcher_camera(patrol, watcher) < 0 ? OBSTRUCTION_GUARD : OBSTRUCTION_CAMERA;
    obstruction.entity = patrol_watcher_id(patrol, watcher);
  } else if (patrol->world.status->verdict.outcome == OUTCOME_LOST) {
    obstruction.kind = OBSTRUCTION_TRIGGER;
    obstruction.entity = patrol->world.status->verdict.entity;
  }
  return obstruction;
}

static int32_t owner_of(const PatrolDef *def, const Goal *goal) {
  switch (goal->kind) {
  case GOAL_TREASURE:
    return def->treasures.items[goal->index].id;
  case GOAL_KEY:
    return def->keys.items[goal->index].id;
  case GOAL_ENTER:
  case GOAL_LEAVE:
    return def->zones.items[goal->index].id;
  case GOAL_USE:
    return def->switches.items[goal->index].id;
  default:
    return NO_ENTITY;
  }
}

/* Where the player comes nearest to the goal's side of the roadmap, or else to the goal. */
static Vec2 find_gap(const DistanceField *to_player, const DistanceField *to_goal, Vec2 goal) {
  const Roadmap *roadmap = to_player->roadmap;
  Vec2 best = roadmap->patrol->player->body.position;
  double least = INFINITY;
  for (int i = 0; i < to_player->known.count; i++) {
    Vec2 from = roadmap->nodes.items[to_player->known.items[i]].position;
    double width = 4 * roadmap->max_edge + vec2_distance(from, goal);
    if (width < least) {
      least = width;
      best = from;
    }
    GridQuery query = grid_query(&roadmap->grid, box_around(from, 2 * roadmap->max_edge));
    for (int other = 0; grid_next(&query, &other);) {
      Segment way = {from, roadmap->nodes.items[other].position};
      width = vec2_distance(way.a, way.b);
      if (width < least && isfinite(to_goal->distance[other]) &&
          collision_is_clear(&roadmap->collision, way, RAY_RADIUS)) {
        least = width;
        best = vec2_lerp(way.a, way.b, 0.5);
      }
    }
  }
  return best;
}

Obstruction obstruction_of_dead_end(GoalChooser *chooser, Roadmap *roadmap,
                                    DistanceField *to_goal) {
  const PatrolDef *def = &roadmap->patrol->def;
  const Goal *chief = NULL;
  for (int i = 0; i < chooser->goals.count; i++) {
    const Goal *goal = &chooser->goals.items[i];
    if (owner_of(def, goal) != NO_ENTITY && (!chief || goal->purpose > chief->purpose))
      chief = goal;
  }
  if (!chief)
    return (Obstruction){0};
  for (int i = 0; i < def->doors.count; i++)
    roadmap->passable[i] = true;
  goal_nodes(*chief, roadmap, &chooser->nodes);
  distance_field_start(to_goal, &chooser->nodes, (Caution){0});
  Vec2 player = roadmap->patrol->player->body.position;
  distance_field_extend_to(to_goal, player, 0, chooser->monitor);
  Obstruction obstruction = distance_field_find_door(to_goal, player);
  if (distance_field_entry(to_goal, player).node == NO_INDEX)
    obstruction =
        (Obstruction){.kind = OBSTRUCTION_GAP,
                      .entity = owner_of(def, chief),
                      .place = find_gap(&chooser->to_player, to_goal, box_centre(chief->box))};
  roadmap_update_doors(roadmap);
  return obstruction;
}
