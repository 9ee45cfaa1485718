#include "edit/links.h"

typedef struct {
  ProwlEditor *editor;
  GArray *links;
  int from;
  int to; /* the only end that is wanted, or NO_SLOT for any */
} Search;

static const Entity *entity_at(ProwlEditor *editor, int slot) {
  return level_get(prowl_editor_get_level(editor), slot);
}

static gboolean is_full(const Search *search) {
  return search->links->len >= MAX_LISTED_LINKS;
}

static void add(Search *search, int to, const Field *field, const void *record) {
  const Entity *target = entity_at(search->editor, to);
  if (!target || is_full(search) ||
      (field && (!field_applies(field, record) || !kind_suits_link(target->kind, field, record))) ||
      prowl_editor_is_hidden(search->editor, target))
    return;
  for (guint i = 0; i < search->links->len; i++) {
    const Link *link = &g_array_index(search->links, Link, i);
    if (link->record == record && link->to == to)
      return;
  }
  Link link = {.from = search->from, .to = to, .field = field, .record = record};
  g_array_append_val(search->links, link);
}

static void follow_id(const Field *field, const void *record, gint32 id, gpointer data) {
  Search *search = data;
  int to = prowl_document_find(prowl_editor_get_document(search->editor), id);
  if (!(field && field->flags & FIELD_ORIGIN) && (search->to == NO_SLOT || search->to == to))
    add(search, to, field, record);
}

static void follow_tag(const Field *field, const void *record, const char *tag, gpointer data) {
  Search *search = data;
  if (search->to != NO_SLOT) {
    if (entity_has_tag(entity_at(search->editor, search->to), tag))
      add(search, search->to, field, record);
    return;
  }
  g_autoptr(GArray) holders =
      tag_index_list_slots(prowl_editor_get_tags(search->editor), TAG_HOLDERS, tag,
                           is_full(search) ? 0 : MAX_LISTED_LINKS);
  for (guint i = 0; i < holders->len; i++)
    add(search, g_array_index(holders, int, i), field, record);
}

static void follow(Search *search, int from, int to) {
  const Entity *entity = entity_at(search->editor, from);
  if (!entity || is_full(search) ||
      (from != SETTINGS_SLOT && prowl_editor_is_hidden(search->editor, entity)))
    return;
  search->from = from;
  search->to = to;
  entity_visit_links(entity, follow_id, search);
  record_visit_tags(&entity->kind->type, entity, follow_tag, search);
}

static void follow_back(Search *search, int to) {
  const Entity *target = entity_at(search->editor, to);
  g_autoptr(GArray) sources = g_array_new(FALSE, FALSE, sizeof(int));
  prowl_document_list_linkers(prowl_editor_get_document(search->editor), target->id, sources);
  for (char **tag = target->tags; tag && *tag; tag++) {
    g_autoptr(GArray) users = tag_index_list_slots(prowl_editor_get_tags(search->editor), TAG_USERS,
                                                   *tag, MAX_LISTED_LINKS);
    g_array_append_vals(sources, users->data, users->len);
  }
  for (guint i = 0; i < sources->len; i++)
    follow(search, g_array_index(sources, int, i), to);
}

GArray *links_of_selection(ProwlEditor *editor) {
  const Selection *selection = prowl_editor_get_selection(editor);
  Search search = {.editor = editor, .links = g_array_new(FALSE, FALSE, sizeof(Link))};
  for (int i = 0; i < MIN(selection_count(selection), MAX_LISTED_LINKS); i++) {
    follow(&search, selection_at(selection, i), NO_SLOT);
    follow_back(&search, selection_at(selection, i));
  }
  return search.links;
}

static gboolean reaches_any(ProwlEditor *editor, const char *tag, const Field *field,
                            const void *record) {
  g_autoptr(GArray) holders =
      tag_index_list_slots(prowl_editor_get_tags(editor), TAG_HOLDERS, tag, G_MAXINT);
  for (guint i = 0; i < holders->len; i++)
    if (kind_suits_link(entity_at(editor, g_array_index(holders, int, i))->kind, field, record))
      return TRUE;
  return FALSE;
}

