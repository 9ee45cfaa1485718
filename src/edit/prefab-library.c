#include "edit/prefab-library.h"

#include "edit/fragment.h"
#include "edit/group.h"
#include "edit/links.h"
#include "io/level-file.h"
#include "model/prefab-copy.h"
#include "model/prototype.h"
#include "model/resolve.h"
#include "model/types.h"

#define FOLDER "prefabs"

static gboolean refuse(GError **error, const char *format, const char *name) {
  g_set_error(error, PROWL_EDIT_ERROR, 0, format, name);
  return FALSE;
}

static gboolean check_name(ProwlProject *project, const char *name, GError **error) {
  if (!*name)
    return refuse(error, "%s", _("A prefab needs a name"));
  return !project_find_prefab(prowl_project_get_def(project), name) ||
         refuse(error, _("There is a prefab named “%s” already."), name);
}

static const Field *prefabs_field(void) {
  return record_type_find(&project_def_type, "prefabs");
}

static void map_to_itself(const Field *field, const void *record, gint32 id, gpointer ids) {
  g_hash_table_insert(ids, GINT_TO_POINTER(id), GINT_TO_POINTER(id));
}

static gint32 keep_inner_link(gint32 id, gpointer ids) {
  return g_hash_table_contains(ids, GINT_TO_POINTER(id)) ? id : NO_ENTITY;
}

/* The selection on its way into a prefab, whose entities have the ids of the first copy's parts. */
typedef struct {
  ProwlEditor *editor;
  const Level *taken;
  GHashTable *ids; /* each to itself */
  Vec2 origin;
  Level *prefab;
} Making;

static Entity *make_original(const Making *making, const Entity *entity, gboolean keeps_group) {
  const Level *level = prowl_editor_get_level(making->editor);
  Transform shift = transform_shift(vec2_scale(making->origin, -1));
  Entity *original =
      entity_is_part(entity) ? entity_rebase(entity, entity->prototype, NULL) : entity_copy(entity);
  if (!entity_is_part(entity) &&
      types_find(level_settings(level)->entity.types, entity->type_name ? entity->type_name : ""))
    entity_adopt(original, NULL); /* no other level has that type */
  entity_transform(original, &shift);
  entity_map_links(original, keep_inner_link, making->ids);
  if (!keeps_group)
    record_reset_field(&original->kind->type, record_type_find(&original->kind->type, "group"),
                       original);
  if (entity_is_part(entity))
    entity_keep_marked(original);
  return original;
}

static void fill_prefab(Making *making) {
  Box frame = box_empty();
  LEVEL_FOR_EACH (slot, making->taken, NULL) {
    const Entity *entity = level_get(making->taken, slot);
    if (entity->kind->is_unique)
      continue;
    map_to_itself(NULL, entity, entity->id, making->ids);
    frame = box_union(frame, entity_frame(entity));
  }
  if (!box_is_empty(frame))
    making->origin = vec2(round(box_centre(frame).x) + 0.0, round(box_centre(frame).y) + 0.0);
  LEVEL_FOR_EACH (slot, making->taken, NULL) {
    const Entity *entity = level_get(making->taken, slot);
    if (!entity->kind->is_unique)
      level_append(making->prefab, make_original(making, entity, entity_as_copy(entity) != NULL));
  }
  level_resolve(making->prefab, prowl_editor_get_level(making->editor)->library);
}

/* A tag that the rest of the level shares must stay as it is in this copy. */
static GHashTable *list_private_tags(const Making *making) {
  g_autofree char *shared = links_list_shared_tags(making->editor, making->taken);
  GHashTable *tags = prefab_list_inner_tags(making->prefab);
  g_autoptr(GList) names = g_hash_table_get_keys(tags);
  for (GList *name = names; name; name = name->next)
    if (links_lists_tag(shared, name->data))
      g_hash_table_remove(tags, name->data);
  return tags;
}

/* Each keeps its values, and so overrides whatever the prefab couldn't take, such as a link out of
 * it. */
static void make_parts(const Making *making, const PrefabCopy *copy, GHashTable *private_tags) {
  ProwlDocument *document = prowl_editor_get_document(making->editor);
  g_autoptr(GHashTable) inner_tags = prefab_list_inner_tags(making->prefab);
  g_autoptr(Entity) unmoved = entity_copy(&copy->entity);
  unmoved->position = vec2(0, 0);
  LEVEL_FOR_EACH (source, making->prefab, NULL) {
    const Entity *original = level_get(making->prefab, source);
    if (!g_hash_table_contains(making->ids, GINT_TO_POINTER(original->id)))
      continue;
    int slot = prowl_document_find(document, original->id);
    const Entity *entity = level_get(prowl_editor_get_level(making->editor), slot);
    if (entity_as_copy(entity)) {
      prowl_document_remove(document, slot);
      continue;
    }
    g_autoptr(GHashTable) links = g_hash_table_new(NULL, NULL);
    g_autoptr(Entity) prototype = prefab_copy_place(copy, original, making->ids, inner_tags);
    entity_visit_links(entity, map_to_itself, links);
    Entity *part = prefab_copy_place(entity_as_copy(unmoved), entity, links, private_tags);
    const Field *random_id = record_type_find(&part->kind->type, "random_id");
    if (random_id)
      record_copy_field(random_id, part, entity);
    entity_compare_with(part, prototype);
    prowl_document_put(document, slot, part);
  }
}

