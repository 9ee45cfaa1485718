/* Doors. */
#include "model/drawing.h"
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/model/barrier.h"
#include "modes/patrol/model/looks.h"

static const char *links_to_key(const void *door) {
  return key_kind.name;
}

static const Field fields[] = {
    ORIGIN_FIELDS,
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

/* A handle on each side. */
static void draw_handles(const Drawing *drawing, Segment line, double width, Colour colour) {
  Vec2 middle = vec2_lerp(line.a, line.b, 0.5);
  Vec2 across =
      vec2_scale(vec2_left(vec2_unit(vec2_sub(line.b, line.a))), 1 / drawing->painter->zoom);
  for (int side = -1; side <= 1; side += 2) {
    Vec2 knob = vec2_along(middle, across, side * (width / 2 + 4));
    painter_line(drawing->painter, (Segment){vec2_along(middle, across, side * width / 2), knob}, 2,
                 colour);
    painter_disc(drawing->painter, knob, 2.5, colour);
  }
}

/* It is hollow while open. A barrier has the colours that it has as a wall. */
static void draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  const DoorEntity *door = (const DoorEntity *)entity;
  const Palette *palette = drawing->palette;
  Painter2D *painter = drawing->painter;
  if (pass != PASS_BODY)
    return;
  Colour brown = drawing_colour(drawing, entity);
  Colour edge = door->barrier == BARRIER_GLASS     ? palette->blue
                : door->barrier == BARRIER_CURTAIN ? palette->purple
                                                   : brown;
  Segment line = polygon_edge(entity->points, 0);
  double width = real_max(entity->thickness * painter->zoom, 5);
  painter_line(painter, line, width, edge);
  if (door->open || door->barrier != BARRIER_SOLID)
    painter_line(painter, line, width - 3, colour_mix(palette->paper, edge, door->open ? 0 : 0.35));
  if (door->barrier == BARRIER_LOW)
    painter_dashes(painter, line, 1, edge);
  if (door->manual) {
    draw_handles(drawing, line, width, brown);
  } else if (!door->open) {
    painter_disc(painter, vec2_lerp(line.a, line.b, 0.5), width / 2 + 3, brown);
    painter_disc(painter, vec2_lerp(line.a, line.b, 0.5), width / 4 + 1, palette->paper);
  }
}

static const char *variant(const Entity *entity) {
  static const char *const labels[] = {[BARRIER_GLASS] = N_("Glass Door"),
                                       [BARRIER_CURTAIN] = N_("Curtain Door"),
                                       [BARRIER_LOW] = N_("Low Door")};
  const DoorEntity *door = (const DoorEntity *)entity;
  return door->barrier == BARRIER_SOLID && door->manual ? N_("Opens by Hand")
                                                        : labels[door->barrier];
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
                        .material = wall_material,
                        .hue = HUE_BROWN,
                        .draw = draw,
                        .variant = variant,
                        .check = validate_doors};
