/* What shows over the head of a guard or a camera. */
#include "modes/patrol/scene/scene.h"

#define METER_HALF_WIDTH 0.5
#define METER_HALF_HEIGHT 0.085

static const Colour backing = RGB(0x241f31);

/* Marks are lines of strokes, in metres. */
static const Segment exclamation[] = {{{0, 0.3}, {0, 0.75}}, {{0, 0}, {0, 0.04}}};
static const Segment question[] = {{{-0.17, 0.68}, {0.17, 0.68}},
                                   {{0.19, 0.66}, {0.19, 0.44}},
                                   {{0.17, 0.42}, {0, 0.3}},
                                   {{0, 0}, {0, 0.04}}};
static const Segment snore[] = {
    {{-0.16, 0.36}, {0.16, 0.36}}, {{0.16, 0.36}, {-0.16, 0}}, {{-0.16, 0}, {0.16, 0}}};

Joint patrol_billboard(const Camera *camera, Vec2 place, double height) {
  Joint ground = joint_on_ground(place, angle_direction(camera->heading - 90), 1);
  Joint above = joint_move(&ground, 0, 0.25, height);
  return joint_roll(&above, 90 - camera->pitch);
}

void patrol_build_mark(Scene *frame, const Joint *billboard, Mark mark) {
  static const struct {
    const Segment *strokes;
    int count;
    Colour colour;
  } marks[] = {[MARK_EXCLAMATION] = {exclamation, COUNT_OF(exclamation), RGB(0xff4a3d)},
               [MARK_QUESTION] = {question, COUNT_OF(question), RGB(0xffd43d)},
               [MARK_SNORE] = {snore, COUNT_OF(snore), RGB(0xbfe0ff)}};
  for (int i = 0; i < marks[mark].count; i++) {
    Segment line = marks[mark].strokes[i];
    Vec2 span = vec2_sub(line.b, line.a);
    Vec2 middle = vec2_lerp(line.a, line.b, 0.5);
    Joint centre = joint_move(billboard, middle.x, middle.y, 0);
    Joint stroke = joint_yaw(&centre, angle_of(span));
    mesh_block(&frame->layers[LAYER_FIGURES], &stroke, vec2(vec2_length(span) / 2 + 0.07, 0.075), 0,
               0.06, marks[mark].colour);
    mesh_block(&frame->layers[LAYER_FIGURES], &stroke, vec2(vec2_length(span) / 2 + 0.11, 0.115),
               -0.04, 0, backing);
  }
}

Colour patrol_meter_colour(double suspicion) {
  return colour_mix(colour_rgb(0xffe14d), colour_rgb(0xff3b30), suspicion);
}

static void build_panel(Scene *frame, const Joint *billboard, Box box, int depth, Colour colour) {
  Vec2 corners[4];
  Joint plane = joint_move(billboard, 0, 0, 0.02 * depth);
  box_corners(box, corners);
  mesh_panel(&frame->layers[LAYER_FIGURES], &plane, (Polygon){corners, 4}, colour);
}

/* The notch is at half way, past which a guard comes to look. */
Joint patrol_build_meter(Scene *frame, const Joint *billboard, double suspicion) {
  Box whole = {{-METER_HALF_WIDTH, -METER_HALF_HEIGHT}, {METER_HALF_WIDTH, METER_HALF_HEIGHT}};
  Box filled = {whole.min, {METER_HALF_WIDTH * (2 * suspicion - 1), METER_HALF_HEIGHT}};
  Box notch = {{-0.015, -METER_HALF_HEIGHT}, {0.015, METER_HALF_HEIGHT}};
  build_panel(frame, billboard, box_grow(whole, 0.06), 0, colour_rgb(0xf6f5f4));
  build_panel(frame, billboard, box_grow(whole, 0.03), 1, backing);
  build_panel(frame, billboard, filled, 2, patrol_meter_colour(suspicion));
  build_panel(frame, billboard, notch, 3, colour_rgb(0x77767b));
  return joint_move(billboard, 0, 0.36, 0);
}
