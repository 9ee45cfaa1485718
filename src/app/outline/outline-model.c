#include "app/outline/outline-model.h"

#include "app/widgets/widgets.h"

/* For more changes than this, listing everything again is quicker. */
enum { MAX_SINGLE_CHANGES = 32 };

struct _ProwlOutlineModel {
  GObject parent_instance;
  ProwlEditor *editor;
  GArray *entries;    /* by kind, the mode's last first, and then by slot */
  GPtrArray *counted; /* by slot, the kind whose heading counts it, or NULL */
  GHashTable *folded;
  char *query;
};

static void list_model_init(GListModelInterface *interface);
static void selection_model_init(GtkSelectionModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(ProwlOutlineModel, prowl_outline_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

ProwlEditor *prowl_outline_model_get_editor(ProwlOutlineModel *self) {
  g_return_val_if_fail(PROWL_IS_OUTLINE_MODEL(self), NULL);
  return self->editor;
}

const OutlineEntry *prowl_outline_model_get_entry(ProwlOutlineModel *self, guint position) {
  g_return_val_if_fail(PROWL_IS_OUTLINE_MODEL(self), NULL);
  return position < self->entries->len ? &g_array_index(self->entries, OutlineEntry, position)
                                       : NULL;
}

gboolean prowl_outline_model_is_folded(ProwlOutlineModel *self, const Kind *kind) {
  g_return_val_if_fail(PROWL_IS_OUTLINE_MODEL(self), FALSE);
  return !*self->query && g_hash_table_contains(self->folded, kind);
}

static gboolean matches(ProwlOutlineModel *self, const Entity *entity) {
  if (!*self->query)
    return TRUE;
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "%s %s %d", entity->name ? entity->name : "", _(entity->kind->label),
                  entity->id);
  for (int i = 0; i < entity->properties.count; i++)
    g_string_append_printf(text, " %s %s", entity->properties.items[i].name,
                           entity->properties.items[i].value);
  return text_matches(text->str, self->query);
}

static void list_kind(ProwlOutlineModel *self, GArray *entries, const Kind *kind) {
  const Level *level = prowl_editor_get_level(self->editor);
  gboolean is_folded = prowl_outline_model_is_folded(self, kind);
  guint first = entries->len;
  OutlineEntry heading = {.kind = kind, .slot = NO_SLOT};
  LEVEL_FOR_EACH (slot, level, kind) {
    OutlineEntry entry = {.kind = kind, .slot = slot};
    if (!matches(self, level_get(level, slot)))
      continue;
    self->counted->pdata[slot] = (gpointer)kind;
    heading.count++;
    if (!is_folded)
      g_array_append_val(entries, entry);
  }
  if (heading.count)
    g_array_insert_val(entries, first, heading);
}

static gboolean same_row(const GArray *a, guint in_a, const GArray *b, guint in_b) {
  const OutlineEntry *first = &g_array_index(a, OutlineEntry, in_a);
  const OutlineEntry *second = &g_array_index(b, OutlineEntry, in_b);
  return first->kind == second->kind && first->slot == second->slot;
}

static void rebuild(ProwlOutlineModel *self) {
  const Level *level = prowl_editor_get_level(self->editor);
  g_autoptr(GArray) old = self->entries;
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(OutlineEntry));
  g_ptr_array_set_size(self->counted, 0);
  g_ptr_array_set_size(self->counted, level_slot_count(level));
  for (int i = mode_kind_index(level->mode, NULL); i-- > 0;)
    list_kind(self, rows, level->mode->kinds[i]);
  self->entries = rows;

  /* Announcing only the stretch that differs keeps the list's scroll position. */
  guint head = 0;
  guint tail = 0;
  while (head < MIN(old->len, rows->len) && same_row(old, head, rows, head))
    head++;
  while (head + tail < MIN(old->len, rows->len) &&
         same_row(old, old->len - 1 - tail, rows, rows->len - 1 - tail))
    tail++;
  if (head + tail < MAX(old->len, rows->len))
    g_list_model_items_changed(G_LIST_MODEL(self), head, old->len - head - tail,
                               rows->len - head - tail);
  g_signal_emit_by_name(self, "rows-changed");
}

