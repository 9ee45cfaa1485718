/* The patrol mode's part in editing. */
#include "edit/watch-tool.h"
#include "modes/patrol/edit/lap-time.h"
#include "modes/patrol/edit/make-room.h"
#include "modes/patrol/edit/room-commands.h"
#include "modes/patrol/edit/tools.h"
#include "modes/patrol/edit/wiring.h"

static const ToolInfo tools[] = {
    SELECT_TOOL_INFO,
    {"stretch", 's', &stretch_tool, .label = N_("Stretch"),
     .help = N_("Moves the points in a box, so that a whole wing grows or shrinks"),
     .icon = "prowl-stretch-symbolic"},
    {"room", 'r', &room_tool, &room_kind, .options = &room_options_type, .starts_group = TRUE,
     .prepare = room_prepare},
    {"doorway", 'd', &doorway_tool, &opening_kind, .label = N_("Doorway"),
     .options = &doorway_options_type},
    {"split", 'l', &split_tool, .label = N_("Split Room"),
     .help = N_("Divides a room along a line"), .icon = "prowl-split-symbolic"},
    {"wall", 'w', &outline_tool, .kind = &wall_kind},
    {"obstacle", 'o', &outline_tool, .kind = &obstacle_kind},
    {"area", 'a', &outline_tool, .kind = &area_kind},
    {"player", 'p', &place_tool, &player_kind, .starts_group = TRUE},
    {"guard", 'g', &place_tool, &guard_kind, .options = &guard_options_type,
     .prepare = guard_prepare},
    {"path", 'h', &outline_tool, &guard_kind, N_("Guard on a Path"),
     N_("A guard that follows the points you click"), "prowl-path-symbolic",
     .prepare = guard_prepare_path},
    {"camera", 'c', &place_tool, .kind = &camera_kind},
    {"light", 'j', &place_tool, .kind = &light_kind},
    WATCH_TOOL_INFO,
    {"treasure", 't', &place_tool, &treasure_kind, .starts_group = TRUE},
    {"treasure-field", 'f', &outline_tool, .kind = &field_kind},
    {"door", 'b', &door_tool, &door_kind, .options = &door_options_type},
    {"key", 'k', &place_tool, .kind = &key_kind},
    {"switch", 'y', &place_tool, .kind = &switch_kind},
    {"exit", 'x', &outline_tool, .kind = &exit_kind},
    {0},
};

static gboolean is_room(const Entity *entity) {
  return entity->kind == &room_kind;
}

static const EntityCommand commands[] = {
    {.name = "reroll",
     .label = N_("Re-roll Route"),
     .help = N_("Draw another random route for this guard alone"),
     .field = "route",
     .applies = guard_has_random_route,
     .run = guard_reroll},
    {.name = "freeze",
     .label = N_("Freeze Route"),
     .help = N_("Keep this shape as a polygon that you can edit"),
     .field = "route",
     .applies = guard_has_random_route,
     .run = guard_freeze},
    {.name = "join-rooms",
     .label = N_("Join Rooms"),
     .help = N_("Make one room of the selected ones"),
     .field = "thickness",
     .applies = is_room,
     .run_together = rooms_join,
     .min_count = 2},
    {.name = "subtract-rooms",
     .label = N_("Subtract Rooms"),
     .help = N_("Cut the smallest selected room out of the others"),
     .field = "thickness",
     .applies = is_room,
     .run_together = rooms_subtract,
     .min_count = 2},
    {.name = "make-room",
     .label = N_("Make Room"),
     .help = N_("Turn an area and the walls round it into a room"),
     .field = "name",
     .applies = make_room_applies,
     .run_together = make_room},
    {.name = "wire",
     .label = N_("Wire to…"),
     .help = N_("Pick the switch, area or other thing that works these"),
     .field = "group",
     .keys = "<Shift>w",
     .applies = wiring_can_be_target,
     .run_together = wire_to_source},
    {.name = "wire-to-alarm",
     .label = N_("Wire to Alarm"),
     .help = N_(
         "The alarm shuts these doors, calls these guards, and turns these lights and cameras on"),
     .field = "group",
     .keys = "<Shift>a",
     .applies = wiring_can_be_target,
     .run_together = wire_to_alarm},
    {.name = "raise-alarm",
     .label = N_("Make It Raise the Alarm"),
     .help = N_("Entering, using or collecting it raises the alarm, as does being spotted by it"),
     .keys = "<Shift>r",
     .applies = wiring_can_raise_alarm,
     .run = wiring_raise_alarm},
    {0},
};

static void get_speeds(const Level *level, double *walking, double *sprinting) {
  const PlayerParams *player = &((const PatrolSettings *)level_settings(level))->rules.player;
  *walking = player->speed;
  *sprinting = player->speed * player->sprint_factor;
}

const Editing patrol_editing = {.tools = tools,
                                .room_kind = &room_kind,
                                .floor_plan = &patrol_floor_plan,
                                .derived = &lap_time_value,
                                .commands = commands,
                                .find_openings = find_doorways,
                                .describe_link = wiring_describe_link,
                                .get_speeds = get_speeds};
