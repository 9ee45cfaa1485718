/* A list model with an empty item for each problem. Rows read the checker by their position, so a
 * new check keeps the list's scrolling and focus, and costs nothing for rows out of sight. */
#pragma once

#include <gio/gio.h>

#define PROWL_TYPE_PROBLEM_MODEL (prowl_problem_model_get_type())
G_DECLARE_FINAL_TYPE(ProwlProblemModel, prowl_problem_model, PROWL, PROBLEM_MODEL, GObject)

void prowl_problem_model_set_count(ProwlProblemModel *self, guint count);
