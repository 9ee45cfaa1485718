/* Changes to JSON and XML that mostly leave it well formed. The parsers are in other libraries,
 * where a fuzzer sees no coverage, so changing bytes alone would seldom get past them. */
#pragma once

#include <glib.h>

/* Changes a number or a word, or repeats or drops an item. */
void mutate_text(GString *text, GRand *rand);

/* Adds an item of another text beside one of this one's. */
void mutate_graft(GString *text, const GString *donor, GRand *rand);
