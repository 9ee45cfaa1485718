/* Draws the reference pictures under the level. Every function needs the GL context. */
#pragma once

#include "edit/aids.h"
#include "edit/viewport.h"

typedef struct {
  GBytes *pixels; /* premultiplied RGBA, in rows from the top */
  int width, height;
} Bitmap;

typedef struct {
  const PictureEntity *picture;
  Bitmap bitmap;
} ShownPicture;

typedef struct PicturePainter PicturePainter;

PicturePainter *picture_painter_new(GError **error);
void picture_painter_free(PicturePainter *self);

/* The longest side that a bitmap may have. */
int picture_painter_largest_side(void);

/* Takes over a list of ShownPicture, to draw from now on. */
void picture_painter_set_pictures(PicturePainter *self, GArray *pictures);
/* Draws over what is in GL's viewport, which shows `view`. */
void picture_painter_draw(const PicturePainter *self, const Viewport *view);
