/* The disks mode and its kinds. */
#include "modes/disks/model/kinds.h"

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

static const Field sky_fields[] = {NAME_FIELD, POINTS_FIELD(3, 64), PROPERTIES_FIELD};
const Kind sky_kind = {.name = "field",
                       .label = N_("Field"),
                       .plural = N_("Fields"),
                       .help = N_("Where disks can be hit. One that leaves it is gone"),
                       .icon = "prowl-area-symbolic",
                       .shape = SHAPE_POLYGON,
                       .is_unique = TRUE,
                       .type = RECORD_TYPE(Entity, sky_fields)};

static const Field launcher_fields[] = {NAME_FIELD, POSITION_FIELD, HEADING_FIELD,
                                        PROPERTIES_FIELD};
const Kind launcher_kind = {.name = "launcher",
                            .label = N_("Launcher"),
                            .plural = N_("Launchers"),
                            .help = N_("Throws disks. Each disk picks a launcher at random"),
                            .icon = "prowl-launcher-symbolic",
                            .shape = SHAPE_POINT,
                            .type = RECORD_TYPE(Entity, launcher_fields)};

static const Kind *const kinds[] = {&sky_kind, &launcher_kind, NULL};

static const Template templates[] = {
    {"disks", N_("Disk Shoot"), N_("Three rounds of ever faster, smaller disks"),
     "prowl-disk-symbolic"},
    {0},
};

const Mode disks_mode = {"disks", N_("Disks"), &settings_kind, kinds, templates, disks_complete};
