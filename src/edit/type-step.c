#include "edit/type-step.h"

#include "model/types.h"

gboolean type_is_local(ProwlEditor *editor, const Entity *type) {
  const GPtrArray *own = level_settings(prowl_editor_get_level(editor))->entity.types;
  return !prowl_editor_get_project(editor) || (type && types_find(own, type->type_name));
}

GPtrArray *type_list_documents(ProwlEditor *editor, const Entity *type) {
  GPtrArray *documents = g_ptr_array_new();
  if (type_is_local(editor, type)) {
    g_ptr_array_add(documents, prowl_editor_get_document(editor));
    return documents;
  }
  const GPtrArray *files = prowl_project_list_document_files(prowl_editor_get_project(editor));
  for (guint i = 0; i < files->len; i++)
    g_ptr_array_add(documents, prowl_document_file_get_document(files->pdata[i]));
  return documents;
}

/* A part has its prefab's type even where the level has its own of that name. Only the traits tell
 * the two apart, and a dormant part has none. */
static gboolean is_instance(const Level *level, const Entity *entity, const Entity *type) {
  if (!entity || entity->kind != type->kind || g_strcmp0(entity->type_name, type->type_name) != 0)
    return FALSE;
  return entity->traits ? entity->traits == type->traits
                        : level_find_type(level, type->type_name) == type;
}

GArray *type_list_uses(ProwlEditor *editor, const Entity *type) {
  GArray *uses = g_array_new(FALSE, FALSE, sizeof(TypeUse));
  g_autoptr(GPtrArray) documents = type_list_documents(editor, type);
  for (guint i = 0; i < documents->len; i++) {
    const Level *level = prowl_document_get_level(documents->pdata[i]);
    for (int slot = FIRST_ENTITY_SLOT; slot < level_slot_count(level); slot++) {
      const Entity *awake = level_get(level, slot);
      TypeUse use = {documents->pdata[i], slot, awake ? awake : level_get_dormant(level, slot)};
      if (is_instance(level, use.entity, type))
        g_array_append_val(uses, use);
    }
  }
  return uses;
}

gboolean type_check_uses(ProwlEditor *editor, const Entity *type, GError **error) {
  return type_is_local(editor, type) ||
         prowl_project_check_whole(prowl_editor_get_project(editor), error);
}

TypeStep type_step_begin(ProwlEditor *editor, const Entity *type, const char *name) {
  if (!type_is_local(editor, type)) {
    ProwlProject *project = prowl_editor_get_project(editor);
    return (TypeStep){editor, project, &prowl_project_begin(project, name)->types};
  }
  prowl_editor_begin(editor, name);
  Entity *settings = prowl_document_edit(prowl_editor_get_document(editor), SETTINGS_SLOT);
  return (TypeStep){editor, NULL, &settings->types};
}

Entity *type_step_edit(const TypeStep *step, ProwlDocument *document, int slot) {
  if (step->project)
    prowl_project_join(step->project, document);
  return prowl_document_edit(document, slot);
}

void type_step_commit(const TypeStep *step) {
  if (step->project)
    prowl_project_commit(step->project);
  else
    prowl_document_commit(prowl_editor_get_document(step->editor));
}

gboolean type_refuse(GError **error, char *message) {
  g_autofree char *owned = message;
  g_set_error_literal(error, PROWL_EDIT_ERROR, 0, owned);
  return FALSE;
}
