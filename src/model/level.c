#include "model/level.h"

#include "model/types.h"

#define FITTED_MARGIN 1.0
#define EMPTY_LEVEL_RADIUS 10.0

void library_set(Library *library, Library source) {
  Library former = *library;
  *library = (Library){.types = source.types ? g_ptr_array_ref(source.types) : NULL,
                       .prefabs = source.prefabs ? g_hash_table_ref(source.prefabs) : NULL};
  library_clear(&former);
}

void library_clear(Library *library) {
  g_clear_pointer(&library->types, g_ptr_array_unref);
  g_clear_pointer(&library->prefabs, g_hash_table_unref);
}

GHashTable *library_new_prefabs(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)level_unref);
}

static Level *allocate(const Mode *mode, guint capacity) {
  Level *level = g_atomic_rc_box_new0(Level);
  level->mode = mode;
  level->slots = g_ptr_array_new_full(capacity, (GDestroyNotify)entity_unref);
  return level;
}

Level *level_new(const Mode *mode) {
  Level *level = allocate(mode, 1);
  level_append(level, entity_new(mode->settings));
  return level;
}

Level *level_new_prepared(const Mode *mode) {
  Level *level = level_new(mode);
  if (mode->prepare)
    mode->prepare(level->slots->pdata[SETTINGS_SLOT]);
  return level;
}

Level *level_ref(const Level *level) {
  return g_atomic_rc_box_acquire((Level *)level);
}

static void clear(gpointer data) {
  Level *level = data;
  g_ptr_array_unref(level->slots);
  g_clear_pointer(&level->dormant, g_ptr_array_unref);
  library_clear(&level->library);
}

void level_unref(Level *level) {
  g_atomic_rc_box_release_full(level, clear);
}

Level *level_snapshot(const Level *level) {
  Level *snapshot = allocate(level->mode, level->slots->len);
  for (int slot = 0; slot < level_slot_count(level); slot++)
    level_append(snapshot, entity_ref(level_get(level, slot)));
  for (int slot = 0; level->dormant && slot < (int)level->dormant->len; slot++)
    level_set_dormant(snapshot, slot, entity_ref(level_get_dormant(level, slot)));
  library_set(&snapshot->library, level->library);
  return snapshot;
}

void level_set_dormant(Level *level, int slot, Entity *entity) {
  if (!entity && !level_get_dormant(level, slot))
    return;
  if (!level->dormant)
    level->dormant = g_ptr_array_new_with_free_func((GDestroyNotify)entity_unref);
  g_ptr_array_set_size(level->dormant, MAX((int)level->dormant->len, slot + 1));
  entity_unref(level->dormant->pdata[slot]);
  level->dormant->pdata[slot] = entity;
}

const Entity *level_find_type(const Level *level, const char *name) {
  const Entity *own = name ? types_find(level_settings(level)->entity.types, name) : NULL;
  return own || !name ? own : types_find(level->library.types, name);
}

static int compare_type_names(gconstpointer a, gconstpointer b) {
  return strcmp((*(const Entity *const *)a)->type_name, (*(const Entity *const *)b)->type_name);
}

GPtrArray *level_list_types(const Level *level) {
  const GPtrArray *lists[] = {level_settings(level)->entity.types, level->library.types};
  GPtrArray *types = g_ptr_array_new();
  for (int list = 0; list < COUNT_OF(lists); list++)
    for (int i = 0; i < types_count(lists[list]); i++) {
      const Entity *type = types_at(lists[list], i);
      if (mode_find_kind(level->mode, type->kind->name) == type->kind &&
          (list == 0 || !types_find(lists[0], type->type_name)))
        g_ptr_array_add(types, (gpointer)type);
    }
  g_ptr_array_sort(types, compare_type_names);
  return types;
}

const Level *level_find_prefab(const Level *level, const char *name) {
  const Level *prefab =
      name && level->library.prefabs ? g_hash_table_lookup(level->library.prefabs, name) : NULL;
  return prefab && prefab->mode == level->mode ? prefab : NULL;
}

int level_append(Level *level, Entity *entity) {
  g_ptr_array_add(level->slots, entity);
  return level_slot_count(level) - 1;
}

int level_next(const Level *level, const Kind *kind, int slot) {
  while (++slot < level_slot_count(level)) {
    const Entity *entity = level_get(level, slot);
    if (entity && (!kind || entity->kind == kind))
      return slot;
  }
  return NO_SLOT;
}

