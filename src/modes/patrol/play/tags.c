#include "modes/patrol/play/tags.h"

#include "modes/patrol/model/triggers.h"

typedef struct {
  GArray *indices; /* rising */
  Span span;       /* empty until a trigger asks for it */
} Holders;

typedef struct {
  PatrolDef *def;
  GHashTable *holders[TARGET_TYPES]; /* tag → Holders */
  int next_trigger;
} Resolver;

static void holders_free(gpointer holders) {
  g_array_unref(((Holders *)holders)->indices);
  g_free(holders);
}

static void list_kind(Resolver *self, const GPtrArray *entities, const Kind *kind, TargetType type,
                      int index) {
  for (guint i = 0; i < entities->len; i++) {
    const Entity *entity = entities->pdata[i];
    if (entity->kind != kind)
      continue;
    for (char **tag = entity->tags; tag && *tag; tag++) {
      Holders *holders = g_hash_table_lookup(self->holders[type], *tag);
      if (!holders) {
        holders = g_new0(Holders, 1);
        holders->indices = g_array_new(FALSE, FALSE, sizeof(int));
        g_hash_table_insert(self->holders[type], *tag, holders);
      }
      guint count = holders->indices->len;
      if (count == 0 || g_array_index(holders->indices, int, count - 1) != index)
        g_array_append_val(holders->indices, index);
    }
    index++;
  }
}

static int compare_indices(gconstpointer a, gconstpointer b) {
  return *(const int *)a - *(const int *)b;
}

static void resolve(Resolver *self, const Entity *owner) {
  RecordList triggers = entity_triggers(owner);
  for (int i = 0; i < triggers.count; i++) {
    const char *tag = ((const Trigger *)triggers.items)[i].tag;
    TriggerDef *trigger = &self->def->triggers.items[self->next_trigger++];
    Holders *holders =
        tag ? g_hash_table_lookup(self->holders[effect_target_type(trigger->effect)], tag) : NULL;
    if (!holders)
      continue;
    if (holders->span.count == 0) {
      holders->span = (Span){.first = self->def->tagged.count, .count = (int)holders->indices->len};
      for (guint nth = 0; nth < holders->indices->len; nth++)
        array_push(&self->def->tagged, g_array_index(holders->indices, int, nth));
    }
    trigger->tagged = holders->span;
    if (g_array_binary_search(holders->indices, &trigger->target, compare_indices, NULL))
      trigger->target = NO_INDEX;
  }
}

void tags_resolve(PatrolDef *def, const Entity *settings, const GPtrArray *entities) {
  if (def->triggers.count == 0)
    return;
  Resolver self = {.def = def};
  for (int type = 0; type < TARGET_TYPES; type++)
    self.holders[type] = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, holders_free);
  list_kind(&self, entities, &door_kind, TARGET_DOOR, 0);
  list_kind(&self, entities, &guard_kind, TARGET_GUARD, 0);
  list_kind(&self, entities, &light_kind, TARGET_DEVICE, 0);
  list_kind(&self, entities, &camera_kind, TARGET_DEVICE, patrol_def_camera_device(def, 0));
  resolve(&self, settings);
  for (guint i = 0; i < entities->len; i++)
    resolve(&self, entities->pdata[i]);
  g_assert(self.next_trigger == def->triggers.count);
  for (int type = 0; type < TARGET_TYPES; type++)
    g_hash_table_unref(self.holders[type]);
}
