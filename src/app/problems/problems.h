/* The window's checks and proofs: their actions, and their place on the canvas. */
#pragma once

#include "app/window/window.h"
#include "play/session.h"

typedef struct WindowProblems WindowProblems;

void window_add_problem_actions(ProwlWindow *self);
/* Call once the window has its editor. */
void window_start_problems(ProwlWindow *self);
/* Stops whatever is under way. */
void window_problems_free(WindowProblems *problems);

/* Lets a win in this session earn the badge. */
void window_problems_witness(WindowProblems *problems, ProwlSession *session);

/* FALSE for an action of these that has nothing to do. */
gboolean window_problems_allows(const WindowProblems *problems, const char *action);
