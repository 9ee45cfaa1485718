#include "model/types.h"

#include "model/prototype.h"

gboolean type_excludes_field(const Field *field) {
  return !field->label || field->flags & (FIELD_REQUIRED | FIELD_EDITOR_ONLY) ||
         field->type == FIELD_LINK || field->type == FIELD_POINTS ||
         field->offset == offsetof(Entity, name) || field->offset == offsetof(Entity, heading);
}

static gint32 drop_link(gint32 id, gpointer data) {
  return NO_ENTITY;
}

static void note_link(const Field *field, const void *record, gint32 id, gpointer has_link) {
  *(gboolean *)has_link = TRUE;
}

/* A list with links stays with the entity, since its items would do nothing without them. */
gboolean field_has_links(const Field *field, const Entity *entity) {
  gboolean has_link = FALSE;
  record_visit_links(&(RecordType){.fields = field, .field_count = 1}, entity, note_link,
                     &has_link);
  return has_link;
}

Entity *type_new_from(const Entity *entity, const char *name, const TypeTraits *traits) {
  g_autoptr(TypeTraits) plain = type_traits_new();
  if (!traits)
    traits = entity->traits ? entity->traits : plain;
  Entity *type = entity_copy(entity);
  entity_adopt(type, NULL);
  type->id = NO_ENTITY;
  FOR_STORED_FIELDS (field, &type->kind->type)
    if (type_excludes_field(field) || field_has_links(field, entity))
      record_reset_field(&type->kind->type, field, type);
  members_clear(&type->record.unknown);
  type->type_name = g_strdup(name);
  type_set_traits(type, traits);
  entity_map_links(type, drop_link, NULL);
  return type;
}

void type_set_traits(Entity *type, const TypeTraits *traits) {
  G_GNUC_UNUSED g_autoptr(TypeTraits) former = type->traits;
  type->traits = type_traits_ref(traits);
  Members blanks = {0};
  if (!record_type_find(&type->kind->type, "properties"))
    return;
  for (int i = 0; i < type_traits_field_count(traits); i++) {
    Member blank = own_field_blank(type_traits_field(traits, i));
    members_set(&blanks, blank.name ? blank.name : "", blank.type, blank.value);
  }
  members_inherit(&type->properties, blanks);
  members_clear(&blanks);
}

gboolean type_equal(const Entity *a, const Entity *b) {
  return a == b || (entity_equal(a, b) && record_equal(&type_traits_type, a->traits, b->traits));
}

/* Where a name is or belongs. */
static int place_of(const GPtrArray *types, const char *name) {
  int low = 0;
  for (int high = types_count(types); low < high;) {
    int middle = (low + high) / 2;
    if (strcmp(types_at(types, middle)->type_name, name) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const Entity *types_find(const GPtrArray *types, const char *name) {
  int place = place_of(types, name);
  return place < types_count(types) && g_str_equal(types_at(types, place)->type_name, name)
             ? types_at(types, place)
             : NULL;
}

gboolean types_equal(const GPtrArray *a, const GPtrArray *b) {
  for (int i = 0; i < types_count(a) && i < types_count(b); i++)
    if (!type_equal(types_at(a, i), types_at(b, i)))
      return FALSE;
  return types_count(a) == types_count(b);
}

static void replace(GPtrArray **types, const char *name, const Entity *type) {
  G_GNUC_UNUSED g_autoptr(GPtrArray) former = *types;
  *types = g_ptr_array_new_full(types_count(former) + 1, (GDestroyNotify)entity_unref);
  for (int i = 0; i < types_count(former); i++)
    if (!g_str_equal(types_at(former, i)->type_name, name))
      g_ptr_array_add(*types, entity_ref(types_at(former, i)));
  if (type)
    g_ptr_array_insert(*types, place_of(*types, name), entity_ref(type));
  if (types_count(*types) == 0)
    g_clear_pointer(types, g_ptr_array_unref);
}

void types_put(GPtrArray **types, const Entity *type) {
  g_assert(type->type_name && type->traits);
  replace(types, type->type_name, type);
}

void types_remove(GPtrArray **types, const char *name) {
  replace(types, name, NULL);
}
