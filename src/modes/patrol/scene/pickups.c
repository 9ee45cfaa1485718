/* Treasures and keys. */
#include "modes/patrol/scene/scene.h"

#define GOLD 0xffcf4d

typedef struct {
  Vec2 position;
  double radius;
  int index;      /* among its like, so that they can differ */
  double seconds; /* for bobbing and spinning */
} Prop;

static void build_chest(Scene *frame, const Prop *prop) {
  Mesh *mesh = &frame->layers[LAYER_FIGURES];
  Joint base = joint_on_ground(prop->position, angle_direction(prop->index * 47.0 - 110),
                               prop->radius / 0.4);
  mesh_prism(mesh, &base, (Prism){4, 0, 0.34, {0.24, 0.36}, {0.27, 0.39}}, colour_rgb(0x9a5c2b));
  mesh_block(mesh, &base, vec2(0.285, 0.405), 0.28, 0.345, colour_rgb(GOLD));
  mesh_prism(mesh, &base, (Prism){4, 0.345, 0.42, {0.22, 0.33}, {0.08, 0.18}},
             colour_rgb(0xffeb8a));

  Joint hinge = joint_move(&base, -0.27, 0, 0.35);
  Joint ajar = joint_pitch(&hinge, -24 - 7 * sin(2.4 * prop->seconds + prop->index));
  Joint lid = joint_move(&ajar, 0.27, 0, 0);
  mesh_prism(mesh, &lid, (Prism){4, 0, 0.17, {0.27, 0.39}, {0.15, 0.39}}, colour_rgb(0xb06c34));
  for (int side = -1; side <= 1; side += 2) {
    Joint band = joint_move(&lid, 0, 0.25 * side, 0);
    mesh_prism(mesh, &band, (Prism){4, -0.005, 0.185, {0.285, 0.05}, {0.16, 0.05}},
               colour_rgb(GOLD));
  }
  mesh_flat_ring(&frame->layers[LAYER_SHADOWS], vec2_along(prop->position, SHADOW_CAST, 0.25), 0,
                 1.15 * prop->radius, 0.005, SHADOW_COLOUR);
  mesh_flat_ring(&frame->layers[LAYER_DECALS], prop->position, 1.6 * prop->radius,
                 1.75 * prop->radius, 0.01, colour_fade(colour_rgb(GOLD), 0.7));
}

Colour key_colour(int key) {
  static const uint32_t colours[] = {0xffb52e, 0x5fd3f3, 0xf277d0, 0x8be36b};
  return colour_rgb(key == NO_INDEX ? 0x9aa3b2 : colours[key % COUNT_OF(colours)]);
}

static void build_key(Scene *frame, const Prop *prop) {
  Mesh *mesh = &frame->layers[LAYER_FIGURES];
  Colour colour = key_colour(prop->index);
  Joint ground =
      joint_on_ground(prop->position, angle_direction(90 * prop->seconds), prop->radius / 0.4);
  Joint hover = joint_move(&ground, 0, 0, 0.7 + 0.08 * sin(3 * prop->seconds));
  Joint bow = joint_move(&hover, -0.28, 0, 0);
  for (int i = 0; i < 6; i++) {
    Joint spoke = joint_yaw(&bow, 60.0 * i);
    Joint piece = joint_move(&spoke, 0.16, 0, 0);
    mesh_block(mesh, &piece, vec2(0.05, 0.12), 0, 0.09, colour);
  }
  const Box parts[] = {
      {{-0.12, -0.05}, {0.48, 0.05}}, {{0.38, -0.22}, {0.48, 0}}, {{0.2, -0.17}, {0.3, 0}}};
  for (int i = 0; i < COUNT_OF(parts); i++) {
    Joint part = joint_move(&hover, box_centre(parts[i]).x, box_centre(parts[i]).y, 0);
    mesh_block(mesh, &part, vec2_scale(box_size(parts[i]), 0.5), 0, 0.09, colour);
  }
  mesh_flat_ring(&frame->layers[LAYER_SHADOWS], prop->position, 0, 0.7 * prop->radius, 0.005,
                 SHADOW_COLOUR);
  mesh_flat_ring(&frame->layers[LAYER_DECALS], prop->position, 1.6 * prop->radius,
                 1.75 * prop->radius, 0.01, colour_fade(colour, 0.7));
}

