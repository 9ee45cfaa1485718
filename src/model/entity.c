#include "model/entity.h"

const char *entity_links_to_copy(const void *entity) {
  return "prefab";
}

Entity *entity_new(const Kind *kind) {
  Entity *entity = g_atomic_rc_box_alloc(kind->type.size);
  record_init(&kind->type, entity);
  entity->kind = kind;
  entity->id = entity->prefab_copy = NO_ENTITY;
  entity->prefab_part = NAN;
  return entity;
}

Entity *entity_copy(const Entity *entity) {
  Entity *copy = g_atomic_rc_box_alloc(entity->kind->type.size);
  record_copy(&entity->kind->type, copy, entity);
  entity_ref(copy->prototype);
  type_traits_ref(copy->traits);
  if (copy->types)
    g_ptr_array_ref(copy->types);
  return copy;
}

Entity *entity_convert(const Entity *entity, const Kind *kind) {
  Entity *converted = entity_new(kind);
  converted->id = entity->id;
  converted->record.unknown = members_copy(entity->record.unknown);
  for (const Field *field = kind->type.fields; field < kind->type.fields + kind->type.field_count;
       field++) {
    const Field *same = record_type_find(&entity->kind->type, field->name);
    if (same && same->type == field->type && same->offset == field->offset &&
        field_is_stored(field) && !(field->flags & FIELD_ORIGIN))
      record_copy_field(field, converted, entity);
  }
  members_compare(&converted->properties, (Members){0});
  members_compare(&converted->record.unknown, (Members){0});
  return converted;
}

Entity *entity_ref(const Entity *entity) {
  return entity ? g_atomic_rc_box_acquire((Entity *)entity) : NULL;
}

static void clear(gpointer data) {
  Entity *entity = data;
  record_clear(&entity->kind->type, entity);
  entity_unref(entity->prototype);
  type_traits_unref(entity->traits);
  g_clear_pointer(&entity->types, g_ptr_array_unref);
}

void entity_unref(Entity *entity) {
  if (entity)
    g_atomic_rc_box_release_full(entity, clear);
}

gboolean entity_equal(const Entity *a, const Entity *b) {
  return a->kind == b->kind && a->types == b->types && record_equal(&a->kind->type, a, b);
}

/* The id in one of its type's own fields, or NO_ENTITY. */
static gint32 own_link(const Entity *entity, int index) {
  const OwnField *field = type_traits_field(entity->traits, index);
  const Member *member =
      field->type == OWN_LINK ? members_find(entity->properties, field->name) : NULL;
  gint64 id = NO_ENTITY;
  if (member && member->type == MEMBER_NUMBER)
    g_ascii_string_to_signed(member->value, 10, 0, LIMIT_ID, &id, NULL);
  return (gint32)id;
}

void entity_visit_links(const Entity *entity, LinkVisitor visit, gpointer data) {
  record_visit_links(&entity->kind->type, entity, visit, data);
  for (int i = 0; i < type_traits_field_count(entity->traits); i++)
    if (own_link(entity, i) != NO_ENTITY)
      visit(NULL, entity, own_link(entity, i), data);
}

void entity_map_links(Entity *entity, LinkFunc visit, gpointer data) {
  record_map_links(&entity->kind->type, entity, visit, data);
  for (int i = 0; i < type_traits_field_count(entity->traits); i++) {
    gint32 old = own_link(entity, i);
    gint32 id = old == NO_ENTITY ? old : visit(old, data);
    if (id == old)
      continue;
    g_autofree char *value = id == NO_ENTITY ? g_strdup("null") : g_strdup_printf("%d", id);
    members_set(&entity->properties, type_traits_field(entity->traits, i)->name,
                id == NO_ENTITY ? MEMBER_JSON : MEMBER_NUMBER, value);
  }
}

void entity_set_points(Entity *entity, const Vec2 *points, int count) {
  Polygon copy = polygon_copy((Polygon){(Vec2 *)points, count});
  free(entity->points.points);
  entity->points = copy;
}

void entity_transform(Entity *entity, const Transform *transform) {
  if (entity->kind->shape == SHAPE_POINT)
    entity->position = transform_point(transform, entity->position);
  for (int i = 0; i < entity->points.count; i++)
    entity->points.points[i] = transform_point(transform, entity->points.points[i]);
  if (transform_only_shifts(transform))
    return;
  if (record_type_find(&entity->kind->type, "heading"))
    entity->heading = transform_heading(transform, entity->heading);
  if (entity->kind->transform)
    entity->kind->transform(entity, transform);
}

int entity_edge_count(const Entity *entity) {
  return entity->kind->shape == SHAPE_LINE ? MAX(entity->points.count - 1, 0)
                                           : entity->points.count;
}

Polygon entity_route(const Entity *entity, const Level *level) {
  return entity->kind->route ? entity->kind->route(entity, level) : (Polygon){0};
}

Box entity_frame(const Entity *entity) {
  Box box = polygon_box(entity->points);
  return entity->kind->shape == SHAPE_POINT ? box_include(box, entity->position) : box;
}

Box entity_box(const Entity *entity) {
  return box_grow(entity_frame(entity),
                  entity->kind->shape == SHAPE_POINT ? entity->radius : entity->thickness / 2);
}

Box entity_extent(const Entity *entity, const Level *level) {
  Box box = entity_box(entity);
  return entity->kind->extent ? box_union(box, entity->kind->extent(entity, level)) : box;
}

Box entity_aura(const Entity *entity, const Level *level) {
  double reach =
      real_max(entity->kind->aura ? entity->kind->aura(entity) : 0, entity->kind->icon_radius);
  return reach > 0 ? box_around(entity_stance(entity, level).position, reach) : box_empty();
}

/* The start of its text, if it has one in place of a name. */
static char *first_words(const Entity *entity) {
  enum { MAX_CHARACTERS = 60 };
  const Field *field =
      entity->kind->is_editor_only ? record_type_find(&entity->kind->type, "text") : NULL;
  const char *start = field ? FIELD_VALUE(char *, field, entity) : NULL;
  if (!start)
    return NULL;
  start += strspn(start, " \t\r\n");
  const char *end = start;
  for (int i = 0; i < MAX_CHARACTERS && !strchr("\r\n", *end); i++)
    end = g_utf8_next_char(end);
  return end > start ? g_strndup(start, end - start) : NULL;
}

char *entity_title(const Entity *entity) {
  char *own = entity->name ? g_strdup(entity->name) : first_words(entity);
  if (own)
    return own;
  if (entity->id == NO_ENTITY)
    return g_strdup(_(entity->kind->label));
  /* Translators: an entity's kind and id, as in "Guard 5". */
  return g_strdup_printf(C_("entity title", "%s %d"), _(entity->kind->label), entity->id);
}
