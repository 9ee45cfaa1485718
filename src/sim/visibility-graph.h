/* The turning points that a circle can go straight to from a place: corners of an octagon drawn
 * round each end of each solid that gets in the way.
 *
 * Searches ask about the same places again and again, so answers are remembered. Remembering
 * changes no answer. */
#pragma once

#include "sim/collision.h"

typedef struct {
  const Vec2 *points; /* valid until the next question */
  int count;
  int sweeps; /* that it takes to work them out */
} VertexList;

typedef struct VisibilityGraph VisibilityGraph;

VisibilityGraph *visibility_graph_new(const CollisionWorld *collision, CollisionMask mask);
void visibility_graph_free(VisibilityGraph *graph);

/* Call after a gate may have opened or shut. True if one has. */
bool visibility_graph_check_gates(VisibilityGraph *graph);

/* `blocker` is the solid that stands between the place and the goal. */
VertexList visibility_graph_from(VisibilityGraph *vertices, Vec2 place, double radius, int blocker);
