#include "formats/baked/heirs.h"

#include "formats/baked/source.h"
#include "model/prototype.h"
#include "model/types.h"

static GHashTable *index_by_id(const Level *level) {
  GHashTable *entities = g_hash_table_new(NULL, NULL);
  LEVEL_FOR_EACH (slot, level, NULL)
    g_hash_table_insert(entities, GINT_TO_POINTER(level_get(level, slot)->id),
                        (gpointer)level_get(level, slot));
  return entities;
}

/* A room's walls are not its heirs, since its area is. */
static const Entity *find_forebear(const Entity *entity, GHashTable *sources, GHashTable *baked) {
  const Entity *same = g_hash_table_lookup(sources, GINT_TO_POINTER(entity->id));
  gint32 id = bake_find_source(entity, NULL);
  if (same && same->kind != entity->kind && id == NO_ENTITY)
    return same;
  const Entity *gone = g_hash_table_lookup(sources, GINT_TO_POINTER(id));
  const Entity *kept = g_hash_table_lookup(baked, GINT_TO_POINTER(id));
  return !kept || bake_find_source(kept, NULL) != NO_ENTITY ? gone : NULL;
}

static void give_type(Entity *heir, const Entity *forebear, GPtrArray **types) {
  if (!types_find(*types, forebear->type_name)) {
    g_autoptr(Entity) blank = entity_new(heir->kind);
    g_autoptr(Entity) made = type_new_from(blank, forebear->type_name, forebear->traits);
    types_put(types, made);
  }
  const Entity *type = types_find(*types, forebear->type_name);
  if (type->kind != heir->kind)
    return;
  entity_adopt(heir, type);
  members_compare(&heir->properties, (Members){0});
}

void bake_hand_down_types(Level *baked, const Level *source) {
  Entity *settings = baked->slots->pdata[SETTINGS_SLOT];
  if (!settings->types)
    return;
  g_clear_pointer(&settings->types, g_ptr_array_unref);
  LEVEL_FOR_EACH (slot, baked, NULL) {
    const Entity *entity = level_get(baked, slot);
    if (entity->type_name && !types_find(settings->types, entity->type_name))
      types_put(&settings->types, entity->prototype);
  }
  g_autoptr(GHashTable) before = index_by_id(source);
  g_autoptr(GHashTable) after = index_by_id(baked);
  LEVEL_FOR_EACH (slot, baked, NULL) {
    Entity *entity = baked->slots->pdata[slot];
    const Entity *forebear = entity->type_name ? NULL : find_forebear(entity, before, after);
    if (forebear && forebear->type_name)
      give_type(entity, forebear, &settings->types);
  }
}
