/* Things that come and go or change: pickups, doors and exits. */
#include "draw/look-shapes.h"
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
static void build_pickup(Scene *frame, const PickupDef *pickup, const Prop *prop, TypeLook look) {
  const Kind *kind = patrol_mode.kinds[pickup->kind];
  Colour pale = colour_rgb(0xa5ecff);
  Colour colour = look_ornament_colour(look, kind);
  int first = frame->layers[LAYER_FIGURES].count;
  if (look.model)
    build_ornament(frame, prop, look.model, colour);
  else if (pickup->is_optional)
    build_gem(frame, prop, pale);
  else if (kind->build_prop)
    kind->build_prop(frame, prop);
  else
    build_gem(frame, prop, palette_hue(palette_get(TRUE, FALSE), kind->hue));

  if (look.colour && !look.model)
    mesh_dye(&frame->layers[LAYER_FIGURES], first, colour);
  if (pickup->is_optional)
    build_broken_ring(frame, prop, pale);
  else if (look.model)
    mesh_flat_ring(&frame->layers[LAYER_DECALS], prop->position, 1.6 * prop->radius,
                   1.75 * prop->radius, 0.01,
                   colour_fade(kind == &key_kind ? key_colour(prop->index) : colour, 0.7));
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
      build_exit(frame, &def->zones.items[i], self->tally->required_left == 0,
                 moment_ambient_seconds(moment));
  int shadows = frame->layers[LAYER_SHADOWS].count;
  for (int i = 0; i < def->doors.count; i++)
    if (box_overlaps(near, segment_box(def->doors.items[i].line)))
      patrol_build_door(frame, &def->doors.items[i], self->door_open[i]);
  patrol_drop_sun_shadows(self, &frame->layers[LAYER_SHADOWS], shadows);
}
