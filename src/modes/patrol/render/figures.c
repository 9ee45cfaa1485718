/* The player and the guards, and the marks over the guards' heads. */
#include "modes/patrol/render/renderer.h"
#include "render/figure.h"

static const Costume thief = {RGB(0x3584e4), RGB(0x26365e), RGB(0xf2c9a0),
                              RGB(0xf6f5f4), HAT_HOOD,      .has_sack = TRUE};
static const Costume watchman = {RGB(0xd9383f), RGB(0x3d3846), RGB(0xe8b48a),
                                 RGB(0xf5c211), HAT_HELMET,    .has_spear = TRUE};

/* Marks are lines of strokes, in metres. */
static const Segment exclamation[] = {{{0, 0.3}, {0, 0.75}}, {{0, 0}, {0, 0.04}}};
static const Segment question[] = {{{-0.17, 0.68}, {0.17, 0.68}},
                                   {{0.19, 0.66}, {0.19, 0.44}},
                                   {{0.17, 0.42}, {0, 0.3}},
                                   {{0, 0}, {0, 0.04}}};
static const Segment snore[] = {
    {{-0.16, 0.36}, {0.16, 0.36}}, {{0.16, 0.36}, {-0.16, 0}}, {{-0.16, 0}, {0.16, 0}}};

/* A mark lies in the plane of the picture, so it reads from any angle. */
static void build_mark(Scene *frame, const Camera *camera, Vec2 place, double height,
                       const Segment *strokes, int count, guint32 colour) {
  Joint ground = joint_on_ground(place, angle_direction(camera->heading - 90), 1);
  Joint above = joint_move(&ground, 0, 0.25, height);
  Joint sign = joint_roll(&above, 90 - camera->pitch);
  for (int i = 0; i < count; i++) {
    Vec2 span = vec2_sub(strokes[i].b, strokes[i].a);
    Vec2 middle = vec2_lerp(strokes[i].a, strokes[i].b, 0.5);
    Joint centre = joint_move(&sign, middle.x, middle.y, 0);
    Joint stroke = joint_yaw(&centre, angle_of(span));
    mesh_block(&frame->layers[LAYER_FIGURES], &stroke, vec2(vec2_length(span) / 2 + 0.07, 0.075), 0,
               0.06, colour_rgb(colour));
    mesh_block(&frame->layers[LAYER_FIGURES], &stroke, vec2(vec2_length(span) / 2 + 0.11, 0.115),
               -0.04, 0, colour_rgb(0x241f31));
  }
}

typedef struct {
  const Body *body;
  double radius;
  const Costume *costume;
  int actor;
  Animation special; /* ANIMATION_IDLE to let its speed decide */
  Vec2 facing;
} Role;

static void build_figure(const Moment *moment, Scene *frame, Layer layer, const Role *figure) {
  gboolean is_over = moment->world->status->verdict.outcome != OUTCOME_RUNNING;
  double speed =
      is_over ? 0
              : vec2_distance(figure->body->previous, figure->body->position) * TICKS_PER_SECOND;
  Animation animation =
      figure->special == ANIMATION_IDLE && speed > 0.05 ? ANIMATION_RUN : figure->special;
  gboolean is_finale = is_over && animation != ANIMATION_IDLE && animation != ANIMATION_SLEEP;
  Pose pose = figure_pose(
      animation, is_finale ? moment->since_the_end : moment->seconds + 0.37 * figure->actor, speed);

  double *heading = &moment->headings[figure->actor];
  double wanted = angle_of(figure->facing);
  *heading =
      isnan(*heading) ? wanted : *heading + angle_wrap(wanted - *heading) * moment->turn_share;
  Vec2 place = body_place(figure->body, moment->blend);
  Joint ground = joint_on_ground(place, angle_direction(*heading), figure->radius / 0.4);
  figure_build(&frame->layers[layer], &ground, figure->costume, &pose);

  Vec2 points[CAPSULE_POINTS];
  Vec2 reach = vec2_add(vec2_scale(SHADOW_CAST, 2 * figure->radius),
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
                 &watchman,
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
  if (state == GUARD_CHASE)
    build_mark(frame, moment->camera, place, height, exclamation, COUNT_OF(exclamation), 0xff4a3d);
  else if (state == GUARD_SEARCH || state == GUARD_LOOK)
    build_mark(frame, moment->camera, place, height, question, COUNT_OF(question), 0xffd43d);
  else if (state == GUARD_ASLEEP)
    build_mark(frame, moment->camera, place, 0.75 * height, snore, COUNT_OF(snore), 0xbfe0ff);
}

void patrol_build_cast(const Moment *moment, Scene *frame) {
  static const Animation endings[] = {[OUTCOME_RUNNING] = ANIMATION_IDLE,
                                      [OUTCOME_WON] = ANIMATION_CHEER,
                                      [OUTCOME_LOST] = ANIMATION_DEATH};
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  Role player = {&self->player->body,
                 self->def.player.radius,
                 &thief,
                 0,
                 endings[self->world.status->verdict.outcome],
                 self->player->body.facing};
  GridQuery query = grid_query(&self->broad_phase, camera_ground_box(moment->camera));
  for (int i = 0; grid_next(&query, &i);) {
    build_guard(moment, frame, i);
    if (self->player->caught_by == self->def.guards.items[i].id)
      player.facing = vec2_sub(patrol_guard_body(self, i)->position, player.body->position);
  }
  build_figure(moment, frame, LAYER_HERO, &player);
}
