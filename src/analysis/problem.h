/* Something wrong with a level, and the obvious fix if there is one. */
#pragma once

#include <gio/gio.h>

#include "model/document.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct Problem Problem;

typedef struct {
  const char *label; /* marked for translation */
  /* Runs inside a transaction, on a document that is as it was when checked. */
  void (*apply)(ProwlDocument *document, const Problem *problem);
} Fix;

struct Problem {
  const char *code;
  Severity severity;
  int slot;      /* SETTINGS_SLOT if it is about the whole level */
  gint32 entity; /* or NO_ENTITY */
  char *message;
  Vec2 place; /* where to mark it; NAN for nowhere */
  const Fix *fix;
  Vec2 fix_place; /* for a fix that moves something */
  int fix_index;  /* for a fix of one of several like things in the entity */
};

/* What a validator looks at, and adds to. */
struct CheckContext {
  const Level *level;
  ProwlDocument *lookup; /* over the level, to find ids */
  GArray *problems;
  gpointer check_data; /* the mode's own */
  WorkBudget budget;
  GCancellable *cancellable; /* may be NULL */
};

typedef void (*Validator)(CheckContext *context);

/* For a validator that spends steps on each entity. It ends with the budget. */
#define CHECK_FOR_EACH(slot, context, kind)                                                        \
  for (int slot = level_next((context)->level, (kind), SETTINGS_SLOT);                             \
       (slot) != NO_SLOT && !work_budget_is_spent(&(context)->budget);                             \
       (slot) = level_next((context)->level, (kind), (slot)))

/* The level's own settings, which may have links and triggers too, and then every entity. */
#define SETTINGS_AND_ENTITIES_FOR_EACH(slot, level)                                                \
  for (int slot = SETTINGS_SLOT; (slot) != NO_SLOT; (slot) = level_next((level), NULL, (slot)))

/* Runs a validator unless the check is cancelled or its budget spent. If it is spent meanwhile,
 * the validator is unfinished, and what it found is dropped. */
void check_run(CheckContext *context, Validator validator);

/* `format` has a %s for the entity's title. The result is valid until the next report. */
Problem *check_report(CheckContext *context, const char *code, Severity severity, int slot,
                      const char *format);
/* The same with a finished message, which it takes over. */
Problem *check_report_message(CheckContext *context, const char *code, Severity severity, int slot,
                              char *message);

extern const Fix delete_fix;

/* Applies a problem's fix as one undo step. */
void problem_fix(const Problem *problem, ProwlDocument *document);

const char *severity_name(Severity severity);
/* As "PATH: error: MESSAGE [CODE]". */
char *problem_to_line(const Problem *problem, const char *path);
