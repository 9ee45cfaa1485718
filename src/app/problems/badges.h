/* The header bar's count of problems, and its badge for a level that can be won. */
#pragma once

#include <gtk/gtk.h>

#include "app/problems/checker.h"
#include "app/problems/prover.h"

#define PROWL_TYPE_BADGES (prowl_badges_get_type())
G_DECLARE_FINAL_TYPE(ProwlBadges, prowl_badges, PROWL, BADGES, GtkBox)

/* They replace the ones before, and may be NULL. */
void prowl_badges_set_sources(ProwlBadges *self, ProwlProver *prover, ProwlChecker *checker);
