/* A mode's part in editing: its tools and commands. */
#pragma once

#include "edit/tool.h"

/* Something that can be done to the selected entities that it applies to. */
typedef struct {
  const char *name;
  const char *label, *help; /* marked for translation */
  const char *field;        /* the inspector shows it with this field */
  gboolean (*applies)(const Entity *entity);
  void (*run)(Entity *entity, const Level *level);
  /* In place of `run`, for a command on the selection as a whole. It makes its own undo step. */
  void (*run_together)(ProwlEditor *editor);
} EntityCommand;

typedef struct {
  const ToolInfo *tools;         /* the first is the one to rest in; ends with a zeroed one */
  const EntityCommand *commands; /* ends with a zeroed one */

  const struct FloorPlan *floor_plan; /* NULL if its levels have no walls that join */

  /* Optional. Adds, as Segment, the openings in a region that captions must leave free. */
  void (*find_openings)(ProwlEditor *editor, Box region, GArray *openings);
  /* Optional. How fast the player walks and sprints, in metres a second. */
  void (*get_speeds)(const Level *level, double *walking, double *sprinting);
} Editing;

/* Its tools end with one for each kind that the mode lists none for. */
const Editing *editing_of(const Mode *mode);
