#include "model/document.h"

#include "model/backlinks.h"
#include "model/copy-edits.h"
#include "model/prefab-copy.h"
#include "model/prototype.h"
#include "model/resolve.h"

/* What a slot holds on the other side of a step. */
typedef struct {
  int slot;
  Entity *other;
} Swap;

typedef struct {
  char *name;
  GArray *swaps;
  guint revision;
  gint64 stamp;
} Step;

struct _ProwlDocument {
  GObject parent_instance;
  Level *level;
  GHashTable *slot_of_id;
  GHashTable *repeated_ids; /* those that two entities have ever had at once */
  gint64 next_id;
  gint64 next_scattered_id; /* 0 unless its ids are scattered */
  Backlinks *backlinks;     /* of every entity that was ever committed */

  GPtrArray *history;
  guint steps_done;
  guint first_revision, last_revision;
  Library next_library; /* while it waits for a transaction to end */
  gboolean has_next_library;

  Step *open;
  GHashTable *touched; /* each slot of the open step → the number of its swap, from 1 */
  GArray *unreported;  /* slots that were reverted since the last signal */
  gint64 next_id_at_begin;
  int slots_at_begin;
};

G_DEFINE_FINAL_TYPE(ProwlDocument, prowl_document, G_TYPE_OBJECT)

static void swap_clear(gpointer swap) {
  entity_unref(((Swap *)swap)->other);
}

static void step_free(gpointer data) {
  Step *step = data;
  g_free(step->name);
  g_array_unref(step->swaps);
  g_free(step);
}

static void finalize(GObject *object) {
  ProwlDocument *self = PROWL_DOCUMENT(object);
  g_clear_pointer(&self->open, step_free);
  level_unref(self->level);
  g_hash_table_unref(self->slot_of_id);
  g_hash_table_unref(self->repeated_ids);
  backlinks_free(self->backlinks);
  library_clear(&self->next_library);
  g_hash_table_unref(self->touched);
  g_array_unref(self->unreported);
  g_ptr_array_unref(self->history);
  G_OBJECT_CLASS(prowl_document_parent_class)->finalize(object);
}

static void prowl_document_class_init(ProwlDocumentClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("changed", PROWL_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_ARRAY);
  g_signal_new("previewed", PROWL_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_ARRAY);
}

static void prowl_document_init(ProwlDocument *self) {
  self->slot_of_id = g_hash_table_new(NULL, NULL);
  self->repeated_ids = g_hash_table_new(NULL, NULL);
  self->backlinks = backlinks_new();
  self->touched = g_hash_table_new(NULL, NULL);
  self->unreported = g_array_new(FALSE, FALSE, sizeof(int));
  self->history = g_ptr_array_new_with_free_func(step_free);
  self->next_id = 1;
}

int prowl_document_find(ProwlDocument *self, gint32 id) {
  int slot = GPOINTER_TO_INT(g_hash_table_lookup(self->slot_of_id, GINT_TO_POINTER(id)));
  return slot == SETTINGS_SLOT ? NO_SLOT : slot;
}

void prowl_document_list_linkers(ProwlDocument *self, gint32 id, GArray *slots) {
  backlinks_list(self->backlinks, id, slots);
}

static void register_id(ProwlDocument *self, gint32 id, int slot) {
  int holder = prowl_document_find(self, id);
  if (holder != NO_SLOT && holder != slot)
    g_hash_table_add(self->repeated_ids, GINT_TO_POINTER(id));
  if (holder == NO_SLOT || slot < holder)
    g_hash_table_insert(self->slot_of_id, GINT_TO_POINTER(id), GINT_TO_POINTER(slot));
}

/* The first slot with an id holds it, so the next to hold it is in a later one. */
static void unregister_id(ProwlDocument *self, gint32 id, int slot) {
  if (prowl_document_find(self, id) != slot)
    return;
  g_hash_table_remove(self->slot_of_id, GINT_TO_POINTER(id));
  if (!g_hash_table_contains(self->repeated_ids, GINT_TO_POINTER(id)))
    return;
  do
    slot = level_next(self->level, NULL, slot);
  while (slot != NO_SLOT && level_get(self->level, slot)->id != id);
  if (slot != NO_SLOT)
    register_id(self, id, slot);
}

