#include "io/level-language.h"

#include "io/level-file.h"
#include "model/prefab-copy.h"

/* po/extract puts the texts into the template. Any other, such as an event's name, stays as is. */
void bundled_text_translate(char **text) {
  char *translated = *text ? g_strdup(g_dpgettext2(GETTEXT_PACKAGE, "bundled level", *text)) : NULL;
  g_free(*text);
  *text = translated;
}

static void translate_record(const RecordType *type, void *record) {
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++)
    if (field->type == FIELD_TEXT && !(field->flags & FIELD_VERBATIM))
      bundled_text_translate(field_at(field, record));
    else if (field->type == FIELD_LIST)
      for (int i = 0; i < ((const RecordList *)field_at(field, record))->count; i++)
        translate_record(field->record, field_list_item(field, record, i));
}

void bundled_level_translate(Level *level) {
  for (int slot = 0; slot < level_slot_count(level); slot++) {
    Entity *entity = (Entity *)(level_get(level, slot) ? level_get(level, slot)
                                                       : level_get_dormant(level, slot));
    translate_record(&entity->kind->type, entity);
    bundled_text_translate(&entity->type_name);
    if (entity_as_copy(entity))
      bundled_text_translate(&((PrefabCopy *)entity)->prefab);
  }
}

Level *level_load_translated_template(const char *name, GError **error) {
  Level *level = level_load_template(name, error);
  if (level)
    bundled_level_translate(level);
  return level;
}
