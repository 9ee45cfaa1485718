/* The disk shoot's tables. */
#include "modes/disks/model/kinds.h"
#include "modes/disks/sim/disks.h"

#define LARGEST 100
#define FASTEST 1000
#define MAX_POINTS 10000
#define LONGEST_PAUSE 60
#define UNIT_ACCELERATION N_("m/s²")

static const Choice colours_or_any[] = {{"any", .label = N_("Any")},
                                        {"white", .label = N_("White")},
                                        {"yellow", .label = N_("Yellow")},
                                        {"green", .label = N_("Green")},
                                        {"blue", .label = N_("Blue")},
                                        {"red", .label = N_("Red")},
                                        {0}};
#define COLOURS (colours_or_any + 1)

static const Field ruler_fields[] = {
    {"trials", FIELD_NUMBER, offsetof(Ruler, trials), .label = N_("Trials"),
     .help = N_("How many times disks are launched in the round"), .flags = FIELD_WHOLE,
     .default_value = 10, .min = 1, .max = MAX_TRIALS, .step = 1},
    {"at_once", FIELD_RANGE, offsetof(Ruler, at_once), .label = N_("At Once"),
     .help = N_("How many disks a trial launches"), .flags = FIELD_WHOLE, .default_value = 1,
     .default_high = 1, .min = 1, .max = MAX_AT_ONCE, .step = 1},
    {"speed", FIELD_RANGE, offsetof(Ruler, speed), .label = N_("Speed"),
     .help = N_("How fast a disk leaves its launcher"), .unit = UNIT_SPEED, .default_value = 3,
     .default_high = 3, .max = FASTEST, .step = 0.5},
    {"size", FIELD_RANGE, offsetof(Ruler, size), .label = N_("Size"),
     .help = N_("A disk’s diameter"), .unit = UNIT_METRES, .default_value = 1.6, .default_high = 2,
     .min = 0.05, .max = LARGEST, .step = 0.1},
    {"angle", FIELD_RANGE, offsetof(Ruler, angle), .label = N_("Angle"),
     .help = N_("Counter-clockwise from the launcher’s heading"), .unit = UNIT_DEGREES,
     .default_value = -15, .default_high = 15, .min = -180, .max = 180, .step = 5},
    {"offset", FIELD_RANGE, offsetof(Ruler, offset), .label = N_("Offset"),
     .help = N_("How far to the launcher’s left a disk starts"), .unit = UNIT_METRES,
     .default_value = -0.5, .default_high = 0.5, .min = -1000, .max = 1000, .step = 0.5},
    {"gravity", FIELD_NUMBER, offsetof(Ruler, gravity), .label = N_("Gravity"),
     .help = N_("Bends the flights into arcs. With 0 they are straight"), .unit = UNIT_ACCELERATION,
     .max = FASTEST, .step = 0.5},
    {"pause", FIELD_RANGE, offsetof(Ruler, pause), .label = N_("Pause"),
     .help = N_("From one trial’s last disk to the next trial"), .unit = UNIT_SECONDS,
     .default_value = 3, .default_high = 4, .max = LONGEST_PAUSE, .step = 0.5},
    {"first_colour", FIELD_CHOICE, offsetof(Ruler, first_colour), .label = N_("From Colour"),
     .help = N_("One end of the range of colours"), .choices = COLOURS},
    {"last_colour", FIELD_CHOICE, offsetof(Ruler, last_colour), .label = N_("To Colour"),
     .help = N_("The other end of the range of colours"), .choices = COLOURS},
};
static const RecordType ruler_type = RECORD_TYPE(Ruler, ruler_fields);

static const Field scoring_fields[] = {
    {"colour", FIELD_CHOICE, offsetof(ScoringRow, colour), .label = N_("Colour"),
     .help = N_("The colour of the disks that fit the row"), .choices = colours_or_any},
    {"size", FIELD_RANGE, offsetof(ScoringRow, size), .label = N_("Size"),
     .help = N_("The diameters that fit the row"), .unit = UNIT_METRES, .default_high = LARGEST,
     .max = LARGEST, .step = 0.1},
    {"speed", FIELD_RANGE, offsetof(ScoringRow, speed), .label = N_("Speed"),
     .help = N_("The launch speeds that fit the row"), .unit = UNIT_SPEED, .default_high = FASTEST,
     .max = FASTEST, .step = 0.5},
    {"points", FIELD_NUMBER, offsetof(ScoringRow, points), .label = N_("Points Scored"),
     .help = N_("What the row adds to a hit. It may be negative"), .flags = FIELD_WHOLE,
     .default_value = 1, .min = -MAX_POINTS, .max = MAX_POINTS, .step = 1},
};
static const RecordType scoring_type = RECORD_TYPE(ScoringRow, scoring_fields);

