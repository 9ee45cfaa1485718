/* The crossing mode: its rules and its kinds. */
#include "modes/crossing/model/kinds.h"
#include "edit/aids.h"

#include "model/drawing.h"

static const Choice goals[] = {
    {"priests", .label = N_("Priests")}, {"everyone", .label = N_("Everyone")}, {0}};

static const Field rules_fields[] = {
    {"priests", FIELD_NUMBER, offsetof(CrossingRules, priests), .label = N_("Priests"),
     .help = N_("How many priests wait to cross"), .flags = FIELD_WHOLE, .default_value = 3,
     .max = MAX_OF_A_PARTY, .step = 1},
    {"devils", FIELD_NUMBER, offsetof(CrossingRules, devils), .label = N_("Devils"),
     .help = N_("How many devils wait with them"), .flags = FIELD_WHOLE, .default_value = 3,
     .max = MAX_OF_A_PARTY, .step = 1},
    {"seats", FIELD_NUMBER, offsetof(CrossingRules, seats), .label = N_("Seats"),
     .help = N_("How many the boat carries"), .flags = FIELD_WHOLE, .default_value = 2, .min = 1,
     .max = MAX_SEATS, .step = 1},
    {"goal", FIELD_CHOICE, offsetof(CrossingRules, goal), .label = N_("Goal"),
     .help = N_("Who must land on the far bank"), .choices = goals},
    {"safe_boat", FIELD_FLAG, offsetof(CrossingRules, safe_boat), .label = N_("Safe Boat"),
     .help = N_("Devils must not outnumber priests in the boat either")},
    {"time_limit", FIELD_NUMBER, offsetof(CrossingRules, params.time_limit),
     .label = N_("Time Limit"), .help = N_("The countdown. With 0 there is none"),
     .unit = UNIT_SECONDS, .default_value = 60, .max = 86400, .step = 5},
    {"speed", FIELD_NUMBER, offsetof(CrossingRules, params.speed), .label = N_("Speed"),
     .help = N_("How fast the figures and the boat move"), .unit = UNIT_SPEED, .default_value = 5,
     .min = 0.1, .max = 1000, .step = 0.5},
};
static const RecordType rules_type = RECORD_TYPE(CrossingRules, rules_fields);

static const Field settings_fields[] = {
    NAME_FIELD,
    UNUSED_SEED_FIELD,
    UNUSED_BOUNDS_FIELD,
    {"rules", FIELD_GROUP, offsetof(CrossingSettings, rules), .label = N_("Rules"),
     .help = N_("How the game plays"), .record = &rules_type},
    PROPERTIES_FIELD,
};
static const Kind settings_kind = {
    .name = "level",
    .label = N_("Level"),
    .plural = N_("Levels"),
    .help = N_("Ferry the priests over the river, and never let devils outnumber them"),
    .icon = "prowl-boat-symbolic",
    .type = RECORD_TYPE(CrossingSettings, settings_fields)};

static void draw_bank(const Drawing *drawing, const Entity *bank, DrawPass pass) {
  Colour colour = drawing_colour(drawing, bank);
  if (pass != PASS_GROUND)
    return;
  painter_fill(drawing->painter, bank->points, colour_mix(drawing->palette->paper, colour, 0.22));
  painter_outline(drawing->painter, bank->points, TRUE, 2, colour);
}

static const Field bank_fields[] = {ORIGIN_FIELDS, NAME_FIELD, POINTS_FIELD(3, LIMIT_POINTS),
                                    GROUP_FIELD, PROPERTIES_FIELD};
const Kind bank_kind = {.name = "bank",
                        .label = N_("Bank"),
                        .plural = N_("Banks"),
                        .help = N_("Dry land. Everything else is water"),
                        .icon = "prowl-bank-symbolic",
                        .shape = SHAPE_POLYGON,
                        .type = RECORD_TYPE(Entity, bank_fields),
                        .hue = HUE_GREEN,
                        .is_landmark = TRUE,
                        .draw = draw_bank};

static void draw_place(const Drawing *drawing, const Entity *place, DrawPass pass) {
  Colour colour = colour_fade(drawing->palette->ink, 0.6);
  if (pass != PASS_BODY)
    return;
  painter_ring(drawing->painter, place->position,
               icon_at(drawing->painter, place->position, PLACE_RADIUS, 0).radius, 1.5, colour);
  painter_disc(drawing->painter, place->position, 2, colour);
}

static const Field place_fields[] = {ORIGIN_FIELDS, NAME_FIELD, POSITION_FIELD, GROUP_FIELD,
                                     PROPERTIES_FIELD};
const Kind standing_place_kind = {
    .name = "standing-place",
    .label = N_("Standing Place"),
    .plural = N_("Standing Places"),
    .help = N_(
        "Where one figure stands, on the side of the nearer mooring. Priests take the lowest ids"),
    .icon = "prowl-place-symbolic",
    .shape = SHAPE_POINT,
    .type = RECORD_TYPE(Entity, place_fields),
    .draw = draw_place};

static void draw_mooring(const Drawing *drawing, const Entity *mooring, DrawPass pass) {
  if (pass != PASS_BODY)
    return;
  painter_disc(drawing->painter, mooring->position, SMALLEST_ICON_PIXELS + 1,
               drawing_colour(drawing, mooring));
  painter_disc(drawing->painter, mooring->position, 2.5, drawing->palette->paper);
}

static void draw_course(const Drawing *drawing) {
  Vec2 moorings[2];
  crossing_get_moorings(drawing->level, moorings);
  drawing_add_way(drawing, (Polygon){moorings, 2}, mooring_kind.hue);
}

static const Choice sides[] = {{"start", .label = N_("Start")}, {"far", .label = N_("Far")}, {0}};

static const Field mooring_fields[] = {
    ORIGIN_FIELDS,
    NAME_FIELD,
    POSITION_FIELD,
    {"side", FIELD_CHOICE, offsetof(MooringEntity, side), .label = N_("Side"),
     .help = N_("The bank that it serves"), .choices = sides},
    GROUP_FIELD,
    PROPERTIES_FIELD,
};
const Kind mooring_kind = {.name = "mooring",
                           .label = N_("Mooring"),
                           .plural = N_("Moorings"),
                           .help = N_("Where the boat lies, at one side of the river"),
                           .icon = "prowl-boat-symbolic",
                           .shape = SHAPE_POINT,
                           .type = RECORD_TYPE(MooringEntity, mooring_fields),
                           .hue = HUE_BROWN,
                           .draw = draw_mooring,
                           .draw_ways = draw_course};

static const Kind *const kinds[] = {&bank_kind, &mooring_kind, &standing_place_kind,
                                    EDITOR_ONLY_KINDS, NULL};

static const Template templates[] = {
    {"crossing", N_("River Crossing"), N_("Three priests, three devils and a boat for two"),
     "prowl-boat-symbolic"},
    {0},
};

const Mode crossing_mode = {.name = "crossing",
                            .label = N_("Crossing"),
                            .settings = &settings_kind,
                            .kinds = kinds,
                            .templates = templates,
                            .complete = crossing_complete};
