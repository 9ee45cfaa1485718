/* The patrol mode: the level's own fields, its kinds and its templates. */
#include "edit/aids.h"
#include "modes/patrol/kinds/table.h"
#include "modes/patrol/model/triggers.h"
#include "modes/patrol/model/walls.h"

static const Choice controls[] = {
    {"direct", .label = N_("Direct")}, {"tank", .label = N_("Tank")}, {0}};

static const Choice hearings[] = {{"through-walls", .label = N_("Through Walls")},
                                  {"around-walls", .label = N_("Around Walls")},
                                  {0}};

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
    {"crouch_factor", FIELD_NUMBER, offsetof(PatrolRules, player.crouch_factor),
     .label = N_("Crouch"), .help = N_("How many times as fast the player moves when crouching"),
     .unit = N_("×"), .since = 2, .default_value = 0.5, .max = 1000, .step = 0.1},
    {"throws", FIELD_NUMBER, offsetof(PatrolRules, player.throws), .label = N_("Things to Throw"),
     .help = N_("How many times the player can throw something, to lure guards away"),
     .flags = FIELD_WHOLE, .since = 2, .max = 1000000, .step = 1},
    {"turn_speed", FIELD_NUMBER, offsetof(PatrolRules, player.turn_speed),
     .label = N_("Turn Speed"), .help = N_("How fast the player turns under tank controls"),
     .unit = N_("°/s"), .default_value = 135, .max = 10000, .step = 15,
     .applies = has_tank_controls},
    {"camera_follow", FIELD_NUMBER, offsetof(PatrolRules, player.camera_follow),
     .label = N_("Camera Follow"), .help = N_("How quickly the camera catches up with the player"),
     .unit = N_("/s"), .default_value = 5, .min = 0.1, .max = 100, .step = 1},
    {"dark", FIELD_FLAG, offsetof(PatrolRules, dark), .label = N_("Dark"),
     .help = N_("The whole level is unlit, but where a light shines"), .section = N_("Stealth"),
     .since = 2},
    {"hearing", FIELD_CHOICE, offsetof(PatrolRules, hearing), .label = N_("Sound Travels"),
     .help = N_("In a straight line, or along the shortest open way"), .since = 2,
     .choices = hearings},
    {"alarm_time", FIELD_NUMBER, offsetof(PatrolRules, params.alarm_time),
     .label = N_("Alarm Time"), .help = N_("How long the alarm lasts from its last cause"),
     .unit = UNIT_SECONDS, .since = 2, .default_value = 20, .max = 86400, .step = 5},
    {"escape_score", FIELD_NUMBER, offsetof(PatrolRules, params.escape_score),
     .label = N_("Escape Score"), .help = N_("The points for shaking off a guard"),
     .section = N_("Score"), .flags = FIELD_WHOLE, .since = 2, .default_value = 1, .min = -1000000,
     .max = 1000000, .step = 1},
    {"unseen_bonus", FIELD_NUMBER, offsetof(PatrolRules, params.unseen_bonus),
     .label = N_("Unseen Bonus"), .help = N_("The points for winning without ever being spotted"),
     .flags = FIELD_WHOLE, .since = 2, .min = -1000000, .max = 1000000, .step = 10},
};
static const RecordType rules_type = RECORD_TYPE(PatrolRules, rules_fields);

static const Field settings_fields[] = {
    NAME_FIELD,
    {"briefing", FIELD_TEXT, offsetof(PatrolSettings, briefing), .label = N_("Briefing"),
     .help = N_("What the player is told at the start"),
     .flags = FIELD_DECORATION | FIELD_MULTILINE, .since = 2},
    SEED_FIELD,
    BOUNDS_FIELD,
    {"win_rate", FIELD_RANGE, offsetof(PatrolSettings, win_rate), .label = N_("Wanted Win Rate"),
     .help = N_("The percentage of average simulated players who should win. The project’s tests "
                "fail outside it"),
     .flags = FIELD_DECORATION | FIELD_EDITOR_ONLY | FIELD_WHOLE, .since = 2, .default_high = 100,
     .max = 100, .step = 5},
    {"rules", FIELD_GROUP, offsetof(PatrolSettings, rules), .label = N_("Rules"),
     .help = N_("How the game plays"), .record = &rules_type},
    TRIGGERS_FIELD(PatrolSettings, level_trigger_type,
                   N_("What happens at the start, on any sighting, or when the alarm is raised"),
                   2),
    PROPERTIES_FIELD,
};
static void add_lighting(const Entity *settings, Lighting *lighting) {
  lighting->is_all_dark = ((const PatrolSettings *)settings)->rules.dark;
}

/* The format's defaults are those of Nine Rooms, where nobody can catch the player. */
static void prepare(Entity *settings) {
  PatrolRules *rules = &((PatrolSettings *)settings)->rules;
  rules->player.speed = 3;
  rules->player.sprint_factor = 1.67;
  rules->player.throws = 3;
  rules->hearing = HEARING_AROUND_WALLS;
  rules->params.escape_score = 0;
  rules->params.unseen_bonus = 100;
}

static const Kind settings_kind = {.name = "level",
                                   .label = N_("Level"),
                                   .plural = N_("Levels"),
                                   .help = N_("Sneak past the guards"),
                                   .icon = "prowl-room-symbolic",
                                   .type = RECORD_TYPE(PatrolSettings, settings_fields),
                                   .add_lighting = add_lighting,
                                   .edited = triggers_edited};

#define DECLARE(name) extern const Kind name##_kind;
PATROL_KINDS(DECLARE)

#define ADDRESS(name) &name##_kind,
static const Kind *const kinds[] = {PATROL_KINDS(ADDRESS) EDITOR_ONLY_KINDS, NULL};

static const Template templates[] = {
    {"first-steps", N_("First Steps"), N_("A short lesson in cones, cover and keys"),
     "prowl-key-symbolic"},
    {"nine-rooms", N_("Nine Rooms"), N_("Ten treasures, and a guard in every room"),
     "prowl-room-symbolic"},
    {"open-yard", N_("Open Yard"), N_("An endless game of shaking off guards"),
     "prowl-guard-symbolic"},
    {"museum-heist", N_("Museum Heist"), N_("Two keys, a vault and an alarm"),
     "prowl-treasure-symbolic"},
    {"bank-heist", N_("Bank Heist"), N_("Shadows, a camera and a time lock, by night"),
     "prowl-light-symbolic"},
    {0},
};

const Mode patrol_mode = {.name = "patrol",
                          .label = N_("Patrol"),
                          .settings = &settings_kind,
                          .kinds = kinds,
                          .templates = templates,
                          .prepare = prepare,
                          .derive = walls_derive,
                          .expand = walls_expand};
