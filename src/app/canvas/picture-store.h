/* The pixels of a level's pictures, which are decoded off the main loop.
 *
 *   "changed"  a picture has come, gone, moved or been decoded;
 *   "message"  with why a picture can't be shown. */
#pragma once

#include "render/picture-painter.h"

#define PROWL_TYPE_PICTURE_STORE (prowl_picture_store_get_type())
G_DECLARE_FINAL_TYPE(ProwlPictureStore, prowl_picture_store, PROWL, PICTURE_STORE, GObject)

ProwlPictureStore *prowl_picture_store_new(ProwlDocument *document);

/* Those that are ready, as ShownPicture, lowest first and borrowed until the next change. It starts
 * to decode the others. */
GArray *prowl_picture_store_list_ready(ProwlPictureStore *self, int largest_side);
/* The slots of those that can't be shown. */
GArray *prowl_picture_store_list_failed(ProwlPictureStore *self);
