#include "model/record.h"

#include "model/limits.h"
#include "sim/world.h"

static guint64 bit_of(const RecordType *type, const Field *field) {
  return G_GUINT64_CONSTANT(1) << (field - type->fields);
}

static int list_count(const Field *field, const void *record) {
  return field->type == FIELD_LIST ? FIELD_VALUE(RecordList, field, record).count : 0;
}

static void init_field(const Field *field, void *record) {
  void *value = field_at(field, record);
  switch (field->type) {
  case FIELD_NUMBER:
    *(double *)value = field->default_value;
    break;
  case FIELD_FLAG:
  case FIELD_CHOICE:
    *(int *)value = (int)field->default_value;
    break;
  case FIELD_TEXT:
    *(char **)value = NULL;
    break;
  case FIELD_NAMES:
    *(GStrv *)value = NULL;
    break;
  case FIELD_LINK:
    *(gint32 *)value = NO_ENTITY;
    break;
  case FIELD_POSITION:
    *(Vec2 *)value = vec2(field->default_value, field->default_value);
    break;
  case FIELD_RANGE:
    *(Vec2 *)value = vec2(field->default_value, field->default_high);
    break;
  case FIELD_BOX:
    *(Box *)value = box_empty();
    break;
  case FIELD_POINTS:
    *(Polygon *)value = (Polygon){0};
    break;
  case FIELD_GROUP:
    record_init(field->record, value);
    break;
  case FIELD_LIST:
    *(RecordList *)value = (RecordList){0};
    break;
  case FIELD_PROPERTIES:
    *(Members *)value = (Members){0};
    break;
  }
}

void record_init(const RecordType *type, void *record) {
  memset(record, 0, type->size);
  FOR_STORED_FIELDS (field, type)
    init_field(field, record);
}

static void clear_field(const Field *field, void *record) {
  void *value = field_at(field, record);
  for (int i = 0; i < list_count(field, record); i++)
    record_clear(field->record, field_list_item(field, record, i));
  switch (field->type) {
  case FIELD_TEXT:
    g_free(*(char **)value);
    break;
  case FIELD_NAMES:
    g_strfreev(*(GStrv *)value);
    break;
  case FIELD_POINTS:
    free(((Polygon *)value)->points);
    break;
  case FIELD_GROUP:
    record_clear(field->record, value);
    break;
  case FIELD_LIST:
    g_free(((RecordList *)value)->items);
    break;
  case FIELD_PROPERTIES:
    members_clear(value);
    break;
  default:
    break;
  }
}

void record_clear(const RecordType *type, void *record) {
  members_clear(&((Record *)record)->unknown);
  FOR_STORED_FIELDS (field, type)
    clear_field(field, record);
}

static void copy_field(const Field *field, void *copy, const void *record) {
  void *value = field_at(field, copy);
  switch (field->type) {
  case FIELD_TEXT:
    *(char **)value = g_strdup(*(char **)value);
    break;
  case FIELD_NAMES:
    *(GStrv *)value = g_strdupv(*(GStrv *)value);
    break;
  case FIELD_POINTS:
    *(Polygon *)value = polygon_copy(*(Polygon *)value);
    break;
  case FIELD_GROUP:
    record_copy(field->record, value, field_at(field, record));
    break;
  case FIELD_LIST:
    ((RecordList *)value)->items = g_malloc_n(list_count(field, record), field->record->size);
    break;
  case FIELD_PROPERTIES:
    *(Members *)value = members_copy(*(Members *)value);
    break;
  default:
    break;
  }
  for (int i = 0; i < list_count(field, record); i++)
    record_copy(field->record, field_list_item(field, copy, i), field_list_item(field, record, i));
}

void record_copy(const RecordType *type, void *copy, const void *record) {
  memcpy(copy, record, type->size);
  ((Record *)copy)->unknown = members_copy(((const Record *)record)->unknown);
  FOR_STORED_FIELDS (field, type)
    copy_field(field, copy, record);
}

void record_copy_field(const Field *field, void *record, const void *source) {
  static const size_t sizes[] = {
      [FIELD_NUMBER] = sizeof(double),      [FIELD_FLAG] = sizeof(gboolean),
      [FIELD_TEXT] = sizeof(char *),        [FIELD_CHOICE] = sizeof(int),
      [FIELD_LINK] = sizeof(gint32),        [FIELD_POSITION] = sizeof(Vec2),
      [FIELD_RANGE] = sizeof(Vec2),         [FIELD_BOX] = sizeof(Box),
      [FIELD_POINTS] = sizeof(Polygon),     [FIELD_LIST] = sizeof(RecordList),
      [FIELD_PROPERTIES] = sizeof(Members), [FIELD_NAMES] = sizeof(GStrv)};
  clear_field(field, record);
  memcpy(field_at(field, record), field_at(field, source), sizes[field->type]);
  copy_field(field, record, source);
}

