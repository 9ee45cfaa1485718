#include "edit/fragment.h"

#include "edit/group.h"
#include "edit/links.h"
#include "edit/move-set.h"
#include "edit/picking.h"
#include "io/error.h"
#include "io/level-file.h"
#include "model/prefab-copy.h"
#include "model/prototype.h"
#include "model/resolve.h"

#define ORIGIN_MEMBER "copied_from"
#define SHARED_TAGS_MEMBER "shared_tags"
#define LINKED_MEMBER "with_origins"
#define DUPLICATE_OFFSET 1.0

static int compare_slots(gconstpointer a, gconstpointer b) {
  return *(const int *)a - *(const int *)b;
}

Level *fragment_with_origins(ProwlEditor *editor) {
  const Level *level = prowl_editor_get_level(editor);
  Level *fragment = level_new(level->mode);
  prowl_editor_cancel(editor);
  const Selection *taken = &move_set_of_selection(editor)->slots;
  g_autoptr(GArray) slots = g_array_copy(taken->slots);
  g_array_sort(slots, compare_slots);
  for (guint i = 0; i < slots->len; i++) {
    const Entity *entity = level_get(level, g_array_index(slots, int, i));
    gboolean is_stray = entity_is_part(entity) &&
                        !selection_has(taken, prowl_document_find(prowl_editor_get_document(editor),
                                                                  entity->prefab_copy));
    Entity *own = is_stray ? entity_copy(entity) : entity_ref(entity);
    if (is_stray)
      entity_unlink(own, level);
    level_append(fragment, own);
  }
  return fragment;
}

/* What already lacks its type or prefab has no values to keep, and stays as it is. */
static Level *without_origins(const Level *fragment) {
  Level *plain = level_new(fragment->mode);
  ((Record *)plain->slots->pdata[SETTINGS_SLOT])->unknown =
      members_copy(level_settings(fragment)->entity.record.unknown);
  LEVEL_FOR_EACH (slot, fragment, NULL) {
    const Entity *entity = level_get(fragment, slot);
    if (entity_as_copy(entity))
      continue;
    Entity *own = entity->prototype ? entity_copy(entity) : entity_ref(entity);
    if (entity->prototype)
      entity_unlink(own, NULL);
    level_append(plain, own);
  }
  return plain;
}

Level *fragment_for_prefab(ProwlEditor *editor) {
  g_autoptr(Level) fragment = fragment_with_origins(editor);
  return without_origins(fragment);
}

Level *fragment_from_selection(ProwlEditor *editor) {
  Level *fragment = fragment_with_origins(editor);
  Record *settings = fragment->slots->pdata[SETTINGS_SLOT];
  members_set(&settings->unknown, ORIGIN_MEMBER, MEMBER_TEXT, prowl_editor_get_identity(editor));
  g_autofree char *shared = links_list_shared_tags(editor, fragment);
  if (*shared)
    members_set(&settings->unknown, SHARED_TAGS_MEMBER, MEMBER_TEXT, shared);
  return fragment;
}

typedef struct {
  GHashTable *new_ids;
  ProwlDocument *home; /* NULL if the fragment came from elsewhere */
} Relinking;

static gint32 relink(gint32 id, gpointer data) {
  const Relinking *relinking = data;
  gpointer new_id = NULL;
  if (g_hash_table_lookup_extended(relinking->new_ids, GINT_TO_POINTER(id), NULL, &new_id))
    return GPOINTER_TO_INT(new_id);
  return relinking->home && prowl_document_find(relinking->home, id) != NO_SLOT ? id : NO_ENTITY;
}

/* A tag such as "lamp#7" belongs to a copy only if 7 is one. */
static gint32 move_tags(gint32 id, gpointer new_copies) {
  gpointer new_id = g_hash_table_lookup(new_copies, GINT_TO_POINTER(id));
  return new_id ? GPOINTER_TO_INT(new_id) : id;
}

/* A part's overrides are marked first, since it is about to differ from its prototype in much else.
 */
static Entity *copy_to_insert(const Entity *original) {
  if (!entity_is_part(original))
    return entity_copy(original);
  Entity *copy = entity_rebase(original, original->prototype, NULL);
  members_remove_inherited(&copy->properties);
  return copy;
}

