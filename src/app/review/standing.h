/* How a level's proof stands, as the badge and the drawer both put it. */
#pragma once

#include <gtk/gtk.h>

#include "app/review/prover.h"

typedef struct {
  const char *title; /* translated */
  const char *icon;
  const char *style; /* a CSS class, or NULL */
} Standing;

Standing standing_of(ProwlProver *prover);

/* A sentence or two that go with the title. */
char *standing_explain(ProwlProver *prover);

/* Gives a widget the standing's colour, in place of any other's. */
void standing_tint(Standing standing, gpointer widget);
