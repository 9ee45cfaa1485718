/* The player and the guards. */
#include "modes/patrol/scene/scene.h"
#include "scene/figure.h"

static const Costume thief = {RGB(0x3584e4), RGB(0x26365e), RGB(0xf2c9a0),
                              RGB(0xf6f5f4), HAT_HOOD,      .has_sack = true};
static const Costume watchman = {RGB(0xd9383f), RGB(0x3d3846), RGB(0xe8b48a),
                                 RGB(0xf5c211), HAT_HELMET,    .has_spear = true};

static Costume costume_for(const Costume *usual, Look look) {
  return costume_dress(usual, look.outfit, look.colour);
}

void patrol_build_actor(Mesh *mesh, bool is_player, Look look) {
  Costume costume = costume_for(is_player ? &thief : &watchman, look);
  Pose pose = figure_pose(ANIMATION_IDLE, 0, 0);
  Joint ground = joint_on_ground(vec2(0, 0), vec2(1, 0), 1);
  figure_build(mesh, &ground, &costume, &pose);
}

typedef struct {
  const Body *body;
  double radius;
  Costume costume;
  int actor;
  Animation special; /* ANIMATION_IDLE to let its speed decide */
  Vec2 facing;
} Role;

static void build_figure(const Moment *moment, Scene *frame, Layer layer, const Role *figure) {
  bool is_over = moment->world->status->verdict.outcome != OUTCOME_RUNNING;
  double speed =
      is_over ? 0
              : vec2_distance(figure->body->previous, figure->body->position) * TICKS_PER_SECOND;
  Animation animation =
      figure->special == ANIMATION_IDLE && speed > 0.05 ? ANIMATION_RUN : figure->special;
  bool is_finale = is_over && animation != ANIMATION_IDLE && animation != ANIMATION_SLEEP;
  Pose pose = figure_pose(
      animation, is_finale ? moment->since_the_end : moment->seconds + 0.37 * figure->actor, speed);

  double *heading = &moment->headings[figure->actor];
  double wanted = angle_of(figure->facing);
  *heading =
      isnan(*heading) ? wanted : *heading + angle_wrap(wanted - *heading) * moment->turn_share;
  Vec2 place = body_place(figure->body, moment->blend);
  Joint ground = joint_on_ground(place, angle_direction(*heading), figure->radius / 0.4);
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  int first = frame->layers[layer].count;
  figure_build(&frame->layers[layer], &ground, &figure->costume, &pose);
  mesh_light(&frame->layers[layer], first, patrol_light_on_figure(self, figure->body->position));

  Vec2 points[CAPSULE_POINTS];
  Vec2 reach = vec2_add(vec2_scale(patrol_shadow_cast(self, place), 2 * figure->radius),
                        vec2_scale(angle_direction(*heading), 3 * figure->radius * pose.fall / 90));
  mesh_flat_polygon(
      &frame->layers[LAYER_SHADOWS],
      capsule_outline((Segment){place, vec2_add(place, reach)}, 0.95 * figure->radius, points),
      0.005, SHADOW_COLOUR);
}

static void build_guard(const Moment *moment, Scene *frame, int index) {
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  const GuardDef *def = &self->def.guards.items[index];
  const Body *body = patrol_guard_body(self, index);
  GuardState state = patrol_guard(self, index)->state;
  Role figure = {body,
                 def->radius,
                 costume_for(&watchman, moment_look(moment, def->id)),
                 index + 1,
                 state == GUARD_ASLEEP ? ANIMATION_SLEEP : ANIMATION_IDLE,
                 body->facing};
  if (self->player->caught_by == def->id) {
    figure.special = ANIMATION_ATTACK;
    figure.facing = vec2_sub(self->player->body.position, body->position);
  }
  build_figure(moment, frame, LAYER_FIGURES, &figure);

  Vec2 place = body_place(body, moment->blend);
  double height = def->radius / 0.4 * 2 + 0.06 * sin(8 * moment_ambient_seconds(moment));
  double suspicion = patrol_guard(self, index)->suspicion;
  Joint sign =
      patrol_billboard(moment->camera, place, state == GUARD_ASLEEP ? 0.75 * height : height);
  if (suspicion > 0 && state != GUARD_CHASE)
    sign = patrol_build_meter(frame, &sign, suspicion);
  if (state == GUARD_CHASE)
    patrol_build_mark(frame, &sign, MARK_EXCLAMATION);
  else if (state == GUARD_SEARCH || state == GUARD_LOOK || patrol_guard_is_staring(self, index))
    patrol_build_mark(frame, &sign, MARK_QUESTION);
  else if (state == GUARD_ASLEEP)
    patrol_build_mark(frame, &sign, MARK_SNORE);
}

void patrol_build_cast(const Moment *moment, Scene *frame) {
  static const Animation endings[] = {[OUTCOME_RUNNING] = ANIMATION_IDLE,
                                      [OUTCOME_WON] = ANIMATION_CHEER,
                                      [OUTCOME_LOST] = ANIMATION_DEATH};
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  Role player = {&self->player->body,
                 self->def.player.radius,
                 costume_for(&thief, moment_look(moment, self->def.player.id)),
                 0,
                 endings[self->world.status->verdict.outcome],
                 self->player->body.facing};
  if (player.special == ANIMATION_IDLE && self->player->is_crouching)
    player.special = ANIMATION_CROUCH;
  GridQuery query = grid_query(&self->broad_phase, camera_ground_box(moment->camera));
  for (int i = 0; grid_next(&query, &i);) {
    build_guard(moment, frame, i);
    if (self->player->caught_by == self->def.guards.items[i].id)
      player.facing = vec2_sub(patrol_guard_body(self, i)->position, player.body->position);
  }
  build_figure(moment, frame, LAYER_HERO, &player);
}