static void commit_and_reveal(ProwlEditor *editor, GArray *slots) {
  ProwlDocument *document = prowl_editor_get_document(editor);
  const Level *level = prowl_editor_get_level(editor);
  for (guint i = 0; i < slots->len; i++)
    if (entity_is_part(level_get(level, g_array_index(slots, int, i))))
      entity_keep_marked(prowl_document_edit(document, g_array_index(slots, int, i)));
  int first = slots->len ? g_array_index(slots, int, 0) : level_slot_count(level);
  if (!prowl_document_commit(document))
    return;
  /* Copies of prefabs may have gained or lost parts. */
  g_array_set_size(slots, 0);
  for (int slot = level_next(level, NULL, first - 1); slot != NO_SLOT;
       slot = level_next(level, NULL, slot))
    g_array_append_val(slots, slot);
  prowl_editor_reveal(editor, (int *)slots->data, (int)slots->len);
}

static void insert(ProwlEditor *editor, const Level *fragment, Vec2 offset, const char *step_name) {
  ProwlDocument *document = prowl_editor_get_document(editor);
  const Member *origin =
      members_find(level_settings(fragment)->entity.record.unknown, ORIGIN_MEMBER);
  g_autoptr(GHashTable) new_ids = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) new_copies = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  Relinking relinking = {
      new_ids,
      origin && g_str_equal(origin->value, prowl_editor_get_identity(editor)) ? document : NULL};
  Transform shift = transform_shift(offset);

  prowl_editor_begin(editor, step_name);
  LEVEL_FOR_EACH (source, fragment, NULL) {
    const Entity *original = level_get(fragment, source);
    if (original->kind->is_unique &&
        level_next(prowl_editor_get_level(editor), original->kind, SETTINGS_SLOT) != NO_SLOT)
      continue;
    Entity *copy = copy_to_insert(original);
    entity_transform(copy, &shift);
    int slot = prowl_document_add(document, copy);
    g_array_append_val(slots, slot);
    g_hash_table_insert(new_ids, GINT_TO_POINTER(original->id), GINT_TO_POINTER(copy->id));
    if (entity_as_copy(copy))
      g_hash_table_insert(new_copies, GINT_TO_POINTER(original->id), GINT_TO_POINTER(copy->id));
  }
  for (guint i = 0; i < slots->len; i++) {
    Entity *copy = prowl_document_edit(document, g_array_index(slots, int, i));
    entity_map_links(copy, relink, &relinking);
    entity_map_copy_tags(copy, move_tags, new_copies);
  }
  const Member *shared =
      members_find(level_settings(fragment)->entity.record.unknown, SHARED_TAGS_MEMBER);
  links_retag_copies(editor, slots, fragment, shared && relinking.home ? shared->value : "");
  group_name_copies(editor, slots, relinking.home != NULL);
  commit_and_reveal(editor, slots);
}

static gboolean has_origins_for(const Level *level, const Level *fragment) {
  LEVEL_FOR_EACH (slot, fragment, NULL) {
    const Entity *entity = level_get(fragment, slot);
    if (entity_as_copy(entity) ? !level_find_prefab(level, entity_as_copy(entity)->prefab)
                               : entity->traits && !level_type_of(level, entity))
      return FALSE;
  }
  return TRUE;
}

void fragment_insert(ProwlEditor *editor, const Level *fragment, Vec2 offset,
                     const char *step_name) {
  ProwlProject *project = prowl_editor_get_project(editor);
  LEVEL_FOR_EACH (slot, fragment, &prefab_kind) {
    g_autoptr(GError) error = NULL;
    const char *name = entity_as_copy(level_get(fragment, slot))->prefab;
    if (project && name &&
        !prowl_project_check_placing(project, prowl_editor_get_document(editor), name, &error)) {
      g_signal_emit_by_name(editor, "refused", error->message);
      return;
    }
  }
  g_autoptr(Level) suited = has_origins_for(prowl_editor_get_level(editor), fragment)
                                ? level_ref(fragment)
                                : without_origins(fragment);
  insert(editor, suited, offset, step_name);
}

Vec2 fragment_offset_to(ProwlEditor *editor, const Level *fragment, const Pointer *pointer) {
  Box frame = box_empty();
  LEVEL_FOR_EACH (slot, fragment, NULL)
    frame = box_union(frame, entity_frame(level_get(fragment, slot)));
  Vec2 offset = box_is_empty(frame) ? vec2(0, 0) : vec2_sub(pointer->place, box_centre(frame));
  return vec2(snap_length(editor, offset.x, pointer), snap_length(editor, offset.y, pointer));
}