/* The model of a pickup that has none of its own. */
static void build_gem(Scene *frame, const Prop *prop, Colour colour) {
  Joint ground = joint_on_ground(prop->position, angle_direction(90 * prop->seconds), prop->radius);
  Joint hover = joint_move(&ground, 0, 0, 1.5 + 0.2 * sin(3 * prop->seconds));
  mesh_prism(&frame->layers[LAYER_FIGURES], &hover, (Prism){6, -0.9, 0, {0, 0}, {0.7, 0.7}},
             colour);
  mesh_prism(&frame->layers[LAYER_FIGURES], &hover, (Prism){6, 0, 0.4, {0.7, 0.7}, {0.4, 0.4}},
             colour);
  mesh_flat_ring(&frame->layers[LAYER_SHADOWS], prop->position, 0, 0.7 * prop->radius, 0.005,
                 SHADOW_COLOUR);
}

static void build_broken_ring(Scene *frame, const Prop *prop, Colour colour) {
  enum { DASHES = 8 };
  for (int i = 0; i < DASHES; i++) {
    Segment dash = {
        vec2_along(prop->position, angle_direction(360.0 * i / DASHES), 1.7 * prop->radius),
        vec2_along(prop->position, angle_direction(360.0 * (i + 0.5) / DASHES),
                   1.7 * prop->radius)};
    mesh_flat_line(&frame->layers[LAYER_DECALS], dash, 0.15 * prop->radius, 0.01,
                   colour_fade(colour, 0.7));
  }
}

/* It hovers and turns, unlike a marker that has the same model. */
static void build_ornament(Scene *frame, const Prop *prop, Ornament ornament, Colour colour) {
  Joint ground =
      joint_on_ground(prop->position, angle_direction(60 * prop->seconds), prop->radius / 0.45);
  Joint hover = joint_move(&ground, 0, 0, 0.2 + 0.06 * sin(3 * prop->seconds));
  ornament_build(&frame->layers[LAYER_FIGURES], &hover, ornament, colour);
  mesh_flat_ring(&frame->layers[LAYER_SHADOWS], prop->position, 0, 0.8 * prop->radius, 0.005,
                 SHADOW_COLOUR);
}

/* Optional treasure is a pale jewel in a broken ring, unlike any that a win takes. Whatever its
 * look, a key's ring has the colour of its doors. */
static void build_pickup(Scene *frame, const PickupDef *pickup, const Prop *prop, Look look) {
  Colour pale = colour_rgb(0xa5ecff);
  Colour colour = ornament_colour(look.colour, pickup->hue);
  int first = frame->layers[LAYER_FIGURES].count;
  if (look.model)
    build_ornament(frame, prop, look.model, colour);
  else if (pickup->is_optional)
    build_gem(frame, prop, pale);
  else if (pickup->model == PICKUP_CHEST)
    build_chest(frame, prop);
  else if (pickup->model == PICKUP_KEY)
    build_key(frame, prop);
  else
    build_gem(frame, prop, palette_hue(palette_get(true, false), pickup->hue));

  if (look.colour && !look.model)
    mesh_dye(&frame->layers[LAYER_FIGURES], first, colour);
  if (pickup->is_optional)
    build_broken_ring(frame, prop, pale);
  else if (look.model)
    mesh_flat_ring(
        &frame->layers[LAYER_DECALS], prop->position, 1.6 * prop->radius, 1.75 * prop->radius, 0.01,
        colour_fade(pickup->model == PICKUP_KEY ? key_colour(prop->index) : colour, 0.7));
}

static void build_pickups(const Moment *moment, Scene *frame, const Grid *grid,
                          const Factory *factory, const PickupDef *pickups) {
  GridQuery query = grid_query(grid, camera_ground_box(moment->camera));
  for (int i = 0; grid_next(&query, &i);) {
    Prop prop = {.position = pickups[i].position,
                 .radius = pickups[i].radius,
                 .index = i,
                 .seconds = moment_ambient_seconds(moment)};
    if (factory_is_out(factory, i))
      build_pickup(frame, &pickups[i], &prop, moment_look(moment, pickups[i].id));
  }
}

void patrol_build_pickups(const Moment *moment, Scene *frame) {
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  build_pickups(moment, frame, &self->treasure_grid, &self->treasures, self->def.treasures.items);
  build_pickups(moment, frame, &self->key_grid, &self->keys, self->def.keys.items);
}
