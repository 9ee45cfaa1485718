/* Things that come and go or change: pickups, doors and exits. */
#include "modes/patrol/model/kinds.h"
#include "modes/patrol/render/renderer.h"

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

static void build_pickups(const Moment *moment, Scene *frame, const Grid *grid,
                          const Factory *factory, const PickupDef *pickups) {
  GridQuery query = grid_query(grid, camera_ground_box(moment->camera));
  for (int i = 0; grid_next(&query, &i);) {
    const Kind *kind = patrol_mode.kinds[pickups[i].kind];
    Prop prop = {.position = pickups[i].position,
                 .radius = pickups[i].radius,
                 .index = i,
                 .seconds = moment_ambient_seconds(moment)};
    if (!factory_is_out(factory, i))
      continue;
    if (kind->build_prop)
      kind->build_prop(frame, &prop);
    else
      build_gem(frame, &prop, palette_hue(palette_get(TRUE, FALSE), kind->hue));
  }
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
  build_pickups(moment, frame, &self->treasure_grid, &self->treasures, def->treasures.items);
  build_pickups(moment, frame, &self->key_grid, &self->keys, def->keys.items);
  GridQuery query = grid_query(&self->zone_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    if (def->zones.items[i].is_exit)
      build_exit(frame, &def->zones.items[i], factory_count_out(&self->treasures) == 0,
                 moment_ambient_seconds(moment));
  for (int i = 0; i < def->doors.count; i++)
    if (box_overlaps(near, segment_box(def->doors.items[i].line)))
      build_door(frame, &def->doors.items[i], self->door_open[i]);
}
