/* The player. */
#include "draw/look-shapes.h"
#include "model/drawing.h"
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/model/kinds.h"

static const Field fields[] = {ORIGIN_FIELDS, NAME_FIELD,  POSITION_FIELD,  HEADING_FIELD,
                               RADIUS_FIELD,  GROUP_FIELD, PROPERTIES_FIELD};

/* The game ignores any but the first. */
static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  if (def->player.id != NO_ENTITY)
    return;
  def->player.id = entity->id;
  def->player.position = def->level_start = entity->position;
  def->player.heading = entity->heading;
  def->player.radius = entity->radius;
}

static void draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  static const Vec2 arrow[] = {{0.62, 0}, {-0.42, 0.46}, {-0.16, 0}, {-0.42, -0.46}};
  static const Vec2 nose[] = {{1.45, 0}, {0.7, 0.6}, {0.7, -0.6}};
  Outfit outfit = entity_look(entity).outfit;
  if (pass != PASS_BODY)
    return;
  Icon icon = drawing_icon(drawing, entity);
  icon_circle(&icon, vec2(0, 0), 1, 0, drawing_colour(drawing, entity));
  if (outfit == OUTFIT_USUAL) {
    icon_shape(&icon, arrow, COUNT_OF(arrow), drawing->palette->paper);
    return;
  }
  icon_shape(&icon, nose, COUNT_OF(nose), drawing_colour(drawing, entity));
  outfit_draw_badge(&icon, outfit, drawing->palette->paper);
}

const Kind player_kind = {.name = "player",
                          .label = N_("Player"),
                          .plural = N_("Players"),
                          .help = N_("Where the game starts"),
                          .icon = "prowl-player-symbolic",
                          .shape = SHAPE_POINT,
                          .is_unique = TRUE,
                          .type = RECORD_TYPE(Entity, fields),
                          .is_actor = TRUE,
                          .build = build,
                          .hue = HUE_BLUE,
                          .is_landmark = TRUE,
                          .draw = draw,
                          .check = validate_player};
