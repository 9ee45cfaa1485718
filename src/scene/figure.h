/* Jointed figures, and their animations. */
#pragma once

#include "scene/look.h"
#include "scene/mesh.h"

typedef enum {
  HAT_HOOD,
  HAT_HELMET,
  HAT_MITRE,
  HAT_HORNS,
  HAT_CAP,
  HAT_VISOR,
  HAT_HAIR,
  HAT_BRIM
} Hat;

typedef struct {
  Colour coat, trousers, skin, trim;
  Hat hat;
  bool has_spear, has_sack, has_robe, has_tail, has_tie;
} Costume;

/* Somebody's usual costume, as a type changes it. */
Costume costume_dress(const Costume *usual, Outfit outfit, Hue hue);

typedef enum {
  ANIMATION_IDLE,
  ANIMATION_RUN,
  ANIMATION_ATTACK,
  ANIMATION_DEATH,
  ANIMATION_CHEER,
  ANIMATION_SLEEP,
  ANIMATION_CROUCH
} Animation;

/* Angles are in degrees, and swing a limb forwards. Index 0 is the left. */
typedef struct {
  double lift, fall, lean, nod;
  double shoulder[2], elbow[2], hip[2], knee[2];
} Pose;

/* `seconds` counts from the start of an attack or a death. `speed` sets the stride of a run
 * or a crouch. */
Pose figure_pose(Animation animation, double seconds, double speed);

/* At a scale of one it is 1.6 m tall and fits a circle of radius 0.4 m. */
void figure_build(Mesh *mesh, const Joint *ground, const Costume *costume, const Pose *pose);
