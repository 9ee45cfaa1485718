#include "modes/patrol/sim/player.h"

#include "base/angle.h"
#include "modes/patrol/sim/triggers.h"

#define LONGEST_STRIDE 2.0

/* The direction to go, no longer than 1. */
static Vec2 steer(Player *player, const PlayerDef *def, Input input) {
  Vec2 stick = vec2((double)input.x / INPUT_FULL, (double)input.y / INPUT_FULL);
  if (def->controls == CONTROLS_TANK) {
    player->heading =
        angle_wrap(player->heading - stick.x * def->params.turn_speed / TICKS_PER_SECOND);
    player->body.facing = angle_direction(player->heading);
    return vec2_scale(player->body.facing, stick.y);
  }
  if (input.x || input.y)
    player->body.facing = vec2_unit(stick);
  return vec2_length(stick) > 1 ? player->body.facing : stick;
}

/* A game's own controller is taken at its word. The player touches what lies between the two places
 * only if they could have walked there. */
static Slide put(PatrolWorld *self, Input input) {
  Body *body = &self->player->body;
  Box bounds = self->def.bounds;
  Vec2 place = aim_place(input.commands.place);
  Segment way = {body->position, vec2(real_clamp(place.x, bounds.min.x, bounds.max.x),
                                      real_clamp(place.y, bounds.min.y, bounds.max.y))};
  double length = vec2_distance(way.a, way.b);
  if (!input.x && !input.y && length > TOUCH_TOLERANCE)
    body->facing = vec2_unit(vec2_sub(way.b, way.a));
  bool is_stride =
      length <= LONGEST_STRIDE && collision_is_clear(&self->collision, way, RAY_RADIUS);
  return (Slide){.points = {is_stride ? way.a : way.b, way.b}, .count = 2};
}

Slide player_move(PatrolWorld *self, Input input) {
  const PlayerDef *def = &self->def.player;
  Player *player = self->player;
  bool sprints = input.sprint && !input.crouch;
  double gait = input.crouch ? def->params.crouch_factor : 1;
  double speed = def->params.speed * (sprints ? def->params.sprint_factor : gait);
  Vec2 motion = vec2_scale(steer(player, def, input), speed / TICKS_PER_SECOND);
  Slide slide = input.commands.place.has_place
                    ? put(self, input)
                    : collision_slide(&self->collision, player->body.position, motion, def->radius);
  player->body.previous = player->body.position;
  player->body.position = slide.points[slide.count - 1];
  player->is_unseen = input.unseen;
  player->is_crouching = input.crouch;
  bool has_moved = vec2_distance(player->body.previous, player->body.position) > TOUCH_TOLERANCE;
  player->is_noisy = sprints && has_moved;
  if (has_moved)
    player->moved_tick = self->world.status->tick;
  return slide;
}

static Box box_touched(const PatrolWorld *self, const Slide *slide) {
  Box box = box_empty();
  for (int i = 0; i < slide->count; i++)
    box = box_include(box, slide->points[i]);
  return box_grow(box, self->def.player.radius + TOUCH_TOLERANCE);
}

/* The whole move counts, so that no speed carries the player through a thing. */
static bool touches(const PatrolWorld *self, const Slide *slide, Vec2 centre, double radius) {
  for (int i = 0; i + 1 < slide->count; i++) {
    Vec2 nearest = segment_closest_point((Segment){slide->points[i], slide->points[i + 1]}, centre);
    if (vec2_distance(nearest, centre) <= radius + self->def.player.radius + 1e-9 &&
        collision_can_touch(&self->collision, nearest, centre))
      return true;
  }
  return false;
}

typedef struct {
  const Grid *grid;
  const Factory *factory;
  const PickupDef *defs;
  const char *event;
} Pickups;

static void collect(PatrolWorld *self, const Slide *slide, const Pickups *pickups) {
  grid_list(pickups->grid, box_touched(self, slide), &self->nearby);
  for (int i = 0; i < self->nearby.count; i++) {
    int index = self->nearby.items[i];
    const PickupDef *def = &pickups->defs[index];
    if (factory_is_out(pickups->factory, index) &&
        touches(self, slide, def->position, def->radius)) {
      factory_recycle(pickups->factory, index);
      world_publish(&self->world,
                    (Event){.name = pickups->event, .entity = def->id, .place = def->position});
      if (pickups->factory == &self->treasures && !def->is_optional)
        self->tally->required_left--;
      if (def->points)
        world_add_score(&self->world, def->points, def->id, def->position);
      triggers_set_off(self, def->triggers, ON_COLLECT);
    }
  }
}

void player_collect(PatrolWorld *self, const Slide *slide) {
  collect(self, slide,
          &(Pickups){.grid = &self->treasure_grid,
                     .factory = &self->treasures,
                     .defs = self->def.treasures.items,
                     .event = EVENT_TREASURE_COLLECTED});
  collect(self, slide,
          &(Pickups){.grid = &self->key_grid,
                     .factory = &self->keys,
                     .defs = self->def.keys.items,
                     .event = EVENT_KEY_COLLECTED});
}

static bool guard_touches(const PatrolWorld *self, const Slide *slide, int guard) {
  const Body *body = patrol_guard_body(self, guard);
  double radius = self->def.guards.items[guard].radius;
  /* A fast guard's own stride counts too. */
  Vec2 nearest =
      segment_closest_point((Segment){body->previous, body->position}, self->player->body.position);
  bool is_fast = vec2_distance(body->previous, body->position) > radius;
  return touches(self, slide, body->position, radius) ||
         (is_fast && touches(self, slide, nearest, radius));
}

void player_meet_guards(PatrolWorld *self, const Slide *slide) {
  if (self->player->is_unseen)
    return;
  int first = NO_INDEX;
  GridQuery query = grid_query(&self->broad_phase, box_touched(self, slide));
  for (int guard = 0; grid_next(&query, &guard);)
    if ((first == NO_INDEX || guard < first) && guard_touches(self, slide, guard))
      first = guard;
  if (first != NO_INDEX) {
    self->player->caught_by = self->def.guards.items[first].id;
    patrol_publish(self, EVENT_PLAYER_CAUGHT, self->player->caught_by);
  }
}
