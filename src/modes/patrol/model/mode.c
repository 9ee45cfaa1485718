/* The patrol mode: its rules, and the kinds that are simple. */
#include "modes/patrol/model/kinds.h"

static const Choice controls[] = {{"direct", N_("Direct")}, {"tank", N_("Tank")}, {0}};

static gboolean has_tank_controls(const void *rules) {
  return ((const PatrolRules *)rules)->controls == CONTROLS_TANK;
}

static const Field rules_fields[] = {
    {"controls", FIELD_CHOICE, offsetof(PatrolRules, controls), .label = N_("Controls"),
     .help =
         N_("Direct: the keys give the direction. Tank: up and down drive, left and right turn"),
     .choices = controls},
    {"player_speed", FIELD_NUMBER, offsetof(PatrolRules, player.speed), .label = N_("Player Speed"),
     .help = N_("How fast the player walks"), .unit = UNIT_SPEED, .default_value = 5, .max = 10000,
     .step = 0.5},
    {"sprint_factor", FIELD_NUMBER, offsetof(PatrolRules, player.sprint_factor),
     .label = N_("Sprint"), .help = N_("How many times faster the player sprints"), .unit = N_("×"),
     .default_value = 3, .max = 1000, .step = 0.5},
    {"turn_speed", FIELD_NUMBER, offsetof(PatrolRules, player.turn_speed),
     .label = N_("Turn Speed"), .help = N_("How fast the player turns under tank controls"),
     .unit = N_("°/s"), .default_value = 135, .max = 10000, .step = 15,
     .applies = has_tank_controls},
    {"camera_follow", FIELD_NUMBER, offsetof(PatrolRules, player.camera_follow),
     .label = N_("Camera Follow"), .help = N_("How quickly the camera catches up with the player"),
     .unit = N_("/s"), .default_value = 5, .min = 0.1, .max = 100, .step = 1},
};
static const RecordType rules_type = RECORD_TYPE(PatrolRules, rules_fields);

static const Field settings_fields[] = {
    NAME_FIELD,
    SEED_FIELD,
    BOUNDS_FIELD,
    {"rules", FIELD_GROUP, offsetof(PatrolSettings, rules), .label = N_("Rules"),
     .help = N_("How the game plays"), .record = &rules_type},
    PROPERTIES_FIELD,
};
static const Kind settings_kind = {.name = "level",
                                   .label = N_("Level"),
                                   .plural = N_("Levels"),
                                   .help = N_("Sneak past the guards"),
                                   .icon = "prowl-room-symbolic",
                                   .type = RECORD_TYPE(PatrolSettings, settings_fields)};

static const Field player_fields[] = {NAME_FIELD, POSITION_FIELD, HEADING_FIELD, RADIUS_FIELD,
                                      PROPERTIES_FIELD};
const Kind player_kind = {.name = "player",
                          .label = N_("Player"),
                          .plural = N_("Players"),
                          .help = N_("Where the game starts"),
                          .icon = "prowl-player-symbolic",
                          .shape = SHAPE_POINT,
                          .is_unique = TRUE,
                          .type = RECORD_TYPE(Entity, player_fields)};

static const Field wall_fields[] = {NAME_FIELD, POINTS_FIELD(2, LIMIT_POINTS), THICKNESS_FIELD(0.4),
                                    PROPERTIES_FIELD};
const Kind wall_kind = {.name = "wall",
                        .label = N_("Wall"),
                        .plural = N_("Walls"),
                        .help = N_("A line that stops movement and sight"),
                        .icon = "prowl-wall-symbolic",
                        .shape = SHAPE_LINE,
                        .is_solid = TRUE,
                        .type = RECORD_TYPE(Entity, wall_fields)};

static const Field polygon_fields[] = {NAME_FIELD, POINTS_FIELD(3, LIMIT_POINTS), PROPERTIES_FIELD};
const Kind obstacle_kind = {.name = "obstacle",
                            .label = N_("Obstacle"),
                            .plural = N_("Obstacles"),
                            .help = N_("A solid block that stops movement and sight"),
                            .icon = "prowl-obstacle-symbolic",
                            .shape = SHAPE_POLYGON,
                            .is_solid = TRUE,
                            .type = RECORD_TYPE(Entity, polygon_fields)};
const Kind exit_kind = {.name = "exit",
                        .label = N_("Exit"),
                        .plural = N_("Exits"),
                        .help = N_("The player wins by getting here with every treasure"),
                        .icon = "prowl-exit-symbolic",
                        .shape = SHAPE_POLYGON,
                        .type = RECORD_TYPE(Entity, polygon_fields)};

