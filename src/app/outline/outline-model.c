#include "app/outline/outline-model.h"

#include "app/widgets/widgets.h"

/* For more changes than this, listing everything again is quicker. */
enum { MAX_SINGLE_CHANGES = 64 };
enum { HEADING_RANK = G_MININT };

/* A room holds what lies in its walls, which may be this far outside its own box. */
#define ROOM_MARGIN 0.1

/* What is known of a slot. An empty one is zeroed. */
typedef struct {
  Section section;
  int rank;
  gboolean matches, is_room;
  Box box; /* of a room, to find what it held once it has moved */
} Filing;

struct _ProwlOutlineModel {
  GObject parent_instance;
  ProwlEditor *editor;
  SectionType listing;
  GSequence *entries;    /* in the order of compare_entries() */
  GSequenceIter *cursor; /* the row last asked for, or NULL: a list asks for them in order */
  guint cursor_position;
  guint first_changed; /* the lowest row that the edit in hand has added or removed */
  GArray *filings;     /* by slot */
  GHashTable *folded[SECTION_TYPE_COUNT];
  GHashTable *sort_keys; /* of the groups' names */
  char *query;
};

static void list_model_init(GListModelInterface *interface);
static void selection_model_init(GtkSelectionModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(ProwlOutlineModel, prowl_outline_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static guint row_count(ProwlOutlineModel *self) {
  return (guint)g_sequence_get_length(self->entries);
}

ProwlEditor *prowl_outline_model_get_editor(ProwlOutlineModel *self) {
  g_return_val_if_fail(PROWL_IS_OUTLINE_MODEL(self), NULL);
  return self->editor;
}

const OutlineEntry *prowl_outline_model_get_entry(ProwlOutlineModel *self, guint position) {
  g_return_val_if_fail(PROWL_IS_OUTLINE_MODEL(self), NULL);
  if (self->cursor && position == self->cursor_position + 1 && position > 0)
    self->cursor = g_sequence_iter_next(self->cursor);
  else
    self->cursor = g_sequence_get_iter_at_pos(self->entries, (int)MIN(position, G_MAXINT));
  self->cursor_position = position;
  return g_sequence_iter_is_end(self->cursor) ? NULL : g_sequence_get(self->cursor);
}

SectionType prowl_outline_model_get_listing(ProwlOutlineModel *self) {
  g_return_val_if_fail(PROWL_IS_OUTLINE_MODEL(self), SECTION_KIND);
  return self->listing;
}

gboolean prowl_outline_model_is_folded(ProwlOutlineModel *self, Section section) {
  g_return_val_if_fail(PROWL_IS_OUTLINE_MODEL(self), FALSE);
  return !*self->query && g_hash_table_contains(self->folded[section.type], section.key);
}

static gboolean matches(ProwlOutlineModel *self, const Entity *entity) {
  if (!*self->query)
    return TRUE;
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "%s %s %s %d", entity->name ? entity->name : "",
                  entity->group ? entity->group : "", _(entity->kind->label), entity->id);
  if (entity->type_name)
    g_string_append_printf(text, " %s", entity->type_name);
  for (char **tag = entity->tags; tag && *tag; tag++)
    g_string_append_printf(text, " %s", *tag);
  for (int i = 0; i < entity->properties.count; i++)
    g_string_append_printf(text, " %s %s", entity->properties.items[i].name,
                           entity->properties.items[i].value);
  return text_matches(text->str, self->query);
}

static Filing *filing_of(ProwlOutlineModel *self, int slot) {
  if ((guint)slot >= self->filings->len)
    g_array_set_size(self->filings, slot + 1);
  return &g_array_index(self->filings, Filing, slot);
}

/* The mode's last kind comes first. */
static int rank_of(ProwlOutlineModel *self, const Kind *kind) {
  return -mode_kind_index(prowl_editor_get_level(self->editor)->mode, kind);
}

static Filing work_out_filing(ProwlOutlineModel *self, int slot) {
  const Entity *entity = level_get(prowl_editor_get_level(self->editor), slot);
  if (!entity || slot == SETTINGS_SLOT)
    return (Filing){0};
  Section section = prowl_editor_find_section(self->editor, entity, self->listing);
  gboolean is_room = section_room(section) == slot;
  return (Filing){.section = section.key ? section : section_of_kind(entity->kind),
                  .rank = rank_of(self, entity->kind),
                  .matches = matches(self, entity),
                  .is_room = is_room,
                  .box = is_room ? box_grow(entity_box(entity), ROOM_MARGIN) : box_empty()};
}

static const char *sort_key_of(ProwlOutlineModel *self, const char *name) {
  if (!g_hash_table_contains(self->sort_keys, name))
    g_hash_table_insert(self->sort_keys, (gpointer)name, g_utf8_collate_key_for_filename(name, -1));
  return g_hash_table_lookup(self->sort_keys, name);
}

static int compare_sections(ProwlOutlineModel *self, Section a, Section b) {
  if (a.type != b.type)
    return (int)b.type - (int)a.type;
  if (a.key == b.key)
    return 0;
  if (a.type == SECTION_KIND)
    return rank_of(self, a.key) - rank_of(self, b.key);
  if (a.type == SECTION_ROOM)
    return section_room(a) - section_room(b);
  int order = strcmp(sort_key_of(self, a.key), sort_key_of(self, b.key));
  return order ? order : strcmp(a.key, b.key);
}

static int compare_entries(gconstpointer first, gconstpointer second, gpointer self) {
  const OutlineEntry *a = first;
  const OutlineEntry *b = second;
  int order = compare_sections(self, a->section, b->section);
  if (order)
    return order;
  return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank) : a->slot - b->slot;
}