static gboolean numbers_equal(const double *a, const double *b, int count) {
  for (int i = 0; i < count; i++)
    if (a[i] != b[i] && !(isnan(a[i]) && isnan(b[i])))
      return FALSE;
  return TRUE;
}

static gboolean lists_equal(const RecordType *type, const RecordList *a, const RecordList *b) {
  for (int i = 0; i < a->count && i < b->count; i++)
    if (!record_equal(type, (char *)a->items + i * type->size, (char *)b->items + i * type->size))
      return FALSE;
  return a->count == b->count;
}

static gboolean points_equal(const Polygon *a, const Polygon *b) {
  return a->count == b->count &&
         numbers_equal((double *)a->points, (double *)b->points, 2 * a->count);
}

static gboolean names_equal(const char *const *a, const char *const *b) {
  return a && b ? g_strv_equal(a, b) : a == b;
}

static gboolean values_equal(const Field *field, const void *a, const void *b) {
  switch (field->type) {
  case FIELD_NUMBER:
    return numbers_equal(a, b, 1);
  case FIELD_FLAG:
  case FIELD_CHOICE:
  case FIELD_LINK:
    return *(const int *)a == *(const int *)b;
  case FIELD_TEXT:
    return g_strcmp0(*(char *const *)a, *(char *const *)b) == 0;
  case FIELD_NAMES:
    return names_equal(*(const char *const *const *)a, *(const char *const *const *)b);
  case FIELD_POSITION:
  case FIELD_RANGE:
    return numbers_equal(a, b, 2);
  case FIELD_BOX:
    return numbers_equal(a, b, 4);
  case FIELD_POINTS:
    return points_equal(a, b);
  case FIELD_GROUP:
    return record_equal(field->record, a, b);
  case FIELD_LIST:
    return lists_equal(field->record, a, b);
  case FIELD_PROPERTIES:
    return members_equal(*(const Members *)a, *(const Members *)b);
  }
  g_assert_not_reached();
}

gboolean record_field_equal(const Field *field, const void *a, const void *b) {
  return field->get ? field->get(a) == field->get(b)
                    : values_equal(field, field_at(field, a), field_at(field, b));
}

gboolean record_equal(const RecordType *type, const void *a, const void *b) {
  const Record *first = a;
  const Record *second = b;
  FOR_STORED_FIELDS (field, type)
    if (!record_field_equal(field, a, b))
      return FALSE;
  return first->spelled_out == second->spelled_out &&
         members_equal(first->unknown, second->unknown);
}

gboolean record_field_is_default(const Field *field, const void *record) {
  if (!field_is_stored(field))
    return TRUE;
  if (field->type == FIELD_GROUP) {
    const Record *group = field_at(field, record);
    FOR_STORED_FIELDS (inner, field->record)
      if (record_field_is_saved(field->record, inner, group))
        return FALSE;
    return group->unknown.count == 0;
  }
  Box default_value = box_empty(); /* as large as any value but a group */
  Field at_start = *field;
  at_start.offset = 0;
  init_field(&at_start, &default_value);
  return values_equal(field, field_at(field, record), &default_value);
}

gboolean record_field_is_saved(const RecordType *type, const Field *field, const void *record) {
  return field_is_stored(field) &&
         (field->flags & FIELD_REQUIRED || record_is_spelled_out(type, field, record) ||
          !record_field_is_default(field, record));
}

void record_mark_spelled_out(const RecordType *type, const Field *field, void *record) {
  ((Record *)record)->spelled_out |= bit_of(type, field);
}

void record_unmark_spelled_out(const RecordType *type, const Field *field, void *record) {
  ((Record *)record)->spelled_out &= ~bit_of(type, field);
}

gboolean record_is_spelled_out(const RecordType *type, const Field *field, const void *record) {
  return (((const Record *)record)->spelled_out & bit_of(type, field)) != 0;
}

void record_reset_field(const RecordType *type, const Field *field, void *record) {
  clear_field(field, record);
  init_field(field, record);
  record_unmark_spelled_out(type, field, record);
}

static int later(int version, int other) {
  return MAX(version, other);
}

static int field_format_version(const Field *field, const void *record) {
  int version = field->since;
  if (field->type == FIELD_CHOICE)
    version = later(version, field->choices[FIELD_VALUE(int, field, record)].since);
  if (field->type == FIELD_GROUP)
    version = later(version, record_format_version(field->record, field_at(field, record)));
  for (int i = 0; i < list_count(field, record); i++)
    version =
        later(version, record_format_version(field->record, field_list_item(field, record, i)));
  return version;
}

