#include "model/backlinks.h"

/* Chains number their items from 1, so that 0 ends them. */
typedef struct {
  int slot;
  guint earlier;
} Backlink;

struct Backlinks {
  GHashTable *latest; /* id → the head of its chain */
  GArray *items;
  int slot; /* the one being added */
};

Backlinks *backlinks_new(void) {
  Backlinks *self = g_new0(Backlinks, 1);
  self->latest = g_hash_table_new(NULL, NULL);
  self->items = g_array_new(FALSE, FALSE, sizeof(Backlink));
  return self;
}

void backlinks_free(Backlinks *self) {
  g_hash_table_unref(self->latest);
  g_array_unref(self->items);
  g_free(self);
}

static guint head_of(const Backlinks *self, gint32 id) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(self->latest, GINT_TO_POINTER(id)));
}

static const Backlink *item_at(const Backlinks *self, guint number) {
  return &g_array_index(self->items, Backlink, number - 1);
}

static void add_link(const Field *field, const void *record, gint32 id, gpointer data) {
  Backlinks *self = data;
  Backlink link = {.slot = self->slot, .earlier = head_of(self, id)};
  if (link.earlier && item_at(self, link.earlier)->slot == link.slot)
    return;
  g_array_append_val(self->items, link);
  g_hash_table_insert(self->latest, GINT_TO_POINTER(id), GUINT_TO_POINTER(self->items->len));
}

void backlinks_add(Backlinks *self, int slot, const Entity *entity) {
  self->slot = slot;
  entity_visit_links(entity, add_link, self);
}

gboolean backlinks_has(const Backlinks *self, gint32 id) {
  return head_of(self, id) != 0;
}

void backlinks_list(const Backlinks *self, gint32 id, GArray *slots) {
  for (guint number = head_of(self, id); number; number = item_at(self, number)->earlier)
    g_array_append_val(slots, item_at(self, number)->slot);
}
