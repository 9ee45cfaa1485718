/* One problem in the list, with a button for its fix. */
#pragma once

#include <gtk/gtk.h>

#include "app/problems/checker.h"

#define PROWL_TYPE_PROBLEM_ROW (prowl_problem_row_get_type())
G_DECLARE_FINAL_TYPE(ProwlProblemRow, prowl_problem_row, PROWL, PROBLEM_ROW, GtkBox)

/* For a ProwlProblemModel. The checker must outlive it. */
GtkListItemFactory *prowl_problem_row_factory_new(ProwlChecker *checker);
