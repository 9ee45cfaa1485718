#include "scene/figure.h"

#define HIP_HEIGHT 0.62

Costume costume_dress(const Costume *usual, Outfit outfit, Hue hue) {
  static const Costume outfits[OUTFIT_COUNT] = {
      [OUTFIT_CAP] = {.trousers = RGB(0x26365e), .trim = RGB(0x241f31), .hat = HAT_CAP},
      [OUTFIT_HELMET] = {.trousers = RGB(0x2b2d3d), .trim = RGB(0x2b2d3d), .hat = HAT_VISOR},
      [OUTFIT_SUIT] = {.hat = HAT_HAIR, .has_tie = true},
      [OUTFIT_HOOD] = {.trousers = RGB(0x3d3846),
                       .trim = RGB(0x241f31),
                       .hat = HAT_HOOD,
                       .has_robe = true},
      [OUTFIT_COAT] = {
          .trousers = RGB(0x3d3846), .trim = RGB(0x4a3222), .hat = HAT_BRIM, .has_robe = true}};
  Costume costume = outfit == OUTFIT_USUAL ? *usual : outfits[outfit];
  costume.coat = hue_in_scene(hue, usual->coat);
  costume.skin = usual->skin;
  if (outfit == OUTFIT_SUIT)
    costume.trousers = costume.trim = costume.coat;
  return costume;
}

static double ease(double share) {
  share = real_clamp(share, 0, 1);
  return share * share * (3 - 2 * share);
}

static Pose run(double seconds, double speed) {
  double effort = real_clamp(speed / 5, 0.3, 1.25);
  double phase = 2 * PI * seconds * real_min(0.9 + 0.3 * speed, 3.6);
  Pose pose = {.lift = 0.06 * effort * fabs(cos(phase)), .lean = 16 * effort - 4};
  for (int side = 0; side < 2; side++) {
    double swing = sin(phase + side * PI);
    pose.hip[side] = (12 + 38 * effort) * swing;
    pose.knee[side] = -(10 + 60 * effort) * real_max(cos(phase + side * PI), 0);
    pose.shoulder[side] = -50 * effort * swing;
    pose.elbow[side] = 20 + 55 * effort;
  }
  return pose;
}

static Pose crouch(double seconds, double speed) {
  double stride = real_min(speed, 1);
  double phase = 2 * PI * seconds * real_min(0.9 + 0.4 * speed, 3);
  Pose pose = {.lift = -0.33 + 0.02 * stride * fabs(cos(phase)), .lean = 56, .nod = -42};
  for (int side = 0; side < 2; side++) {
    double swing = stride * sin(phase + side * PI);
    pose.hip[side] = 78 + 22 * swing;
    pose.knee[side] = -132 + 16 * swing;
    pose.shoulder[side] = 62 - 22 * swing;
    pose.elbow[side] = 64;
  }
  return pose;
}

static Pose attack(double seconds) {
  double raised = ease(seconds / 0.2);
  double struck = ease((seconds - 0.2) / 0.12) - 0.35 * ease((seconds - 0.7) / 0.5);
  return (Pose){.lift = -0.06 * struck,
                .lean = -10 * raised + 34 * struck,
                .shoulder = {-30 * struck, 150 * raised - 135 * struck},
                .elbow = {30, 20},
                .hip = {38 * struck, -26 * struck},
                .knee = {-36 * struck, -8}};
}

static Pose death(double seconds) {
  double fallen = ease((seconds - 0.25) / 0.45);
  double flung = sin(PI * fallen);
  return (Pose){.lift = 0.2 * fallen + 0.2 * flung,
                .fall = -90 * fallen,
                .nod = -20 * flung,
                .shoulder = {165 * fallen, 130 * fallen},
                .elbow = {20, 40},
                .hip = {30 * flung + 8, 55 * flung + 25 * fallen},
                .knee = {-15, -55 * fallen}};
}

Pose figure_pose(Animation animation, double seconds, double speed) {
  double breath = sin(2.2 * seconds);
  switch (animation) {
  case ANIMATION_RUN:
    return run(seconds, speed);
  case ANIMATION_CROUCH:
    return crouch(seconds, speed);
  case ANIMATION_ATTACK:
    return attack(seconds);
  case ANIMATION_DEATH:
    return death(seconds);
  case ANIMATION_CHEER:
    return (Pose){.lift = 0.28 * fabs(sin(2 * PI * real_min(seconds, 1.5))),
                  .nod = -18,
                  .shoulder = {165, 165},
                  .elbow = {10, 10}};
  case ANIMATION_SLEEP:
    return (Pose){.lift = -0.48,
                  .lean = 14 + 2.5 * breath,
                  .nod = 32,
                  .shoulder = {25, 25},
                  .elbow = {30, 30},
                  .hip = {86, 82}};
  default:
    return (Pose){.lift = 0.008 * breath,
                  .lean = 1.5 * breath,
                  .shoulder = {4 * breath, 4 * breath},
                  .elbow = {16, 16}};
  }
}

