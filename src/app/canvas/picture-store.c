#include "app/canvas/picture-store.h"

#include "app/canvas/picture-file.h"
#include "app/widgets/job.h"
#include "app/widgets/widgets.h"

typedef struct {
  ProwlPictureStore *store;
  int slot;
  Entity *entity;
  ProwlJob *job; /* NULL until it is first wanted */
} Entry;

struct _ProwlPictureStore {
  GObject parent_instance;
  ProwlDocument *document;
  GTree *entries; /* by slot */
  gboolean has_told_limit;
};

G_DEFINE_FINAL_TYPE(ProwlPictureStore, prowl_picture_store, G_TYPE_OBJECT)

typedef struct {
  Entity *entity;
  int largest_side;
} Request;

static const char *image_of(const Entity *entity) {
  return ((const PictureEntity *)entity)->image;
}

static gpointer decode(gpointer input, GCancellable *cancellable, int *progress, GError **error) {
  const Request *request = input;
  return picture_decode(image_of(request->entity), request->largest_side, error);
}

static void request_free(gpointer request) {
  entity_unref(((Request *)request)->entity);
  g_free(request);
}

static void entry_free(gpointer data) {
  Entry *entry = data;
  g_clear_pointer(&entry->job, prowl_job_drop);
  entity_unref(entry->entity);
  g_free(entry);
}

static void on_decoded(Entry *entry) {
  const GError *error = prowl_job_get_error(entry->job);
  g_signal_emit_by_name(entry->store, "changed");
  if (!error)
    return;
  g_autofree char *title = entity_title(entry->entity);
  /* Translators: a picture's name, and the reason. */
  g_autofree char *text = g_strdup_printf(_("“%s” can’t be shown: %s"), title, error->message);
  g_signal_emit_by_name(entry->store, "message", text);
}

static void start_decoding(Entry *entry, int largest_side) {
  static const JobWork work = {decode, request_free, (GDestroyNotify)bitmap_free};
  Request request = {entity_ref(entry->entity), largest_side};
  entry->job = prowl_job_new(&work);
  g_signal_connect_swapped(entry->job, "done", G_CALLBACK(on_decoded), entry);
  prowl_job_start(entry->job, g_memdup2(&request, sizeof request));
}

static void tell_limit(ProwlPictureStore *self) {
  if (self->has_told_limit || g_tree_nnodes(self->entries) <= LIMIT_SHOWN_PICTURES)
    return;
  self->has_told_limit = TRUE;
  g_autofree char *text = g_strdup_printf(
      _("The level has more pictures than the %d that are shown"), LIMIT_SHOWN_PICTURES);
  g_signal_emit_by_name(self, "message", text);
}

GArray *prowl_picture_store_list_ready(ProwlPictureStore *self, int largest_side) {
  g_return_val_if_fail(PROWL_IS_PICTURE_STORE(self), NULL);
  GArray *ready = g_array_new(FALSE, FALSE, sizeof(ShownPicture));
  GTreeNode *node = g_tree_node_first(self->entries);
  for (int i = 0; node && i < LIMIT_SHOWN_PICTURES; i++, node = g_tree_node_next(node)) {
    Entry *entry = g_tree_node_value(node);
    if (!entry->job)
      start_decoding(entry, largest_side);
    const Bitmap *bitmap =
        prowl_job_is_running(entry->job) ? NULL : prowl_job_get_result(entry->job);
    if (bitmap)
      g_array_append_vals(ready, &(ShownPicture){(const PictureEntity *)entry->entity, *bitmap}, 1);
  }
  return ready;
}

GArray *prowl_picture_store_list_failed(ProwlPictureStore *self) {
  g_return_val_if_fail(PROWL_IS_PICTURE_STORE(self), NULL);
  GArray *failed = g_array_new(FALSE, FALSE, sizeof(int));
  GTreeNode *node = g_tree_node_first(self->entries);
  for (int i = 0; node; i++, node = g_tree_node_next(node)) {
    const Entry *entry = g_tree_node_value(node);
    if (i >= LIMIT_SHOWN_PICTURES ||
        (entry->job && !prowl_job_is_running(entry->job) && prowl_job_get_error(entry->job)))
      g_array_append_val(failed, entry->slot);
  }
  return failed;
}

/* Says whether the slot holds a picture, or held one. */
static gboolean follow_slot(ProwlPictureStore *self, int slot) {
  const Entity *entity = level_get(prowl_document_get_level(self->document), slot);
  if (!entity || entity->kind != &picture_kind)
    return g_tree_remove(self->entries, GINT_TO_POINTER(slot));
  Entry *entry = g_tree_lookup(self->entries, GINT_TO_POINTER(slot));
  if (!entry || g_strcmp0(image_of(entry->entity), image_of(entity)) != 0) {
    entry = g_memdup2(&(Entry){self, .slot = slot}, sizeof *entry);
    g_tree_insert(self->entries, GINT_TO_POINTER(slot), entry);
  }
  g_autoptr(Entity) earlier = entry->entity;
  entry->entity = entity_ref(entity);
  return TRUE;
}

static void on_slots_changed(ProwlPictureStore *self, const GArray *slots) {
  gboolean has_changed = FALSE;
  for (guint i = 0; i < slots->len; i++)
    has_changed |= follow_slot(self, g_array_index(slots, int, i));
  if (has_changed)
    g_signal_emit_by_name(self, "changed");
}

static int compare_slots(gconstpointer a, gconstpointer b, gpointer data) {
  return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

ProwlPictureStore *prowl_picture_store_new(ProwlDocument *document) {
  ProwlPictureStore *self = g_object_new(PROWL_TYPE_PICTURE_STORE, NULL);
  self->document = g_object_ref(document);
  LEVEL_FOR_EACH (slot, prowl_document_get_level(document), &picture_kind)
    follow_slot(self, slot);
  connect_method(document, "changed", on_slots_changed, self);
  connect_method(document, "previewed", on_slots_changed, self);
  return self;
}

static void finalize(GObject *object) {
  ProwlPictureStore *self = PROWL_PICTURE_STORE(object);
  g_tree_unref(self->entries);
  g_object_unref(self->document);
  G_OBJECT_CLASS(prowl_picture_store_parent_class)->finalize(object);
}

static void prowl_picture_store_class_init(ProwlPictureStoreClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("changed", PROWL_TYPE_PICTURE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_signal_new("message", PROWL_TYPE_PICTURE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void prowl_picture_store_init(ProwlPictureStore *self) {
  self->entries = g_tree_new_full(compare_slots, NULL, NULL, entry_free);
  g_signal_connect(self, "changed", G_CALLBACK(tell_limit), NULL);
}
