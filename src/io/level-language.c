#include "io/level-language.h"

#include "io/level-file.h"

/* po/extract puts the texts into the template. Any other, such as an event's name, stays as is. */
static void translate_text(char **text) {
  char *translated = *text ? g_strdup(g_dpgettext2(GETTEXT_PACKAGE, "bundled level", *text)) : NULL;
  g_free(*text);
  *text = translated;
}

static void translate_record(const RecordType *type, void *record) {
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++)
    if (field->type == FIELD_TEXT && !(field->flags & FIELD_VERBATIM))
      translate_text(field_at(field, record));
    else if (field->type == FIELD_LIST)
      for (int i = 0; i < ((const RecordList *)field_at(field, record))->count; i++)
        translate_record(field->record, field_list_item(field, record, i));
}

Level *level_load_translated_template(const char *name, GError **error) {
  Level *level = level_load_template(name, error);
  /* Nothing shares these entities yet, so they may change in place. */
  for (int slot = 0; level && slot < level_slot_count(level); slot++)
    translate_record(&level_get(level, slot)->kind->type, level->slots->pdata[slot]);
  return level;
}