static void reserve_id(const Field *field, const void *record, gint32 id, gpointer data) {
  ProwlDocument *self = data;
  self->next_id = MAX(self->next_id, (gint64)id + 1);
}

/* A dead link must not come to life by pointing at the next new entity. */
static void reserve_ids(ProwlDocument *self, const Entity *entity) {
  reserve_id(NULL, entity, entity->id, self);
  entity_visit_links(entity, reserve_id, self);
}

ProwlDocument *prowl_document_new(const Level *level) {
  ProwlDocument *self = g_object_new(PROWL_TYPE_DOCUMENT, NULL);
  self->level = level_snapshot(level);
  reserve_ids(self, level_get(level, SETTINGS_SLOT));
  backlinks_add(self->backlinks, SETTINGS_SLOT, level_get(level, SETTINGS_SLOT));
  LEVEL_FOR_EACH (slot, level, NULL) {
    register_id(self, level_get(level, slot)->id, slot);
    reserve_ids(self, level_get(level, slot));
    backlinks_add(self->backlinks, slot, level_get(level, slot));
  }
  for (int slot = 0; level->dormant && slot < level_slot_count(level); slot++)
    if (level_get_dormant(level, slot))
      reserve_ids(self, level_get_dormant(level, slot));
  return self;
}

const Level *prowl_document_get_level(ProwlDocument *self) {
  return self->level;
}

/* Puts an entity in a slot and returns the one that was there. */
static Entity *exchange(ProwlDocument *self, int slot, Entity *entity) {
  g_assert(slot >= 0 && slot < level_slot_count(self->level));
  Entity *former = self->level->slots->pdata[slot];
  self->level->slots->pdata[slot] = entity;
  if (former && (!entity || entity->id != former->id))
    unregister_id(self, former->id, slot);
  if (entity && slot != SETTINGS_SLOT)
    register_id(self, entity->id, slot);
  return former;
}

/* Undo by swapping: a step holds the other version of each slot that it touched, and exchanging
 * them is its own inverse. So undo, redo and cancel are one operation, and no edit needs code to
 * reverse it. */
static void swap_all(ProwlDocument *self, const Step *step) {
  for (guint i = 0; i < step->swaps->len; i++) {
    Swap *swap = &g_array_index(step->swaps, Swap, i);
    swap->other = exchange(self, swap->slot, swap->other);
  }
}

static void list_slots(const Step *step, GArray *slots) {
  for (guint i = 0; i < step->swaps->len; i++)
    g_array_append_val(slots, g_array_index(step->swaps, Swap, i).slot);
}

static void report(ProwlDocument *self, const char *signal, const Step *step) {
  g_autoptr(GArray) slots = self->unreported;
  self->unreported = g_array_new(FALSE, FALSE, sizeof(int));
  if (step)
    list_slots(step, slots);
  if (slots->len)
    g_signal_emit_by_name(self, signal, slots);
}

void prowl_document_begin(ProwlDocument *self, const char *name) {
  g_return_if_fail(!self->open);
  self->open = g_new0(Step, 1);
  self->open->name = g_strdup(name);
  self->open->swaps = g_array_new(FALSE, FALSE, sizeof(Swap));
  g_array_set_clear_func(self->open->swaps, swap_clear);
  self->next_id_at_begin = self->next_id;
  self->slots_at_begin = level_slot_count(self->level);
}

gboolean prowl_document_is_editing(ProwlDocument *self) {
  return self->open != NULL;
}

static void replace(ProwlDocument *self, int slot, Entity *entity) {
  g_assert(self->open);
  Swap swap = {.slot = slot, .other = exchange(self, slot, entity)};
  if (g_hash_table_contains(self->touched, GINT_TO_POINTER(slot))) {
    entity_unref(swap.other);
    return;
  }
  g_array_append_val(self->open->swaps, swap);
  g_hash_table_insert(self->touched, GINT_TO_POINTER(slot),
                      GUINT_TO_POINTER(self->open->swaps->len));
}

