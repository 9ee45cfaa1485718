/* The drawer's page of problems.
 *
 *   "picked"  with the index of a problem that was activated. */
#pragma once

#include "app/page/pane.h"

#define PROWL_TYPE_PROBLEM_LIST (prowl_problem_list_get_type())
G_DECLARE_FINAL_TYPE(ProwlProblemList, prowl_problem_list, PROWL, PROBLEM_LIST, ProwlPane)

void prowl_problem_list_scroll_to(ProwlProblemList *self, guint index);
