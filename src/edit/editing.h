/* A mode's part in editing: its tools, handles, commands and captions. */
#pragma once

#include "edit/handles.h"

/* Something that can be done to the selected entities that it applies to. */
typedef struct {
  const char *name;
  const char *label, *help; /* marked for translation */
  const char *field;        /* the inspector shows it with this field */
  gboolean (*applies)(const Entity *entity);
  void (*run)(Entity *entity, const Level *level);
} EntityCommand;

typedef struct {
  const ToolInfo *tools;         /* the first is the one to rest in; ends with a zeroed one */
  const EntityCommand *commands; /* ends with a zeroed one */

  /* The rest are optional. */
  void (*add_handles)(GArray *handles, const Entity *entity, const Level *level, double pixel);
  /* How far round its position an entity draws. */
  double (*aura)(const Entity *entity);
  /* Called inside the transaction, after the user has dragged an entity from `before`. */
  void (*dropped)(ProwlEditor *editor, int slot, const Entity *before);
  /* A note to show near `place`, or NULL. */
  char *(*note)(const Entity *entity, const Level *level, Vec2 *place);
  /* Adds, as Segment, the openings in a region that captions must leave free. */
  void (*find_openings)(ProwlEditor *editor, Box region, GArray *openings);
} Editing;

const Editing *editing_of(const Mode *mode);
