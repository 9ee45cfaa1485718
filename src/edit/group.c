#include "edit/group.h"

static const Entity *entity_at(ProwlEditor *editor, int slot) {
  return level_get(prowl_editor_get_level(editor), slot);
}

static int count_members(ProwlEditor *editor, const char *name) {
  return prowl_editor_count_members(editor, section_of_group(name));
}

/* A second of a unique kind, such as the player, is never copied. */
static int count_copyable(ProwlEditor *editor, const char *name) {
  g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(int));
  int count = 0;
  prowl_editor_list_members(editor, section_of_group(name), G_MAXINT, members);
  for (guint i = 0; i < members->len; i++)
    count += !entity_at(editor, g_array_index(members, int, i))->kind->is_unique;
  return count;
}

static gboolean is_free(ProwlEditor *editor, const char *name, GHashTable *taken) {
  Section section = section_of_group(name);
  /* An undone group leaves its filters behind. */
  return count_members(editor, name) == 0 &&
         !(taken && g_hash_table_contains(taken, section.key)) &&
         !prowl_editor_has_section_filter(editor, section, FILTER_HIDDEN) &&
         !prowl_editor_has_section_filter(editor, section, FILTER_LOCKED);
}

/* Interned. `taken` may be NULL. */
static const char *number_name(ProwlEditor *editor, const char *stem, int *number,
                               GHashTable *taken) {
  for (;; ++*number) {
    g_autofree char *name = g_strdup_printf("%s %d", stem, *number);
    if (is_free(editor, name, taken))
      return g_intern_string(name);
  }
}

const char *group_invent_name(ProwlEditor *editor, const char *stem) {
  return is_free(editor, stem, NULL) ? g_intern_string(stem)
                                     : number_name(editor, stem, &(int){2}, NULL);
}

static void set_group(ProwlEditor *editor, int slot, const char *name) {
  Entity *entity = prowl_document_edit(prowl_editor_get_document(editor), slot);
  const Field *field = record_type_find(&entity->kind->type, "group");
  if (field)
    field_set_text(field, entity, name ? name : "");
}

static void set_selection_group(ProwlEditor *editor, const char *step, const char *name) {
  prowl_editor_begin(editor, step);
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor))
    set_group(editor, slot, name);
  prowl_document_commit(prowl_editor_get_document(editor));
}

void group_selection(ProwlEditor *editor) {
  if (!group_selected_name(editor))
    set_selection_group(editor, _("Make a Group"),
                        number_name(editor, _("Group"), &(int){1}, NULL));
}

void group_ungroup_selection(ProwlEditor *editor) {
  set_selection_group(editor, _("Ungroup"), NULL);
}

gboolean group_selection_has_member(ProwlEditor *editor) {
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor))
    if (entity_at(editor, slot) && entity_at(editor, slot)->group)
      return TRUE;
  return FALSE;
}

/* The group that everything selected is in, or NULL. */
static const char *shared_name(ProwlEditor *editor) {
  const Selection *selection = prowl_editor_get_selection(editor);
  const char *name =
      selection_count(selection) ? entity_at(editor, selection_at(selection, 0))->group : NULL;
  SELECTION_FOR_EACH (slot, selection)
    if (g_strcmp0(entity_at(editor, slot)->group, name) != 0)
      return NULL;
  return name;
}

const char *group_selected_name(ProwlEditor *editor) {
  const char *name = shared_name(editor);
  return name && count_members(editor, name) == selection_count(prowl_editor_get_selection(editor))
             ? name
             : NULL;
}

void group_select_whole(ProwlEditor *editor) {
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor))
    if (slots->len == 0)
      prowl_editor_list_members(editor, section_of_group(entity_at(editor, slot)->group), G_MAXINT,
                                slots);
  for (SectionType type = 0; type < SECTION_TYPE_COUNT; type++)
    for (guint i = 0; i < slots->len && prowl_editor_has_filters(editor, type); i++) {
      const Entity *member = entity_at(editor, g_array_index(slots, int, i));
      prowl_editor_set_section_filter(editor, prowl_editor_find_section(editor, member, type),
                                      FILTER_LOCKED, FALSE);
    }
  prowl_editor_reveal(editor, (int *)slots->data, (int)slots->len);
}