/* Where a row is, or would be. */
static guint position_for(ProwlOutlineModel *self, const Kind *kind, int slot) {
  const Mode *mode = prowl_editor_get_level(self->editor)->mode;
  guint low = 0;
  for (guint high = self->entries->len; low < high;) {
    guint middle = (low + high) / 2;
    const OutlineEntry *entry = prowl_outline_model_get_entry(self, middle);
    if (entry->kind == kind ? entry->slot < slot
                            : mode_kind_index(mode, entry->kind) > mode_kind_index(mode, kind))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

guint prowl_outline_model_find(ProwlOutlineModel *self, const Kind *kind, int slot) {
  g_return_val_if_fail(PROWL_IS_OUTLINE_MODEL(self), GTK_INVALID_LIST_POSITION);
  guint position = position_for(self, kind, slot);
  const OutlineEntry *entry = prowl_outline_model_get_entry(self, position);
  return entry && entry->kind == kind && entry->slot == slot ? position : GTK_INVALID_LIST_POSITION;
}

static void set_listed(ProwlOutlineModel *self, const Kind *kind, int slot, gboolean is_listed) {
  guint position = position_for(self, kind, slot);
  OutlineEntry entry = {.kind = kind, .slot = slot};
  if (is_listed)
    g_array_insert_val(self->entries, position, entry);
  else
    g_array_remove_index(self->entries, position);
  g_list_model_items_changed(G_LIST_MODEL(self), position, !is_listed, is_listed);
}

static void count(ProwlOutlineModel *self, const Kind *kind, int slot, int change) {
  if (prowl_outline_model_find(self, kind, NO_SLOT) == GTK_INVALID_LIST_POSITION)
    set_listed(self, kind, NO_SLOT, TRUE);
  if (!prowl_outline_model_is_folded(self, kind))
    set_listed(self, kind, slot, change > 0);
  OutlineEntry *heading =
      &g_array_index(self->entries, OutlineEntry, position_for(self, kind, NO_SLOT));
  heading->count += change;
  if (heading->count == 0)
    set_listed(self, kind, NO_SLOT, FALSE);
}

static const Kind *kind_to_count(ProwlOutlineModel *self, int slot) {
  const Entity *entity = level_get(prowl_editor_get_level(self->editor), slot);
  return slot != SETTINGS_SLOT && entity && matches(self, entity) ? entity->kind : NULL;
}

static void on_changed(ProwlOutlineModel *self, const GArray *slots) {
  g_autoptr(GArray) changed = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint i = 0; i < slots->len; i++) {
    int slot = g_array_index(slots, int, i);
    g_ptr_array_set_size(self->counted, MAX((int)self->counted->len, slot + 1));
    if (kind_to_count(self, slot) != self->counted->pdata[slot])
      g_array_append_val(changed, slot);
  }
  if (changed->len > MAX_SINGLE_CHANGES) {
    rebuild(self);
    return;
  }
  for (guint i = 0; i < changed->len; i++) {
    int slot = g_array_index(changed, int, i);
    if (self->counted->pdata[slot])
      count(self, self->counted->pdata[slot], slot, -1);
    self->counted->pdata[slot] = (gpointer)kind_to_count(self, slot);
    if (self->counted->pdata[slot])
      count(self, self->counted->pdata[slot], slot, 1);
  }
  g_signal_emit_by_name(self, "rows-changed");
}

void prowl_outline_model_search(ProwlOutlineModel *self, const char *query) {
  g_return_if_fail(PROWL_IS_OUTLINE_MODEL(self));
  g_free(self->query);
  self->query = g_strdup(query);
  rebuild(self);
}

void prowl_outline_model_toggle_fold(ProwlOutlineModel *self, const Kind *kind) {
  g_return_if_fail(PROWL_IS_OUTLINE_MODEL(self));
  if (!g_hash_table_remove(self->folded, kind))
    g_hash_table_add(self->folded, (gpointer)kind);
  rebuild(self);
}

static GType get_item_type(GListModel *model) {
  return G_TYPE_OBJECT;
}
static guint get_n_items(GListModel *model) {
  return PROWL_OUTLINE_MODEL(model)->entries->len;
}

/* Rows look their entry up by position, so an item has nothing to hold. */
static gpointer get_item(GListModel *model, guint position) {
  return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *interface) {
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static gboolean is_selected(GtkSelectionModel *model, guint position) {
  ProwlOutlineModel *self = PROWL_OUTLINE_MODEL(model);
  const OutlineEntry *entry = prowl_outline_model_get_entry(self, position);
  return entry && selection_has(prowl_editor_get_selection(self->editor), entry->slot);
}

static void add_matches(ProwlOutlineModel *self, const Kind *kind, GArray *slots) {
  const Level *level = prowl_editor_get_level(self->editor);
  LEVEL_FOR_EACH (slot, level, kind)
    if (matches(self, level_get(level, slot)))
      g_array_append_val(slots, slot);
}

static gboolean set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask) {
  ProwlOutlineModel *self = PROWL_OUTLINE_MODEL(model);
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint i = 0; i < self->entries->len; i++) {
    const OutlineEntry *entry = &g_array_index(self->entries, OutlineEntry, i);
    if (!(gtk_bitset_contains(mask, i) ? gtk_bitset_contains(selected, i) : is_selected(model, i)))
      continue;
    /* A heading stands for its whole kind, unless a range merely runs across it. */
    if (entry->slot != NO_SLOT)
      g_array_append_val(slots, entry->slot);
    else if (gtk_bitset_get_size(selected) == 1)
      add_matches(self, entry->kind, slots);
  }
  prowl_editor_cancel(self->editor);
  prowl_editor_select(self->editor, (int *)slots->data, (int)slots->len);
  return TRUE;
}

