#include "app/page/pane.h"

enum { PAGE, SETTINGS, KEEPER, DOCUMENT, EDITOR, CHECKER, PROVER, ESTIMATOR, SESSION, N_SOURCES };
enum { PROP_PAGE = 1 };

typedef struct {
  ProwlPage *page;
  ProwlSession *session;
  GSignalGroup *signals[N_SOURCES];
} ProwlPanePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(ProwlPane, prowl_pane, GTK_TYPE_BOX)

static ProwlPanePrivate *private_of(gpointer pane) {
  return prowl_pane_get_instance_private(pane);
}

ProwlPage *prowl_pane_get_page(gpointer pane) {
  g_return_val_if_fail(PROWL_IS_PANE(pane), NULL);
  return private_of(pane)->page;
}

ProwlEditor *prowl_pane_get_editor(gpointer pane) {
  ProwlPage *page = prowl_pane_get_page(pane);
  return page ? prowl_page_get_editor(page) : NULL;
}

ProwlSession *prowl_pane_get_session(gpointer pane) {
  g_return_val_if_fail(PROWL_IS_PANE(pane), NULL);
  return private_of(pane)->session;
}

void prowl_pane_connect(gpointer pane, GType source, const char *signal, GCallback method) {
  const GType types[] = {[PAGE] = PROWL_TYPE_PAGE,
                         [SETTINGS] = G_TYPE_SETTINGS,
                         [KEEPER] = PROWL_TYPE_DOCUMENT_FILE,
                         [DOCUMENT] = PROWL_TYPE_DOCUMENT,
                         [EDITOR] = PROWL_TYPE_EDITOR,
                         [CHECKER] = PROWL_TYPE_CHECKER,
                         [PROVER] = PROWL_TYPE_PROVER,
                         [ESTIMATOR] = PROWL_TYPE_ESTIMATOR,
                         [SESSION] = PROWL_TYPE_SESSION};
  int index = 0;
  while (index < N_SOURCES && types[index] != source)
    index++;
  g_return_if_fail(PROWL_IS_PANE(pane) && index < N_SOURCES);
  GSignalGroup **group = &private_of(pane)->signals[index];
  if (!*group)
    *group = g_signal_group_new(source);
  g_signal_group_connect_swapped(*group, signal, method, pane);
}

static void set_target(ProwlPane *self, int source, gpointer target) {
  if (private_of(self)->signals[source])
    g_signal_group_set_target(private_of(self)->signals[source], target);
}

/* Says whether it has changed. */
static gboolean bind_session(ProwlPane *self) {
  ProwlPage *page = private_of(self)->page;
  ProwlSession *session = page && prowl_page_is_playing(page) ? prowl_page_get_session(page) : NULL;
  set_target(self, SESSION, session);
  return g_set_object(&private_of(self)->session, session);
}

static void on_page_notify(ProwlPane *self) {
  if (bind_session(self))
    PROWL_PANE_GET_CLASS(self)->session_changed(self);
}

static void bind_page(ProwlPane *self) {
  ProwlPage *page = private_of(self)->page;
  set_target(self, PAGE, page);
  set_target(self, SETTINGS, page ? prowl_page_get_settings(page) : NULL);
  set_target(self, KEEPER, page ? prowl_page_get_document_file(page) : NULL);
  set_target(self, DOCUMENT, page ? prowl_page_get_document(page) : NULL);
  set_target(self, EDITOR, page ? prowl_page_get_editor(page) : NULL);
  set_target(self, CHECKER, page ? prowl_page_get_checker(page) : NULL);
  set_target(self, PROVER, page ? prowl_page_get_prover(page) : NULL);
  set_target(self, ESTIMATOR, page ? prowl_page_get_estimator(page) : NULL);
  bind_session(self);
  PROWL_PANE_GET_CLASS(self)->page_changed(self);
  PROWL_PANE_GET_CLASS(self)->session_changed(self);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_object(value, private_of(object)->page);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  if (g_set_object(&private_of(object)->page, g_value_get_object(value)))
    g_object_notify_by_pspec(object, spec);
}

static void dispose(GObject *object) {
  for (int i = 0; i < N_SOURCES; i++)
    g_clear_object(&private_of(object)->signals[i]);
  g_clear_object(&private_of(object)->session);
  g_clear_object(&private_of(object)->page);
  G_OBJECT_CLASS(prowl_pane_parent_class)->dispose(object);
}

static void do_nothing(ProwlPane *self) {}

static void prowl_pane_class_init(ProwlPaneClass *class) {
  GObjectClass *object = G_OBJECT_CLASS(class);
  object->get_property = get_property;
  object->set_property = set_property;
  object->dispose = dispose;
  class->page_changed = do_nothing;
  class->session_changed = do_nothing;
  g_object_class_install_property(
      object, PROP_PAGE,
      g_param_spec_object("page", NULL, NULL, PROWL_TYPE_PAGE,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
}

static void prowl_pane_init(ProwlPane *self) {
  prowl_pane_connect(self, PROWL_TYPE_PAGE, "notify", G_CALLBACK(on_page_notify));
  /* After the bindings, which pass the page on to the panes inside. */
  g_signal_connect_after(self, "notify::page", G_CALLBACK(bind_page), NULL);
}
