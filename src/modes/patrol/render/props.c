/* Things that come and go or change: chests, keys, doors and exits. */
#include "modes/patrol/render/renderer.h"

#define GOLD 0xffcf4d

/* A key and its doors share a colour. */
static Colour key_colour(int key) {
  static const guint32 colours[] = {0xffb52e, 0x5fd3f3, 0xf277d0, 0x8be36b};
  return colour_rgb(key == NO_INDEX ? 0x9aa3b2 : colours[key % COUNT_OF(colours)]);
}

static void build_chest(Scene *frame, const PickupDef *treasure, int index, double seconds) {
  Mesh *mesh = &frame->layers[LAYER_FIGURES];
  Joint base = joint_on_ground(treasure->position, angle_direction(index * 47.0 - 110),
                               treasure->radius / 0.4);
  mesh_prism(mesh, &base, (Prism){4, 0, 0.34, {0.24, 0.36}, {0.27, 0.39}}, colour_rgb(0x9a5c2b));
  mesh_block(mesh, &base, vec2(0.285, 0.405), 0.28, 0.345, colour_rgb(GOLD));
  mesh_prism(mesh, &base, (Prism){4, 0.345, 0.42, {0.22, 0.33}, {0.08, 0.18}},
             colour_rgb(0xffeb8a));

  Joint hinge = joint_move(&base, -0.27, 0, 0.35);
  Joint ajar = joint_pitch(&hinge, -24 - 7 * sin(2.4 * seconds + index));
  Joint lid = joint_move(&ajar, 0.27, 0, 0);
  mesh_prism(mesh, &lid, (Prism){4, 0, 0.17, {0.27, 0.39}, {0.15, 0.39}}, colour_rgb(0xb06c34));
  for (int side = -1; side <= 1; side += 2) {
    Joint band = joint_move(&lid, 0, 0.25 * side, 0);
    mesh_prism(mesh, &band, (Prism){4, -0.005, 0.185, {0.285, 0.05}, {0.16, 0.05}},
               colour_rgb(GOLD));
  }
  mesh_flat_ring(&frame->layers[LAYER_SHADOWS], vec2_along(treasure->position, SHADOW_CAST, 0.25),
                 0, 1.15 * treasure->radius, 0.005, SHADOW_COLOUR);
  mesh_flat_ring(&frame->layers[LAYER_DECALS], treasure->position, 1.6 * treasure->radius,
                 1.75 * treasure->radius, 0.01, colour_fade(colour_rgb(GOLD), 0.7));
}

static void build_key(Scene *frame, const PickupDef *key, int index, double seconds) {
  Mesh *mesh = &frame->layers[LAYER_FIGURES];
  Colour colour = key_colour(index);
  Joint ground = joint_on_ground(key->position, angle_direction(90 * seconds), key->radius / 0.4);
  Joint hover = joint_move(&ground, 0, 0, 0.7 + 0.08 * sin(3 * seconds));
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
  mesh_flat_ring(&frame->layers[LAYER_SHADOWS], key->position, 0, 0.7 * key->radius, 0.005,
                 SHADOW_COLOUR);
  mesh_flat_ring(&frame->layers[LAYER_DECALS], key->position, 1.6 * key->radius, 1.75 * key->radius,
                 0.01, colour_fade(colour, 0.7));
}

/* An open door has sunk into the floor. */
static void build_door(Scene *frame, const DoorDef *door, gboolean is_open) {
  Mesh *mesh = &frame->layers[LAYER_SOLIDS];
  Vec2 span = vec2_sub(door->line.b, door->line.a);
  Vec2 half = {vec2_length(span) / 2, real_max(door->thickness / 2, 0.04)};
  Joint middle = joint_on_ground(vec2_lerp(door->line.a, door->line.b, 0.5), vec2_unit(span), 1);
  double top = is_open ? 0.02 : WALL_HEIGHT - 0.12;
  mesh_block(mesh, &middle, half, -0.05, top, colour_rgb(0x96603a));
  mesh_block(mesh, &middle, vec2(real_min(0.3, half.x), half.y + 0.03), -0.05, top + 0.02,
             key_colour(door->key));
  if (is_open)
    return;
  Vec2 points[CAPSULE_POINTS];
  mesh_block(mesh, &middle, vec2(half.x, half.y + 0.02), 0.5, 0.66, key_colour(door->key));
  mesh_extrude_shadow(&frame->layers[LAYER_SHADOWS], capsule_outline(door->line, half.y, points),
                      top, SHADOW_COLOUR);
}

/* An exit lights up once it would end the game. */
static void build_exit(Scene *frame, const ZoneDef *exit, gboolean is_ready, double seconds) {
  Mesh *decals = &frame->layers[LAYER_DECALS];
  Colour green = colour_rgb(0x57e389);
  mesh_flat_polygon(decals, exit->outline, 0.01,
                    colour_fade(green, is_ready ? 0.6 + 0.15 * sin(4 * seconds) : 0.15));
  mesh_flat_outline(decals, exit->outline, 0.12, 0.012, green);
  Joint ground = joint_on_ground(polygon_centre(exit->outline), angle_direction(60 * seconds), 1);
  Joint arrow = joint_move(&ground, 0, 0, 1.9 + 0.15 * sin(3 * seconds));
  if (is_ready)
    mesh_prism(&frame->layers[LAYER_FIGURES], &arrow, (Prism){4, 0, 0.6, {0, 0}, {0.3, 0.3}},
               green);
}

void patrol_build_props(const Moment *moment, Scene *frame) {
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  const PatrolDef *def = &self->def;
  Box near = camera_ground_box(moment->camera);
  GridQuery query = grid_query(&self->treasure_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    if (factory_is_out(&self->treasures, i))
      build_chest(frame, &def->treasures.items[i], i, moment_ambient_seconds(moment));
  query = grid_query(&self->key_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    if (factory_is_out(&self->keys, i))
      build_key(frame, &def->keys.items[i], i, moment_ambient_seconds(moment));
  query = grid_query(&self->zone_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    if (def->zones.items[i].is_exit)
      build_exit(frame, &def->zones.items[i], factory_count_out(&self->treasures) == 0,
                 moment_ambient_seconds(moment));
  for (int i = 0; i < def->doors.count; i++)
    if (box_overlaps(near, segment_box(def->doors.items[i].line)))
      build_door(frame, &def->doors.items[i], self->door_open[i]);
}
