#include "modes/patrol/bot/goals.h"

static Box pickup_box(const PickupDef *pickup) {
  return box_around(pickup->position, pickup->radius);
}

static void list_zone(const PatrolWorld *patrol, int index, GoalList *goals) {
  const ZoneDef *zone = &patrol->def.zones.items[index];
  bool wins = zone->is_exit && factory_count_out(&patrol->treasures) == 0;
  bool opens = false;
  SPAN_FOR_EACH (i, zone->triggers) {
    const TriggerDef *trigger = &patrol->def.triggers.items[i];
    if (patrol->trigger_spent[i])
      continue;
    wins |= trigger->effect == DO_WIN;
    opens |= trigger->effect == DO_OPEN_DOOR && trigger->target != NO_INDEX &&
             !patrol->door_open[trigger->target];
  }
  /* Whichever moment the trigger waits for, crossing the edge once or twice brings it. */
  if (wins || opens)
    array_push(goals, (Goal){.kind = patrol->in_zone[index] ? GOAL_LEAVE : GOAL_ENTER,
                             .index = index,
                             .is_means = !wins,
                             .wins = wins,
                             .box = polygon_box(zone->outline)});
}

void goals_list(const PatrolWorld *patrol, GoalList *goals) {
  const PatrolDef *def = &patrol->def;
  goals->count = 0;
  for (int i = 0; i < def->treasures.count; i++)
    if (factory_is_out(&patrol->treasures, i))
      array_push(
          goals,
          (Goal){.kind = GOAL_TREASURE, .index = i, .box = pickup_box(&def->treasures.items[i])});
  for (int i = 0; i < def->doors.count; i++) {
    int key = def->doors.items[i].key;
    if (key != NO_INDEX && !patrol->door_open[i] && factory_is_out(&patrol->keys, key))
      array_push(goals, (Goal){.kind = GOAL_KEY,
                               .index = key,
                               .is_means = true,
                               .box = pickup_box(&def->keys.items[key])});
  }
  for (int i = 0; i < def->zones.count; i++)
    list_zone(patrol, i, goals);
}

static void list_touching(const Roadmap *roadmap, const PickupDef *pickup, NodeList *nodes) {
  double range = pickup->radius + roadmap->radius;
  GridQuery query = grid_query(&roadmap->grid, box_around(pickup->position, range));
  for (int i = 0; grid_next(&query, &i);) {
    Vec2 at = roadmap->nodes.items[i].position;
    if (vec2_distance(at, pickup->position) < range * 0.98 &&
        collision_can_touch(&roadmap->collision, at, pickup->position))
      array_push(nodes, i);
  }
}

static void list_beside(const Roadmap *roadmap, Polygon outline, bool inside, NodeList *nodes) {
  GridQuery query = grid_query(&roadmap->grid, box_grow(polygon_box(outline), roadmap->max_edge));
  for (int i = 0; grid_next(&query, &i);)
    if (polygon_contains(outline, roadmap->nodes.items[i].position) == inside)
      array_push(nodes, i);
}

void goal_nodes(Goal goal, const Roadmap *roadmap, NodeList *nodes) {
  const PatrolDef *def = &roadmap->patrol->def;
  nodes->count = 0;
  if (goal.kind == GOAL_TREASURE)
    list_touching(roadmap, &def->treasures.items[goal.index], nodes);
  else if (goal.kind == GOAL_KEY)
    list_touching(roadmap, &def->keys.items[goal.index], nodes);
  else
    list_beside(roadmap, def->zones.items[goal.index].outline, goal.kind == GOAL_ENTER, nodes);
}

/* A fast player may be through a thin area within one tick. */
static bool has_just_left(const PatrolWorld *patrol, int zone) {
  for (int i = 0; i < patrol->world.events.count; i++) {
    const Event *event = &patrol->world.events.items[i];
    if (event->entity == patrol->def.zones.items[zone].id &&
        g_str_equal(event->name, EVENT_AREA_LEFT))
      return true;
  }
  return false;
}

bool goal_is_met(Goal goal, const PatrolWorld *patrol) {
  switch (goal.kind) {
  case GOAL_TREASURE:
    return !factory_is_out(&patrol->treasures, goal.index);
  case GOAL_KEY:
    return !factory_is_out(&patrol->keys, goal.index);
  case GOAL_ENTER:
    return patrol->in_zone[goal.index] || has_just_left(patrol, goal.index);
  case GOAL_LEAVE:
    return !patrol->in_zone[goal.index];
  }
  return false;
}