/* A limb hangs down from its joint. Returns the joint at its far end. */
static Joint limb(Mesh *mesh, const Joint *from, double swing, double length, double width,
                  Colour colour) {
  Joint joint = joint_pitch(from, -swing);
  mesh_prism(mesh, &joint, (Prism){4, -length, 0.03, {width * 0.85, width * 0.85}, {width, width}},
             colour);
  return joint_move(&joint, 0, 0, -length);
}

static void build_leg(Mesh *mesh, const Joint *pelvis, const Costume *costume, const Pose *pose,
                      int side) {
  Joint hip = joint_move(pelvis, 0, side ? -0.12 : 0.12, 0);
  Joint knee = limb(mesh, &hip, pose->hip[side], 0.28, 0.095, costume->trousers);
  Joint ankle = limb(mesh, &knee, pose->knee[side], 0.26, 0.08, costume->trousers);
  Joint foot = joint_move(&ankle, 0.045, 0, 0);
  mesh_block(mesh, &foot, vec2(0.13, 0.08), -0.08, 0.03, colour_rgb(0x2b2530));
}

static void build_arm(Mesh *mesh, const Joint *chest, const Costume *costume, const Pose *pose,
                      int side) {
  Joint socket = joint_move(chest, 0, side ? -0.31 : 0.31, 0.44);
  Joint elbow = limb(mesh, &socket, pose->shoulder[side], 0.23, 0.08, costume->coat);
  Joint hand = limb(mesh, &elbow, pose->elbow[side], 0.19, 0.068, costume->coat);
  mesh_block(mesh, &hand, vec2(0.06, 0.06), -0.1, 0, costume->skin);
  if (!costume->has_spear || side == 0)
    return;
  Joint grip = joint_pitch(&hand, 38);
  mesh_block(mesh, &grip, vec2(0.022, 0.022), -0.45, 0.85, colour_rgb(0x8a5a33));
  mesh_prism(mesh, &grip, (Prism){4, 0.85, 1.12, {0.06, 0.03}, {0, 0}}, colour_rgb(0xe6ebf2));
}

static void build_horns(Mesh *mesh, const Joint *neck) {
  for (int side = -1; side <= 1; side += 2) {
    Joint temple = joint_move(neck, 0, side * 0.12, 0.26);
    Joint horn = joint_roll(&temple, -side * 24);
    mesh_prism(mesh, &horn, (Prism){5, 0, 0.32, {0.075, 0.075}, {0, 0}}, colour_rgb(0xfff1d0));
  }
}

static void build_tail(Mesh *mesh, const Joint *pelvis, Colour colour) {
  Joint root = joint_pitch(pelvis, -62);
  mesh_block(mesh, &root, vec2(0.03, 0.03), 0, 0.5, colour);
  mesh_prism(mesh, &root, (Prism){4, 0.5, 0.7, {0.1, 0.1}, {0, 0}}, colour);
}

/* What sits on a bare head. */
static void build_hat(Mesh *mesh, const Joint *neck, const Costume *costume) {
  Joint peak = joint_move(neck, 0.24, 0, 0);
  Joint back = joint_move(neck, -0.05, 0, 0);
  switch (costume->hat) {
  case HAT_HORNS:
    build_horns(mesh, neck);
    break;
  case HAT_CAP:
    mesh_prism(mesh, neck, (Prism){8, 0.26, 0.42, {0.21, 0.21}, {0.27, 0.26}}, costume->coat);
    mesh_block(mesh, &peak, vec2(0.14, 0.16), 0.25, 0.29, costume->trim);
    break;
  case HAT_VISOR:
    mesh_prism(mesh, &back, (Prism){8, 0.02, 0.32, {0.22, 0.25}, {0.27, 0.26}}, costume->trim);
    mesh_prism(mesh, &back, (Prism){8, 0.32, 0.46, {0.27, 0.26}, {0.14, 0.14}}, costume->trim);
    mesh_block(mesh, &back, vec2(0.18, 0.045), 0.36, 0.48, costume->coat);
    mesh_block(mesh, &peak, vec2(0.025, 0.16), 0.12, 0.27, colour_rgb(0xa5ecff));
    break;
  case HAT_HAIR:
    mesh_prism(mesh, &back, (Prism){8, 0.12, 0.31, {0.17, 0.2}, {0.22, 0.22}},
               colour_rgb(0x4a3222));
    mesh_prism(mesh, neck, (Prism){8, 0.28, 0.38, {0.22, 0.22}, {0.14, 0.15}},
               colour_rgb(0x4a3222));
    break;
  case HAT_BRIM:
    mesh_prism(mesh, neck, (Prism){10, 0.26, 0.3, {0.38, 0.36}, {0.38, 0.36}}, costume->trim);
    mesh_prism(mesh, neck, (Prism){8, 0.3, 0.5, {0.21, 0.2}, {0.18, 0.15}}, costume->coat);
    break;
  default:
    mesh_prism(mesh, neck, (Prism){8, 0.26, 0.34, {0.22, 0.22}, {0.23, 0.23}}, costume->trim);
    mesh_prism(mesh, neck, (Prism){8, 0.34, 0.7, {0.23, 0.23}, {0.03, 0.03}}, costume->coat);
  }
}