static OutlineEntry heading_for(Section section) {
  return (OutlineEntry){.section = section, .rank = HEADING_RANK, .slot = NO_SLOT};
}

static OutlineEntry entry_for(const Filing *filing, int slot) {
  return filing->is_room
             ? heading_for(filing->section)
             : (OutlineEntry){.section = filing->section, .rank = filing->rank, .slot = slot};
}

static GSequenceIter *insert_row(GSequenceIter *before, OutlineEntry entry) {
  return g_sequence_insert_before(before, g_memdup2(&entry, sizeof entry));
}

static GSequence *list_rows(ProwlOutlineModel *self) {
  g_autoptr(GArray) matching = g_array_new(FALSE, FALSE, sizeof(OutlineEntry));
  for (int slot = 0; slot < (int)self->filings->len; slot++) {
    OutlineEntry entry = entry_for(filing_of(self, slot), slot);
    if (filing_of(self, slot)->matches)
      g_array_append_val(matching, entry);
  }
  g_array_sort_with_data(matching, compare_entries, self);

  GSequence *rows = g_sequence_new(g_free);
  GSequenceIter *end = g_sequence_get_end_iter(rows);
  OutlineEntry *heading = NULL;
  for (guint i = 0; i < matching->len; i++) {
    const OutlineEntry *entry = &g_array_index(matching, OutlineEntry, i);
    if (!heading || !section_equal(entry->section, heading->section))
      heading = g_sequence_get(insert_row(end, heading_for(entry->section)));
    if (entry->slot == NO_SLOT)
      continue;
    heading->count++;
    if (!prowl_outline_model_is_folded(self, entry->section))
      insert_row(end, *entry);
  }
  return rows;
}

/* How many rows are alike from these on, up to `most`. */
static guint count_alike(GSequenceIter *a, GSequenceIter *b,
                         GSequenceIter *(*step)(GSequenceIter *), guint most) {
  guint count = 0;
  for (; count < most; count++, a = step(a), b = step(b)) {
    const OutlineEntry *first = g_sequence_get(a);
    const OutlineEntry *second = g_sequence_get(b);
    if (!section_equal(first->section, second->section) || first->slot != second->slot)
      break;
  }
  return count;
}

static void announce(ProwlOutlineModel *self) {
  g_signal_emit_by_name(self, "rows-changed");
}

static void relist(ProwlOutlineModel *self) {
  guint old_count = row_count(self);
  g_autoptr(GSequence) old = self->entries;
  GSequence *rows = list_rows(self);
  self->entries = rows;
  self->cursor = NULL;
  guint count = row_count(self);

  /* Announcing only the stretch that differs keeps the list's scroll position. */
  guint head = count_alike(g_sequence_get_begin_iter(old), g_sequence_get_begin_iter(rows),
                           g_sequence_iter_next, MIN(old_count, count));
  guint tail = count_alike(g_sequence_iter_prev(g_sequence_get_end_iter(old)),
                           g_sequence_iter_prev(g_sequence_get_end_iter(rows)),
                           g_sequence_iter_prev, MIN(old_count, count) - head);
  if (head + tail < MAX(old_count, count))
    g_list_model_items_changed(G_LIST_MODEL(self), head, old_count - head - tail,
                               count - head - tail);
  announce(self);
}

static void refile_all(ProwlOutlineModel *self) {
  LEVEL_FOR_EACH (slot, prowl_editor_get_level(self->editor), NULL) {
    Filing filing = work_out_filing(self, slot);
    *filing_of(self, slot) = filing;
  }
  relist(self);
}

/* NULL if it has no row. */
static GSequenceIter *locate(ProwlOutlineModel *self, OutlineEntry wanted) {
  return g_sequence_lookup(self->entries, &wanted, compare_entries, self);
}

