#include "edit/prefab-commands.h"

#include "edit/fragment.h"
#include "model/prefab-copy.h"
#include "model/prototype.h"
#include "model/resolve.h"

gboolean prefab_start_placing(ProwlEditor *editor, const char *name, GError **error) {
  const Level *level = prowl_editor_get_level(editor);
  ProwlProject *project = prowl_editor_get_project(editor);
  if (!prowl_project_check_placing(project, prowl_editor_get_document(editor), name, error))
    return FALSE;
  if (!level_find_prefab(level, name)) {
    const ProjectPrefab *listed = project_find_prefab(prowl_project_get_def(project), name);
    const char *fault = listed ? prowl_project_get_fault(project, listed->file) : NULL;
    g_set_error_literal(error, PROWL_EDIT_ERROR, 0,
                        fault ? fault : _("That prefab can’t be used in this level"));
    return FALSE;
  }
  g_autoptr(Level) fragment = level_new(level->mode);
  PrefabCopy *copy = (PrefabCopy *)entity_new(&prefab_kind);
  copy->entity.id = 1;
  copy->entity.group = g_strdup(name);
  copy->prefab = g_strdup(name);
  level_append(fragment, &copy->entity);
  level_resolve(fragment, level->library);
  return fragment_start_stamping(editor, fragment, error);
}

/* NO_SLOT unless the entity is a copy whose prefab is there, or a part of one. */
static int find_copy(ProwlEditor *editor, int slot) {
  const Level *level = prowl_editor_get_level(editor);
  gint32 id = level_get(level, slot) ? entity_copy_id(level_get(level, slot)) : NO_ENTITY;
  int found = prowl_document_find(prowl_editor_get_document(editor), id);
  const PrefabCopy *copy = entity_as_copy(level_get(level, found));
  return copy && level_find_prefab(level, copy->prefab) ? found : NO_SLOT;
}

static const PrefabCopy *copy_at(ProwlEditor *editor, int slot) {
  return entity_as_copy(level_get(prowl_editor_get_level(editor), find_copy(editor, slot)));
}

const char *prefab_of_selection(ProwlEditor *editor) {
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor))
    if (copy_at(editor, slot))
      return copy_at(editor, slot)->prefab;
  return NULL;
}

void prefab_unlink_selection(ProwlEditor *editor) {
  prowl_editor_begin(editor, _("Unlink from Prefab"));
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor))
    if (copy_at(editor, slot))
      prowl_document_remove(prowl_editor_get_document(editor), find_copy(editor, slot));
  prowl_document_commit(prowl_editor_get_document(editor));
}

static void revert_all(Entity *part) {
  FOR_STORED_FIELDS (field, &part->kind->type)
    if (entity_overrides(part, field))
      entity_revert_field(part, field);
}

void prefab_reset_selection(ProwlEditor *editor) {
  ProwlDocument *document = prowl_editor_get_document(editor);
  const Level *level = prowl_editor_get_level(editor);
  g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
  prowl_editor_begin(editor, _("Reset to Prefab"));
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor))
    if (copy_at(editor, slot))
      g_hash_table_add(ids, GINT_TO_POINTER(copy_at(editor, slot)->entity.id));
  LEVEL_FOR_EACH (slot, level, NULL) {
    if (!g_hash_table_contains(ids, GINT_TO_POINTER(entity_copy_id(level_get(level, slot)))))
      continue;
    Entity *entity = prowl_document_edit(document, slot);
    if (entity_as_copy(entity))
      record_reset_field(&prefab_kind.type, record_type_find(&prefab_kind.type, "left_out"),
                         entity);
    else
      revert_all(entity);
  }
  prowl_document_commit(document);
}

typedef struct {
  ProwlDocument *document;
  gint32 copy;
} Home;

/* NO_ENTITY for anything outside the copy. */
static gint32 link_in_prefab(gint32 id, gpointer data) {
  const Home *home = data;
  const Entity *target =
      level_get(prowl_document_get_level(home->document), prowl_document_find(home->document, id));
  return target && target->prefab_copy == home->copy ? (gint32)target->prefab_part : NO_ENTITY;
}

static gint32 tag_in_prefab(gint32 copy, gpointer home) {
  return copy == ((Home *)home)->copy ? NO_ENTITY : copy;
}

static gint32 drop_outer_link(gint32 id, gpointer home) {
  return link_in_prefab(id, home) == NO_ENTITY ? NO_ENTITY : id;
}

static gboolean links_outside(const Entity *part, const Field *field, const char *property,
                              Home *home) {
  g_autoptr(Entity) cut = entity_copy(part);
  entity_map_links(cut, drop_outer_link, home);
  const Member *value = property ? members_find(part->properties, property) : NULL;
  return value ? !g_str_equal(value->value, members_find(cut->properties, property)->value)
               : !property && !record_field_equal(field, part, cut);
}

static void give_properties(Entity *original, const Entity *part, const char *only) {
  for (int i = 0; i < part->properties.count; i++) {
    const Member *value = &part->properties.items[i];
    if (!value->is_inherited && (!only || g_str_equal(only, value->name)))
      members_set(&original->properties, value->name, value->type, value->value);
  }
}

gboolean prefab_push(ProwlEditor *editor, int slot, const Field *field, const char *property,
                     GError **error) {
  ProwlProject *project = prowl_editor_get_project(editor);
  const PrefabCopy *copy = copy_at(editor, slot);
  g_return_val_if_fail(project && copy, FALSE);
  g_autoptr(Entity) part = entity_copy(level_get(prowl_editor_get_level(editor), slot));
  Home home = {.document = prowl_editor_get_document(editor), .copy = copy->entity.id};
  if (links_outside(part, field, property, &home)) {
    g_set_error_literal(error, PROWL_EDIT_ERROR, 0,
                        _("A prefab can’t link to anything outside it"));
    return FALSE;
  }
  ProwlDocument *prefab = prowl_document_file_get_document(prowl_project_get_document_file(
      project, project_find_prefab(prowl_project_get_def(project), copy->prefab)->file));
  int source = prowl_document_find(prefab, (gint32)part->prefab_part);
  Transform back = prefab_copy_unplacement(copy);
  g_autoptr(Entity) pushed = entity_copy(part);
  entity_transform(pushed, &back);
  entity_map_links(pushed, link_in_prefab, &home);
  entity_map_copy_tags(pushed, tag_in_prefab, &home);

  prowl_project_begin(project, _("Push to Prefab"));
  prowl_project_join(project, prefab);
  prowl_project_join(project, home.document);
  if (property || field->type == FIELD_PROPERTIES)
    give_properties(prowl_document_edit(prefab, source), pushed, property);
  else
    record_copy_field(field, prowl_document_edit(prefab, source), pushed);
  if (property)
    entity_revert_property(prowl_document_edit(home.document, slot), property);
  else
    entity_revert_field(prowl_document_edit(home.document, slot), field);
  prowl_project_commit(project);
  return TRUE;
}
