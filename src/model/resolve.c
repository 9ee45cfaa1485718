#include "model/resolve.h"

#include "model/prefab-copy.h"
#include "model/prototype.h"
#include "model/types.h"

static const Entity *find_type(const Level *level, const char *name, const Kind *kind) {
  const Entity *type = level_find_type(level, name);
  return type && type->kind == kind ? type : NULL;
}

const Entity *level_type_of(const Level *level, const Entity *entity) {
  return entity->lacks_kind ? NULL : find_type(level, entity->type_name, entity->kind);
}

void entity_unlink(Entity *entity, const Level *level) {
  char *missing = entity->traits ? NULL : g_strdup(entity->type_name);
  entity_adopt(entity, level ? level_type_of(level, entity) : NULL);
  if (missing && !entity->type_name)
    entity->type_name = g_steal_pointer(&missing);
  g_free(missing);
}

static gboolean inherits_from(const Entity *entity, const Entity *prototype) {
  const Entity *own = entity->prototype;
  return own == prototype ||
         (own && prototype && entity_equal(own, prototype) && own->traits == prototype->traits);
}

/* A property that was removed from an instance comes back from its prototype. */
static gboolean lacks_property(const Entity *entity) {
  for (int i = 0; entity->prototype && i < entity->prototype->properties.count; i++)
    if (!members_find(entity->properties, entity->prototype->properties.items[i].name))
      return TRUE;
  return FALSE;
}

void resolve_type(const Resolver *resolver, int slot) {
  const Entity *entity = level_get(resolver->level, slot);
  if (!entity || entity_is_part(entity) || (!entity->type_name && !entity->prototype))
    return;
  const Entity *type = level_type_of(resolver->level, entity);
  if (!inherits_from(entity, type) || lacks_property(entity))
    resolver->put(slot, entity_rebase(entity, type, NULL), resolver->data);
}

static const Entity *part_at(const Level *level, int slot) {
  return level_get(level, slot) ? level_get(level, slot) : level_get_dormant(level, slot);
}

static gboolean make_dormant(const Resolver *resolver, const GArray *slots) {
  gboolean has_changed = FALSE;
  for (guint i = 0; slots && i < slots->len; i++) {
    int slot = g_array_index(slots, int, i);
    const Entity *part = level_get(resolver->level, slot);
    if (!part)
      continue;
    level_set_dormant(resolver->level, slot, entity_rebase(part, NULL, NULL));
    resolver->put(slot, NULL, resolver->data);
    has_changed = TRUE;
  }
  return has_changed;
}

/* A part that has been given another type takes that one's values, under the prefab's overrides. */
static Entity *original_for(const Level *level, const Entity *original, const Entity *part) {
  const Field *field = record_type_find(&part->kind->type, "type");
  const char *name = entity_states(part, field) ? part->type_name : original->type_name;
  if (g_strcmp0(name, original->type_name) == 0)
    return entity_ref(original);
  g_autoptr(Entity) retyped = entity_copy(original);
  if (entity_is_part(original))
    entity_unlink(retyped, level);
  field_set_text(field, retyped, name);
  return entity_rebase(retyped, find_type(level, name, part->kind), NULL);
}

/* The parts of one copy, while they are matched with the entities of its prefab. */
typedef struct {
  const Resolver *resolver;
  const PrefabCopy *copy;
  const Level *prefab;
  int *slots;      /* of each original's part, by the original's slot; 0 for none */
  GHashTable *ids; /* from an original's to its part's */
} Matching;

static void match(Matching *matching, int original, int slot) {
  matching->slots[original] = slot;
  g_hash_table_insert(matching->ids, GINT_TO_POINTER(level_get(matching->prefab, original)->id),
                      GINT_TO_POINTER(part_at(matching->resolver->level, slot)->id));
}

/* Leaves the others in `slots`. A part that is awake has the first claim. */
static void match_parts(Matching *matching, GArray *slots) {
  const Level *level = matching->resolver->level;
  g_autoptr(GHashTable) originals = g_hash_table_new(NULL, NULL);
  LEVEL_FOR_EACH (slot, matching->prefab, NULL)
    if (prefab_copy_has_part(matching->copy, level_get(matching->prefab, slot)))
      g_hash_table_insert(originals, GINT_TO_POINTER(level_get(matching->prefab, slot)->id),
                          GINT_TO_POINTER(slot));
  for (int takes_dormant = 0; takes_dormant < 2; takes_dormant++) {
    guint left = 0;
    for (guint i = 0; i < slots->len; i++) {
      int slot = g_array_index(slots, int, i);
      const Entity *part = takes_dormant ? part_at(level, slot) : level_get(level, slot);
      int original = part && !isnan(part->prefab_part)
                         ? GPOINTER_TO_INT(g_hash_table_lookup(
                               originals, GINT_TO_POINTER((gint32)part->prefab_part)))
                         : 0;
      if (original && !matching->slots[original] &&
          level_get(matching->prefab, original)->kind == part->kind)
        match(matching, original, slot);
      else
        g_array_index(slots, int, left++) = slot;
    }
    g_array_set_size(slots, left);
  }
}

