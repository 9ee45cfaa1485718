/* What the names and links in a Tiled or LDtk map mean in the patrol game. */
#include "formats/import/names.h"
#include "modes/patrol/model/triggers.h"

/* docs/import.md has the same rows. */
static const WordRow words[] = {
    {.role = WORD_KIND, .kind = &player_kind, .words = " player hero "},
    {.role = WORD_KIND,
     .kind = &guard_kind,
     .words = " guard enemy enemies foe monster mob sentry sentries "},
    {.role = WORD_KIND, .kind = &obstacle_kind, .words = " wall obstacle block blocker barrier "},
    {.role = WORD_KIND,
     .kind = &treasure_kind,
     .words = " treasure chest coin gem loot collectible collectable "},
    {.role = WORD_KIND, .kind = &area_kind, .words = " trigger room "},
    {.role = WORD_KIND, .kind = &door_kind, .words = " door gate "},
    {.role = WORD_KIND, .kind = &key_kind, .words = " key "},
    {.role = WORD_KIND, .kind = &exit_kind, .words = " exit goal finish "},
    {.role = WORD_FIRM,
     .kind = &obstacle_kind,
     .words =
         " collidable collide colliding solid blocking blocked impassable unpassable unwalkable"
         " nonwalkable notwalkable "},
    {.role = WORD_COLLISION, .kind = &obstacle_kind, .words = " collision collider "},
    {.role = WORD_WEAK, .kind = &area_kind, .words = " area zone region "},
    {.role = WORD_WEAK, .kind = &marker_kind, .words = " marker "},
    {.role = WORD_ALONE, .kind = &player_kind, .words = " start starting spawn "},
    {.role = WORD_ALONE, .kind = &treasure_kind, .words = " gold "},
    {0},
};

static gboolean needs_route(const Entity *entity) {
  return entity->kind == &guard_kind && ((const GuardEntity *)entity)->route.type == ROUTE_NONE;
}

static void set_route(Entity *guard, Polygon steps, gboolean loops) {
  g_assert(needs_route(guard));
  Route *route = &((GuardEntity *)guard)->route;
  free(route->steps.points);
  route->steps = steps;
  route->type = steps.count ? ROUTE_PATH : ROUTE_NONE;
  route->repeat = loops ? REPEAT_LOOP : REPEAT_REVERSE;
}

static void add_trigger(Entity *owner, TriggerEffect effect, gint32 target) {
  const Field *field = kind_triggers_field(owner->kind);
  int count = entity_triggers(owner).count;
  if (count >= field->max)
    return;
  Trigger *trigger = field_list_insert(field, owner, count);
  trigger->effect = effect;
  trigger->target = target;
}

static gboolean link_by_trigger(Entity *from, const Entity *to) {
  if (from->kind != &area_kind && from->kind != &switch_kind)
    return FALSE;
  if (to->kind == &door_kind)
    add_trigger(from, DO_OPEN_DOOR, to->id);
  else if (to->kind == &guard_kind)
    add_trigger(from, DO_ALERT_GUARD, to->id);
  else if (kind_is_a(to->kind, &device_kind))
    add_trigger(from, DO_TURN_OFF, to->id);
  else
    return FALSE;
  return TRUE;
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
static void open_plain_doors(Level *level, GPtrArray *notes) {
  g_autoptr(GHashTable) targets = g_hash_table_new(NULL, NULL);
  LEVEL_FOR_EACH (slot, level, NULL)
    record_visit_links(&level_get(level, slot)->kind->type, level_get(level, slot), note_target,
                       targets);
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
        notes, g_strdup_printf(_("Doors that start open, having no key or trigger: %d"), opened));
  if (stuck)
    g_ptr_array_add(notes,
                    g_strdup_printf(_("Locked doors that need a key or a trigger: %d"), stuck));
}

static const Kind *const spawned[] = {&guard_kind, &treasure_kind, NULL};

/* In most maps a "camera" is a view, and a "light" a picture. */
static const Kind *const chosen_only[] = {&light_kind, &camera_kind, &switch_kind, NULL};

const ImportProfile default_import_profile = {
    .mode = &patrol_mode,
    .words = words,
    .obstacle = &obstacle_kind,
    .wall = &wall_kind,
    .player = &player_kind,
    .zone = &area_kind,
    .marker = &marker_kind,
    .spawned = spawned,
    .chosen_only = chosen_only,
    .needs_route = needs_route,
    .set_route = set_route,
    .link = link_by_trigger,
    .finish = open_plain_doors,
};
