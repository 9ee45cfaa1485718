#include "model/shared-history.h"

struct SharedHistory {
  GArray *steps;
  guint done;
  GDestroyNotify free_value;
};

SharedHistory *shared_history_new(GDestroyNotify free_value) {
  SharedHistory *self = g_new(SharedHistory, 1);
  *self = (SharedHistory){.steps = g_array_new(FALSE, FALSE, sizeof(SharedStep)),
                          .free_value = free_value};
  return self;
}

static SharedStep *step_at(const SharedHistory *self, guint index) {
  return index < self->steps->len ? &g_array_index(self->steps, SharedStep, index) : NULL;
}

static void truncate_steps(SharedHistory *self, guint count) {
  for (guint i = count; i < self->steps->len; i++) {
    g_free(step_at(self, i)->name);
    self->free_value(step_at(self, i)->other);
    g_array_unref(step_at(self, i)->participants);
  }
  g_array_set_size(self->steps, count);
}

void shared_history_free(SharedHistory *self) {
  truncate_steps(self, 0);
  g_array_unref(self->steps);
  g_free(self);
}

/* No part of a step may be redone without the rest. */
static void forget_from(SharedHistory *self, guint first) {
  for (guint i = first; i < self->steps->len; i++) {
    const GArray *participants = step_at(self, i)->participants;
    for (guint j = 0; j < participants->len; j++)
      prowl_document_forget_redo(g_array_index(participants, Participant, j).document,
                                 g_array_index(participants, Participant, j).stamp);
  }
  truncate_steps(self, first);
}

void shared_history_add(SharedHistory *self, const char *name, gpointer former,
                        GArray *participants) {
  forget_from(self, self->done++);
  SharedStep step = {.name = g_strdup(name),
                     .stamp = history_new_stamp(),
                     .other = former,
                     .participants = participants};
  g_array_append_val(self->steps, step);
}

/* An edit after an undo ends that document's redo, and with it every step that it took part in. */
static void forget_broken(SharedHistory *self) {
  for (guint i = self->done; i < self->steps->len; i++) {
    const GArray *participants = step_at(self, i)->participants;
    for (guint j = 0; j < participants->len; j++) {
      const Participant *participant = &g_array_index(participants, Participant, j);
      if (!prowl_document_can_redo(participant->document, participant->stamp)) {
        forget_from(self, i);
        return;
      }
    }
  }
}

static gint64 next_stamp(ProwlDocument *document, HistoryDirection direction) {
  return direction == HISTORY_UNDO ? prowl_document_get_undo_stamp(document)
                                   : prowl_document_get_redo_stamp(document);
}

static gboolean has_stamp(const SharedStep *step, gint64 stamp) {
  for (guint i = 0; i < step->participants->len; i++)
    if (g_array_index(step->participants, Participant, i).stamp == stamp)
      return TRUE;
  return FALSE;
}

SharedStep *shared_history_next(SharedHistory *self, ProwlDocument *document,
                                HistoryDirection direction) {
  forget_broken(self);
  SharedStep *step = step_at(self, direction == HISTORY_UNDO ? self->done - 1 : self->done);
  gint64 own = document ? next_stamp(document, direction) : 0;
  if (!step || !own || has_stamp(step, own))
    return step;
  return (step->stamp > own) == (direction == HISTORY_UNDO) ? step : NULL;
}

ProwlDocument *shared_step_find_obstacle(const SharedStep *step, HistoryDirection direction) {
  for (guint i = 0; i < step->participants->len; i++) {
    const Participant *participant = &g_array_index(step->participants, Participant, i);
    if (next_stamp(participant->document, direction) != participant->stamp)
      return participant->document;
  }
  return NULL;
}

void shared_history_move(SharedHistory *self, HistoryDirection direction) {
  self->done = direction == HISTORY_UNDO ? self->done - 1 : self->done + 1;
}
