/* Rooms: areas whose outline is walled. */
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/kinds/area.h"
#include "modes/patrol/kinds/wall.h"

static const Field fields[] = {ORIGIN_FIELDS,        NAME_FIELD,      POINTS_FIELD(3, LIMIT_POINTS),
                               THICKNESS_FIELD(0.4), AREA_FIELDS,     HEIGHT_FIELD,
                               GROUP_FIELD,          PROPERTIES_FIELD};

static void draw(const Drawing *drawing, const Entity *room, DrawPass pass) {
  if (pass == PASS_GROUND && !drawing->is_overview)
    area_draw_floor(drawing, room);
  else if (pass == PASS_BODY)
    wall_draw(drawing, room, pass);
}

const Kind room_kind = {.name = "room",
                        .label = N_("Room"),
                        .plural = N_("Rooms"),
                        .help = N_("An area with walls round it. Rooms that touch share a wall"),
                        .icon = "prowl-room-symbolic",
                        .shape = SHAPE_POLYGON,
                        .type = RECORD_TYPE(AreaEntity, fields),
                        .since = 2,
                        .base = &area_kind,
                        .is_cover = area_is_cover,
                        .add_lighting = area_add_lighting,
                        .hue = HUE_TEAL,
                        .is_landmark = TRUE,
                        .draw = draw,
                        .visit = VISIT_OPTIONAL,
                        .check = validate_rooms,
                        .edited = triggers_edited};
