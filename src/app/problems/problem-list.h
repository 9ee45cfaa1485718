/* The drawer's page of problems.
 *
 *   "picked"  with the index of a problem that was activated. */
#pragma once

#include <adwaita.h>

#include "app/problems/checker.h"

#define PROWL_TYPE_PROBLEM_LIST (prowl_problem_list_get_type())
G_DECLARE_FINAL_TYPE(ProwlProblemList, prowl_problem_list, PROWL, PROBLEM_LIST, AdwBin)

void prowl_problem_list_set_checker(ProwlProblemList *self, ProwlChecker *checker);
void prowl_problem_list_scroll_to(ProwlProblemList *self, guint index);