guint prowl_outline_model_find(ProwlOutlineModel *self, int slot) {
  g_return_val_if_fail(PROWL_IS_OUTLINE_MODEL(self) && slot >= 0, GTK_INVALID_LIST_POSITION);
  const Filing *filing = filing_of(self, slot);
  GSequenceIter *row = filing->section.key ? locate(self, entry_for(filing, slot)) : NULL;
  return row ? (guint)g_sequence_iter_get_position(row) : GTK_INVALID_LIST_POSITION;
}

/* Returns its row, or NULL once it has none. */
static OutlineEntry *set_listed(ProwlOutlineModel *self, OutlineEntry entry, gboolean is_listed) {
  GSequenceIter *row = locate(self, entry);
  if ((row != NULL) == is_listed)
    return row ? g_sequence_get(row) : NULL;
  if (is_listed)
    row = insert_row(g_sequence_search(self->entries, &entry, compare_entries, self), entry);
  guint position = (guint)g_sequence_iter_get_position(row);
  self->first_changed = MIN(self->first_changed, position);
  self->cursor = NULL;
  if (!is_listed)
    g_sequence_remove(row);
  return is_listed ? g_sequence_get(row) : NULL;
}

static gboolean is_matching_room(ProwlOutlineModel *self, Section section) {
  const Filing *filing =
      section.type == SECTION_ROOM ? filing_of(self, section_room(section)) : NULL;
  return filing && filing->is_room && filing->matches;
}

static void count(ProwlOutlineModel *self, const Filing *filing, int slot, int change) {
  if (!filing->matches)
    return;
  OutlineEntry *heading = set_listed(self, heading_for(filing->section), TRUE);
  if (!filing->is_room) {
    heading->count += change;
    if (!prowl_outline_model_is_folded(self, filing->section))
      set_listed(self, entry_for(filing, slot), change > 0);
  }
  if (heading->count == 0 && !is_matching_room(self, filing->section))
    set_listed(self, heading_for(filing->section), FALSE);
}

static void add_slots_in(ProwlOutlineModel *self, Box region, GArray *slots) {
  GridQuery query = prowl_editor_query(self->editor, region);
  for (int slot = 0; grid_next(&query, &slot);)
    g_array_append_val(slots, slot);
}

/* Files a slot again. While `budget` lasts its rows follow, and each change takes one from it. */
static void refile(ProwlOutlineModel *self, int slot, int *budget) {
  Filing was = *filing_of(self, slot);
  Filing now = work_out_filing(self, slot);
  *filing_of(self, slot) = now;
  if ((section_equal(was.section, now.section) && was.rank == now.rank &&
       was.matches == now.matches) ||
      --*budget < 0)
    return;
  count(self, &was, slot, -1);
  count(self, &now, slot, 1);
}

static void on_selection_changed(ProwlOutlineModel *self) {
  if (row_count(self))
    gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, row_count(self));
}

/* The list is slow to hear of each row. As rows look their entries up by position, it need only
 * hear how many more or fewer there are. */
static void report_net_change(ProwlOutlineModel *self, guint old_count) {
  guint kept = MIN(old_count, row_count(self));
  if (self->first_changed == G_MAXUINT)
    return;
  if (old_count != row_count(self))
    g_list_model_items_changed(G_LIST_MODEL(self), MIN(self->first_changed, kept), old_count - kept,
                               row_count(self) - kept);
  on_selection_changed(self);
}

static void on_changed(ProwlOutlineModel *self, const GArray *slots) {
  g_autoptr(GArray) neighbours = g_array_new(FALSE, FALSE, sizeof(int));
  int budget = MAX_SINGLE_CHANGES;
  guint old_count = row_count(self);
  self->first_changed = G_MAXUINT;
  for (guint i = 0; i < slots->len; i++) {
    int slot = g_array_index(slots, int, i);
    if (filing_of(self, slot)->is_room)
      add_slots_in(self, filing_of(self, slot)->box, neighbours);
    refile(self, slot, &budget);
    if (filing_of(self, slot)->is_room)
      add_slots_in(self, filing_of(self, slot)->box, neighbours);
  }
  g_autoptr(GtkBitset) done = gtk_bitset_new_empty();
  for (guint i = 0; i < neighbours->len; i++)
    if (gtk_bitset_add(done, g_array_index(neighbours, int, i)))
      refile(self, g_array_index(neighbours, int, i), &budget);
  report_net_change(self, old_count);
  if (budget < 0)
    relist(self);
  else
    announce(self);
}

void prowl_outline_model_set_listing(ProwlOutlineModel *self, SectionType listing) {
  g_return_if_fail(PROWL_IS_OUTLINE_MODEL(self));
  if (listing == self->listing)
    return;
  prowl_editor_cancel(self->editor); /* a drag must not be filed */
  self->listing = listing;
  refile_all(self);
}

