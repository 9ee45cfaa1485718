#include "io/merge-ids.h"

#include "io/error.h"
#include "io/level-file.h"

GHashTable *merge_index_level(const Level *level, GError **error) {
  g_autoptr(GPtrArray) entities = level_list_saved(level);
  g_autoptr(GHashTable) index = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < entities->len; i++) {
    gint32 id = ((const Entity *)entities->pdata[i])->id;
    if (!g_hash_table_insert(index, GINT_TO_POINTER(id), entities->pdata[i])) {
      g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                  _("two entities have the id %d, so they can’t be told apart"), id);
      return NULL;
    }
  }
  return g_steal_pointer(&index);
}

static int compare_numbers(gconstpointer a, gconstpointer b) {
  return (*(const gint32 *)a > *(const gint32 *)b) - (*(const gint32 *)a < *(const gint32 *)b);
}

GArray *merge_list_ids(GHashTable *table) {
  GArray *ids = g_array_new(FALSE, FALSE, sizeof(gint32));
  g_autoptr(GList) keys = g_hash_table_get_keys(table);
  for (GList *key = keys; key; key = key->next)
    g_array_append_vals(ids, &(gint32){GPOINTER_TO_INT(key->data)}, 1);
  g_array_sort(ids, compare_numbers);
  return ids;
}

static const Entity *find(GHashTable *index, gint32 id) {
  return g_hash_table_lookup(index, GINT_TO_POINTER(id));
}

typedef struct {
  GHashTable *base, *ours, *theirs;
  GHashTable *our_parts; /* of those that we added: copy and part → entity */
  GHashTable *taken;
  gint64 next_id;
  GHashTable *new_ids;
} Choosing;

static void reserve(const Field *field, const void *record, gint32 id, gpointer data) {
  Choosing *choosing = data;
  g_hash_table_add(choosing->taken, GINT_TO_POINTER(id));
  choosing->next_id = MAX(choosing->next_id, (gint64)id + 1);
}

static char *part_key(const Entity *part) {
  return g_strdup_printf("%d %.0f %s", part->prefab_copy, part->prefab_part, part->kind->name);
}

static void survey(Choosing *choosing, GHashTable *index) {
  g_autoptr(GList) entities = g_hash_table_get_values(index);
  for (GList *item = entities; item; item = item->next) {
    const Entity *entity = item->data;
    reserve(NULL, entity, entity->id, choosing);
    entity_visit_links(entity, reserve, choosing);
    if (index == choosing->ours && entity_is_part(entity) && !find(choosing->base, entity->id))
      g_hash_table_insert(choosing->our_parts, part_key(entity), item->data);
  }
}

static gint32 take_id(Choosing *choosing) {
  for (;; choosing->next_id++) {
    if (choosing->next_id > LIMIT_ID)
      choosing->next_id = 1;
    if (g_hash_table_add(choosing->taken, GINT_TO_POINTER((gint32)choosing->next_id)))
      return (gint32)choosing->next_id;
  }
}

typedef struct {
  GHashTable *new_ids;
  gboolean has_moved;
} LinkCheck;

static void check_link(const Field *field, const void *record, gint32 id, gpointer data) {
  LinkCheck *check = data;
  check->has_moved |= g_hash_table_contains(check->new_ids, GINT_TO_POINTER(id));
}

/* What we added that is the same thing as one that they added, or NULL. */
static const Entity *find_twin(const Choosing *choosing, const Entity *entity) {
  if (entity_is_part(entity)) {
    g_autofree char *key = part_key(entity);
    return g_hash_table_contains(choosing->new_ids, GINT_TO_POINTER(entity->prefab_copy))
               ? NULL
               : g_hash_table_lookup(choosing->our_parts, key);
  }
  const Entity *own = find(choosing->ours, entity->id);
  LinkCheck check = {.new_ids = choosing->new_ids};
  entity_visit_links(entity, check_link, &check);
  return own && entity_equal(own, entity) && !check.has_moved ? own : NULL;
}

/* Says whether it chose any. */
static gboolean choose(Choosing *choosing, const GArray *ids, gboolean takes_parts) {
  guint count = g_hash_table_size(choosing->new_ids);
  for (guint i = 0; i < ids->len; i++) {
    gint32 id = g_array_index(ids, gint32, i);
    const Entity *entity = find(choosing->theirs, id);
    if (entity_is_part(entity) != takes_parts || find(choosing->base, id) ||
        g_hash_table_contains(choosing->new_ids, GINT_TO_POINTER(id)))
      continue;
    const Entity *twin = find_twin(choosing, entity);
    if (twin ? twin->id != id : find(choosing->ours, id) != NULL)
      g_hash_table_insert(choosing->new_ids, GINT_TO_POINTER(id),
                          GINT_TO_POINTER(twin ? twin->id : take_id(choosing)));
  }
  return g_hash_table_size(choosing->new_ids) > count;
}

GHashTable *merge_choose_ids(GHashTable *base, GHashTable *ours, GHashTable *theirs) {
  g_autoptr(GHashTable) our_parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) ids = merge_list_ids(theirs);
  Choosing choosing = {.base = base,
                       .ours = ours,
                       .theirs = theirs,
                       .our_parts = our_parts,
                       .taken = taken,
                       .new_ids = g_hash_table_new(NULL, NULL)};
  survey(&choosing, base);
  survey(&choosing, ours);
  survey(&choosing, theirs);
  /* Two that look alike are not, once what they link to has turned out to be two things. */
  while (choose(&choosing, ids, FALSE) || choose(&choosing, ids, TRUE))
    continue;
  return choosing.new_ids;
}
