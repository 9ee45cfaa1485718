/* Things that come and go or change: doors and exits. */
#include "modes/patrol/scene/scene.h"

/* An exit lights up once it would end the game. */
static void build_exit(Scene *frame, const ZoneDef *exit, bool is_ready, double seconds) {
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
