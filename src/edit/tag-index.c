#include "edit/tag-index.h"

struct TagIndex {
  GHashTable *slots[TAG_ROLE_COUNT]; /* tag → GTree of slots, never empty */
  GHashTable *tags[TAG_ROLE_COUNT];  /* slot → its own GPtrArray of tags, if it has any */
};

TagIndex *tag_index_new(void) {
  TagIndex *self = g_new0(TagIndex, 1);
  for (TagRole role = 0; role < TAG_ROLE_COUNT; role++) {
    self->slots[role] =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_tree_unref);
    self->tags[role] = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  }
  return self;
}

void tag_index_free(TagIndex *self) {
  for (TagRole role = 0; role < TAG_ROLE_COUNT; role++) {
    g_hash_table_unref(self->slots[role]);
    g_hash_table_unref(self->tags[role]);
  }
  g_free(self);
}

static int compare_slots(gconstpointer a, gconstpointer b) {
  return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

static void add(TagIndex *self, TagRole role, gpointer slot, const char *tag) {
  if (!g_hash_table_contains(self->slots[role], tag))
    g_hash_table_insert(self->slots[role], g_strdup(tag), g_tree_new(compare_slots));
  if (!g_hash_table_contains(self->tags[role], slot))
    g_hash_table_insert(self->tags[role], slot, g_ptr_array_new_with_free_func(g_free));
  g_tree_insert(g_hash_table_lookup(self->slots[role], tag), slot, NULL);
  g_ptr_array_add(g_hash_table_lookup(self->tags[role], slot), g_strdup(tag));
}

static void take_out(TagIndex *self, TagRole role, gpointer slot) {
  const GPtrArray *tags = g_hash_table_lookup(self->tags[role], slot);
  for (guint i = 0; tags && i < tags->len; i++) {
    GTree *slots = g_hash_table_lookup(self->slots[role], tags->pdata[i]);
    if (slots && g_tree_remove(slots, slot) && g_tree_nnodes(slots) == 0)
      g_hash_table_remove(self->slots[role], tags->pdata[i]);
  }
  g_hash_table_remove(self->tags[role], slot);
}

typedef struct {
  TagIndex *index;
  gpointer slot;
} User;

static void add_use(const Field *field, const void *record, const char *tag, gpointer data) {
  const User *user = data;
  add(user->index, TAG_USERS, user->slot, tag);
}

void tag_index_put(TagIndex *self, int slot, const Entity *entity) {
  User user = {.index = self, .slot = GINT_TO_POINTER(slot)};
  for (TagRole role = 0; role < TAG_ROLE_COUNT; role++)
    take_out(self, role, user.slot);
  if (!entity)
    return;
  for (char **tag = entity->tags; tag && *tag; tag++)
    add(self, TAG_HOLDERS, user.slot, *tag);
  record_visit_tags(&entity->kind->type, entity, add_use, &user);
}

int tag_index_count(const TagIndex *self, TagRole role, const char *tag) {
  GTree *slots = g_hash_table_lookup(self->slots[role], tag);
  return slots ? g_tree_nnodes(slots) : 0;
}

GArray *tag_index_list_slots(const TagIndex *self, TagRole role, const char *tag, int most) {
  GArray *listed = g_array_new(FALSE, FALSE, sizeof(int));
  GTree *slots = g_hash_table_lookup(self->slots[role], tag);
  for (GTreeNode *node = slots ? g_tree_node_first(slots) : NULL; node && (int)listed->len < most;
       node = g_tree_node_next(node))
    g_array_append_vals(listed, &(int){GPOINTER_TO_INT(g_tree_node_key(node))}, 1);
  return listed;
}

static int compare_tags(gconstpointer a, gconstpointer b) {
  return g_utf8_collate(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *tag_index_list_tags(const TagIndex *self) {
  GPtrArray *tags = g_ptr_array_new();
  for (TagRole role = 0; role < TAG_ROLE_COUNT; role++) {
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, self->slots[role]);
    for (gpointer tag = NULL; g_hash_table_iter_next(&iter, &tag, NULL);)
      if (role == TAG_HOLDERS || !tag_index_count(self, TAG_HOLDERS, tag))
        g_ptr_array_add(tags, tag);
  }
  g_ptr_array_sort(tags, compare_tags);
  return tags;
}

char *tag_index_invent(const TagIndex *self, const char *stem, GHashTable *taken) {
  const char *dash = strrchr(stem, '-');
  gboolean is_numbered = dash && g_ascii_string_to_unsigned(dash + 1, 10, 0, G_MAXINT, NULL, NULL);
  int length = is_numbered ? (int)(dash - stem) : (int)strlen(stem);
  char *tag = g_strdup(stem);
  for (int number = 2; tag_index_knows(self, tag) || g_hash_table_contains(taken, tag); number++) {
    g_free(tag);
    tag = g_strdup_printf("%.*s-%d", length, stem, number);
  }
  return tag;
}