void prowl_outline_model_search(ProwlOutlineModel *self, const char *query) {
  g_return_if_fail(PROWL_IS_OUTLINE_MODEL(self));
  g_autoptr(Level) level = prowl_document_snapshot(prowl_editor_get_document(self->editor));
  g_free(self->query);
  self->query = g_strdup(query);
  LEVEL_FOR_EACH (slot, level, NULL)
    filing_of(self, slot)->matches = matches(self, level_get(level, slot));
  relist(self);
}

void prowl_outline_model_toggle_fold(ProwlOutlineModel *self, Section section) {
  g_return_if_fail(PROWL_IS_OUTLINE_MODEL(self));
  if (!g_hash_table_remove(self->folded[section.type], section.key))
    g_hash_table_add(self->folded[section.type], (gpointer)section.key);
  relist(self);
}

static GType get_item_type(GListModel *model) {
  return G_TYPE_OBJECT;
}
static guint get_n_items(GListModel *model) {
  return row_count(PROWL_OUTLINE_MODEL(model));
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

static int slot_shown_by(const OutlineEntry *entry) {
  return entry->slot == NO_SLOT ? section_room(entry->section) : entry->slot;
}

static gboolean is_selected(GtkSelectionModel *model, guint position) {
  ProwlOutlineModel *self = PROWL_OUTLINE_MODEL(model);
  const OutlineEntry *entry = prowl_outline_model_get_entry(self, position);
  return entry && selection_has(prowl_editor_get_selection(self->editor), slot_shown_by(entry));
}

/* A heading stands for all that is under it, unless a range merely runs across it. */
static void add_slots_of(ProwlOutlineModel *self, const OutlineEntry *entry, gboolean is_alone,
                         GArray *slots) {
  int shown = slot_shown_by(entry);
  if (shown != NO_SLOT && (is_alone || filing_of(self, shown)->matches))
    g_array_append_val(slots, shown);
  for (int slot = 0; shown == NO_SLOT && is_alone && slot < (int)self->filings->len; slot++)
    if (filing_of(self, slot)->matches &&
        section_equal(filing_of(self, slot)->section, entry->section))
      g_array_append_val(slots, slot);
}

static gboolean set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask) {
  ProwlOutlineModel *self = PROWL_OUTLINE_MODEL(model);
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(self->editor)) {
    guint position = prowl_outline_model_find(self, slot);
    if (position != GTK_INVALID_LIST_POSITION && !gtk_bitset_contains(mask, position))
      g_array_append_val(slots, slot);
  }
  gboolean is_alone = gtk_bitset_get_size(selected) == 1;
  GtkBitsetIter iter;
  guint position = 0;
  for (gboolean has_more = gtk_bitset_iter_init_first(&iter, selected, &position);
       has_more && position < row_count(self); has_more = gtk_bitset_iter_next(&iter, &position))
    if (gtk_bitset_contains(mask, position))
      add_slots_of(self, prowl_outline_model_get_entry(self, position), is_alone, slots);
  prowl_editor_cancel(self->editor);
  prowl_editor_select(self->editor, (int *)slots->data, (int)slots->len);
  return TRUE;
}

static void selection_model_init(GtkSelectionModelInterface *interface) {
  interface->is_selected = is_selected;
  interface->set_selection = set_selection;
}

ProwlOutlineModel *prowl_outline_model_new(ProwlEditor *editor, SectionType listing) {
  g_return_val_if_fail(PROWL_IS_EDITOR(editor), NULL);
  ProwlOutlineModel *self = g_object_new(PROWL_TYPE_OUTLINE_MODEL, NULL);
  self->editor = g_object_ref(editor);
  self->listing = listing;
  connect_method(prowl_editor_get_document(editor), "changed", on_changed, self);
  connect_method(editor, "selection-changed", on_selection_changed, self);
  connect_method(editor, "filter-changed", announce, self);
  refile_all(self);
  return self;
}

static void finalize(GObject *object) {
  ProwlOutlineModel *self = PROWL_OUTLINE_MODEL(object);
  g_object_unref(self->editor);
  g_sequence_free(self->entries);
  g_array_unref(self->filings);
  for (SectionType type = 0; type < SECTION_TYPE_COUNT; type++)
    g_hash_table_unref(self->folded[type]);
  g_hash_table_unref(self->sort_keys);
  g_free(self->query);
  G_OBJECT_CLASS(prowl_outline_model_parent_class)->finalize(object);
}

static void prowl_outline_model_class_init(ProwlOutlineModelClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("rows-changed", PROWL_TYPE_OUTLINE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void prowl_outline_model_init(ProwlOutlineModel *self) {
  self->entries = g_sequence_new(g_free);
  self->filings = g_array_new(FALSE, TRUE, sizeof(Filing));
  for (SectionType type = 0; type < SECTION_TYPE_COUNT; type++)
    self->folded[type] = g_hash_table_new(NULL, NULL);
  self->sort_keys = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  self->query = g_strdup("");
}