void fragment_duplicate_selection(ProwlEditor *editor) {
  g_autoptr(Level) fragment = fragment_from_selection(editor);
  fragment_insert(editor, fragment, vec2(DUPLICATE_OFFSET, -DUPLICATE_OFFSET), _("Duplicate"));
}

/* It stands alone, and has the form that needs types and prefabs inside it. */
char *fragment_copy_text(ProwlEditor *editor) {
  g_autoptr(Level) fragment = fragment_from_selection(editor);
  g_autoptr(Level) plain = without_origins(fragment);
  g_autofree char *text = level_to_text(plain);
  g_autofree char *linked = level_to_text(fragment);
  if (g_str_equal(text, linked))
    return g_steal_pointer(&text);
  members_set(&((Record *)plain->slots->pdata[SETTINGS_SLOT])->unknown, LINKED_MEMBER, MEMBER_TEXT,
              linked);
  return level_to_text(plain);
}

static Level *parse_for(const Level *level, const char *text, GError **error) {
  g_autoptr(GPtrArray) types = level_list_types(level);
  LoadOptions options = {.library = {.types = types, .prefabs = level->library.prefabs}};
  g_autoptr(Level) plain = level_parse_with(text, strlen(text), _("Clipboard"), options, error);
  const Member *inner =
      plain ? members_find(level_settings(plain)->entity.record.unknown, LINKED_MEMBER) : NULL;
  g_autoptr(Level) linked =
      inner ? level_parse_with(inner->value, strlen(inner->value), _("Clipboard"), options, NULL)
            : NULL;
  g_autofree char *unresolved = linked ? level_describe_unresolved(linked) : NULL;
  return linked && !unresolved ? g_steal_pointer(&linked) : g_steal_pointer(&plain);
}

static gboolean check_mode(ProwlEditor *editor, const Level *fragment, GError **error) {
  if (fragment->mode == prowl_editor_get_level(editor)->mode)
    return TRUE;
  g_set_error_literal(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                      _("These things belong to another game"));
  return FALSE;
}

gboolean fragment_paste_text(ProwlEditor *editor, const char *text, const Pointer *pointer,
                             GError **error) {
  g_autoptr(Level) fragment = parse_for(prowl_editor_get_level(editor), text, error);
  if (!fragment || !check_mode(editor, fragment, error))
    return FALSE;
  fragment_insert(editor, fragment,
                  pointer ? fragment_offset_to(editor, fragment, pointer) : vec2(0, 0), _("Paste"));
  return TRUE;
}

typedef struct {
  Tool tool;
  Level *fragment;
} StampTool;

static const char *stamp_hint(const Tool *tool) {
  return _("Click to stamp the prefab · Esc puts it away");
}

static void stamp_hover(Tool *tool, const Pointer *pointer) {
  const Level *fragment = ((StampTool *)tool)->fragment;
  Transform shift = transform_shift(fragment_offset_to(tool->editor, fragment, pointer));
  LEVEL_FOR_EACH (slot, fragment, NULL) {
    Entity *ghost = entity_copy(level_get(fragment, slot));
    entity_transform(ghost, &shift);
    g_ptr_array_add(prowl_editor_get_sketch(tool->editor)->ghosts, ghost);
  }
}

static void stamp_click(Tool *tool, const Pointer *pointer) {
  const Level *fragment = ((StampTool *)tool)->fragment;
  if (!pointer->is_double)
    fragment_insert(tool->editor, fragment, fragment_offset_to(tool->editor, fragment, pointer),
                    _("Stamp Prefab"));
}

static void stamp_clear(Tool *tool) {
  level_unref(((StampTool *)tool)->fragment);
}

gboolean fragment_start_stamping(ProwlEditor *editor, const Level *fragment, GError **error) {
  static const ToolClass class = {sizeof(StampTool), stamp_hint, stamp_hover, .click = stamp_click,
                                  .clear = stamp_clear};
  static const ToolInfo info = {"stamp", 0, &class, .label = N_("Prefab")};
  if (!check_mode(editor, fragment, error))
    return FALSE;
  ((StampTool *)prowl_editor_use_tool(editor, &info))->fragment = level_ref(fragment);
  return TRUE;
}