static const Field pickup_fields[] = {NAME_FIELD, POSITION_FIELD, RADIUS_FIELD, PROPERTIES_FIELD};
const Kind treasure_kind = {.name = "treasure",
                            .label = N_("Treasure"),
                            .plural = N_("Treasures"),
                            .help = N_("Collected by touch. The player must collect them all"),
                            .icon = "prowl-treasure-symbolic",
                            .shape = SHAPE_POINT,
                            .type = RECORD_TYPE(Entity, pickup_fields)};
const Kind key_kind = {.name = "key",
                       .label = N_("Key"),
                       .plural = N_("Keys"),
                       .help = N_("Collected by touch and kept. It opens the doors that name it"),
                       .icon = "prowl-key-symbolic",
                       .shape = SHAPE_POINT,
                       .type = RECORD_TYPE(Entity, pickup_fields)};

static const Field field_fields[] = {
    NAME_FIELD,
    POINTS_FIELD(3, LIMIT_POINTS),
    {"count", FIELD_NUMBER, offsetof(FieldEntity, count), .label = N_("Count"),
     .help = N_("How many treasures it scatters"), .flags = FIELD_WHOLE, .default_value = 10,
     .max = LIMIT_FIELD_TREASURES, .step = 1},
    RADIUS_FIELD,
    PROPERTIES_FIELD,
};
static int count_treasures(const Entity *field) {
  return (int)((const FieldEntity *)field)->count;
}
const Kind field_kind = {.name = "treasure-field",
                         .label = N_("Treasure Field"),
                         .plural = N_("Treasure Fields"),
                         .help =
                             N_("Scatters treasures at random, where the player can reach them"),
                         .icon = "prowl-field-symbolic",
                         .shape = SHAPE_POLYGON,
                         .type = RECORD_TYPE(FieldEntity, field_fields),
                         .scatter_count = count_treasures};

static const char *links_to_key(const void *door) {
  return key_kind.name;
}

static const Field door_fields[] = {
    NAME_FIELD,
    POINTS_FIELD(2, 2),
    THICKNESS_FIELD(0.3),
    {"key", FIELD_LINK, offsetof(DoorEntity, key), .label = N_("Key"),
     .help = N_("The key that opens it. Without one, only a trigger does"),
     .link_kind = links_to_key},
    {"open", FIELD_FLAG, offsetof(DoorEntity, open), .label = N_("Starts Open"),
     .help = N_("It stands open until a trigger shuts it")},
    PROPERTIES_FIELD,
};
const Kind door_kind = {.name = "door",
                        .label = N_("Door"),
                        .plural = N_("Doors"),
                        .help = N_("A wall until its key or a trigger opens it"),
                        .icon = "prowl-door-symbolic",
                        .shape = SHAPE_LINE,
                        .is_solid = TRUE,
                        .type = RECORD_TYPE(DoorEntity, door_fields)};

static gboolean has_outline(const void *marker) {
  return ((const Entity *)marker)->points.count > 0;
}

static const Field marker_fields[] = {
    NAME_FIELD,
    POSITION_FIELD,
    HEADING_FIELD,
    {"points", FIELD_POINTS, offsetof(Entity, points), .label = N_("Points"),
     .help = N_("The corners of its shape, if it is more than a point"), .unit = UNIT_METRES,
     .max = LIMIT_POINTS, .step = 0.5, .applies = has_outline},
    PROPERTIES_FIELD,
};
const Kind marker_kind = {.name = "marker",
                          .label = N_("Marker"),
                          .plural = N_("Markers"),
                          .help =
                              N_("A named point or shape for your own use. The game ignores it"),
                          .icon = "prowl-marker-symbolic",
                          .shape = SHAPE_POINT,
                          .is_inert = TRUE,
                          .type = RECORD_TYPE(Entity, marker_fields)};

static const Kind *const kinds[] = {&field_kind, &area_kind,  &exit_kind,   &obstacle_kind,
                                    &door_kind,  &wall_kind,  &marker_kind, &treasure_kind,
                                    &key_kind,   &guard_kind, &player_kind, NULL};

static const Template templates[] = {
    {"first-steps", N_("First Steps"), N_("A short lesson in cones, cover and keys"),
     "prowl-key-symbolic"},
    {"nine-rooms", N_("Nine Rooms"), N_("Ten treasures, and a guard in every room"),
     "prowl-room-symbolic"},
    {"open-yard", N_("Open Yard"), N_("An endless game of shaking off guards"),
     "prowl-guard-symbolic"},
    {"museum-heist", N_("Museum Heist"), N_("Two keys, a vault and an alarm"),
     "prowl-treasure-symbolic"},
    {0},
};

const Mode patrol_mode = {"patrol", N_("Patrol"), &settings_kind, kinds, .templates = templates};
