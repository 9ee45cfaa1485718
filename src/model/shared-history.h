/* The undo history of what lies above the levels. Each document keeps its own history too. A step
 * here swaps one shared value, and may have a step in some of the documents, which are undone with
 * it.
 *
 * Undo in a level takes back whichever is later: that level's last step, or the last one here. */
#pragma once

#include "model/document.h"

typedef struct {
  ProwlDocument *document;
  gint64 stamp; /* of its step */
} Participant;

typedef struct {
  char *name;
  gint64 stamp;
  gpointer other;       /* the shared value on the other side of the step */
  GArray *participants; /* of Participant */
} SharedStep;

typedef enum { HISTORY_UNDO, HISTORY_REDO } HistoryDirection;

typedef struct SharedHistory SharedHistory;

SharedHistory *shared_history_new(GDestroyNotify free_value);
void shared_history_free(SharedHistory *history);

/* Takes over the former value and the array. The documents must outlive the history. */
void shared_history_add(SharedHistory *history, const char *name, gpointer former,
                        GArray *participants);

/* The step that comes next for a document, or NULL if that is one of its own or there is none.
 * `document` may be NULL. */
SharedStep *shared_history_next(SharedHistory *history, ProwlDocument *document,
                                HistoryDirection direction);
/* A participant that has other steps in the way, or NULL. */
ProwlDocument *shared_step_find_obstacle(const SharedStep *step, HistoryDirection direction);
/* Notes that the next step was taken. */
void shared_history_move(SharedHistory *history, HistoryDirection direction);
