/* Giving links between objects their meaning in the game. Each stays a property as well. */
#include "exchange/import/conversion.h"

static int compare_id(const void *id, const void *object) {
  gint32 wanted = *(const gint32 *)id;
  gint32 own = ((const MapObject *)object)->id;
  return (wanted > own) - (wanted < own);
}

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

static void follow_links(Conversion *conversion, const MapObject *object, Entity *entity) {
  const MapLevel *map = conversion->map;
  for (int i = 0; i < object->links.count; i++) {
    const MapObject *target = bsearch(&object->links.items[i], map->objects.items,
                                      map->objects.count, sizeof(MapObject), compare_id);
    Entity *other = target ? conversion->made->pdata[target - map->objects.items] : NULL;
    if (target && target->shape.form >= FORM_POLYGON && lacks_route(entity) &&
        (!other || other->kind == &marker_kind))
      guard_follow(&conversion->intake, entity, target->shape);
    else if (other && !map->own_mode)
      link_entities(entity, other);
  }
}

/* Before Tiled had links, a guard named its path in a text. */
static void follow_named_path(Conversion *conversion, GHashTable *paths, Entity *guard) {
  static const char *const names[] = {"path", "patrol", "route"};
  for (int i = 0; i < guard->properties.count && lacks_route(guard); i++) {
    const Member *member = &guard->properties.items[i];
    const MapShape *path = g_hash_table_lookup(paths, member->value);
    for (int j = 0; path && j < COUNT_OF(names); j++)
      if (g_ascii_strncasecmp(member->name, names[j], strlen(names[j])) == 0)
        guard_follow(&conversion->intake, guard, *path);
  }
}

static void note_target(const Field *field, const void *record, gint32 id, gpointer targets) {
  g_hash_table_add(targets, GINT_TO_POINTER(id));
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
    const Member *locked = members_find(door->entity.properties, "locked");
    if (door->key != NO_ENTITY || g_hash_table_contains(targets, GINT_TO_POINTER(door->entity.id)))
      continue;
    door->open = !locked || !g_str_equal(locked->value, "true");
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
  g_autoptr(GHashTable) paths = g_hash_table_new(g_str_hash, g_str_equal);
  for (int i = 0; i < map->objects.count; i++) {
    MapObject *object = &map->objects.items[i];
    if (object->label.name && object->shape.form >= FORM_POLYGON)
      g_hash_table_insert(paths, object->label.name->text, &object->shape);
  }
  for (int i = 0; i < map->objects.count && intake_goes_on(&conversion->intake); i++) {
    Entity *entity = conversion->made->pdata[i];
    if (entity)
      follow_links(conversion, &map->objects.items[i], entity);
    if (entity && !map->own_mode)
      follow_named_path(conversion, paths, entity);
    intake_place(&conversion->intake, _("object %d"), map->objects.items[i].id);
  }
  if (!map->own_mode)
    open_plain_doors(conversion);
}
