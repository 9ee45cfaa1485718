#include "formats/tiled/conventions.h"

gboolean tiled_field_is_built_in(const Kind *kind, const Field *field) {
  if (kind->shape == SHAPE_NONE || field != record_type_find(&kind->type, field->name))
    return FALSE;
  return field->offset == offsetof(Entity, name) || field->offset == offsetof(Entity, position) ||
         field->offset == offsetof(Entity, points);
}

static const Field *find_path(const RecordType *type, const char *path) {
  g_autofree char *head = g_strndup(path, strcspn(path, "."));
  const char *tail = path + strlen(head);
  const Field *field = record_type_find(type, head);
  if (!field || !field_is_stored(field) || field->type == FIELD_PROPERTIES)
    return NULL;
  if (field->type == FIELD_GROUP)
    return *tail ? find_path(field->record, tail + 1) : NULL;
  return *tail ? NULL : field;
}

const Field *tiled_find_field(const Kind *kind, const char *name) {
  const Field *field = find_path(&kind->type, name);
  return field && !tiled_field_is_built_in(kind, field) && !(field->flags & FIELD_ORIGIN) ? field
                                                                                          : NULL;
}

gboolean tiled_field_holds_json(const Field *field) {
  return field->type == FIELD_POSITION || field->type == FIELD_RANGE || field->type == FIELD_BOX ||
         field->type == FIELD_POINTS || field->type == FIELD_LIST || field->type == FIELD_NAMES;
}

gboolean tiled_number_fits(double value, const char *format) {
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  return g_ascii_strtod(g_ascii_formatd(text, sizeof text, format, value), NULL) == value;
}

Vec2 tiled_entity_origin(const Entity *entity) {
  return entity->kind->shape != SHAPE_POINT && entity->points.count ? entity->points.points[0]
                                                                    : entity->position;
}
