/* The patrol mode's own tools and handles. */
#pragma once

#include "edit/floor-plan.h"
#include "edit/handles.h"
#include "edit/picking.h"
#include "modes/patrol/model/route.h"
#include "modes/patrol/model/walls.h"

#define WIDEST_DOORWAY 5.0

/* room-tool.c */
extern const ToolClass room_tool;
extern const RecordType room_options_type;
void room_prepare(Tool *tool, Entity *room);

/* split-tool.c */
extern const ToolClass split_tool;

/* stretch-tool.c. The functions do nothing unless it is in hand and has points. */
extern const ToolClass stretch_tool;
void stretch_add_handles(ProwlEditor *editor, GArray *handles);
gboolean stretch_nudge(ProwlEditor *editor, Vec2 offset);

/* floor-plan.c */
extern const FloorPlan patrol_floor_plan;

/* doorway-tool.c */
extern const ToolClass doorway_tool, door_tool;
extern const RecordType doorway_options_type, door_options_type;
void find_doorways(ProwlEditor *editor, Box region, GArray *doorways);

/* guard-editing.c */
extern const RecordType guard_options_type;
gboolean guard_has_random_route(const Entity *entity);
void guard_reroll(Entity *entity, const Level *level);
void guard_freeze(Entity *entity, const Level *level);
void guard_prepare(Tool *tool, Entity *entity);
void guard_prepare_path(Tool *tool, Entity *entity);
void guard_dropped(ProwlEditor *editor, int slot, const Entity *before);
char *guard_caption(const Entity *entity, const Level *level, Vec2 *place);

/* guard-handles.c */
void guard_add_handles(GArray *handles, const Entity *entity, const Level *level, double pixel);

/* range-handles.c */
void camera_add_handles(GArray *handles, const Entity *entity, const Level *level, double pixel);
void light_add_handles(GArray *handles, const Entity *entity, const Level *level, double pixel);
/* For a guard or a camera: its sense radius, and its sweep if it stands still. */
void watcher_add_handles(GArray *handles, const Entity *entity, double field_of_view, double pixel);

/* mounting.c */
void mount_on_wall(ProwlEditor *editor, Entity *entity, Vec2 aim);
