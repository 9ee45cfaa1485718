/* What each watcher sees and each lamp lights at the start, kept until something near it changes.
 * In the dark a cone takes about a millisecond, and a view may hold hundreds. */
#pragma once

#include "render/canvas-view.h"

/* A change to one wall may move a gap in another this far off. */
#define GAP_REACH 3.0

typedef struct ConeStore ConeStore;

ConeStore *cone_store_new(void);
void cone_store_free(ConeStore *self);
/* Entities have changed in a region, or anywhere if it is NULL. Returns a box round the cones
 * that may look different now. */
Box cone_store_forget(ConeStore *self, const Box *region);
/* Its owner then forgets all, and draws afresh: an edit can repair only the cones that are kept. */
gboolean cone_store_is_full(const ConeStore *self);

/* Works out what the view needs and the store lacks. */
void cone_store_fill(ConeStore *self, const CanvasView *canvas);
/* Each draws from that. */
void cone_store_draw_pools(const ConeStore *self, const CanvasView *canvas);
void cone_store_draw_sight(const ConeStore *self, const CanvasView *canvas, int slot);
