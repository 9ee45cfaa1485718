/* Giving links between objects their meaning in the game. Each stays a property as well. */
#include "formats/import/conversion.h"

static void add_trigger(Entity *area, TriggerEffect effect, gint32 target) {
  const Field *field = record_type_find(&area_kind.type, "triggers");
  int count = ((AreaEntity *)area)->triggers.count;
  if (count >= field->max)
    return;
  Trigger *trigger = field_list_insert(field, area, count);
  trigger->effect = effect;
  trigger->target = target;
}

static gboolean lacks_route(const Entity *entity) {
  return entity->kind == &guard_kind && ((const GuardEntity *)entity)->route.type == ROUTE_NONE;
}

static void link_entities(Entity *from, Entity *to) {
  if (from->kind == &guard_kind && to->kind == &area_kind)
    ((GuardEntity *)from)->area = to->id;
  else if (from->kind == &door_kind && to->kind == &key_kind)
    ((DoorEntity *)from)->key = to->id;
  else if (from->kind == &key_kind && to->kind == &door_kind)
    ((DoorEntity *)to)->key = from->id;
  else if (from->kind == &area_kind && to->kind == &door_kind)
    add_trigger(from, DO_OPEN_DOOR, to->id);
  else if (from->kind == &area_kind && to->kind == &guard_kind)
    add_trigger(from, DO_ALERT_GUARD, to->id);
}

static Vec2 place_of(const MapObject *object) {
  return object->has_feet ? object->feet : tidy_point(polygon_centre(object->shape.points));
}

static void follow_links(Conversion *conversion, const MapObject *object, Entity *entity) {
  const MapLevel *map = conversion->map;
  g_autoptr(GArray) waypoints = g_array_new(FALSE, FALSE, sizeof(Vec2));
  for (int i = 0; i < object->links.count; i++) {
    MapLink link = object->links.items[i];
    const MapObject *target = map_level_find(map, link.id);
    if (!target)
      continue;
    Entity *other = conversion->made->pdata[target - map->objects.items];
    if (link.if_kind && link.if_kind != (other ? other->kind : &marker_kind))
      continue;
    gboolean is_inert = !other || other->kind == &marker_kind;
    if ((is_inert || link.is_named) && lacks_route(entity) && target->shape.form >= FORM_POLYGON) {
      guard_follow(&conversion->context, entity, target->shape);
    } else if (is_inert && link.is_route) {
      Vec2 place = place_of(target);
      g_array_append_val(waypoints, place);
    } else if (other && !link.is_named && !map->own_mode) {
      link_entities(entity, other);
    }
  }
  if (waypoints->len && lacks_route(entity) && !map->own_mode)
    guard_follow(&conversion->context, entity,
                 (MapShape){FORM_LINE, {(Vec2 *)waypoints->data, (int)waypoints->len}});
}

static void note_target(const Field *field, const void *record, gint32 id, gpointer targets) {
  g_hash_table_add(targets, GINT_TO_POINTER(id));
}

static gboolean is_locked(const Entity *door) {
  Answer said = properties_say_locked(door->properties);
  const Member *class = members_find(door->properties, "class");
  return said ? said == SAID_YES
              : (door->name && name_says_locked(door->name)) ||
                    (class && name_says_locked(class->value));
}

/* Such a door opens in its own game by some means that Prowl doesn't know. */
static void open_plain_doors(Conversion *conversion) {
  const Level *level = conversion->level;
  g_autoptr(GHashTable) targets = g_hash_table_new(NULL, NULL);
  LEVEL_FOR_EACH (slot, level, &area_kind)
    record_visit_links(&area_kind.type, level_get(level, slot), note_target, targets);
  int opened = 0;
  int stuck = 0;
  LEVEL_FOR_EACH (slot, level, &door_kind) {
    DoorEntity *door = level->slots->pdata[slot];
    if (door->key != NO_ENTITY || g_hash_table_contains(targets, GINT_TO_POINTER(door->entity.id)))
      continue;
    door->open = !is_locked(&door->entity);
    opened += door->open;
    stuck += !door->open;
  }
  if (opened)
    g_ptr_array_add(
        conversion->notes,
        g_strdup_printf(_("Doors that start open, having no key or trigger: %d"), opened));
  if (stuck)
    g_ptr_array_add(conversion->notes,
                    g_strdup_printf(_("Locked doors that need a key or a trigger: %d"), stuck));
}

void convert_links(Conversion *conversion) {
  const MapLevel *map = conversion->map;
  for (int i = 0; i < map->objects.count && import_context_goes_on(&conversion->context); i++) {
    Entity *entity = conversion->made->pdata[i];
    if (entity)
      follow_links(conversion, &map->objects.items[i], entity);
    import_context_place(&conversion->context, _("object %d"), map->objects.items[i].id);
  }
  if (!map->own_mode)
    open_plain_doors(conversion);
}