static void build_head(Mesh *mesh, const Joint *neck, const Costume *costume) {
  Joint face = joint_move(neck, 0.17, 0, 0);
  mesh_prism(mesh, neck, (Prism){8, 0, 0.3, {0.17, 0.17}, {0.2, 0.2}}, costume->skin);
  if (costume->hat == HAT_HOOD) {
    Joint hood = joint_move(neck, -0.06, 0, 0);
    mesh_prism(mesh, &hood, (Prism){8, 0, 0.32, {0.2, 0.22}, {0.23, 0.23}}, costume->coat);
    mesh_prism(mesh, &hood, (Prism){8, 0.32, 0.48, {0.27, 0.24}, {0.07, 0.07}}, costume->coat);
    mesh_block(mesh, &face, vec2(0.035, 0.13), 0.15, 0.24, colour_rgb(0x1d1a26));
    mesh_prism(mesh, neck, (Prism){8, -0.05, 0.05, {0.23, 0.24}, {0.2, 0.2}}, costume->trim);
    return;
  }
  if (costume->hat != HAT_HELMET) {
    mesh_block(mesh, &face, vec2(0.035, 0.11), 0.16, 0.2, colour_rgb(0x1d1a26));
    build_hat(mesh, neck, costume);
    return;
  }
  mesh_prism(mesh, neck, (Prism){8, 0.24, 0.29, {0.3, 0.28}, {0.23, 0.23}}, colour_rgb(0xb9c0cc));
  mesh_prism(mesh, neck, (Prism){8, 0.29, 0.45, {0.22, 0.22}, {0.11, 0.11}}, colour_rgb(0xd3d9e3));
  mesh_block(mesh, neck, vec2(0.17, 0.03), 0.4, 0.55, costume->coat);
  mesh_block(mesh, &face, vec2(0.03, 0.1), 0.06, 0.1, colour_rgb(0x4a3222));
}

void figure_build(Mesh *mesh, const Joint *ground, const Costume *costume, const Pose *pose) {
  Joint lifted = joint_move(ground, 0, 0, pose->lift);
  Joint feet = joint_pitch(&lifted, pose->fall);
  Joint pelvis = joint_move(&feet, 0, 0, HIP_HEIGHT);
  Joint chest = joint_pitch(&pelvis, pose->lean);
  Joint collar = joint_move(&chest, 0, 0, 0.53);
  Joint neck = joint_pitch(&collar, pose->nod);

  mesh_prism(mesh, &chest, (Prism){4, -0.06, 0.52, {0.14, 0.21}, {0.16, 0.25}}, costume->coat);
  mesh_block(mesh, &chest, vec2(0.155, 0.225), 0.04, 0.12, costume->trim);
  if (costume->has_sack) {
    Joint back = joint_move(&chest, -0.27, 0, 0);
    mesh_prism(mesh, &back, (Prism){6, 0.06, 0.32, {0.1, 0.14}, {0.15, 0.2}}, colour_rgb(0xc9a56a));
    mesh_prism(mesh, &back, (Prism){6, 0.32, 0.5, {0.15, 0.2}, {0.04, 0.05}}, colour_rgb(0xc9a56a));
  }
  if (costume->has_tie) {
    Joint front = joint_move(&chest, 0.155, 0, 0);
    mesh_prism(mesh, &front, (Prism){4, 0.14, 0.53, {0.015, 0.03}, {0.015, 0.14}},
               colour_rgb(0xffffff));
    mesh_block(mesh, &front, vec2(0.025, 0.028), 0.2, 0.5, colour_rgb(0x241f31));
  }
  if (costume->has_robe)
    mesh_prism(mesh, &pelvis, (Prism){8, -0.52, 0.02, {0.29, 0.32}, {0.16, 0.22}}, costume->coat);
  if (costume->has_tail)
    build_tail(mesh, &pelvis, costume->skin);
  for (int side = 0; side < 2; side++) {
    build_leg(mesh, &pelvis, costume, pose, side);
    build_arm(mesh, &chest, costume, pose, side);
  }
  build_head(mesh, &neck, costume);
}
