/* Areas and their triggers. */
#include "modes/patrol/kinds/area.h"

#include "modes/patrol/checks/check-data.h"

static const Choice moments[] = {
    {"enter", N_("Player Enters")}, {"leave", N_("Player Leaves")}, {0}};

static const Choice effects[] = {
    [DO_OPEN_DOOR] = {"open-door", N_("Open Door")},
    [DO_SHUT_DOOR] = {"shut-door", N_("Shut Door")},
    [DO_ALERT_GUARD] = {"alert-guard", N_("Alert Guard")},
    [DO_WAKE_GUARD] = {"wake-guard", N_("Wake Guard")},
    [DO_ADD_SCORE] = {"add-score", N_("Add Score")},
    [DO_SHOW_MESSAGE] = {"show-message", N_("Show Message")},
    [DO_WIN] = {"win", N_("Win")},
    [DO_LOSE] = {"lose", N_("Lose")},
    [DO_PUBLISH] = {"publish", N_("Publish Event")},
    {0},
};

static const char *target_kind(const void *record) {
  switch (((const Trigger *)record)->effect) {
  case DO_OPEN_DOOR:
  case DO_SHUT_DOOR:
    return door_kind.name;
  case DO_ALERT_GUARD:
  case DO_WAKE_GUARD:
    return guard_kind.name;
  default:
    return NULL;
  }
}

static gboolean has_target(const void *trigger) {
  return target_kind(trigger) != NULL;
}
static gboolean has_score(const void *trigger) {
  return ((const Trigger *)trigger)->effect == DO_ADD_SCORE;
}

static gboolean has_text(const void *record) {
  const Trigger *trigger = record;
  return trigger->effect == DO_SHOW_MESSAGE || trigger->effect == DO_PUBLISH;
}

static const Field trigger_fields[] = {
    {"on", FIELD_CHOICE, offsetof(Trigger, moment), .label = N_("When"),
     .help = N_("What sets it off"), .choices = moments},
    {"do", FIELD_CHOICE, offsetof(Trigger, effect), .label = N_("What"), .help = N_("What it does"),
     .flags = FIELD_REQUIRED, .choices = effects},
    {"target", FIELD_LINK, offsetof(Trigger, target), .label = N_("Target"),
     .help = N_("The door or guard that it acts on"), .link_kind = target_kind,
     .applies = has_target},
    {"score", FIELD_NUMBER, offsetof(Trigger, score), .label = N_("Score"),
     .help = N_("The points to add, or to take away if negative"), .flags = FIELD_WHOLE,
     .default_value = 1, .min = -1000000, .max = 1000000, .step = 1, .applies = has_score},
    {"text", FIELD_TEXT, offsetof(Trigger, text), .label = N_("Text"),
     .help = N_("The message to show, or the name of the event to publish"), .applies = has_text},
    {"once", FIELD_FLAG, offsetof(Trigger, once), .label = N_("Only Once"),
     .help = N_("It fires the first time, and not every time")},
};
const RecordType trigger_type = RECORD_TYPE(Trigger, trigger_fields);

void area_edited(Entity *entity, const Entity *before, const Level *level) {
  RecordList now = ((AreaEntity *)entity)->triggers;
  RecordList was = ((const AreaEntity *)before)->triggers;
  for (int i = 0; now.count == was.count && i < now.count; i++) {
    Trigger *trigger = (Trigger *)now.items + i;
    if (target_kind(trigger) != target_kind((Trigger *)was.items + i))
      record_reset_field(&trigger_type, record_type_find(&trigger_type, "target"), trigger);
  }
}

static const Field area_fields[] = {
    NAME_FIELD, POINTS_FIELD(3, LIMIT_POINTS), AREA_FIELDS, GROUP_FIELD, PROPERTIES_FIELD,
};

gboolean area_has_cover(const void *area) {
  return ((const AreaEntity *)area)->cover;
}
gboolean area_is_cover(const Entity *area) {
  return area_has_cover(area);
}

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  RecordList triggers = ((const AreaEntity *)entity)->triggers;
  array_push(&def->zones, (ZoneDef){.id = entity->id,
                                    .outline = polygon_copy(entity->points),
                                    .is_cover = area_is_cover(entity),
                                    .first_trigger = def->triggers.count,
                                    .trigger_count = triggers.count});
  for (int i = 0; i < triggers.count; i++) {
    const Trigger *trigger = (Trigger *)triggers.items + i;
    array_push(&def->triggers, (TriggerDef){.moment = trigger->moment,
                                            .effect = trigger->effect,
                                            .once = trigger->once,
                                            .target = trigger->target,
                                            .points = (int)trigger->score,
                                            .text = strdup(trigger->text ? trigger->text : "")});
  }
}

void area_draw_floor(const Drawing *drawing, const Entity *entity) {
  const AreaEntity *area = (const AreaEntity *)entity;
  Colour green = drawing->palette->green;
  if (area->floor != FLOOR_TILES || area->colour != COLOUR_AUTOMATIC)
    painter_fill(drawing->painter, entity->points, colour_fade(area_floor_colour(area), 0.2));
  else
    painter_fill(drawing->painter, entity->points,
                 area->cover ? colour_fade(green, 0.14)
                             : colour_fade(drawing_colour(drawing, entity), 0.06));
  if (area->cover)
    painter_hatch(drawing->painter, entity->points, 135, colour_fade(green, 0.5));
}

static void draw(const Drawing *drawing, const Entity *area, DrawPass pass) {
  if (pass != PASS_GROUND)
    return;
  area_draw_floor(drawing, area);
  if (area_is_cover(area))
    painter_dashed_outline(drawing->painter, area->points, 1.5, drawing->palette->green);
  else
    painter_dashed_outline(drawing->painter, area->points, 1,
                           colour_fade(drawing_colour(drawing, area), 0.7));
}

const Kind area_kind = {.name = "area",
                        .label = N_("Area"),
                        .plural = N_("Areas"),
                        .help = N_("A region that holds guards, gives cover or fires triggers"),
                        .icon = "prowl-area-symbolic",
                        .shape = SHAPE_POLYGON,
                        .type = RECORD_TYPE(AreaEntity, area_fields),
                        .is_cover = area_is_cover,
                        .build = build,
                        .hue = HUE_TEAL,
                        .draw = draw,
                        .material = area_material,
                        .furnish = area_furnish,
                        .visit = VISIT_OPTIONAL,
                        .check = validate_triggers,
                        .edited = area_edited};
