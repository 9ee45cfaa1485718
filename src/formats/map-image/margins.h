/* What stands round a map: its title, legend and scale. */
#pragma once

#include "formats/map-image/sheet.h"
#include "model/level.h"

enum { TITLE_HEIGHT = 64, LEGEND_WIDTH = 190, SCALE_HEIGHT = 52 };

/* Each takes its top left corner. */
void margins_draw_title(Sheet *sheet, const Level *baked, Vec2 corner, double width);
void margins_draw_legend(Sheet *sheet, const Level *baked, Vec2 corner);
void margins_draw_scale(Sheet *sheet, double pixels_per_metre, Vec2 corner);

double margins_legend_height(const Level *baked);

/* The shortest of 1, 2 or 5 times a power of ten that is at least `metres`. */
double round_length(double metres);
