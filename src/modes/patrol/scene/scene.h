/* The parts of the patrol mode's 3D view. */
#pragma once

#include "base/angle.h"
#include "modes/patrol/scene/barrier.h"
#include "modes/patrol/sim/patrol.h"
#include "scene/mode-scene.h"

#define WALL_HEIGHT 1.3
/* The height of what is drawn on the floor. */
#define DECAL_HEIGHT 0.02
#define CALLOUT_HEIGHT 2.9

extern const ModeScene patrol_scene;

/* walls.c. A height of zero is the barrier's own, or else `cut_down`. */
typedef struct {
  Barrier barrier;
  double height, cut_down;
  Colour colour; /* if it is solid */
} BarrierLook;

void patrol_raise_solid(Scene *scene, Polygon outline, double height, Colour sides);
void patrol_raise_block(Scene *scene, Polygon outline, const BarrierLook *look);
void patrol_raise_wall(Scene *scene, Segment line, double thickness, const BarrierLook *look);
void patrol_build_door(Scene *frame, const DoorDef *door, bool is_open);

/* light.c */
uint64_t patrol_light_stamp(const World *world);
void patrol_build_light(const World *world, Box region, SceneLight *light);
/* For mesh_light(). A figure is lit all over or not at all, as it is in the rules. */
Colour patrol_light_on_figure(const PatrolWorld *self, Vec2 place);
/* How far from its foot the shadow of a point one metre up lies. */
Vec2 patrol_shadow_cast(const PatrolWorld *self, Vec2 place);
/* Of the triangles from the vertex `first` on, those that lie in the dark. */
void patrol_drop_sun_shadows(const PatrolWorld *self, Mesh *shadows, int first);

/* devices.c */
void patrol_build_devices(const Moment *moment, Scene *frame);
void patrol_add_countdowns(const Moment *moment, Callouts *callouts);

/* marks.c */
typedef enum { MARK_EXCLAMATION, MARK_QUESTION, MARK_SNORE } Mark;

/* Its xy plane is that of the picture, so that what is drawn in it reads from any angle. */
Joint patrol_billboard(const Camera *camera, Vec2 place, double height);
void patrol_build_mark(Scene *frame, const Joint *billboard, Mark mark);
/* Returns the billboard for a mark above it. */
Joint patrol_build_meter(Scene *frame, const Joint *billboard, double suspicion);
Colour patrol_meter_colour(double suspicion);

/* vision.c */
void patrol_build_vision(const Moment *moment, Scene *frame);

/* noise.c */
void patrol_build_noise(const Moment *moment, Scene *frame);

/* hands.c */
void patrol_build_hands(const Moment *moment, Scene *frame);
void patrol_add_prompt(const Moment *moment, Callouts *callouts);

/* pickups.c */
void patrol_build_pickups(const Moment *moment, Scene *frame);
/* In 3D a key and its doors share a colour. `key` is its index, or NO_INDEX. */
Colour key_colour(int key);

/* props.c */
void patrol_build_props(const Moment *moment, Scene *frame);

/* figures.c */
void patrol_build_cast(const Moment *moment, Scene *frame);
/* At the origin, facing along x. */
void patrol_build_actor(Mesh *mesh, bool is_player, Look look);

/* overlays.c */
void patrol_build_overlays(const Moment *moment, Scene *frame);

/* Game time, as it is shown, since the start of a tick. */
static inline double seconds_since_tick(const Moment *moment, int32_t tick) {
  return (moment->world->status->tick - tick + moment->blend) / TICKS_PER_SECOND +
         moment->since_the_end;
}