void level_complete(Level *level) {
  int first_supplied = level_slot_count(level);
  if (level->mode->complete)
    level->mode->complete(level);
  /* What is supplied beside something at the edge of the map may lie beyond it. */
  for (int slot = first_supplied; slot < level_slot_count(level); slot++)
    record_clamp(&level_get(level, slot)->kind->type, level->slots->pdata[slot]);
}

Level *level_completed(const Level *level) {
  if (!level->mode->complete)
    return level_ref(level);
  Level *completed = level_snapshot(level);
  level_complete(completed);
  return completed;
}

gpointer level_supply_entity(Level *level, const Kind *kind) {
  Entity *entity = entity_new(kind);
  /* The lowest id that is free in the game, since ids give an order there. The last of these cells
   * counts every id that is larger still. */
  g_autofree guint8 *is_taken = g_new0(guint8, level_slot_count(level) + 2);
  LEVEL_FOR_EACH (slot, level, NULL)
    if (!level_get(level, slot)->kind->is_editor_only)
      is_taken[CLAMP(level_get(level, slot)->id, 0, level_slot_count(level) + 1)] = TRUE;
  for (entity->id = 1; is_taken[entity->id];)
    entity->id++;
  level_append(level, entity);
  return entity;
}

gpointer level_edit_settings(Level *level) {
  g_autoptr(Entity) shared = level->slots->pdata[SETTINGS_SLOT];
  return level->slots->pdata[SETTINGS_SLOT] = entity_copy(shared);
}

int entity_compare_ids(gconstpointer a, gconstpointer b) {
  gint32 first = (*(const Entity *const *)a)->id;
  gint32 second = (*(const Entity *const *)b)->id;
  return (first > second) - (first < second);
}

GPtrArray *level_list_by_id(const Level *level) {
  GPtrArray *entities = g_ptr_array_sized_new(level->slots->len);
  LEVEL_FOR_EACH (slot, level, NULL)
    g_ptr_array_add(entities, level->slots->pdata[slot]);
  g_ptr_array_sort(entities, entity_compare_ids);
  return entities;
}

Box level_extent(const Level *level) {
  Box extent = box_empty();
  LEVEL_FOR_EACH (slot, level, NULL)
    extent = box_union(extent, entity_extent(level_get(level, slot), level));
  return extent;
}

Box level_bounds(const Level *level) {
  if (!box_is_empty(level_settings(level)->bounds))
    return level_settings(level)->bounds;
  Box extent = box_empty();
  LEVEL_FOR_EACH (slot, level, NULL)
    if (!level_get(level, slot)->kind->is_inert)
      extent = box_union(extent, entity_extent(level_get(level, slot), level));
  if (box_is_empty(extent))
    return box_around(vec2(0, 0), EMPTY_LEVEL_RADIUS);
  extent = box_grow(extent, FITTED_MARGIN);
  return (Box){tidy_point(extent.min), tidy_point(extent.max)};
}

gboolean level_has_random_entity(const Level *level) {
  LEVEL_FOR_EACH (slot, level, NULL) {
    const Entity *entity = level_get(level, slot);
    if (entity->kind->is_random && entity->kind->is_random(entity))
      return TRUE;
  }
  return FALSE;
}

gboolean level_is_endless(const Level *level) {
  const Member *mark = members_find(level_settings(level)->entity.properties, ENDLESS_PROPERTY);
  return mark && mark->type == MEMBER_FLAG && g_str_equal(mark->value, "true");
}

char *level_describe_excess(const WorkBudget *budget) {
  return g_strdup_printf(_("The level is too complex near (%.0f, %.0f): working it out takes more "
                           "than the limit of %d steps"),
                         round(budget->place.x) + 0.0, round(budget->place.y) + 0.0,
                         WORK_BUDGET_STEPS);
}

char *level_passed_limit(const Level *level) {
  gint64 entities = 0;
  gint64 points = 0;
  gint64 treasures = 0;
  LEVEL_FOR_EACH (slot, level, NULL) {
    const Entity *entity = level_get(level, slot);
    entities++;
    points += entity->points.count;
    treasures += entity->kind->scatter_count ? entity->kind->scatter_count(entity) : 0;
  }
  if (entities > LIMIT_ENTITIES)
    return g_strdup_printf(_("the level has more entities than the limit of %d"), LIMIT_ENTITIES);
  if (points > LIMIT_LEVEL_POINTS)
    return g_strdup_printf(_("the level’s shapes have more points than the limit of %d"),
                           LIMIT_LEVEL_POINTS);
  if (treasures > LIMIT_LEVEL_TREASURES)
    return g_strdup_printf(_("the level’s fields hold more treasures than the limit of %d"),
                           LIMIT_LEVEL_TREASURES);
  return NULL;
}
