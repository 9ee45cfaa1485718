#include "modes/patrol/bot/goals.h"

#include "modes/patrol/sim/sound.h"
#include "modes/patrol/sim/using.h"
#include "modes/patrol/sim/watchers.h"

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

static bool can_use(const PatrolWorld *patrol, Vec2 place, int index) {
  Usable usable = using_find(patrol, place);
  return usable.type == USABLE_SWITCH && usable.index == index;
}

static bool suits(Goal goal, const Roadmap *roadmap, Vec2 place) {
  const PatrolWorld *patrol = roadmap->patrol;
  if (goal.kind == GOAL_USE)
    return vec2_distance(place, box_centre(goal.box)) < USE_RANGE * 0.98 &&
           can_use(patrol, place, goal.index);
  if (goal.kind == GOAL_BE_SPOTTED) {
    Sight sight = patrol_watcher_sight(patrol, goal.index);
    sight.seeks_croucher = false;
    return sight_senses(&sight, &patrol->collision, place);
  }
  if (goal.kind == GOAL_AWAIT_DOOR)
    return collision_has_room(&patrol->collision, place, roadmap->radius);
  return roadmap_is_clear(roadmap, box_centre(goal.box), place);
}

static void list_suitable(Goal goal, const Roadmap *roadmap, NodeList *nodes) {
  GridQuery query = grid_query(&roadmap->grid, box_grow(goal.box, roadmap->max_edge));
  for (int i = 0; grid_next(&query, &i);)
    if (suits(goal, roadmap, roadmap->nodes.items[i].position))
      array_push(nodes, i);
}

void goal_nodes(Goal goal, const Roadmap *roadmap, NodeList *nodes) {
  const PatrolDef *def = &roadmap->patrol->def;
  nodes->count = 0;
  if (goal.has_stand)
    array_push(nodes, goal.stand);
  else if (goal.kind == GOAL_TREASURE)
    list_touching(roadmap, &def->treasures.items[goal.index], nodes);
  else if (goal.kind == GOAL_KEY)
    list_touching(roadmap, &def->keys.items[goal.index], nodes);
  else if (goal.kind == GOAL_ENTER || goal.kind == GOAL_LEAVE)
    list_beside(roadmap, def->zones.items[goal.index].outline, goal.kind == GOAL_ENTER, nodes);
  else
    list_suitable(goal, roadmap, nodes);
}

static bool would_be_heard(Goal goal, const PatrolWorld *patrol) {
  return sound_reaches(patrol, using_landing(patrol, patrol->player->body.position, goal.aim),
                       patrol_guard_body(patrol, goal.index)->position,
                       patrol->def.guards.items[goal.index].params.hearing_radius);
}

bool goal_acts(Goal goal, const Roadmap *roadmap, Input *input) {
  const PatrolWorld *patrol = roadmap->patrol;
  Vec2 place = patrol->player->body.position;
  if (patrol->world.status->tick < goal.due_tick ||
      (goal.has_stand &&
       vec2_distance(place, roadmap->nodes.items[goal.stand].position) > roadmap->radius / 4))
    return false;
  input->use = goal.kind == GOAL_USE && can_use(patrol, place, goal.index);
  if (goal.kind == GOAL_THROW && would_be_heard(goal, patrol))
    input->throw_at = aim_at_place(goal.aim);
  return input_acts_once(*input);
}

static bool has_just(const PatrolWorld *patrol, const char *name, int32_t entity) {
  for (int i = 0; i < patrol->world.events.count; i++) {
    const Event *event = &patrol->world.events.items[i];
    if (event->entity == entity && g_str_equal(event->name, name))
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
  case GOAL_ENTER: /* a fast player may be through a thin area within one tick */
    return patrol->in_zone[goal.index] ||
           has_just(patrol, EVENT_AREA_LEFT, patrol->def.zones.items[goal.index].id);
  case GOAL_LEAVE:
    return !patrol->in_zone[goal.index];
  case GOAL_USE:
    return patrol->switch_used_tick[goal.index] == patrol->world.status->tick;
  case GOAL_THROW:
    return patrol->player->last_throw.tick == patrol->world.status->tick;
  case GOAL_BE_SPOTTED:
    return has_just(patrol, EVENT_PLAYER_SPOTTED, patrol_watcher_id(patrol, goal.index));
  case GOAL_AWAIT_DOOR:
    return patrol->door_open[goal.index];
  case GOAL_AWAIT_TICK:
    return patrol->world.status->tick >= goal.due_tick;
  }
  return false;
}
