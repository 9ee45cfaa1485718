/* The painter of a map. */
#pragma once

#include "draw/painter.h"
#include "formats/map-image/sheet.h"

typedef struct {
  Painter2D painter;
  Sheet *sheet;
  Vec2 origin;  /* where the level's origin lies on the sheet */
  double scale; /* the sheet's pixels to a metre */
  double pixel; /* the sheet's pixels to one of the painter's */
} SheetPainter;

SheetPainter sheet_painter_new(Sheet *sheet, Vec2 origin, double scale, double pixel);

static inline Vec2 sheet_painter_locate(const SheetPainter *self, Vec2 place) {
  return vec2_along(self->origin, vec2(place.x, -place.y), self->scale);
}
