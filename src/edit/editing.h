/* A mode's part in editing: its tools and commands. */
#pragma once

#include "edit/tool.h"

/* Something that can be done to the selected entities that it applies to. */
typedef struct {
  const char *name;
  const char *label, *help; /* marked for translation */
  const char *field;        /* the inspector shows it with this field, unless that is NULL */
  const char *keys;         /* its shortcut, as GTK spells it, or NULL */
  gboolean (*applies)(const Entity *entity);
  void (*run)(Entity *entity, const Level *level);
  /* In place of `run`, for a command on the selection as a whole. It makes its own undo step, or
   * gives the translated reason why not. */
  const char *(*run_together)(ProwlEditor *editor);
  int min_count; /* of selected entities that it applies to, if more than one */
} EntityCommand;

#define PROWL_EDIT_ERROR (g_quark_from_static_string("prowl-edit-error"))

/* One way of bringing a derived value about. */
typedef struct {
  const char *label; /* marked for translation */
  gboolean (*applies)(const Entity *entity);
  MUST_CHECK gboolean (*solve)(Entity *entity, const Level *level, double value, GError **error);
} Adjustment;

/* A number that follows from an entity's fields, and can be typed to have them worked out. */
typedef struct {
  const char *label, *help, *unit; /* marked for translation */
  const char *field;               /* the inspector shows it after this field */
  double step;
  double (*get)(const Entity *entity, const Level *level);
  /* Ends with a zeroed one. The first applies to every entity that has the value. */
  const Adjustment *adjustments;
} DerivedValue;

typedef struct {
  const ToolInfo *tools;         /* the first is the one to rest in; ends with a zeroed one */
  const EntityCommand *commands; /* ends with a zeroed one */

  const struct FloorPlan *floor_plan; /* NULL if its levels have no walls that join */

  /* Optional. Adds, as Segment, the openings in a region that captions must leave free. */
  void (*find_openings)(ProwlEditor *editor, Box region, GArray *openings);
  /* Optional. What a link does, in a few words, or NULL. `record` holds the link. */
  char *(*describe_link)(const Entity *owner, const Field *link, const void *record);
  /* Optional. How fast the player walks and sprints, in metres a second. */
  void (*get_speeds)(const Level *level, double *walking, double *sprinting);
  const Kind *room_kind;       /* optional; what the outline lists things under */
  const DerivedValue *derived; /* optional */
} Editing;

/* Its tools end with one for each kind that the mode lists none for. */
const Editing *editing_of(const Mode *mode);