/* What a slot held before the open step, or the one just committed. */
static const Entity *entity_before(int slot, gpointer document) {
  ProwlDocument *self = document;
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(self->touched, GINT_TO_POINTER(slot)));
  if (!number)
    return level_get(self->level, slot);
  const Step *step = self->open ? self->open : self->history->pdata[self->steps_done - 1];
  return g_array_index(step->swaps, Swap, number - 1).other;
}

static void wake(ProwlDocument *self, int slot);

gpointer prowl_document_edit(ProwlDocument *self, int slot) {
  wake(self, slot);
  if (!g_hash_table_contains(self->touched, GINT_TO_POINTER(slot)))
    replace(self, slot, entity_copy(level_get(self->level, slot)));
  return self->level->slots->pdata[slot];
}

/* After the highest id they start again from 1. One that anything has ever linked to is passed
 * over, since that link may be dead in the level, or lie on the clipboard. */
static gint32 take_id(gpointer document) {
  ProwlDocument *self = document;
  gint64 *next = self->next_scattered_id ? &self->next_scattered_id : &self->next_id;
  for (;;) {
    if (*next > LIMIT_ID)
      *next = 1;
    gint32 id = (gint32)(*next)++;
    if (prowl_document_find(self, id) == NO_SLOT && !backlinks_has(self->backlinks, id))
      return id;
  }
}

void prowl_document_scatter_ids(ProwlDocument *self) {
  enum { FIRST_START = 100000, LAST_START = 10000000 };
  if (!self->next_scattered_id)
    self->next_scattered_id = g_random_int_range(FIRST_START, LAST_START);
}

static void put_resolved(int slot, Entity *entity, gpointer document) {
  ProwlDocument *self = document;
  entity_unref(exchange(self, slot, entity));
  g_array_append_val(self->unreported, slot);
  if (entity)
    backlinks_add(self->backlinks, slot, entity);
}

/* Resolving is in no step. It follows from the step and the library, and is done again after every
 * swap, so that the history holds only what the designer did and outlasts any change of a type.
 * With no step it resolves everything. Says whether copies gained or lost parts. */
static gboolean resolve(ProwlDocument *self, const Step *step) {
  Resolver resolver = {.level = self->level,
                       .put = put_resolved,
                       .take_id = take_id,
                       .before = entity_before,
                       .data = self};
  if (!step) {
    LEVEL_FOR_EACH (slot, self->level, NULL)
      resolve_type(&resolver, slot);
    return resolve_copies(&resolver, NULL);
  }
  g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < step->swaps->len; i++) {
    const Swap *swap = &g_array_index(step->swaps, Swap, i);
    const Entity *sides[] = {swap->other, level_get(self->level, swap->slot)};
    if (sides[0] && sides[1] && sides[0]->types != sides[1]->types)
      return resolve(self, NULL);
    for (int side = 0; side < 2; side++)
      if (sides[side] && entity_copy_id(sides[side]) != NO_ENTITY)
        g_hash_table_add(copies, GINT_TO_POINTER(entity_copy_id(sides[side])));
    resolve_type(&resolver, swap->slot);
  }
  return g_hash_table_size(copies) && resolve_copies(&resolver, copies);
}

/* Puts a dormant part back in its slot, so that a swap finds it there. */
static void wake(ProwlDocument *self, int slot) {
  if (!level_get_dormant(self->level, slot))
    return;
  put_resolved(slot, entity_ref(level_get_dormant(self->level, slot)), self);
  level_set_dormant(self->level, slot, NULL);
}

void prowl_document_offer_library(ProwlDocument *self, Library library) {
  self->has_next_library = TRUE;
  library_set(&self->next_library, library);
}

