/* Keeps a level's problems and shadings up with its edits, off the main loop.
 *
 *   "checked"  the problems are new;
 *   "changed"  anything that prowl_checker_get_marks() gives is, or the exposure. */
#pragma once

#include <gio/gio.h>

#include "analysis/analysis.h"
#include "render/problem-marks.h"

#define PROWL_TYPE_CHECKER (prowl_checker_get_type())
G_DECLARE_FINAL_TYPE(ProwlChecker, prowl_checker, PROWL, CHECKER, GObject)

ProwlChecker *prowl_checker_new(ProwlEditor *editor, GSettings *settings);
ProwlEditor *prowl_checker_get_editor(ProwlChecker *self);

/* After an edit the last problems stay until the next are found. */
guint prowl_checker_count(ProwlChecker *self);
/* NULL past the last. Errors come first. */
const Problem *prowl_checker_get_problem(ProwlChecker *self, guint index);

/* Applies a problem's fix as one undo step: at once, or else when the check under way has found
 * the same problem again. */
void prowl_checker_fix(ProwlChecker *self, const Problem *problem);

/* What the settings ask to have drawn. It lasts until the next "changed". */
ProblemMarks prowl_checker_get_marks(ProwlChecker *self);

/* The exposure of the level as it stands. While that is NULL, asking has it measured, if the mode
 * has such a thing. */
const Exposure *prowl_checker_ask_exposure(ProwlChecker *self);
