#include "model/field.h"

#include "sim/world.h"

gboolean field_is_unset(const Field *field, const void *record) {
  switch (field->type) {
  case FIELD_NUMBER:
    return isnan(field_get_number(field, record));
  case FIELD_POSITION:
    return isnan(FIELD_VALUE(Vec2, field, record).x);
  case FIELD_LINK:
    return FIELD_VALUE(gint32, field, record) == NO_ENTITY;
  case FIELD_BOX:
    return box_is_empty(FIELD_VALUE(Box, field, record));
  default:
    return FALSE;
  }
}

double field_get_number(const Field *field, const void *record) {
  return field->get ? field->get(record) : FIELD_VALUE(double, field, record);
}

double field_clamp(const Field *field, double value) {
  if (isnan(value))
    return field->default_value;
  return real_clamp(field->flags & FIELD_WHOLE ? round(value) : value, field->min, field->max);
}

void field_set_number(const Field *field, void *record, double value) {
  if (field->set)
    field->set(record, field_clamp(field, value));
  else
    FIELD_VALUE(double, field, record) = field_clamp(field, value);
}

void field_set_text(const Field *field, void *record, const char *text) {
  g_assert(field->type == FIELD_TEXT);
  char *copy = text && *text ? g_strdup(text) : NULL;
  g_free(FIELD_VALUE(char *, field, record));
  FIELD_VALUE(char *, field, record) = copy;
}

void field_add_name(const Field *field, void *record, const char *name) {
  g_assert(field->type == FIELD_NAMES);
  GStrv *names = field_at(field, record);
  guint count = *names ? g_strv_length(*names) : 0;
  if (count >= field->max || (count && g_strv_contains((const char *const *)*names, name)))
    return;
  *names = g_renew(char *, *names, count + 2);
  (*names)[count] = g_strdup(name);
  (*names)[count + 1] = NULL;
}

void field_remove_name(const Field *field, void *record, const char *name) {
  g_assert(field->type == FIELD_NAMES);
  g_auto(GStrv) former = g_steal_pointer((GStrv *)field_at(field, record));
  for (char **each = former; each && *each; each++)
    if (!g_str_equal(*each, name))
      field_add_name(field, record, *each);
}
