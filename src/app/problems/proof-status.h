/* How a level's proof stands, as the badge and the drawer both put it. */
#pragma once

#include <gtk/gtk.h>

#include "app/problems/prover.h"

typedef struct {
  const char *title; /* translated */
  const char *icon;
  const char *style; /* a CSS class, or NULL */
} ProofStatus;

ProofStatus proof_status_of_result(SolveResult result);
/* For a level that has this many problems. Its title is `text`, which it sets, to be freed. */
ProofStatus proof_status_of_problems(guint count, gboolean has_errors, char **text);
ProofStatus proof_status_of(ProwlProver *prover);

/* A sentence or two that go with the title. */
char *proof_status_explain(ProwlProver *prover);

/* Gives a widget the status's colour, in place of any other's. */
void proof_status_tint(ProofStatus proof_status, gpointer widget);
