/* Stretches of an edge, and the lines that are left of edges without them. */
#pragma once

#include <glib.h>

#include "base/mem.h"
#include "base/polygon.h"

/* The sine of the widest angle between lines that run the same way. */
#define PARALLEL 0.3

/* In metres from the edge's start. */
typedef struct {
  double from, to;
} Stretch;

/* The stretch of an edge that another line runs along, within a tolerance. FALSE if there is none.
 */
gboolean stretch_shared(Segment edge, Segment other, double tolerance, Stretch *shared);

/* What they leave of an edge, in order. It sorts them. */
GArray *stretches_invert(GArray *stretches, double length);

typedef ARRAY(Vec2) Chain;
typedef ARRAY(Chain) Chains;

/* Adds what the missing stretches leave of an edge. A piece that starts where the last chain ends
 * carries that chain on. */
void chains_add_edge(Chains *chains, Segment edge, GArray *missing);
void chains_clear(Chains *chains);
