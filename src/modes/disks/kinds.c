/* The disks mode and its kinds. */
#include "modes/disks/model/kinds.h"
#include "edit/aids.h"

#include "base/angle.h"
#include "model/drawing.h"
#include "modes/disks/play/builder.h"

enum { FLIGHT_PIECES = 24 };

static const Field settings_fields[] = {
    NAME_FIELD,
    SEED_FIELD,
    UNUSED_BOUNDS_FIELD,
    {"rules", FIELD_GROUP, offsetof(DisksSettings, rules), .label = N_("Rules"),
     .help = N_("How the game plays"), .record = &disks_rules_type},
    PROPERTIES_FIELD,
};
static const Kind settings_kind = {
    .name = "level",
    .label = N_("Level"),
    .plural = N_("Levels"),
    .help = N_("Shoot the flying disks. The canvas shows the range from the front"),
    .icon = "prowl-disk-symbolic",
    .type = RECORD_TYPE(DisksSettings, settings_fields)};

static const Field sky_fields[] = {ORIGIN_FIELDS, NAME_FIELD, POINTS_FIELD(3, 64), GROUP_FIELD,
                                   PROPERTIES_FIELD};
const Kind sky_kind = {.name = "field",
                       .label = N_("Field"),
                       .plural = N_("Fields"),
                       .help = N_("Where disks can be hit. One that leaves it is gone"),
                       .icon = "prowl-area-symbolic",
                       .shape = SHAPE_POLYGON,
                       .is_unique = TRUE,
                       .type = RECORD_TYPE(Entity, sky_fields),
                       .hue = HUE_BLUE,
                       .is_landmark = TRUE};

static void draw_launcher(const Drawing *drawing, const Entity *launcher, DrawPass pass) {
  Painter2D *painter = drawing->painter;
  if (pass != PASS_BODY)
    return;
  Vec2 muzzle =
      vec2_along(launcher->position, angle_direction(launcher->heading), 15 / painter->zoom);
  Colour colour = drawing_colour_or(drawing, launcher, drawing->palette->solid);
  painter_line(painter, (Segment){launcher->position, muzzle}, 7, colour);
  painter_disc(painter, launcher->position, SMALLEST_ICON_PIXELS + 2, colour);
  painter_disc(painter, launcher->position, 3, drawing->palette->paper);
}

static void draw_flights(const Drawing *drawing) {
  DisksDef def = disks_def_from_level(drawing->level, level_settings(drawing->level)->seed);
  for (int i = 0; i < def.flights.count; i++) {
    const Flight *flight = &def.flights.items[i];
    FlightProgress progress = flight_trace(flight, &def.field);
    /* One that never reaches the field may end far off the map. */
    if (!progress.entered)
      continue;
    Vec2 points[FLIGHT_PIECES + 1];
    int count = flight->gravity == 0 ? 2 : COUNT_OF(points);
    for (int point = 0; point < count; point++)
      points[point] = flight_place(flight, (double)progress.age * point / (count - 1));
    drawing_add_way(drawing, (Polygon){points, count}, launcher_kind.hue);
  }
  disks_def_clear(&def);
}

static const Field launcher_fields[] = {ORIGIN_FIELDS, NAME_FIELD,  POSITION_FIELD,
                                        HEADING_FIELD, GROUP_FIELD, PROPERTIES_FIELD};
const Kind launcher_kind = {.name = "launcher",
                            .label = N_("Launcher"),
                            .plural = N_("Launchers"),
                            .help = N_("Throws disks. Each disk picks a launcher at random"),
                            .icon = "prowl-launcher-symbolic",
                            .shape = SHAPE_POINT,
                            .type = RECORD_TYPE(Entity, launcher_fields),
                            .hue = HUE_ORANGE,
                            .draw = draw_launcher,
                            .draw_ways = draw_flights};

static const Kind *const kinds[] = {&sky_kind, &launcher_kind, EDITOR_ONLY_KINDS, NULL};

static const Template templates[] = {
    {"disks", N_("Disk Shoot"), N_("Three rounds of ever faster, smaller disks"),
     "prowl-disk-symbolic"},
    {0},
};

const Mode disks_mode = {.name = "disks",
                         .label = N_("Disks"),
                         .settings = &settings_kind,
                         .kinds = kinds,
                         .templates = templates,
                         .complete = disks_complete};
