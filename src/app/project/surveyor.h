/* What the overview says of each level: its picture, its problems, and whether it can be won. These
 * are worked out off the main loop, only for levels that are in view and have changed.
 *
 *   "surveyed"  with the ProwlDocument whose survey has news. */
#pragma once

#include <gdk/gdk.h>

#include "analysis/solver.h"
#include "model/document.h"

#define PROWL_TYPE_SURVEYOR (prowl_surveyor_get_type())
G_DECLARE_FINAL_TYPE(ProwlSurveyor, prowl_surveyor, PROWL, SURVEYOR, GObject)

typedef struct {
  GdkTexture *thumbnail; /* may be NULL, or of an earlier revision */
  gboolean is_checked, is_searched;
  guint problem_count;
  gboolean has_errors;
  SolveResult result;
} Survey;

ProwlSurveyor *prowl_surveyor_new(GSettings *settings);

/* Each call of the first needs one of the second. A prefab gets only its picture. */
void prowl_surveyor_watch(ProwlSurveyor *self, ProwlDocument *document, gboolean is_prefab);
void prowl_surveyor_unwatch(ProwlSurveyor *self, ProwlDocument *document);

/* What is known of a watched document as it stands. */
Survey prowl_surveyor_get(ProwlSurveyor *self, ProwlDocument *document);
