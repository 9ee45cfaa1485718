#include "analysis/check-types.h"

#include "model/prefab-copy.h"
#include "model/prototype.h"
#include "model/resolve.h"

/* Version 1 had no types, so the member may be the designer's own. */
static void make_property(ProwlDocument *document, const Problem *problem) {
  Entity *entity = prowl_document_edit(document, problem->slot);
  members_set(&entity->properties, "type", MEMBER_TEXT, entity->type_name);
  entity_adopt(entity, NULL);
}

static void report_unresolved(CheckContext *context, int slot) {
  static const Fix fix = {N_("Make It a Property"), make_property};
  const Entity *entity = level_get(context->level, slot);
  Problem *problem = check_report_message(
      context, entity_as_copy(entity) ? "unknown-prefab" : "unknown-type", SEVERITY_ERROR, slot,
      entity_describe_unresolved(entity, context->level));
  if (entity->type_name && !entity_is_part(entity) && !entity->lacks_kind &&
      record_type_find(&entity->kind->type, "properties") &&
      !members_find(entity->properties, "type"))
    problem->fix = &fix;
}

static gboolean fits(const OwnField *field, const Member *value, ProwlDocument *lookup) {
  gint64 id = NO_ENTITY;
  switch (field->type) {
  case OWN_CHOICE:
    return value->type == MEMBER_TEXT &&
           (!field->choices || g_strv_contains((const char *const *)field->choices, value->value));
  case OWN_LINK:
    if (value->type == MEMBER_NUMBER &&
        g_ascii_string_to_signed(value->value, 10, 0, LIMIT_ID, &id, NULL))
      return prowl_document_find(lookup, (gint32)id) != NO_SLOT;
    return value->type == MEMBER_JSON && g_str_equal(value->value, "null");
  case OWN_LIST:
    return value->type == MEMBER_JSON && value->value[0] == '[';
  default:
    return value->type == own_field_blank(field).type;
  }
}

static void revert(ProwlDocument *document, const Problem *problem) {
  Entity *entity = prowl_document_edit(document, problem->slot);
  entity_revert_property(entity, type_traits_field(entity->traits, problem->fix_index)->name);
}

static void check_own_fields(CheckContext *context, int slot) {
  static const Fix fix = {N_("Use the Type’s Value"), revert};
  const Entity *entity = level_get(context->level, slot);
  for (int i = 0; i < type_traits_field_count(entity->traits); i++) {
    const OwnField *field = type_traits_field(entity->traits, i);
    const Member *value = members_find(entity->properties, field->name);
    if (!value || fits(field, value, context->lookup))
      continue;
    g_autofree char *title = entity_title(entity);
    Problem *problem = check_report_message(
        context, "bad-field", SEVERITY_WARNING, slot,
        g_strdup_printf(_("%s: “%s” has a value that the type “%s” doesn’t allow"), title,
                        field->name, entity->type_name));
    problem->fix = value->is_inherited ? NULL : &fix;
    problem->fix_index = i;
  }
}

void validate_types(CheckContext *context) {
  LEVEL_FOR_EACH (slot, context->level, NULL) {
    if (entity_is_unresolved(level_get(context->level, slot), context->level))
      report_unresolved(context, slot);
    check_own_fields(context, slot);
  }
}
