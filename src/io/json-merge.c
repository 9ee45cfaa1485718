#include "io/json-merge.h"

#include <glib/gi18n.h>

#include "io/json-text.h"

enum { MAX_SHOWN_CHARACTERS = 60 };

typedef struct {
  const char *place;
  GString *path;
  GPtrArray *conflicts;
} Merging;

static char *text_of(JsonNode *node) {
  GString *text = g_string_new(NULL);
  if (node)
    json_text_node(text, node);
  return g_string_free(text, FALSE);
}

gboolean json_nodes_equal(JsonNode *a, JsonNode *b) {
  g_autofree char *first = text_of(a);
  g_autofree char *second = text_of(b);
  return g_str_equal(first, second);
}

static char *describe(JsonNode *node) {
  g_autofree char *text = text_of(node);
  g_autofree char *start =
      g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MAX_SHOWN_CHARACTERS));
  return node ? g_strconcat(start, strlen(start) < strlen(text) ? "…" : "", NULL)
              : g_strdup(_("removed"));
}

static JsonNode *keep(JsonNode *node) {
  return node ? json_node_copy(node) : NULL;
}

static JsonNode *conflict(const Merging *merging, Versions versions) {
  g_autofree char *ours = describe(versions.ours);
  g_autofree char *theirs = describe(versions.theirs);
  /* Translators: an entity or a file, a member's name, and its two values, each perhaps "removed".
   */
  g_ptr_array_add(merging->conflicts,
                  g_strdup_printf(_("%s: “%s” is %s in ours and %s in theirs"), merging->place,
                                  merging->path->str, ours, theirs));
  return keep(versions.ours);
}

static JsonNode *merge(Merging *merging, Versions versions, gboolean is_whole);

static JsonNode *member_of(JsonNode *object, const char *name) {
  return object ? json_object_get_member(json_node_get_object(object), name) : NULL;
}

static Versions members_of(Versions objects, const char *name) {
  return (Versions){.base = member_of(objects.base, name),
                    .ours = member_of(objects.ours, name),
                    .theirs = member_of(objects.theirs, name)};
}

static gboolean any_has(Versions objects, const char *name) {
  Versions members = members_of(objects, name);
  return members.base || members.ours || members.theirs;
}

/* A missing object is usually one with every default. But a missing type is gone, and an entity
 * that inherits takes a missing member whole from elsewhere. */
static gboolean is_whole_member(const Merging *merging, Versions objects, const char *name) {
  if (merging->path->len)
    return g_str_equal(merging->path->str, "types");
  return !g_str_equal(name, "properties") &&
         (any_has(objects, "type") || any_has(objects, "prefab_copy"));
}

static JsonNode *merge_objects(Merging *merging, Versions objects) {
  g_autoptr(JsonObject) merged = json_object_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  JsonNode *const sides[] = {objects.ours, objects.theirs};
  gsize length = merging->path->len;
  for (int side = 0; side < 2; side++) {
    g_autoptr(GList) names =
        sides[side] ? json_sorted_names(json_node_get_object(sides[side])) : NULL;
    for (GList *name = names; name; name = name->next) {
      if (!g_hash_table_add(seen, name->data))
        continue;
      gboolean is_whole = is_whole_member(merging, objects, name->data);
      g_string_append_printf(merging->path, "%s%s", length ? "." : "", (char *)name->data);
      JsonNode *value = merge(merging, members_of(objects, name->data), is_whole);
      g_string_truncate(merging->path, length);
      if (value)
        json_object_set_member(merged, name->data, value);
    }
  }
  gboolean is_gone = json_object_get_size(merged) == 0 && (!objects.ours || !objects.theirs);
  return is_gone ? NULL : json_node_init_object(json_node_alloc(), merged);
}

/* A list's items as texts, in order and as a set. */
typedef struct {
  JsonArray *array; /* NULL if it is missing */
  GPtrArray *texts;
  GHashTable *nodes;
} Items;