static void selection_model_init(GtkSelectionModelInterface *interface) {
  interface->is_selected = is_selected;
  interface->set_selection = set_selection;
}

static void on_selection_changed(ProwlOutlineModel *self) {
  if (self->entries->len)
    gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, self->entries->len);
}

ProwlOutlineModel *prowl_outline_model_new(ProwlEditor *editor) {
  g_return_val_if_fail(PROWL_IS_EDITOR(editor), NULL);
  ProwlOutlineModel *self = g_object_new(PROWL_TYPE_OUTLINE_MODEL, NULL);
  self->editor = g_object_ref(editor);
  connect_method(prowl_editor_get_document(editor), "changed", on_changed, self);
  connect_method(editor, "selection-changed", on_selection_changed, self);
  connect_method(editor, "filter-changed", rebuild, self);
  rebuild(self);
  return self;
}

static void finalize(GObject *object) {
  ProwlOutlineModel *self = PROWL_OUTLINE_MODEL(object);
  g_object_unref(self->editor);
  g_array_unref(self->entries);
  g_ptr_array_unref(self->counted);
  g_hash_table_unref(self->folded);
  g_free(self->query);
  G_OBJECT_CLASS(prowl_outline_model_parent_class)->finalize(object);
}

static void prowl_outline_model_class_init(ProwlOutlineModelClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("rows-changed", PROWL_TYPE_OUTLINE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void prowl_outline_model_init(ProwlOutlineModel *self) {
  self->entries = g_array_new(FALSE, FALSE, sizeof(OutlineEntry));
  self->counted = g_ptr_array_new();
  self->folded = g_hash_table_new(NULL, NULL);
  self->query = g_strdup("");
}
