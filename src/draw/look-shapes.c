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