GPtrArray *links_list_tags(ProwlEditor *editor, const Field *field, const void *record) {
  g_autoptr(GPtrArray) all = tag_index_list_tags(prowl_editor_get_tags(editor));
  GPtrArray *tags = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < all->len; i++)
    if (!(field->flags & FIELD_TAG) || reaches_any(editor, all->pdata[i], field, record))
      g_ptr_array_add(tags, g_strdup(all->pdata[i]));
  return tags;
}

static TagIndex *index_tags(const Level *fragment) {
  TagIndex *own = tag_index_new();
  LEVEL_FOR_EACH (slot, fragment, NULL)
    tag_index_put(own, slot, level_get(fragment, slot));
  return own;
}

/* A tag's entry in a list of them. */
static char *list_entry(const char *tag) {
  g_autofree char *escaped = g_uri_escape_string(tag, NULL, TRUE);
  return g_strdup_printf("<%s>", escaped);
}

gboolean links_lists_tag(const char *shared_tags, const char *tag) {
  g_autofree char *entry = list_entry(tag);
  return strstr(shared_tags, entry) != NULL;
}

char *links_list_shared_tags(ProwlEditor *editor, const Level *fragment) {
  const TagIndex *all = prowl_editor_get_tags(editor);
  TagIndex *own = index_tags(fragment);
  GString *shared = g_string_new(NULL);
  g_autoptr(GPtrArray) tags = tag_index_list_tags(own);
  for (guint i = 0; i < tags->len; i++) {
    const char *tag = tags->pdata[i];
    g_autofree char *entry = list_entry(tag);
    if (tag_index_count(own, TAG_HOLDERS, tag) < tag_index_count(all, TAG_HOLDERS, tag) ||
        tag_index_count(own, TAG_USERS, tag) < tag_index_count(all, TAG_USERS, tag))
      g_string_append(shared, entry);
  }
  tag_index_free(own);
  return g_string_free(shared, FALSE);
}

/* From each tag that must change to its new name. */
static GHashTable *rename_tags(ProwlEditor *editor, const Level *fragment,
                               const char *shared_tags) {
  GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
  TagIndex *own = index_tags(fragment);
  g_autoptr(GPtrArray) tags = tag_index_list_tags(own);
  for (guint i = 0; i < tags->len; i++)
    g_hash_table_add(taken, tags->pdata[i]);
  for (guint i = 0; i < tags->len; i++) {
    const char *tag = tags->pdata[i];
    if (!tag_index_count(own, TAG_HOLDERS, tag) || !tag_index_count(own, TAG_USERS, tag) ||
        !tag_index_knows(prowl_editor_get_tags(editor), tag) || links_lists_tag(shared_tags, tag))
      continue;
    char *name = tag_index_invent(prowl_editor_get_tags(editor), tag, taken);
    g_hash_table_add(taken, name);
    g_hash_table_insert(names, g_strdup(tag), name);
  }
  tag_index_free(own);
  return names;
}

static void rename_use(const Field *field, const void *record, const char *tag, gpointer names) {
  if (g_hash_table_contains(names, tag))
    field_set_text(field, (void *)record, g_hash_table_lookup(names, tag));
}

void links_retag_copies(ProwlEditor *editor, const GArray *slots, const Level *fragment,
                        const char *shared_tags) {
  g_autoptr(GHashTable) names = rename_tags(editor, fragment, shared_tags);
  for (guint i = 0; g_hash_table_size(names) && i < slots->len; i++) {
    Entity *copy =
        prowl_document_edit(prowl_editor_get_document(editor), g_array_index(slots, int, i));
    record_visit_tags(&copy->kind->type, copy, rename_use, names);
    for (char **tag = copy->tags; tag && *tag; tag++)
      if (g_hash_table_contains(names, *tag)) {
        g_autofree char *former = *tag;
        *tag = g_strdup(g_hash_table_lookup(names, former));
      }
  }
}
