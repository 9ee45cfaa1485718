/* The boat, the priests and the devils. */
#include "modes/crossing/scene/scene.h"
#include "scene/figure.h"

static const Costume priest = {RGB(0xfaf8f2), RGB(0x8b8778), RGB(0xf2c9a0),
                               RGB(0xf5c211), HAT_MITRE,     .has_robe = true};
static const Costume devil = {RGB(0xc01c28), RGB(0x2b2530), RGB(0xed333b),
                              RGB(0x2b2530), HAT_HORNS,     .has_tail = true};
static const Colour highlight = RGB(0xffe14d);

static void build_boat(const Moment *moment, Scene *frame) {
  const CrossingWorld *self = (const CrossingWorld *)moment->world;
  Vec2 place = body_place(&self->actions.bodies[BOAT], moment->blend);
  Vec2 course = crossing_course(self->def.moorings);
  Vec2 size = crossing_boat_size(self->def.puzzle.seats);
  Vec2 points[HULL_POINTS];
  Mesh *mesh = &frame->layers[LAYER_FIGURES];
  bool is_aimed_at = moment->aim.actor == BOAT + 1;
  double swell = 0.16 + 0.05 * sin(3 * moment_ambient_seconds(moment));
  mesh_flat_polygon(&frame->layers[LAYER_DECALS],
                    crossing_hull(place, course, vec2_add(size, vec2(swell, swell)), points), 0.04,
                    is_aimed_at ? highlight : colour_fade(colour_rgb(0xffffff), 0.5));
  mesh_extrude(mesh, crossing_hull(place, course, size, points), LAND_HEIGHT - 0.02,
               colour_rgb(0x9a6234), is_aimed_at ? highlight : colour_rgb(0x6f4422));
  mesh_flat_polygon(mesh, crossing_hull(place, course, vec2_sub(size, vec2(0.14, 0.14)), points),
                    LAND_HEIGHT, colour_rgb(0xd2a064));
}

static Animation animation_of(const CrossingWorld *self, int body) {
  Verdict verdict = self->world.status->verdict;
  const Figure *figure = &self->figures[body];
  bool is_priest = crossing_is_priest(self, body);
  if (verdict.outcome == OUTCOME_RUNNING)
    return body == self->ferry->mover ? ANIMATION_RUN : ANIMATION_IDLE;
  if (verdict.outcome == OUTCOME_WON)
    return is_priest ? ANIMATION_CHEER : ANIMATION_IDLE;
  bool is_in_the_fray = verdict.reason == REASON_BOAT
                            ? figure->seat != ASHORE
                            : !party_is_safe(crossing_count_side(self, figure->side));
  if (is_in_the_fray)
    return is_priest ? ANIMATION_DEATH : ANIMATION_ATTACK;
  return is_priest ? ANIMATION_IDLE : ANIMATION_CHEER;
}

static void build_figure(const Moment *moment, Scene *frame, int body) {
  const CrossingWorld *self = (const CrossingWorld *)moment->world;
  const Figure *figure = &self->figures[body];
  Vec2 place = body_place(&self->actions.bodies[body], moment->blend);
  double height =
      figure->previous_height + (figure->height - figure->previous_height) * moment->blend;
  Animation animation = animation_of(self, body);
  bool is_finale = animation != ANIMATION_IDLE && animation != ANIMATION_RUN;
  Pose pose =
      figure_pose(animation, is_finale ? moment->since_the_end : moment->seconds + 0.37 * body, 4);

  /* Half turned to the camera, so that faces and horns show. */
  Vec2 facing = vec2_unit(vec2_along(self->actions.bodies[body].facing,
                                     vec2_left(crossing_course(self->def.moorings)), -0.9));
  Joint ground = joint_on_ground(place, facing, 1);
  Joint feet = joint_move(&ground, 0, 0, LAND_HEIGHT + height);
  figure_build(&frame->layers[LAYER_FIGURES], &feet,
               crossing_is_priest(self, body) ? &priest : &devil, &pose);
  if (body != self->ferry->mover)
    mesh_flat_ring(&frame->layers[LAYER_SHADOWS], vec2_along(place, SHADOW_CAST, 0.2), 0, 0.38,
                   LAND_HEIGHT + 0.01, SHADOW_COLOUR);
  if (moment->aim.actor == body + 1)
    mesh_flat_ring(&frame->layers[LAYER_DECALS], place, 0.45, 0.58, LAND_HEIGHT + 0.02, highlight);
}

void crossing_build_cast(const Moment *moment, Scene *frame) {
  build_boat(moment, frame);
  for (int body = FIRST_FIGURE; body < moment->world->actor_count; body++)
    build_figure(moment, frame, body);
}
