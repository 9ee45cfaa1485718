#include "model/field-path.h"

FieldPath field_path_child(FieldPath path, int item, const char *name) {
  g_assert(path.depth < FIELD_PATH_MAX_DEPTH);
  if (path.depth > 0)
    path.steps[path.depth - 1].item = item;
  path.steps[path.depth].name = name;
  path.steps[path.depth++].item = 0;
  return path;
}

int field_item_count(const Field *field, const void *record) {
  return field->item_count ? field->item_count(record)
                           : FIELD_VALUE(RecordList, field, record).count;
}

static FieldPlace follow(const FieldPath *path, Entity *entity, gboolean stores_items) {
  FieldPlace place = {.type = &entity->kind->type, .record = entity};
  for (int i = 0;; i++) {
    const Field *field = record_type_find(place.type, path->steps[i].name);
    if (!field || (place.record && !field_applies(field, place.record)))
      return (FieldPlace){0};
    if (i == path->depth - 1)
      return (FieldPlace){.type = place.type, .field = field, .record = place.record};
    if (!place.record)
      return (FieldPlace){0};

    place.type = field->record;
    if (field->type == FIELD_GROUP) {
      place.record = field_at(field, place.record);
      continue;
    }
    int item = path->steps[i].item;
    const RecordList *list = field_at(field, place.record);
    if (item >= field_item_count(field, place.record))
      return (FieldPlace){0};
    while (stores_items && list->count <= item)
      field_list_insert(field, place.record, list->count);
    place.record = item < list->count ? field_list_item(field, place.record, item) : NULL;
  }
}

FieldPlace field_path_find(const FieldPath *path, const Entity *entity) {
  return follow(path, (Entity *)entity, FALSE);
}
FieldPlace field_path_make(const FieldPath *path, Entity *entity) {
  return follow(path, entity, TRUE);
}
