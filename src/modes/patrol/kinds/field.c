/* Treasure fields. */
#include "model/drawing.h"
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/model/kinds.h"
#include "play/game.h"

static const Field fields[] = {
    ORIGIN_FIELDS,
    NAME_FIELD,
    POINTS_FIELD(3, LIMIT_POINTS),
    {"count", FIELD_NUMBER, offsetof(FieldEntity, count), .label = N_("Count"),
     .help = N_("How many treasures it scatters"), .flags = FIELD_WHOLE, .default_value = 10,
     .max = LIMIT_FIELD_TREASURES, .step = 1},
    RADIUS_FIELD,
    RANDOM_ID_FIELD(FieldEntity),
    GROUP_FIELD,
    PROPERTIES_FIELD,
};
static int count_treasures(const Entity *field) {
  return (int)((const FieldEntity *)field)->count;
}

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  array_push(&def->fields, (FieldDef){.id = entity->id,
                                      .stream_id = entity_stream_id(
                                          entity, ((const FieldEntity *)entity)->random_id),
                                      .outline = polygon_copy(entity->points),
                                      .count = count_treasures(entity),
                                      .radius = entity->radius,
                                      .model = treasure_kind.pickup_model,
                                      .hue = treasure_kind.hue});
}

/* Its edge is a string of beads. */
static void draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  enum { MAX_BEADS = 200, SPACING_PIXELS = 36 };
  Painter2D *painter = drawing->painter;
  Colour colour = drawing_colour(drawing, entity);
  if (pass != PASS_GROUND)
    return;
  painter_outline(painter, entity->points, TRUE, 1, colour_fade(colour, 0.8));
  for (int i = 0; i < entity->points.count; i++) {
    Segment edge = polygon_edge(entity->points, i);
    int count = (int)real_clamp(vec2_distance(edge.a, edge.b) * painter->zoom / SPACING_PIXELS, 1,
                                MAX_BEADS);
    for (int bead = 0; bead < count; bead++)
      painter_disc(painter, vec2_lerp(edge.a, edge.b, (double)bead / count), 2, colour);
  }
}

static gboolean is_random(const Entity *field) {
  return count_treasures(field) > 0;
}

static Entity *treasure_from_field(const Entity *field, const PickupDef *pickup, gint32 id) {
  Entity *treasure = entity_new(&treasure_kind);
  g_autofree char *field_id = g_strdup_printf("%d", field->id);
  treasure->id = id;
  treasure->name = g_strdup(field->name);
  treasure->position = pickup->position;
  treasure->radius = pickup->radius;
  treasure->properties = members_copy(field->properties);
  treasure->record.unknown = members_copy(field->record.unknown);
  members_set(&treasure->record.unknown, BAKED_FROM_FIELD, MEMBER_NUMBER, field_id);
  return treasure;
}

/* Scattered treasures follow the placed ones in a world. Ids above all others keep that order, and
 * with it the state's hash. */
static gboolean add_scattered(Level *level, const PatrolDef *def, GPtrArray *notes,
                              GError **error) {
  g_autoptr(GPtrArray) entities = level_list_by_id(level);
  gint32 last_id = ((const Entity *)entities->pdata[entities->len - 1])->id;
  int next = 0;
  LEVEL_FOR_EACH (slot, level, &treasure_kind)
    next++;
  if (def->treasures.count - next > LIMIT_ID - last_id) {
    g_set_error(error, PROWL_PLAY_ERROR, 0,
                _("There are no ids left above %d for the scattered treasures"), last_id);
    return FALSE;
  }

  int missing = 0;
  for (guint i = 0; i < entities->len; i++) {
    const Entity *field = entities->pdata[i];
    int left = field->kind == &field_kind ? (int)((const FieldEntity *)field)->count : 0;
    for (; left && next < def->treasures.count && def->treasures.items[next].id == field->id;
         left--)
      level_append(level, treasure_from_field(field, &def->treasures.items[next++], ++last_id));
    missing += left;
  }
  if (missing)
    g_ptr_array_add(
        notes,
        g_strdup_printf(ngettext("%d treasure is left out, as its field has no room for it",
                                 "%d treasures are left out, as their fields have no room for them",
                                 missing),
                        missing));
  return TRUE;
}

static gboolean bake(Level *level, GPtrArray *notes, GError **error) {
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.watch_only = TRUE;
  PatrolWorld *world = (PatrolWorld *)game_build(level, &options, error);
  if (!world)
    return FALSE;
  gboolean ok = add_scattered(level, &world->def, notes, error);
  world_free(&world->world);
  LEVEL_FOR_EACH (slot, level, &field_kind)
    g_clear_pointer((Entity **)&level->slots->pdata[slot], entity_unref);
  return ok;
}

const Kind field_kind = {.name = "treasure-field",
                         .label = N_("Treasure Field"),
                         .plural = N_("Treasure Fields"),
                         .help =
                             N_("Scatters treasures at random, where the player can reach them"),
                         .icon = "prowl-field-symbolic",
                         .shape = SHAPE_POLYGON,
                         .type = RECORD_TYPE(FieldEntity, fields),
                         .scatter_count = count_treasures,
                         .build = build,
                         .hue = HUE_GOLD,
                         .draw = draw,
                         .visit = VISIT_EVERY,
                         .check = validate_fields,
                         .is_random = is_random,
                         .bake = bake};
