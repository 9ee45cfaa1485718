/* From a picture's file to the text that a level keeps, and from that to pixels. Both are slow, and
 * any thread may call them. */
#pragma once

#include <gio/gio.h>

#include "render/picture-painter.h"

typedef struct {
  char *name, *image;
  Vec2 pixels;
} KeptPicture;

void kept_picture_free(KeptPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(KeptPicture, kept_picture_free)

/* A small PNG or JPEG file is kept as it is, and anything else is shrunk to the limits. An error
 * starts with the file's name. */
KeptPicture *picture_file_read(GFile *file, GError **error);

/* `image` may be NULL, which is an error. */
Bitmap *picture_decode(const char *image, int largest_side, GError **error);
void bitmap_free(Bitmap *bitmap);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bitmap, bitmap_free)