gboolean prowl_document_set_library(ProwlDocument *self, Library library) {
  if (self->open) {
    prowl_document_offer_library(self, library);
    return FALSE;
  }
  self->has_next_library = FALSE;
  library_set(&self->level->library, library);
  library_clear(&self->next_library);
  gboolean has_other_parts = resolve(self, NULL);
  /* Any point of the history may now hold something else. */
  for (guint i = 0; i < self->history->len; i++)
    if (i + 1 != self->steps_done || self->unreported->len)
      ((Step *)self->history->pdata[i])->revision = ++self->last_revision;
  if (self->steps_done || self->unreported->len)
    self->first_revision = ++self->last_revision;
  report(self, "changed", NULL);
  return has_other_parts;
}

static void take_next_library(ProwlDocument *self) {
  if (self->has_next_library)
    prowl_document_set_library(self, self->next_library);
}

/* Nobody hears of a step before its entities are resolved. */
static void conclude(ProwlDocument *self, const Step *step) {
  if (self->has_next_library)
    library_set(&self->level->library, self->next_library);
  resolve(self, step);
  g_hash_table_remove_all(self->touched);
  list_slots(step, self->unreported);
  if (self->has_next_library)
    take_next_library(self);
  else
    report(self, "changed", NULL);
}

int prowl_document_add(ProwlDocument *self, Entity *entity) {
  entity->id = take_id(self);
  int slot = level_append(self->level, NULL);
  replace(self, slot, entity);
  return slot;
}

void prowl_document_put(ProwlDocument *self, int slot, Entity *entity) {
  g_return_if_fail(level_get(self->level, slot) && level_get(self->level, slot)->id == entity->id);
  replace(self, slot, entity);
}

static gint32 redirect_link(gint32 id, gpointer data) {
  const gint32 *ids = data;
  return id == ids[0] ? ids[1] : id;
}

void prowl_document_redirect_links(ProwlDocument *self, gint32 from, gint32 to) {
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  backlinks_list(self->backlinks, from, slots);
  for (guint i = 0; i < slots->len; i++) {
    int slot = g_array_index(slots, int, i);
    if (level_get(self->level, slot))
      entity_map_links(prowl_document_edit(self, slot), redirect_link, (gint32[]){from, to});
  }
}

void prowl_document_remove(ProwlDocument *self, int slot) {
  g_return_if_fail(slot >= FIRST_ENTITY_SLOT);
  replace(self, slot, NULL);
}

void prowl_document_revert(ProwlDocument *self) {
  g_return_if_fail(self->open);
  swap_all(self, self->open);
  list_slots(self->open, self->unreported);
  g_array_set_size(self->open->swaps, 0);
  g_hash_table_remove_all(self->touched);
  g_ptr_array_set_size(self->level->slots, self->slots_at_begin);
  self->next_id = self->next_id_at_begin;
}

void prowl_document_preview(ProwlDocument *self) {
  report(self, "previewed", self->open);
}

void prowl_document_cancel(ProwlDocument *self) {
  prowl_document_revert(self);
  g_clear_pointer(&self->open, step_free);
  report(self, "previewed", NULL);
  take_next_library(self);
}

typedef struct {
  GHashTable *ids;
  gboolean is_linked;
} Removed;

static void note_link(const Field *field, const void *record, gint32 id, gpointer data) {
  Removed *removed = data;
  removed->is_linked |= g_hash_table_contains(removed->ids, GINT_TO_POINTER(id));
}

static gint32 drop_link(gint32 id, gpointer ids) {
  return g_hash_table_contains(ids, GINT_TO_POINTER(id)) ? NO_ENTITY : id;
}

static void clear_links_to_removed(ProwlDocument *self) {
  g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) suspects = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint i = 0; i < self->open->swaps->len; i++) {
    const Swap *swap = &g_array_index(self->open->swaps, Swap, i);
    if (swap->other && !level_get(self->level, swap->slot) &&
        prowl_document_find(self, swap->other->id) == NO_SLOT &&
        g_hash_table_add(ids, GINT_TO_POINTER(swap->other->id)))
      backlinks_list(self->backlinks, swap->other->id, suspects);
  }
  if (g_hash_table_size(ids) == 0)
    return;
  list_slots(self->open, suspects);
  for (guint i = 0; i < suspects->len; i++) {
    int slot = g_array_index(suspects, int, i);
    const Entity *entity = level_get(self->level, slot);
    Removed removed = {.ids = ids};
    if (entity)
      entity_visit_links(entity, note_link, &removed);
    if (removed.is_linked)
      entity_map_links(prowl_document_edit(self, slot), drop_link, ids);
  }
}