/* They start as dormant ones, which state nothing. */
static void add_missing_parts(Matching *matching) {
  const Resolver *resolver = matching->resolver;
  LEVEL_FOR_EACH (slot, matching->prefab, NULL) {
    const Entity *original = level_get(matching->prefab, slot);
    if (!prefab_copy_has_part(matching->copy, original) ||
        g_hash_table_contains(matching->ids, GINT_TO_POINTER(original->id)) ||
        level_slot_count(resolver->level) > 2 * LIMIT_ENTITIES)
      continue;
    Entity *part = entity_new(original->kind);
    part->id = resolver->take_id(resolver->data);
    part->prefab_copy = matching->copy->entity.id;
    part->prefab_part = original->id;
    int added = level_append(resolver->level, NULL);
    level_set_dormant(resolver->level, added, part);
    match(matching, slot, added);
  }
}

static gboolean rebase_parts(const Matching *matching) {
  const Resolver *resolver = matching->resolver;
  g_autoptr(GHashTable) inner_tags = prefab_list_inner_tags(matching->prefab);
  gboolean has_woken = FALSE;
  LEVEL_FOR_EACH (source, matching->prefab, NULL) {
    int slot = matching->slots[source];
    if (!slot)
      continue;
    const Entity *part = part_at(resolver->level, slot);
    g_autoptr(Entity) original =
        original_for(resolver->level, level_get(matching->prefab, source), part);
    g_autoptr(Entity) prototype =
        prefab_copy_place(matching->copy, original, matching->ids, inner_tags);
    if (inherits_from(part, prototype) && !lacks_property(part))
      continue;
    const Entity *before = resolver->before ? resolver->before(slot, resolver->data) : NULL;
    has_woken |= !level_get(resolver->level, slot);
    resolver->put(slot, entity_rebase(part, prototype, before), resolver->data);
    level_set_dormant(resolver->level, slot, NULL);
  }
  return has_woken;
}

static gboolean resolve_copy(const Resolver *resolver, const PrefabCopy *copy, GArray *slots) {
  const Level *prefab = level_find_prefab(resolver->level, copy->prefab);
  if (!prefab)
    return make_dormant(resolver, slots);
  g_autofree int *matched = g_new0(int, level_slot_count(prefab));
  g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
  Matching matching = {
      .resolver = resolver, .copy = copy, .prefab = prefab, .slots = matched, .ids = ids};
  match_parts(&matching, slots);
  gboolean has_lost = make_dormant(resolver, slots);
  add_missing_parts(&matching);
  return rebase_parts(&matching) || has_lost;
}

static GArray *slots_of(GHashTable *parts, gint32 copy) {
  if (!g_hash_table_contains(parts, GINT_TO_POINTER(copy)))
    g_hash_table_insert(parts, GINT_TO_POINTER(copy), g_array_new(FALSE, FALSE, sizeof(int)));
  return g_hash_table_lookup(parts, GINT_TO_POINTER(copy));
}

gboolean resolve_copies(const Resolver *resolver, GHashTable *ids) {
  g_autoptr(GHashTable) parts =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  g_autoptr(GPtrArray) copies = g_ptr_array_new();
  for (int slot = FIRST_ENTITY_SLOT; slot < level_slot_count(resolver->level); slot++) {
    const Entity *entity = part_at(resolver->level, slot);
    gint32 id = entity ? entity_copy_id(entity) : NO_ENTITY;
    if (id == NO_ENTITY || (ids && !g_hash_table_contains(ids, GINT_TO_POINTER(id))))
      continue;
    GArray *slots = slots_of(parts, id);
    if (entity_as_copy(entity))
      g_ptr_array_add(copies, (gpointer)entity);
    else
      g_array_append_val(slots, slot);
  }

  gboolean has_changed = FALSE;
  for (guint i = 0; i < copies->len; i++) {
    const PrefabCopy *copy = copies->pdata[i];
    GArray *slots = g_hash_table_lookup(parts, GINT_TO_POINTER(copy->entity.id));
    if (slots) /* or an earlier copy has the same id */
      has_changed |= resolve_copy(resolver, copy, slots);
    g_hash_table_remove(parts, GINT_TO_POINTER(copy->entity.id));
  }
  g_autoptr(GList) orphans = g_hash_table_get_values(parts);
  for (GList *item = orphans; item; item = item->next)
    has_changed |= make_dormant(resolver, item->data);
  return has_changed;
}