/* These are in files only, so their help is not translated. */
static const Field flight_fields[] = {
    {"round", FIELD_NUMBER, offsetof(FlightRecord, round), .help = "Its round",
     .flags = FIELD_WHOLE, .default_value = 1, .min = 1, .max = MAX_ROUNDS},
    {"trial", FIELD_NUMBER, offsetof(FlightRecord, trial),
     .help = "Its trial in the round. Neighbours in the list that share one fly together",
     .flags = FIELD_WHOLE, .default_value = 1, .min = 1, .max = MAX_TRIALS},
    {"pause", FIELD_NUMBER, offsetof(FlightRecord, pause), .help = "The pause before its trial",
     .unit = UNIT_SECONDS, .max = LONGEST_PAUSE},
    {"position", FIELD_POSITION, offsetof(FlightRecord, position), .help = "Where it starts",
     .unit = UNIT_METRES, .flags = FIELD_REQUIRED},
    {"velocity", FIELD_POSITION, offsetof(FlightRecord, velocity), .help = "How it starts",
     .unit = UNIT_SPEED, .flags = FIELD_REQUIRED},
    {"gravity", FIELD_NUMBER, offsetof(FlightRecord, gravity), .help = "Its downward acceleration",
     .unit = UNIT_ACCELERATION, .max = FASTEST},
    {"size", FIELD_NUMBER, offsetof(FlightRecord, size), .help = "Its diameter",
     .unit = UNIT_METRES, .default_value = 1, .min = 0.05, .max = LARGEST},
    {"colour", FIELD_CHOICE, offsetof(FlightRecord, colour), .help = "Its colour",
     .choices = COLOURS},
    {"points", FIELD_NUMBER, offsetof(FlightRecord, points), .help = "What a hit scores",
     .flags = FIELD_WHOLE, .default_value = 1, .min = -MAX_POINTS * MAX_SCORING_ROWS,
     .max = MAX_POINTS * MAX_SCORING_ROWS},
};
static const RecordType flight_type = RECORD_TYPE(FlightRecord, flight_fields);

static const Field rules_fields[] = {
    {"target_score", FIELD_NUMBER, offsetof(DisksRules, target_score), .label = N_("Target Score"),
     .help = N_("The least score that wins"), .flags = FIELD_WHOLE, .min = -1e9, .max = 1e9,
     .step = 10},
    {"rounds", FIELD_LIST, offsetof(DisksRules, rounds), .label = N_("Rounds"),
     .help = N_("Each trial draws from its round’s ranges. With no rows there are three rounds "
                "that get harder"),
     .flags = FIELD_TABLE, .max = MAX_ROUNDS, .record = &ruler_type, .item_label = N_("Round %d"),
     .add_label = N_("Add a Round")},
    {"scoring", FIELD_LIST, offsetof(DisksRules, scoring), .label = N_("Scoring"),
     .help = N_("A hit scores every row that its disk fits. With no rows, harder disks score more"),
     .flags = FIELD_TABLE, .max = MAX_SCORING_ROWS, .record = &scoring_type,
     .item_label = N_("Row %d"), .add_label = N_("Add a Row")},
    {"flights", FIELD_LIST, offsetof(DisksRules, flights),
     .help = "Every disk of a baked level, in order. If there are any, they fly in place of those "
             "that the tables give",
     .max = MAX_ROUNDS * MAX_TRIALS * MAX_AT_ONCE, .record = &flight_type},
};
const RecordType disks_rules_type = RECORD_TYPE(DisksRules, rules_fields);

gpointer disks_add_row(DisksRules *rules, const char *list) {
  const Field *field = record_type_find(&disks_rules_type, list);
  return field_list_insert(field, rules, FIELD_VALUE(RecordList, field, rules).count);
}