/* Brings the touched entities into range, and says whether any of them differs. */
static gboolean clamp_and_compare(ProwlDocument *self) {
  gboolean differs = FALSE;
  for (guint i = 0; i < self->open->swaps->len; i++) {
    const Swap *swap = &g_array_index(self->open->swaps, Swap, i);
    Entity *entity = self->level->slots->pdata[swap->slot];
    if (entity)
      record_clamp(&entity->kind->type, entity);
    if (entity && swap->other)
      differs = differs || !entity_equal(entity, swap->other);
    else
      differs = differs || entity != swap->other;
  }
  return differs;
}

gint64 history_new_stamp(void) {
  gint64 stamp = g_get_monotonic_time();
  while (g_get_monotonic_time() == stamp)
    continue; /* for under a microsecond, so that the next one is later */
  return stamp;
}

/* Without `has_edits`, what is new in a part was read from a file, and so is stated. */
static gboolean finish(ProwlDocument *self, gboolean has_edits) {
  if (!clamp_and_compare(self)) {
    prowl_document_cancel(self);
    return FALSE;
  }
  g_assert(self->steps_done <= self->history->len);
  Step *step = g_steal_pointer(&self->open);
  step->revision = ++self->last_revision;
  step->stamp = history_new_stamp();
  for (guint i = 0; i < step->swaps->len; i++) {
    int slot = g_array_index(step->swaps, Swap, i).slot;
    if (level_get(self->level, slot))
      backlinks_add(self->backlinks, slot, level_get(self->level, slot));
  }
  g_ptr_array_set_size(self->history, (int)self->steps_done++);
  g_ptr_array_add(self->history, step);
  if (!has_edits)
    g_hash_table_remove_all(self->touched);
  conclude(self, step);
  return TRUE;
}

static Entity *edit_slot(int slot, gpointer self) {
  return prowl_document_edit(self, slot);
}
static int find_slot(gint32 id, gpointer self) {
  return prowl_document_find(self, id);
}

gboolean prowl_document_commit(ProwlDocument *self) {
  clear_links_to_removed(self);
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  list_slots(self->open, slots);
  copy_edits_complete(&(Transaction){.level = self->level,
                                     .slots = slots,
                                     .before = entity_before,
                                     .edit = edit_slot,
                                     .find = find_slot,
                                     .data = self});
  return finish(self, TRUE);
}

/* The slot of an entity that a newly read one stands in for, or a new slot. */
static int slot_to_reuse(ProwlDocument *self, const Entity *entity) {
  int slot = prowl_document_find(self, entity->id);
  gboolean is_free =
      slot != NO_SLOT && !g_hash_table_contains(self->touched, GINT_TO_POINTER(slot));
  return is_free && level_get(self->level, slot)->kind == entity->kind
             ? slot
             : level_append(self->level, NULL);
}

void prowl_document_replace(ProwlDocument *self, const Level *level, const char *name) {
  g_return_if_fail(level->mode == self->level->mode);
  g_autoptr(Level) resolved = level_snapshot(level);
  level_resolve(resolved, self->level->library);
  for (int slot = 0; slot < level_slot_count(self->level); slot++)
    wake(self, slot);
  prowl_document_begin(self, name);
  replace(self, SETTINGS_SLOT, entity_copy(level_get(level, SETTINGS_SLOT)));
  reserve_ids(self, level_get(level, SETTINGS_SLOT));
  for (int slot = FIRST_ENTITY_SLOT; slot < level_slot_count(resolved); slot++) {
    const Entity *entity =
        level_get(resolved, slot) ? level_get(resolved, slot) : level_get_dormant(resolved, slot);
    if (!entity)
      continue;
    replace(self, slot_to_reuse(self, entity), entity_copy(entity));
    reserve_ids(self, entity);
  }
  LEVEL_FOR_EACH (slot, self->level, NULL)
    if (!g_hash_table_contains(self->touched, GINT_TO_POINTER(slot)))
      replace(self, slot, NULL);
  if (clamp_and_compare(self)) {
    finish(self, FALSE);
    return;
  }
  prowl_document_revert(self);
  g_clear_pointer(&self->open, step_free);
  resolve(self, NULL); /* for those that were woken */
  report(self, "previewed", NULL);
}