static void select_copy(ProwlEditor *editor, int slot) {
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  g_array_append_val(slots, slot);
  group_expand(editor, slots);
  prowl_editor_reveal(editor, (int *)slots->data, (int)slots->len);
}

gboolean prefab_make(ProwlEditor *editor, const char *name, GError **error) {
  ProwlProject *project = prowl_editor_get_project(editor);
  ProwlDocument *document = prowl_editor_get_document(editor);
  g_autoptr(Level) taken = fragment_with_origins(editor);
  g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
  g_autoptr(Level) prefab = level_new(taken->mode);
  Making making = {.editor = editor, .taken = taken, .ids = ids, .prefab = prefab};
  fill_prefab(&making);
  g_autofree char *unresolved = level_describe_unresolved(prefab);
  if (!check_name(project, name, error))
    return FALSE;
  if (unresolved || g_hash_table_size(ids) == 0)
    return refuse(error, "%s",
                  unresolved
                      ? unresolved
                      : _("Select what the prefab should hold. The player can’t be in one."));
  if (level_slot_count(prefab) > LIMIT_PREFAB_ENTITIES) {
    g_set_error(error, PROWL_EDIT_ERROR, 0,
                _("The prefab “%s” has more entities than the limit of %d"), name,
                LIMIT_PREFAB_ENTITIES);
    return FALSE;
  }

  g_autoptr(GHashTable) private_tags = list_private_tags(&making);
  ProjectDef *def = prowl_project_begin(project, _("Make a Prefab"));
  ProjectPrefab *listed = field_list_insert(prefabs_field(), def, def->prefabs.count);
  listed->name = g_strdup(name);
  listed->file = prowl_project_invent_path(project, FOLDER, name, LEVEL_SUFFIX, NULL);
  prowl_project_add_document(project, listed->file, &(FileVersion){.level = prefab});

  PrefabCopy *copy = (PrefabCopy *)entity_new(&prefab_kind);
  copy->prefab = g_strdup(name);
  copy->entity.position = making.origin;
  copy->entity.group = g_strdup(group_selected_name(editor) ? group_selected_name(editor)
                                                            : group_invent_name(editor, name));
  prowl_project_join(project, document);
  int slot = prowl_document_add(document, &copy->entity);
  make_parts(&making, copy, private_tags);
  prowl_project_commit(project);
  select_copy(editor, slot);
  return TRUE;
}

/* With no `new_name`, each is removed, which leaves its parts on their own. */
static void change_copies(ProwlProject *project, const char *name, const char *new_name) {
  const GPtrArray *document_files = prowl_project_list_document_files(project);
  for (guint i = 0; i < document_files->len; i++) {
    ProwlDocument *document = prowl_document_file_get_document(document_files->pdata[i]);
    const Level *level = prowl_document_get_level(document);
    LEVEL_FOR_EACH (slot, level, &prefab_kind) {
      if (g_strcmp0(entity_as_copy(level_get(level, slot))->prefab, name) != 0)
        continue;
      prowl_project_join(project, document);
      if (new_name)
        field_set_text(record_type_find(&prefab_kind.type, "prefab"),
                       prowl_document_edit(document, slot), new_name);
      else
        prowl_document_remove(document, slot);
    }
  }
}

gboolean prefab_rename(ProwlProject *project, const char *name, const char *new_name,
                       GError **error) {
  if (g_str_equal(name, new_name) || !project_find_prefab(prowl_project_get_def(project), name))
    return TRUE;
  if (!check_name(project, new_name, error) || !prowl_project_check_whole(project, error))
    return FALSE;
  ProjectPrefab *listed =
      project_find_prefab(prowl_project_begin(project, _("Rename Prefab")), name);
  g_autofree char *former = listed->name;
  g_autofree char *path = listed->file;
  g_autofree char *folder = g_path_get_dirname(path);
  ProwlDocument *document =
      prowl_document_file_get_document(prowl_project_get_document_file(project, path));
  listed->name = g_strdup(new_name);
  listed->file = prowl_project_invent_path(project, folder, new_name, LEVEL_SUFFIX, document);
  prowl_project_add_path(project, document, listed->file);
  change_copies(project, former, new_name);
  prowl_project_commit(project);
  return TRUE;
}

/* A copy that lacks its prefab has no values to keep. */
static gboolean check_copies(ProwlProject *project, const char *name, GError **error) {
  const GPtrArray *document_files = prowl_project_list_document_files(project);
  for (guint i = 0; i < document_files->len; i++) {
    ProwlDocument *document = prowl_document_file_get_document(document_files->pdata[i]);
    const Level *level = prowl_document_get_level(document);
    if (level_has_copy(level, name) && !level_find_prefab(level, name))
      return refuse(error,
                    _("%s has copies of it that can’t be unlinked until the prefab is mended"),
                    prowl_project_get_path(project, document));
  }
  return TRUE;
}

gboolean prefab_remove(ProwlProject *project, const char *name, GError **error) {
  const ProjectPrefab *found = project_find_prefab(prowl_project_get_def(project), name);
  if (!found)
    return TRUE;
  if (!check_copies(project, name, error) || (!prowl_project_get_fault(project, found->file) &&
                                              !prowl_project_check_whole(project, error)))
    return FALSE;
  ProjectDef *def = prowl_project_begin(project, _("Remove Prefab"));
  change_copies(project, name, NULL);
  field_list_remove(prefabs_field(), def,
                    (int)(project_find_prefab(def, name) - project_prefab_at(def, 0)));
  prowl_project_commit(project);
  return TRUE;
}