int record_format_version(const RecordType *type, const void *record) {
  int version = 1;
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    gboolean may_be_newer = field->since > version || field->choices || field->record;
    int own = may_be_newer && record_field_is_saved(type, field, record)
                  ? field_format_version(field, record)
                  : 1;
    version = MAX(version, own);
  }
  return version;
}

static void clamp_points(Vec2 *points, int count) {
  for (int i = 0; i < count; i++)
    if (!isnan(points[i].x))
      points[i] = vec2(real_clamp(points[i].x, -LIMIT_COORDINATE, LIMIT_COORDINATE),
                       real_clamp(points[i].y, -LIMIT_COORDINATE, LIMIT_COORDINATE));
}

static void clamp_field(const Field *field, void *record) {
  void *value = field_at(field, record);
  Vec2 *pair = value;
  while (list_count(field, record) && list_count(field, record) > field->max)
    field_list_remove(field, record, list_count(field, record) - 1);
  for (int i = 0; i < list_count(field, record); i++)
    record_clamp(field->record, field_list_item(field, record, i));

  switch (field->type) {
  case FIELD_NUMBER:
    *(double *)value = field_clamp(field, *(double *)value);
    break;
  case FIELD_POSITION:
    clamp_points(pair, 1);
    break;
  case FIELD_RANGE:
    *pair = vec2(field_clamp(field, real_min(pair->x, pair->y)),
                 field_clamp(field, real_max(pair->x, pair->y)));
    break;
  case FIELD_BOX:
    clamp_points(pair, 2);
    if (pair[0].x >= pair[1].x || pair[0].y >= pair[1].y)
      *(Box *)value = box_empty();
    break;
  case FIELD_POINTS: {
    Polygon *polygon = value;
    polygon->count = MIN(polygon->count, (int)field->max);
    clamp_points(polygon->points, polygon->count);
    break;
  }
  case FIELD_GROUP:
    record_clamp(field->record, value);
    break;
  default:
    break;
  }
}

void record_clamp(const RecordType *type, void *record) {
  FOR_STORED_FIELDS (field, type)
    clamp_field(field, record);
}

const Field *record_type_find(const RecordType *type, const char *name) {
  for (int i = 0; i < type->field_count; i++)
    if (g_str_equal(type->fields[i].name, name))
      return &type->fields[i];
  return NULL;
}

void record_visit_links(const RecordType *type, const void *record, LinkVisitor visit,
                        gpointer data) {
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    if (field->type == FIELD_LINK && FIELD_VALUE(gint32, field, record) != NO_ENTITY)
      visit(field, record, FIELD_VALUE(gint32, field, record), data);
    else if (field->type == FIELD_GROUP)
      record_visit_links(field->record, field_at(field, record), visit, data);
    for (int i = 0; i < list_count(field, record); i++)
      record_visit_links(field->record, field_list_item(field, record, i), visit, data);
  }
}

void record_visit_tags(const RecordType *type, const void *record, TagVisitor visit,
                       gpointer data) {
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    if (field->flags & FIELD_TAG && FIELD_VALUE(char *, field, record) &&
        field_applies(field, record))
      visit(field, record, FIELD_VALUE(char *, field, record), data);
    else if (field->type == FIELD_GROUP)
      record_visit_tags(field->record, field_at(field, record), visit, data);
    for (int i = 0; i < list_count(field, record); i++)
      record_visit_tags(field->record, field_list_item(field, record, i), visit, data);
  }
}

void record_map_links(const RecordType *type, void *record, LinkFunc visit, gpointer data) {
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    if (field->type == FIELD_LINK && FIELD_VALUE(gint32, field, record) != NO_ENTITY) {
      FIELD_VALUE(gint32, field, record) = visit(FIELD_VALUE(gint32, field, record), data);
      if (FIELD_VALUE(gint32, field, record) == NO_ENTITY)
        record_reset_field(type, field, record);
    } else if (field->type == FIELD_GROUP) {
      record_map_links(field->record, field_at(field, record), visit, data);
    }
    for (int i = 0; i < list_count(field, record); i++)
      record_map_links(field->record, field_list_item(field, record, i), visit, data);
  }
}

void *field_list_insert(const Field *field, void *record, int index) {
  RecordList *list = field_at(field, record);
  g_assert(field->type == FIELD_LIST && index >= 0 && index <= list->count);
  size_t size = field->record->size;
  list->items = g_realloc_n(list->items, list->count + 1, size);
  char *item = field_list_item(field, record, index);
  memmove(item + size, item, (list->count++ - index) * size);
  record_init(field->record, item);
  return item;
}

void field_list_remove(const Field *field, void *record, int index) {
  RecordList *list = field_at(field, record);
  g_assert(field->type == FIELD_LIST && index >= 0 && index < list->count);
  char *item = field_list_item(field, record, index);
  record_clear(field->record, item);
  memmove(item, item + field->record->size, (--list->count - index) * field->record->size);
}