void group_expand(ProwlEditor *editor, GArray *slots) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint i = 0; i < slots->len; i++) {
    const Entity *entity = entity_at(editor, g_array_index(slots, int, i));
    Section group = section_of_group(prowl_editor_can_pick(editor, entity) ? entity->group : NULL);
    if (group.key && g_hash_table_add(seen, (gpointer)group.key))
      prowl_editor_list_members(editor, group, G_MAXINT, members);
  }
  for (guint i = 0; i < members->len; i++)
    if (!entity_is_locked(entity_at(editor, g_array_index(members, int, i))))
      g_array_append_val(slots, g_array_index(members, int, i));
}

static GArray *list_with_group(ProwlEditor *editor, int slot, gboolean expands) {
  GArray *slots = g_array_new(FALSE, FALSE, sizeof(int));
  g_array_append_val(slots, slot);
  if (expands)
    group_expand(editor, slots);
  return slots;
}

static gboolean is_within_group_of(ProwlEditor *editor, int slot) {
  const Entity *entity = entity_at(editor, slot);
  return entity && entity->group && g_strcmp0(shared_name(editor), entity->group) == 0;
}

void group_pick(ProwlEditor *editor, int slot) {
  g_autoptr(GArray) slots = list_with_group(editor, slot, !is_within_group_of(editor, slot));
  prowl_editor_select(editor, (int *)slots->data, (int)slots->len);
}

void group_toggle(ProwlEditor *editor, int slot) {
  const Selection *selection = prowl_editor_get_selection(editor);
  gboolean is_alone = is_within_group_of(editor, slot) && !group_selected_name(editor);
  g_autoptr(GArray) toggled = list_with_group(editor, slot, !is_alone);
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  const char *name = is_alone ? NULL : entity_at(editor, slot)->group;
  SELECTION_FOR_EACH (other, selection)
    if (other != slot && !(name && g_strcmp0(entity_at(editor, other)->group, name) == 0))
      g_array_append_val(slots, other);
  if (!selection_has(selection, slot))
    g_array_append_vals(slots, toggled->data, toggled->len);
  prowl_editor_select(editor, (int *)slots->data, (int)slots->len);
}

/* "Desk" and "Desk 2" both lead to the first free one of "Desk 2", "Desk 3" and so on. `numbers`
 * has how far each stem has got. */
static const char *name_copy(ProwlEditor *editor, const char *name, GHashTable *taken,
                             GHashTable *numbers) {
  const char *space = strrchr(name, ' ');
  gboolean is_numbered = space && space[1] && !space[1 + strspn(space + 1, "0123456789")];
  g_autofree char *stem = is_numbered ? g_strndup(name, space - name) : g_strdup(name);
  int number = MAX(GPOINTER_TO_INT(g_hash_table_lookup(numbers, stem)), 2);
  const char *chosen = number_name(editor, stem, &number, taken);
  g_hash_table_insert(numbers, g_steal_pointer(&stem), GINT_TO_POINTER(number));
  return chosen;
}

void group_name_copies(ProwlEditor *editor, const GArray *slots, gboolean are_from_here) {
  g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL); /* of copies, by name in use */
  g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) new_names = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < slots->len; i++) {
    gpointer name =
        (gpointer)g_intern_string(entity_at(editor, g_array_index(slots, int, i))->group);
    g_hash_table_insert(counts, name,
                        GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(counts, name)) + 1));
  }
  for (guint i = 0; i < slots->len; i++) {
    int slot = g_array_index(slots, int, i);
    const char *name = g_intern_string(entity_at(editor, slot)->group);
    if (count_members(editor, name) == 0)
      continue;
    if (!g_hash_table_contains(new_names, name)) {
      gboolean is_part = are_from_here && GPOINTER_TO_INT(g_hash_table_lookup(counts, name)) <
                                              count_copyable(editor, name);
      gpointer chosen = (gpointer)(is_part ? name : name_copy(editor, name, counts, numbers));
      g_hash_table_insert(new_names, (gpointer)name, chosen);
      g_hash_table_insert(counts, chosen, NULL);
    }
    set_group(editor, slot, g_hash_table_lookup(new_names, name));
  }
}