typedef struct {
  Level *level;
  GHashTable *taken; /* ids that are held or linked to; NULL until one is wanted */
  gint64 next_id;
} InPlace;

static void put_in_place(int slot, Entity *entity, gpointer data) {
  GPtrArray *slots = ((InPlace *)data)->level->slots;
  entity_unref(slots->pdata[slot]);
  slots->pdata[slot] = entity;
}

static void reserve(const Field *field, const void *record, gint32 id, gpointer data) {
  InPlace *self = data;
  g_hash_table_add(self->taken, GINT_TO_POINTER(id));
  self->next_id = MAX(self->next_id, (gint64)id + 1);
}

static gint32 take_free_id(gpointer data) {
  InPlace *self = data;
  if (!self->taken) {
    self->taken = g_hash_table_new(NULL, NULL);
    for (int slot = 0; slot < level_slot_count(self->level); slot++) {
      const Entity *entity = part_at(self->level, slot);
      if (entity) {
        reserve(NULL, entity, entity->id, self);
        entity_visit_links(entity, reserve, self);
      }
    }
  }
  for (;; self->next_id++) {
    if (self->next_id > LIMIT_ID)
      self->next_id = 1;
    if (g_hash_table_add(self->taken, GINT_TO_POINTER((gint32)self->next_id)))
      return (gint32)self->next_id++;
  }
}

void level_resolve(Level *level, Library library) {
  InPlace in_place = {.level = level, .next_id = 1};
  Resolver resolver = {
      .level = level, .put = put_in_place, .take_id = take_free_id, .data = &in_place};
  library_set(&level->library, library);
  LEVEL_FOR_EACH (slot, level, NULL)
    resolve_type(&resolver, slot);
  resolve_copies(&resolver, NULL);
  g_clear_pointer(&in_place.taken, g_hash_table_unref);
}

gboolean entity_is_unresolved(const Entity *entity, const Level *level) {
  return entity_as_copy(entity) ? !level_find_prefab(level, entity_as_copy(entity)->prefab)
                                : entity->type_name && !entity->traits;
}

char *entity_describe_unresolved(const Entity *entity, const Level *level) {
  g_autofree char *title = entity_title(entity);
  const PrefabCopy *copy = entity_as_copy(entity);
  const Entity *other = level_find_type(level, entity->type_name);
  if (copy)
    return g_strdup_printf(_("%s is a copy of the prefab “%s”, which can’t be found or used"),
                           title, copy->prefab ? copy->prefab : "");
  if (other && !entity->lacks_kind)
    return g_strdup_printf(_("%s has the type “%s”, which is for the kind “%s”"), title,
                           entity->type_name, other->kind->name);
  return g_strdup_printf(_("%s has the type “%s”, which can’t be found"), title, entity->type_name);
}

char *level_describe_unresolved(const Level *level) {
  LEVEL_FOR_EACH (slot, level, NULL)
    if (entity_is_unresolved(level_get(level, slot), level))
      return entity_describe_unresolved(level_get(level, slot), level);
  return NULL;
}

static gboolean is_for_other_kind(const Entity *type, const Entity *entity) {
  return type && type->kind != entity->kind;
}

/* A part has its prefab's type, whose name the level may use for another kind. */
static const Entity *bare_type_of(const Level *level, const Entity *entity, GPtrArray **types) {
  g_autoptr(GString) name = g_string_new(entity->type_name);
  while (is_for_other_kind(level_find_type(level, name->str), entity) ||
         is_for_other_kind(types_find(*types, name->str), entity))
    g_string_append_printf(name, " (%s)", entity->kind->name);
  if (!types_find(*types, name->str)) {
    g_autoptr(Entity) blank = entity_new(entity->kind);
    g_autoptr(Entity) type = type_new_from(blank, name->str, entity->traits);
    types_put(types, type);
  }
  return types_find(*types, name->str);
}

Level *level_snapshot_for_game(const Level *level) {
  Level *snapshot = level_new(level->mode);
  entity_unref(snapshot->slots->pdata[SETTINGS_SLOT]);
  Entity *settings = snapshot->slots->pdata[SETTINGS_SLOT] =
      entity_copy(level_get(level, SETTINGS_SLOT));
  g_clear_pointer(&settings->types, g_ptr_array_unref);
  LEVEL_FOR_EACH (slot, level, NULL) {
    const Entity *entity = level_get(level, slot);
    if (entity->kind->is_editor_only)
      continue;
    Entity *own = entity->prototype ? entity_copy(entity) : entity_ref(entity);
    if (entity->prototype) {
      entity_adopt(own, entity->traits ? bare_type_of(level, entity, &settings->types) : NULL);
      members_compare(&own->properties, (Members){0});
    }
    level_append(snapshot, own);
  }
  return snapshot;
}
