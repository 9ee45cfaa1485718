/* The window's checks and proofs: their actions, and their place on the canvas. */
#pragma once

#include "app/window.h"
#include "play/session.h"

typedef struct WindowReview WindowReview;

void window_add_review_actions(ProwlWindow *self);
/* Call once the window has its editor. */
void window_start_review(ProwlWindow *self);
/* Stops whatever is under way. */
void window_review_free(WindowReview *review);

/* Lets a win in this session earn the badge. */
void window_review_witness(WindowReview *review, ProwlSession *session);

/* FALSE for an action of these that has nothing to do. */
gboolean window_review_allows(const WindowReview *review, const char *action);
