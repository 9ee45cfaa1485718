/* unreachable, field-no-room and no-area. */
#include "modes/patrol/checks/check-data.h"

/* In square metres: coordinates are rounded to a millionth. */
#define MIN_AREA 1e-5

Touch entity_touch(Reachability *reachability, const Entity *entity) {
  if (entity->kind->shape == SHAPE_POLYGON)
    return reachability_enters(reachability, entity->points) ? TOUCH_CLEAR : TOUCH_NEVER;
  return reachability_touches(reachability,
                              &(PickupDef){.position = entity->position, .radius = entity->radius});
}

static Touch touch_of(PatrolCheckData *check_data, const Entity *entity) {
  /* A pickup that is buried or off the map has an error that says more. */
  if (!check_data->knows_reach ||
      (entity->kind->shape != SHAPE_POLYGON && check_data_is_buried(check_data, entity)))
    return TOUCH_CLEAR;
  return entity_touch(&check_data->reachability, entity);
}

/* Only what is proved is an error. */
void validate_reach(CheckContext *context) {
  CHECK_FOR_EACH (slot, context, NULL) {
    const Entity *entity = level_get(context->level, slot);
    Visit visit = entity->kind->visit;
    Touch touch = visit == VISIT_NEVER ? TOUCH_CLEAR : touch_of(context->check_data, entity);
    if (touch == TOUCH_NEVER)
      check_report(context, "unreachable",
                   visit == VISIT_OPTIONAL || entity_is_optional(entity) ? SEVERITY_WARNING
                                                                         : SEVERITY_ERROR,
                   slot, _("The player can’t get to %s"));
    else if (touch == TOUCH_BLIND)
      check_report(context, "unreachable", SEVERITY_WARNING, slot,
                   _("The player gets near %s, but a wall seems to be between them"));
  }
}

void validate_fields(CheckContext *context) {
  PatrolCheckData *check_data = context->check_data;
  g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
  for (int i = 0; i < check_data->def->treasures.count; i++) {
    gpointer id = GINT_TO_POINTER(check_data->def->treasures.items[i].id);
    g_hash_table_insert(placed, id,
                        GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(placed, id)) + 1));
  }
  LEVEL_FOR_EACH (slot, context->level, &field_kind) {
    const FieldEntity *field = (const FieldEntity *)level_get(context->level, slot);
    /* Short of room, a field piles its treasures up rather than leave them out. */
    gboolean is_cramped = field->count * 4 * field->entity.radius * field->entity.radius >
                          fabs(polygon_signed_area(field->entity.points));
    gboolean is_short =
        GPOINTER_TO_INT(g_hash_table_lookup(placed, GINT_TO_POINTER(field->entity.id))) <
        field->count;
    if ((is_short || is_cramped) && touch_of(check_data, &field->entity) == TOUCH_CLEAR)
      check_report(context, "field-no-room", SEVERITY_WARNING, slot,
                   _("%s has no room for all its treasures"));
  }
}

/* Unlike the signed area, this is not zero for a bow tie. */
static double swept_area(Polygon outline) {
  double area = 0;
  for (int i = 1; i + 1 < outline.count; i++) {
    Vec2 triangle[] = {outline.points[0], outline.points[i], outline.points[i + 1]};
    area += fabs(polygon_signed_area((Polygon){triangle, 3}));
  }
  return area;
}

/* A flat obstacle is still a thin wall, and a flat field has no room. */
void validate_areas(CheckContext *context) {
  LEVEL_FOR_EACH (slot, context->level, NULL) {
    const Entity *entity = level_get(context->level, slot);
    if (entity->kind->shape == SHAPE_POLYGON && entity->kind->visit != VISIT_NEVER &&
        !entity->kind->scatter_count && swept_area(entity->points) < MIN_AREA)
      check_report(context, "no-area",
                   entity->kind->visit == VISIT_OPTIONAL ? SEVERITY_WARNING : SEVERITY_ERROR, slot,
                   _("%s is flat, so the player can never be in it"));
  }
}