static const Step *step_at(ProwlDocument *self, guint index) {
  return index < self->history->len ? self->history->pdata[index] : NULL;
}

const char *prowl_document_get_undo_name(ProwlDocument *self) {
  return self->steps_done ? step_at(self, self->steps_done - 1)->name : NULL;
}

const char *prowl_document_get_redo_name(ProwlDocument *self) {
  return step_at(self, self->steps_done) ? step_at(self, self->steps_done)->name : NULL;
}

static void apply_step(ProwlDocument *self, const Step *step) {
  for (guint i = 0; self->level->dormant && i < step->swaps->len; i++)
    wake(self, g_array_index(step->swaps, Swap, i).slot);
  swap_all(self, step);
  conclude(self, step);
}

void prowl_document_undo(ProwlDocument *self) {
  g_return_if_fail(!self->open);
  if (self->steps_done)
    apply_step(self, step_at(self, --self->steps_done));
}

void prowl_document_redo(ProwlDocument *self) {
  g_return_if_fail(!self->open);
  if (step_at(self, self->steps_done))
    apply_step(self, step_at(self, self->steps_done++));
}

guint prowl_document_get_revision(ProwlDocument *self) {
  return self->steps_done ? step_at(self, self->steps_done - 1)->revision : self->first_revision;
}

/* The length of the history if no step that was undone has the stamp. */
static guint find_undone(ProwlDocument *self, gint64 stamp) {
  guint index = self->steps_done;
  while (index < self->history->len && step_at(self, index)->stamp != stamp)
    index++;
  return index;
}

gboolean prowl_document_can_redo(ProwlDocument *self, gint64 stamp) {
  return find_undone(self, stamp) < self->history->len;
}

void prowl_document_forget_redo(ProwlDocument *self, gint64 stamp) {
  g_ptr_array_set_size(self->history, (int)find_undone(self, stamp));
}

const Entity *prowl_document_find_stale_redo(ProwlDocument *self) {
  const Step *step = step_at(self, self->steps_done);
  const Entity *stale = NULL;
  for (guint i = 0; step && i < step->swaps->len; i++) {
    const Swap *swap = &g_array_index(step->swaps, Swap, i);
    const Entity *entity = swap->other;
    if (swap->slot == SETTINGS_SLOT && entity->types != level_get(self->level, swap->slot)->types)
      return NULL; /* the step brings its own types */
    if (entity && entity->traits && entity_states_type(entity) &&
        !level_find_type(self->level, entity->type_name))
      stale = entity;
  }
  return stale;
}

gint64 prowl_document_get_undo_stamp(ProwlDocument *self) {
  return self->steps_done ? step_at(self, self->steps_done - 1)->stamp : 0;
}

gint64 prowl_document_get_redo_stamp(ProwlDocument *self) {
  return step_at(self, self->steps_done) ? step_at(self, self->steps_done)->stamp : 0;
}

Level *prowl_document_snapshot(ProwlDocument *self) {
  Level *snapshot = level_snapshot(self->level);
  for (guint i = 0; self->open && i < self->open->swaps->len; i++) {
    const Swap *swap = &g_array_index(self->open->swaps, Swap, i);
    entity_unref(snapshot->slots->pdata[swap->slot]);
    snapshot->slots->pdata[swap->slot] = entity_ref(swap->other);
  }
  return snapshot;
}
