#include "app/problems/problem-model.h"

struct _ProwlProblemModel {
  GObject parent_instance;
  GPtrArray *items; /* NULL until asked for */
};

static GType get_item_type(GListModel *model) {
  return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model) {
  return PROWL_PROBLEM_MODEL(model)->items->len;
}

static gpointer get_item(GListModel *model, guint position) {
  GPtrArray *items = PROWL_PROBLEM_MODEL(model)->items;
  if (position >= items->len)
    return NULL;
  if (!items->pdata[position])
    items->pdata[position] = g_object_new(G_TYPE_OBJECT, NULL);
  return g_object_ref(items->pdata[position]);
}

static void list_model_init(GListModelInterface *interface) {
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(ProwlProblemModel, prowl_problem_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

void prowl_problem_model_set_count(ProwlProblemModel *self, guint count) {
  g_return_if_fail(PROWL_IS_PROBLEM_MODEL(self));
  guint former = self->items->len;
  guint kept = MIN(former, count);
  g_ptr_array_set_size(self->items, (int)count);
  if (count != former)
    g_list_model_items_changed(G_LIST_MODEL(self), kept, former - kept, count - kept);
}

static void release(gpointer item) {
  g_clear_object(&item);
}

static void finalize(GObject *object) {
  g_ptr_array_unref(PROWL_PROBLEM_MODEL(object)->items);
  G_OBJECT_CLASS(prowl_problem_model_parent_class)->finalize(object);
}

static void prowl_problem_model_class_init(ProwlProblemModelClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
}

static void prowl_problem_model_init(ProwlProblemModel *self) {
  self->items = g_ptr_array_new_with_free_func(release);
}
