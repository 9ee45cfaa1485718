#include "draw/look-shapes.h"

typedef struct {
  int count;
  Vec2 points[12];
} Glyph;

void outfit_draw_badge(const Icon *icon, Outfit outfit, Colour colour) {
  static const Glyph badges[OUTFIT_COUNT] = {
      [OUTFIT_CAP] = {3, {{0.6, 0}, {-0.4, 0.48}, {-0.4, -0.48}}},
      [OUTFIT_SUIT] =
          {6, {{0.06, 0}, {0.38, 0.55}, {-0.38, 0.55}, {-0.06, 0}, {-0.38, -0.55}, {0.38, -0.55}}},
      [OUTFIT_HOOD] =
          {6, {{0.58, 0}, {-0.1, 0.58}, {-0.42, 0.58}, {0.2, 0}, {-0.42, -0.58}, {-0.1, -0.58}}},
      [OUTFIT_COAT] = {12,
                       {{0.55, -0.12},
                        {0.55, 0.12},
                        {0.12, 0.12},
                        {0.12, 0.55},
                        {-0.12, 0.55},
                        {-0.12, 0.12},
                        {-0.55, 0.12},
                        {-0.55, -0.12},
                        {-0.12, -0.12},
                        {-0.12, -0.55},
                        {0.12, -0.55},
                        {0.12, -0.12}}}};
  if (outfit == OUTFIT_USUAL)
    icon_circle(icon, vec2(0, 0), 0.34, 0, colour);
  else if (outfit == OUTFIT_HELMET)
    icon_circle(icon, vec2(0, 0), 0.46, 0.24, colour);
  else
    icon_shape(icon, badges[outfit].points, badges[outfit].count, colour);
}

/* Each is seen from the side, as on a sign. */
void ornament_draw(const Icon *icon, Ornament ornament, Colour colour, Colour paper,
                   gboolean is_hollow) {
  static const struct {
    Glyph outline;
    Segment marks[2];
  } icons[ORNAMENT_COUNT] = {
      [ORNAMENT_CRATE] = {{4, {{-0.85, -0.85}, {0.85, -0.85}, {0.85, 0.85}, {-0.85, 0.85}}},
                          {{{-0.5, -0.5}, {0.5, 0.5}}, {{-0.5, 0.5}, {0.5, -0.5}}}},
      [ORNAMENT_BARREL] = {{8,
                            {{-0.5, -1},
                             {0.5, -1},
                             {0.75, -0.4},
                             {0.75, 0.4},
                             {0.5, 1},
                             {-0.5, 1},
                             {-0.75, 0.4},
                             {-0.75, -0.4}}},
                           {{{-0.55, -0.4}, {0.55, -0.4}}, {{-0.55, 0.4}, {0.55, 0.4}}}},
      [ORNAMENT_CONE] = {{3, {{-0.95, -0.85}, {0.95, -0.85}, {0, 1}}},
                         {{{-0.45, -0.4}, {0.45, -0.4}}, {{-0.2, 0.1}, {0.2, 0.1}}}},
      [ORNAMENT_CRYSTAL] = {{4, {{0, -1.1}, {0.75, 0}, {0, 1.1}, {-0.75, 0}}},
                            {{{0, -0.6}, {0, 0.6}}, {{0, 0}, {0.4, 0}}}},
      [ORNAMENT_STATUE] = {{11,
                            {{-0.8, -1},
                             {0.8, -1},
                             {0.8, -0.6},
                             {0.35, -0.5},
                             {0.15, 0.2},
                             {0.45, 0.6},
                             {0, 1.1},
                             {-0.45, 0.6},
                             {-0.15, 0.2},
                             {-0.35, -0.5},
                             {-0.8, -0.6}}},
                           {{{-0.5, -0.8}, {0.5, -0.8}}, {{-0.1, 0.6}, {0.1, 0.6}}}},
      [ORNAMENT_TERMINAL] = {{8,
                              {{-0.55, -0.95},
                               {0.55, -0.95},
                               {0.2, -0.4},
                               {0.95, -0.4},
                               {0.95, 0.85},
                               {-0.95, 0.85},
                               {-0.95, -0.4},
                               {-0.2, -0.4}}},
                             {{{-0.55, 0.45}, {0.55, 0.45}}, {{-0.55, 0.05}, {0.1, 0.05}}}}};
  const Glyph *outline = &icons[ornament].outline;
  icon_shape(icon, outline->points, outline->count, is_hollow ? paper : colour);
  for (int i = 0; is_hollow && i < outline->count; i++)
    icon_line(icon, outline->points[i], outline->points[(i + 1) % outline->count], 0.22, colour);
  for (int i = 0; i < COUNT_OF(icons[ornament].marks); i++)
    icon_line(icon, icons[ornament].marks[i].a, icons[ornament].marks[i].b, 0.16,
              is_hollow ? colour : paper);
}

void ornament_build(Mesh *mesh, const Joint *ground, Ornament ornament, Colour colour) {
  static const struct {
    Prism prism;
    double ahead;
    guint32 colour; /* 0 for the ornament's own */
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
    guint32 own = models[ornament][i].colour;
    mesh_prism(mesh, &joint, models[ornament][i].prism, own ? colour_rgb(own) : colour);
  }
}
