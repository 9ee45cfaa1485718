/* Doors. */
#include "model/drawing.h"
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/model/barrier.h"

static const char *links_to_key(const void *door) {
  return key_kind.name;
}

static const Field fields[] = {
    NAME_FIELD,
    POINTS_FIELD(2, 2),
    THICKNESS_FIELD(0.3),
    {"key", FIELD_LINK, offsetof(DoorEntity, key), .label = N_("Key"),
     .help = N_("The key that opens it. Without one, it takes a trigger or a hand"),
     .link_kind = links_to_key},
    {"open", FIELD_FLAG, offsetof(DoorEntity, open), .label = N_("Starts Open"),
     .help = N_("It stands open until a trigger shuts it")},
    {"manual", FIELD_FLAG, offsetof(DoorEntity, manual), .label = N_("Opens by Hand"),
     .help = N_("The player can open and shut it, with its key if it has one. Guards open it too"),
     .since = 2},
    BARRIER_FIELD(DoorEntity),
    {"cuts_walls", FIELD_FLAG, offsetof(DoorEntity, cuts_walls), .label = N_("Cuts Drawn Walls"),
     .help = N_(
         "It makes its own gap in a drawn wall that it lies along, as it always does in a room’s"),
     .since = 2},
    TAGS_FIELD,
    GROUP_FIELD,
    PROPERTIES_FIELD,
};

static gboolean is_open(const Entity *door) {
  return ((const DoorEntity *)door)->open;
}

static CollisionMask mask(const Entity *door) {
  return barrier_mask(((const DoorEntity *)door)->barrier);
}

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  array_push(&def->doors, (DoorDef){.id = entity->id,
                                    .line = polygon_edge(entity->points, 0),
                                    .thickness = entity->thickness,
                                    .key = ((const DoorEntity *)entity)->key,
                                    .mask = mask(entity),
                                    .open = is_open(entity),
                                    .is_manual = ((const DoorEntity *)entity)->manual});
}

static void draw(const Drawing *drawing, const Entity *door, DrawPass pass) {
  Painter2D *painter = drawing->painter;
  Colour colour = drawing_colour(drawing, door);
  if (pass != PASS_BODY)
    return;
  Segment line = polygon_edge(door->points, 0);
  double width = real_max(door->thickness * painter->zoom, 5);
  Vec2 middle = vec2_lerp(line.a, line.b, 0.5);
  painter_line(painter, line, width, colour);
  if (is_open(door)) {
    painter_line(painter, line, width - 3, drawing->palette->paper);
    return;
  }
  painter_disc(painter, middle, width / 2 + 3, colour);
  painter_disc(painter, middle, width / 4 + 1, drawing->palette->paper);
}

const Kind door_kind = {.name = "door",
                        .label = N_("Door"),
                        .plural = N_("Doors"),
                        .help = N_("A wall until a key, a trigger or a hand opens it"),
                        .icon = "prowl-door-symbolic",
                        .shape = SHAPE_LINE,
                        .is_solid = TRUE,
                        .type = RECORD_TYPE(DoorEntity, fields),
                        .mask = mask,
                        .is_open = is_open,
                        .build = build,
                        .hue = HUE_BROWN,
                        .draw = draw,
                        .check = validate_doors};
