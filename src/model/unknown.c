#include "model/unknown.h"

enum { MAX_NAME_LENGTH = 32, LETTERS_PER_TYPO = 3 };

typedef struct {
  UnknownVisitor visit;
  gpointer data;
  GString *path;
} Walk;

static int nested_count(const Field *field, const void *record) {
  if (field->type == FIELD_LIST)
    return FIELD_VALUE(RecordList, field, record).count;
  return field->type == FIELD_GROUP;
}

static const void *nested_at(const Field *field, const void *record, int index) {
  return field->type == FIELD_LIST ? field_list_item(field, record, index)
                                   : field_at(field, record);
}

/* Spares nearly every record the making of paths. */
static gboolean has_unknown(const RecordType *type, const void *record) {
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++)
    for (int i = 0; i < nested_count(field, record); i++)
      if (has_unknown(field->record, nested_at(field, record, i)))
        return TRUE;
  return ((const Record *)record)->unknown.count > 0;
}

static gboolean walk_record(Walk *walk, const RecordType *type, const void *record) {
  if (!has_unknown(type, record))
    return TRUE;
  gsize length = walk->path->len;
  Members members = ((const Record *)record)->unknown;
  for (int i = 0; i < members.count; i++) {
    g_string_append(g_string_truncate(walk->path, length), members.items[i].name);
    if (members.items[i].name[0] != '$' && !walk->visit(&(Unknown){.path = walk->path->str,
                                                                   .type = type,
                                                                   .record = record,
                                                                   .member = &members.items[i]},
                                                        walk->data))
      return FALSE;
  }
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++)
    for (int i = 0; i < nested_count(field, record); i++) {
      g_string_append(g_string_truncate(walk->path, length), field->name);
      if (field->type == FIELD_LIST)
        g_string_append_printf(walk->path, "[%d]", i);
      g_string_append_c(walk->path, '.');
      if (!walk_record(walk, field->record, nested_at(field, record, i)))
        return FALSE;
    }
  return TRUE;
}

void record_visit_unknown(const RecordType *type, const void *record, UnknownVisitor visit,
                          gpointer data) {
  if (!has_unknown(type, record))
    return;
  g_autoptr(GString) path = g_string_new(NULL);
  walk_record(&(Walk){.visit = visit, .data = data, .path = path}, type, record);
}

/* The optimal string alignment distance, by dynamic programming: letters added, dropped, changed or
 * swapped. Unlike Levenshtein's, it counts two swapped letters as the one typo that they are. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
  g_assert(a_length <= MAX_NAME_LENGTH && b_length <= MAX_NAME_LENGTH);
  int cost[MAX_NAME_LENGTH + 1][MAX_NAME_LENGTH + 1];
  for (int i = 0; i <= a_length; i++)
    for (int j = 0; j <= b_length; j++) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      int changed = cost[i - 1][j - 1] + (g_ascii_tolower(a[i - 1]) != b[j - 1]);
      cost[i][j] = MIN(changed, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  return cost[a_length][b_length];
}

const Field *unknown_nearest_field(const Unknown *unknown) {
  const RecordType *type = unknown->type;
  size_t length = strlen(unknown->member->name);
  const Field *nearest = NULL;
  int min_distance = (int)MIN(length, MAX_NAME_LENGTH) / LETTERS_PER_TYPO + 1;
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    size_t field_length = strlen(field->name);
    if (!field_is_stored(field) || MAX(length, field_length) > MAX_NAME_LENGTH ||
        ABS((int)length - (int)field_length) >= min_distance)
      continue;
    int distance =
        edit_distance(unknown->member->name, (int)length, field->name, (int)field_length);
    if (distance < min_distance) {
      min_distance = distance;
      nearest = field;
    }
  }
  return nearest;
}

static gboolean look_for_misfit(const Unknown *unknown, gpointer found) {
  const Field *field = record_type_find(unknown->type, unknown->member->name);
  if (!field || !field_is_stored(field))
    return TRUE;
  *(Unknown *)found = *unknown;
  return FALSE;
}

static Unknown find_misfit(const RecordType *type, const void *record) {
  Unknown misfit = {0};
  record_visit_unknown(type, record, look_for_misfit, &misfit);
  return misfit;
}

gboolean record_has_misfit(const RecordType *type, const void *record) {
  return find_misfit(type, record).member != NULL;
}

void misfit_rename(Members *members, const char *name) {
  g_autofree char *old_name = g_strdup(name);
  g_autoptr(GString) new_name = g_string_new(name);
  const Member *member = members_find(*members, name);
  while (members_find(*members, new_name->str))
    g_string_append(new_name, "_v1");
  members_set(members, new_name->str, member->type, member->value);
  members_remove(members, old_name);
}

void record_rename_misfits(const RecordType *type, void *record) {
  for (Unknown misfit; (misfit = find_misfit(type, record)).member;)
    misfit_rename(&((Record *)misfit.record)->unknown, misfit.member->name);
}
