#include "edit/fragment.h"

#include "edit/group.h"
#include "edit/links.h"
#include "edit/move-set.h"
#include "edit/picking.h"
#include "io/error.h"
#include "io/level-file.h"
#include "sim/world.h"

#define ORIGIN_MEMBER "copied_from"
#define SHARED_TAGS_MEMBER "shared_tags"
#define DUPLICATE_OFFSET 1.0

static int compare_slots(gconstpointer a, gconstpointer b) {
  return *(const int *)a - *(const int *)b;
}

Level *fragment_for_prefab(ProwlEditor *editor) {
  const Level *level = prowl_editor_get_level(editor);
  Level *fragment = level_new(level->mode);
  prowl_editor_cancel(editor);
  g_autoptr(GArray) slots = g_array_copy(move_set_of_selection(editor)->slots.slots);
  g_array_sort(slots, compare_slots);
  for (guint i = 0; i < slots->len; i++)
    level_append(fragment, entity_ref(level_get(level, g_array_index(slots, int, i))));
  return fragment;
}

Level *fragment_from_selection(ProwlEditor *editor) {
  Level *fragment = fragment_for_prefab(editor);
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

void fragment_insert(ProwlEditor *editor, const Level *fragment, Vec2 offset,
                     const char *step_name) {
  ProwlDocument *document = prowl_editor_get_document(editor);
  const Member *origin =
      members_find(level_settings(fragment)->entity.record.unknown, ORIGIN_MEMBER);
  g_autoptr(GHashTable) new_ids = g_hash_table_new(NULL, NULL);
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
    Entity *copy = entity_copy(original);
    entity_transform(copy, &shift);
    int slot = prowl_document_add(document, copy);
    g_array_append_val(slots, slot);
    g_hash_table_insert(new_ids, GINT_TO_POINTER(original->id), GINT_TO_POINTER(copy->id));
  }
  for (guint i = 0; i < slots->len; i++) {
    Entity *copy = prowl_document_edit(document, g_array_index(slots, int, i));
    record_map_links(&copy->kind->type, copy, relink, &relinking);
  }
  const Member *shared =
      members_find(level_settings(fragment)->entity.record.unknown, SHARED_TAGS_MEMBER);
  links_retag_copies(editor, slots, fragment, shared && relinking.home ? shared->value : "");
  group_name_copies(editor, slots, relinking.home != NULL);
  if (prowl_document_commit(document))
    prowl_editor_reveal(editor, (int *)slots->data, (int)slots->len);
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

char *fragment_copy_text(ProwlEditor *editor) {
  g_autoptr(Level) fragment = fragment_from_selection(editor);
  return level_to_text(fragment);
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
  g_autoptr(Level) fragment = level_parse(text, -1, _("Clipboard"), error);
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
