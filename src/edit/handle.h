/* A grip on the canvas, and what dragging it does. */
#pragma once

#include "edit/tool.h"

typedef enum {
  HANDLE_CORNER,
  HANDLE_INSERT,
  HANDLE_SIZE,
  HANDLE_TURN,
  HANDLE_RADIUS, /* of a sense */
  HANDLE_LIGHT,  /* the radius of a light */
  HANDLE_SWEEP,
} HandleRole;

typedef struct Handle Handle;

struct Handle {
  HandleRole role;
  Vec2 place;  /* where it is drawn */
  Vec2 anchor; /* the point that it moves */
  int index;
  /* Edits the original inside the open transaction. The pointer's place is the anchor's. FALSE
   * refuses that place. */
  gboolean (*drag)(ProwlEditor *editor, const Handle *handle, const Pointer *pointer);
  /* NULL if its point can't be removed. */
  void (*remove)(ProwlEditor *editor, const Handle *handle);
  int slot;
};
