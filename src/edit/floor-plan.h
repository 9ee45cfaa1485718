/* A mode's part in keeping walls joined, and things in their walls and rooms, while they move.
 *
 * A fitting is an opening or a door. What edits does so inside an open transaction, and needs the
 * editor's index to match the level. */
#pragma once

#include "edit/editor.h"
#include "edit/handle.h"

/* A drag that reshapes what it grips, and doesn't move it whole. */
typedef struct {
  Handle handle;
  const char *step_name, *hint; /* translated */
} Reshaping;

typedef struct FloorPlan {
  /* A room or a drawn wall. */
  gboolean (*has_walls)(const Kind *kind);
  /* A fitting that lies in a wall. */
  gboolean (*is_in_wall)(ProwlEditor *editor, const Entity *entity);
  /* How far a place is from the gap that a fitting takes, or INFINITY for anything else. */
  double (*distance_to_gap)(ProwlEditor *editor, const Entity *entity, Vec2 place);

  /* Each adds slots, perhaps twice. The first lists what goes along with a selected entity, and the
   * second the fittings that would be on no wall without those that are going. */
  void (*list_contents)(ProwlEditor *editor, int slot, GArray *slots);
  void (*list_stranded)(ProwlEditor *editor, const Selection *going, GArray *slots);

  /* Adds to the handles of the tool in hand, and adjusts those that are there. */
  void (*complete_handles)(ProwlEditor *editor, GArray *handles);
  /* Makes a handle that was pressed with Ctrl leave behind whatever it is joined to. */
  void (*detach_handle)(Handle *handle);
  /* FALSE if a drag from this press moves the selection whole. */
  gboolean (*grip)(ProwlEditor *editor, int slot, const Pointer *press, Reshaping *reshaping);
  /* Before the selection is shifted, moves the ends that meet its drawn walls. FALSE if none do. */
  gboolean (*pull_joints)(ProwlEditor *editor, const Selection *moving, Vec2 offset);
  /* As a step of its own. FALSE if the selection is to move whole. */
  gboolean (*nudge)(ProwlEditor *editor, Vec2 offset);
} FloorPlan;

/* NULL if the mode has none. */
static inline const FloorPlan *floor_plan_of(ProwlEditor *editor) {
  return prowl_editor_get_editing(editor)->floor_plan;
}

static inline gboolean floor_plan_has_walls(ProwlEditor *editor, const Kind *kind) {
  return floor_plan_of(editor) && floor_plan_of(editor)->has_walls(kind);
}

static inline gboolean floor_plan_is_room(ProwlEditor *editor, const Entity *entity) {
  return entity->kind->shape == SHAPE_POLYGON && floor_plan_has_walls(editor, entity->kind);
}
