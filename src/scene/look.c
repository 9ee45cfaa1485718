#include "scene/look.h"

void ornament_build(Mesh *mesh, const Joint *ground, Ornament ornament, Colour colour) {
  static const struct {
    Prism prism;
    double ahead;
    uint32_t colour; /* 0 for the ornament's own */
  } models[ORNAMENT_COUNT][5] = {
      [ORNAMENT_CRATE] = {{.prism = {4, 0, 0.62, {0.29, 0.29}, {0.29, 0.29}}},
                          {{4, 0, 0.08, {0.32, 0.32}, {0.32, 0.32}}, .colour = 0x5c4630},
                          {{4, 0.52, 0.6, {0.32, 0.32}, {0.32, 0.32}}, .colour = 0x5c4630},
                          {{4, 0, 0.64, {0.31, 0.05}, {0.31, 0.05}}, .colour = 0x5c4630}},
      [ORNAMENT_BARREL] = {{.prism = {10, 0, 0.42, {0.26, 0.26}, {0.33, 0.33}}},
                           {.prism = {10, 0.42, 0.84, {0.33, 0.33}, {0.26, 0.26}}},
                           {{10, 0.17, 0.24, {0.31, 0.31}, {0.32, 0.32}}, .colour = 0x3d3846},
                           {{10, 0.6, 0.67, {0.32, 0.32}, {0.31, 0.31}}, .colour = 0x3d3846}},
      [ORNAMENT_CONE] = {{{4, 0, 0.06, {0.3, 0.3}, {0.3, 0.3}}, .colour = 0x3d3846},
                         {.prism = {10, 0.06, 0.9, {0.25, 0.25}, {0.04, 0.04}}},
                         {{10, 0.4, 0.58, {0.175, 0.175}, {0.13, 0.13}}, .colour = 0xf6f5f4}},
      [ORNAMENT_CRYSTAL] = {{{6, 0, 0.1, {0.26, 0.26}, {0.2, 0.2}}, .colour = 0x5e5c64},
                            {.prism = {5, 0.1, 0.62, {0.06, 0.06}, {0.27, 0.27}}},
                            {.prism = {5, 0.62, 1.15, {0.27, 0.27}, {0, 0}}}},
      [ORNAMENT_STATUE] = {{{4, 0, 0.45, {0.28, 0.28}, {0.24, 0.24}}, .colour = 0xdeddda},
                           {.prism = {6, 0.45, 1, {0.11, 0.13}, {0.14, 0.25}}},
                           {.prism = {6, 1, 1.1, {0.14, 0.25}, {0.06, 0.06}}},
                           {.prism = {8, 1.1, 1.24, {0.07, 0.07}, {0.13, 0.13}}},
                           {.prism = {8, 1.24, 1.38, {0.13, 0.13}, {0.07, 0.07}}}},
      [ORNAMENT_TERMINAL] = {{.prism = {4, 0, 0.62, {0.22, 0.3}, {0.25, 0.32}}},
                             {{4, 0.62, 1.12, {0.07, 0.32}, {0.05, 0.32}}, .ahead = -0.17},
                             {{4, 0.7, 1.05, {0.03, 0.26}, {0.02, 0.26}}, -0.12, 0xa5ecff},
                             {{4, 0.62, 0.66, {0.08, 0.24}, {0.08, 0.24}}, 0.12, 0x3d3846}}};
  for (int i = 0; i < COUNT_OF(models[ornament]) && models[ornament][i].prism.sides; i++) {
    Joint joint = joint_move(ground, models[ornament][i].ahead, 0, 0);
    uint32_t own = models[ornament][i].colour;
    mesh_prism(mesh, &joint, models[ornament][i].prism, own ? colour_rgb(own) : colour);
  }
}

Look looks_find(const Looks *looks, int32_t id) {
  int low = 0;
  int count = looks ? looks->count : 0;
  for (int high = count; low < high;) {
    int middle = (low + high) / 2;
    if (looks->items[middle].id < id)
      low = middle + 1;
    else
      high = middle;
  }
  return low < count && looks->items[low].id == id ? looks->items[low] : (Look){0};
}
