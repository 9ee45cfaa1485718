/* Treasures. */
#include "model/drawing.h"
#include "modes/patrol/model/triggers.h"

static const Field fields[] = {
    ORIGIN_FIELDS,
    NAME_FIELD,
    POSITION_FIELD,
    RADIUS_FIELD,
    {"optional", FIELD_FLAG, offsetof(TreasureEntity, optional), .label = N_("Optional"),
     .help = N_("The player can win without it"), .since = 2},
    {"score", FIELD_NUMBER, offsetof(TreasureEntity, score), .label = N_("Score"),
     .help = N_("The points for collecting it"), .flags = FIELD_WHOLE, .since = 2, .min = -1000000,
     .max = 1000000, .step = 10},
    TRIGGERS_FIELD(TreasureEntity, pickup_trigger_type, N_("What happens when it is collected"), 2),
    GROUP_FIELD,
    PROPERTIES_FIELD,
};

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  PickupDef treasure = pickup_def_of(entity);
  treasure.is_optional = ((const TreasureEntity *)entity)->optional;
  treasure.points = (int)((const TreasureEntity *)entity)->score;
  treasure.triggers = triggers_build(entity, def);
  array_push(&def->treasures, treasure);
}

static void draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  static const Vec2 gem[] = {{0, -1}, {1, 0.25}, {0.55, 0.8}, {-0.55, 0.8}, {-1, 0.25}};
  if (pass != PASS_BODY)
    return;
  Icon icon = drawing_icon(drawing, entity);
  Colour colour = drawing_colour(drawing, entity);
  gboolean is_hollow = ((const TreasureEntity *)entity)->optional;
  icon_shape(&icon, gem, COUNT_OF(gem), is_hollow ? drawing->palette->paper : colour);
  for (int i = 0; is_hollow && i < COUNT_OF(gem); i++)
    icon_line(&icon, gem[i], gem[(i + 1) % COUNT_OF(gem)], 0.22, colour);
  icon_line(&icon, vec2(-0.7, 0.25), vec2(0.7, 0.25), 0.12,
            is_hollow ? colour : drawing->palette->paper);
}

static const char *variant(const Entity *treasure) {
  return ((const TreasureEntity *)treasure)->optional ? N_("Optional") : NULL;
}

const Kind treasure_kind = {.name = "treasure",
                            .label = N_("Treasure"),
                            .plural = N_("Treasures"),
                            .help = N_("Collected by touch. A win takes all that aren’t optional"),
                            .icon = "prowl-treasure-symbolic",
                            .shape = SHAPE_POINT,
                            .type = RECORD_TYPE(TreasureEntity, fields),
                            .is_pickup = TRUE,
                            .build = build,
                            .hue = HUE_GOLD,
                            .draw = draw,
                            .variant = variant,
                            .pickup_model = PICKUP_CHEST,
                            .visit = VISIT_EVERY,
                            .edited = triggers_edited};
