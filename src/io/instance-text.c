#include "io/instance-text.h"

#include "io/record-writer.h"
#include "model/prototype.h"

void instance_read_nulls(Entity *instance, JsonObject *object) {
  FOR_STORED_FIELDS (field, &instance->kind->type) {
    JsonNode *node = field_is_unset(field, instance) && !(field->flags & FIELD_ORIGIN)
                         ? json_object_get_member(object, field->name)
                         : NULL;
    if (node && JSON_NODE_HOLDS_NULL(node))
      record_mark_spelled_out(&instance->kind->type, field, instance);
  }
}

void instance_write_members(GString *out, const Entity *instance) {
  const RecordType *type = &instance->kind->type;
  g_autoptr(Entity) stated = entity_rebase(instance, NULL, NULL);
  FOR_STORED_FIELDS (field, type) {
    /* A baked level spells out even an empty set of properties. */
    gboolean is_spelled_empty = field->type == FIELD_PROPERTIES && !instance->properties.count &&
                                record_is_spelled_out(type, field, instance);
    if (!entity_states(stated, field) && !is_spelled_empty) {
      record_unmark_spelled_out(type, field, stated);
    } else if (field_is_unset(field, stated) && !(field->flags & FIELD_ORIGIN)) {
      record_unmark_spelled_out(type, field, stated);
      members_set(&stated->record.unknown, field->name, MEMBER_JSON, "null");
    } else {
      record_mark_spelled_out(type, field, stated);
    }
  }
  record_write_partial(out, type, stated, ", ");
}