static Items items_of(JsonNode *list) {
  Items items = {.array = list ? json_node_get_array(list) : NULL,
                 .texts = g_ptr_array_new_with_free_func(g_free),
                 .nodes = g_hash_table_new(g_str_hash, g_str_equal)};
  for (guint i = 0; items.array && i < json_array_get_length(items.array); i++) {
    g_ptr_array_add(items.texts, text_of(json_array_get_element(items.array, i)));
    g_hash_table_insert(items.nodes, items.texts->pdata[i], json_array_get_element(items.array, i));
  }
  return items;
}

static void items_clear(Items *items) {
  g_hash_table_unref(items->nodes);
  g_ptr_array_unref(items->texts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Items, items_clear)

static gboolean has(const Items *items, const char *text) {
  return g_hash_table_contains(items->nodes, text);
}

/* A list of numbers or of points is one value: a position, an outline or a route. */
static gboolean all_start_with(const Items *items, char first) {
  for (guint i = 0; i < items->texts->len; i++)
    if (*(char *)items->texts->pdata[i] != first)
      return FALSE;
  return TRUE;
}

/* Whether each item is where it was, changed or not. */
static gboolean stays_in_place(const Items *base, const Items *side) {
  for (guint i = 0; i < side->texts->len && i < base->texts->len; i++)
    if (has(base, side->texts->pdata[i]) &&
        !g_str_equal(side->texts->pdata[i], base->texts->pdata[i]))
      return FALSE;
  return side->texts->len == base->texts->len;
}

static JsonNode *item_at(const Items *items, guint index) {
  return index < items->texts->len ? json_array_get_element(items->array, index) : NULL;
}

static JsonNode *merge_by_index(Merging *merging, const Items *base, const Items *ours,
                                const Items *theirs) {
  g_autoptr(JsonArray) merged = json_array_new();
  gsize length = merging->path->len;
  for (guint i = 0; i < MAX(ours->texts->len, theirs->texts->len); i++) {
    g_string_append_printf(merging->path, "[%u]", i);
    JsonNode *item =
        merge(merging,
              (Versions){
                  .base = item_at(base, i), .ours = item_at(ours, i), .theirs = item_at(theirs, i)},
              FALSE);
    g_string_truncate(merging->path, length);
    g_autoptr(JsonObject) empty = json_object_new();
    json_array_add_element(merged, item ? item : json_node_init_object(json_node_alloc(), empty));
  }
  return json_node_init_array(json_node_alloc(), merged);
}

/* Whether the items that two lists share are in the same order. */
static gboolean agree_in_order(const Items *a, const Items *b) {
  guint other = 0;
  for (guint i = 0; i < a->texts->len; i++) {
    if (!has(b, a->texts->pdata[i]))
      continue;
    while (!has(a, b->texts->pdata[other]))
      other++;
    if (!g_str_equal(a->texts->pdata[i], b->texts->pdata[other++]))
      return FALSE;
  }
  return TRUE;
}

static gboolean has_own_item(const Items *side, const Items *base, const Items *other) {
  for (guint i = 0; i < side->texts->len; i++)
    if (!has(base, side->texts->pdata[i]) && !has(other, side->texts->pdata[i]))
      return TRUE;
  return FALSE;
}

/* `lead` gives the order. What the other side added goes before the next item that they share. */
static JsonNode *merge_as_set(const Items *base, const Items *lead, const Items *other) {
  g_autoptr(GPtrArray) texts = g_ptr_array_new();
  for (guint i = 0; i < lead->texts->len; i++)
    if (has(other, lead->texts->pdata[i]) || !has(base, lead->texts->pdata[i]))
      g_ptr_array_add(texts, lead->texts->pdata[i]);
  guint place = texts->len;
  for (guint i = other->texts->len; i-- > 0;) {
    char *text = other->texts->pdata[i];
    if (has(lead, text))
      g_ptr_array_find_with_equal_func(texts, text, g_str_equal, &place);
    else if (!has(base, text))
      g_ptr_array_insert(texts, (int)place, text);
  }
  g_autoptr(JsonArray) merged = json_array_new();
  for (guint i = 0; i < texts->len; i++)
    json_array_add_element(
        merged, keep(g_hash_table_lookup((has(lead, texts->pdata[i]) ? lead : other)->nodes,
                                         texts->pdata[i])));
  return json_node_init_array(json_node_alloc(), merged);
}

static gboolean has_repeats(const Items *items) {
  return g_hash_table_size(items->nodes) < items->texts->len;
}

static JsonNode *merge_lists(Merging *merging, Versions lists) {
  g_auto(Items) base = items_of(lists.base);
  g_auto(Items) ours = items_of(lists.ours);
  g_auto(Items) theirs = items_of(lists.theirs);
  gboolean are_objects =
      all_start_with(&base, '{') && all_start_with(&ours, '{') && all_start_with(&theirs, '{');
  gboolean are_names =
      all_start_with(&base, '"') && all_start_with(&ours, '"') && all_start_with(&theirs, '"');
  /* A stop belongs to the point with its index, and those at the end may be left out. */
  gboolean are_stops = g_str_has_suffix(merging->path->str, "route.stops");
  if (are_objects &&
      (are_stops || (stays_in_place(&base, &ours) && stays_in_place(&base, &theirs))))
    return merge_by_index(merging, &base, &ours, &theirs);
  if ((!are_objects && !are_names) || has_repeats(&base) || has_repeats(&ours) ||
      has_repeats(&theirs))
    return conflict(merging, lists);
  /* An item that neither has any more may have been changed by one, and removed or changed by the
   * other. */
  gboolean is_disputed =
      has_own_item(&base, &ours, &theirs) &&
      (has_own_item(&ours, &base, &theirs) || has_own_item(&theirs, &base, &ours));
  gboolean ours_leads = agree_in_order(&base, &theirs) || agree_in_order(&ours, &theirs);
  if (is_disputed || (!ours_leads && !agree_in_order(&base, &ours)))
    return conflict(merging, lists);
  return ours_leads ? merge_as_set(&base, &ours, &theirs) : merge_as_set(&base, &theirs, &ours);
}

static gboolean all_hold(Versions versions, JsonNodeType type, gboolean is_whole) {
  JsonNode *const nodes[] = {versions.base, versions.ours, versions.theirs};
  for (size_t i = 0; i < G_N_ELEMENTS(nodes); i++)
    if (nodes[i] ? JSON_NODE_TYPE(nodes[i]) != type : is_whole)
      return FALSE;
  return TRUE;
}

/* Whether one side of a route has given its points other indexes, and the other has changed its
 * stops. */
static gboolean shifts_stops(JsonNode *base, JsonNode *side, JsonNode *other) {
  JsonNode *old = member_of(base, "steps");
  JsonNode *steps = member_of(side, "steps");
  if (!old || !steps || json_nodes_equal(member_of(base, "stops"), member_of(other, "stops")))
    return FALSE;
  g_auto(Items) before = items_of(old);
  g_auto(Items) after = items_of(steps);
  for (guint i = 0;
       before.texts->len != after.texts->len && i < MIN(before.texts->len, after.texts->len); i++)
    if (!g_str_equal(before.texts->pdata[i], after.texts->pdata[i]))
      return TRUE;
  return FALSE;
}

static gboolean disputes_stops(const Merging *merging, Versions routes) {
  return g_str_equal(merging->path->str, "route") && any_has(routes, "stops") &&
         all_hold(members_of(routes, "steps"), JSON_NODE_ARRAY, FALSE) &&
         (shifts_stops(routes.base, routes.ours, routes.theirs) ||
          shifts_stops(routes.base, routes.theirs, routes.ours));
}

static JsonNode *merge(Merging *merging, Versions versions, gboolean is_whole) {
  if (json_nodes_equal(versions.ours, versions.theirs) ||
      json_nodes_equal(versions.base, versions.theirs))
    return keep(versions.ours);
  if (json_nodes_equal(versions.base, versions.ours))
    return keep(versions.theirs);
  if (all_hold(versions, JSON_NODE_OBJECT, is_whole))
    return disputes_stops(merging, versions) ? conflict(merging, versions)
                                             : merge_objects(merging, versions);
  return all_hold(versions, JSON_NODE_ARRAY, is_whole) ? merge_lists(merging, versions)
                                                       : conflict(merging, versions);
}

JsonNode *json_merge(Versions versions, const char *place, GPtrArray *conflicts) {
  g_autoptr(GString) path = g_string_new(NULL);
  return merge(&(Merging){.place = place, .path = path, .conflicts = conflicts}, versions, FALSE);
}
