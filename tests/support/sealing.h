/* Judges a building by the world that is built from it, as a player would meet it. */
#pragma once

#include "support/levels.h"

/* Every room's outline stops a ray, but within the width of a doorway. Each doorway is on a wall.
 */
void assert_no_gap_but_openings(const Level *level);

/* Whether someone could walk from one place to another with every door shut. */
gboolean can_walk(const Level *level, Vec2 from, Vec2 to);
