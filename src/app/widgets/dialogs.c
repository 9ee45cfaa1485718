#include "app/widgets/dialogs.h"

#include "app/widgets/widgets.h"
#include "io/portal.h"

/* Dialogs inside the window exist from 1.5, but keeping keys from the window's own shortcuts takes
 * GTK 4.18, which 1.7 has. */
#if ADW_CHECK_VERSION(1, 7, 0)

/* The newer classes have the same properties, so one file describes both. */
static void name_classes(GString *description) {
  g_string_replace(description, "AdwMessageDialog", "AdwAlertDialog", 0);
  g_string_replace(description, "AdwAboutWindow", "AdwAboutDialog", 0);
}

static void present(gpointer dialog, GtkWindow *window) {
  adw_dialog_present(dialog, GTK_WIDGET(window));
}

static void dismiss(gpointer dialog) {
  adw_dialog_force_close(dialog);
}

#else

static void name_classes(GString *description) {}

/* GTK 4.8 keeps a dangling parent in a dialog whose own button destroyed that parent. */
static void forget_parent(GtkWindow *dialog) {
  gtk_window_set_transient_for(dialog, NULL);
}

static void present(gpointer dialog, GtkWindow *window) {
  g_object_set(dialog, "transient-for", window, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  g_signal_connect_object(window, "destroy", G_CALLBACK(forget_parent), dialog,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_window_present(dialog);
}

static void dismiss(gpointer dialog) {
  gtk_window_destroy(dialog);
}

#endif

static GObject *load_dialog(const char *id) {
  g_autoptr(GBytes) bytes = g_resources_lookup_data(UI_RESOURCE("widgets/alerts"), 0, NULL);
  g_autoptr(GString) description = g_string_new(g_bytes_get_data(bytes, NULL));
  g_autoptr(GtkBuilder) builder = gtk_builder_new();
  g_autoptr(GError) error = NULL;
  name_classes(description);
  gtk_builder_add_objects_from_string(builder, description->str, -1, (const char *[]){id, NULL},
                                      &error);
  g_assert_no_error(error);
  return g_object_ref(gtk_builder_get_object(builder, id));
}

typedef struct {
  char *name; /* a question's id, or a notice's heading */
  char *body, *subject;
  AlertFunc answer; /* NULL for a notice */
  gpointer data;
  GObject *dialog; /* while it shows */
} Alert;

static void alert_free(gpointer data) {
  g_autofree Alert *alert = data;
  g_free(alert->name);
  g_free(alert->body);
  g_free(alert->subject);
}

/* A window shows only the first of its alerts, and the others wait their turn. */
static GPtrArray *alerts_of(gpointer window) {
  static const char key[] = "prowl-alerts";
  if (!g_object_get_data(window, key))
    g_object_set_data_full(window, key, g_ptr_array_new_with_free_func(alert_free),
                           (GDestroyNotify)g_ptr_array_unref);
  return g_object_get_data(window, key);
}

static Alert *find_alert(gpointer window, const char *name, gpointer data) {
  const GPtrArray *alerts = alerts_of(window);
  for (guint i = 0; i < alerts->len; i++)
    if (g_str_equal(((Alert *)alerts->pdata[i])->name, name) &&
        ((Alert *)alerts->pdata[i])->data == data)
      return alerts->pdata[i];
  return NULL;
}

static GtkWidget *field_of(GObject *dialog) {
  g_autoptr(GtkWidget) field = NULL;
  g_object_get(dialog, "extra-child", &field, NULL);
  return field; /* the dialog holds it too */
}

static void show_first_alert(gpointer window);

static void on_response(gpointer window, const char *response, GObject *dialog) {
  g_signal_handlers_disconnect_by_func(dialog, on_response,
                                       window); /* closing would answer again */
  Alert *alert = g_ptr_array_steal_index(alerts_of(window), 0);
  g_autofree char *text = g_strdup(
      field_of(dialog) ? gtk_editable_get_text(GTK_EDITABLE(field_of(dialog))) : alert->subject);
  g_object_add_weak_pointer(window, &window); /* the answer may close it */
  if (alert->answer)
    alert->answer(alert->data, response, text);
  alert_free(alert);
  if (window && gtk_widget_get_visible(window))
    show_first_alert(window);
  g_clear_weak_pointer(&window);
}

static void show_first_alert(gpointer window) {
  Alert *alert = alerts_of(window)->len ? alerts_of(window)->pdata[0] : NULL;
  if (!alert || alert->dialog)
    return;
  g_autoptr(GObject) dialog = load_dialog(alert->answer ? alert->name : "notice");
  alert->dialog = dialog;
  if (!alert->answer)
    g_object_set(dialog, "heading", alert->name, NULL);
  g_object_set(dialog, "body", alert->body, NULL);
  if (field_of(dialog) && alert->subject)
    gtk_editable_set_text(GTK_EDITABLE(field_of(dialog)), alert->subject);
  connect_method(dialog, "response", on_response, window);
  present(dialog, window);
  if (field_of(dialog))
    gtk_widget_grab_focus(field_of(dialog));
}

static void add_alert(gpointer window, Alert alert) {
  g_ptr_array_add(alerts_of(window), g_memdup2(&alert, sizeof alert));
  show_first_alert(window);
}

void dialog_ask(gpointer window, const char *id, const char *body, const char *subject,
                AlertFunc answer, gpointer data) {
  if (!find_alert(window, id, data))
    add_alert(window, (Alert){.name = g_strdup(id),
                              .body = g_strdup(body),
                              .subject = g_strdup(subject),
                              .answer = answer,
                              .data = data});
}

void dialog_show_notice(gpointer window, const char *heading, const char *body) {
  const Alert *existing = find_alert(window, heading, NULL);
  g_autofree char *text = g_utf8_make_valid(body, -1);
  if (!existing || !g_str_equal(existing->body, text))
    add_alert(window, (Alert){.name = g_strdup(heading), .body = g_steal_pointer(&text)});
}

void dialog_withdraw(gpointer window, const char *name, gpointer data) {
  Alert *alert = find_alert(window, name, data);
  if (!alert)
    return;
  if (alert->dialog) {
    g_signal_handlers_disconnect_by_func(alert->dialog, on_response, window);
    dismiss(alert->dialog);
  }
  g_ptr_array_remove(alerts_of(window), alert);
  show_first_alert(window);
}

/* The data that a window's file choosers answer to, each with a GCancellable. */
static GHashTable *askers_of(gpointer window) {
  static const char key[] = "prowl-askers";
  if (!g_object_get_data(window, key))
    g_object_set_data_full(window, key, g_hash_table_new_full(NULL, NULL, NULL, g_object_unref),
                           (GDestroyNotify)g_hash_table_unref);
  return g_object_get_data(window, key);
}

static GCancellable *add_asker(gpointer window, gpointer data) {
  GCancellable *is_gone = g_cancellable_new();
  g_hash_table_insert(askers_of(window), data, g_object_ref(is_gone));
  return is_gone;
}

void dialog_forget(gpointer window, gpointer data) {
  g_cancellable_cancel(g_hash_table_lookup(askers_of(window), data));
  g_hash_table_remove(askers_of(window), data);
  for (guint i = alerts_of(window)->len; i-- > 0;) {
    const Alert *alert = alerts_of(window)->pdata[i];
    if (alert->data == data)
      dialog_withdraw(window, alert->name, data);
  }
}

void dialog_about(GtkWindow *window) {
  g_autoptr(GObject) about = load_dialog("about");
  g_object_set(about, "version", PROWL_VERSION, NULL);
  present(about, window);
}

GtkWidget *keys_label_new(const char *accelerator) {
#if ADW_CHECK_VERSION(1, 8, 0)
  GtkWidget *label = adw_shortcut_label_new(accelerator);
#else
  GtkWidget *label = gtk_shortcut_label_new(accelerator);
#endif
  gtk_widget_set_valign(label, GTK_ALIGN_CENTER);
  return label;
}

static void add_filter(GListStore *filters, const char *name, const char *patterns) {
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  g_auto(GStrv) each = g_strsplit(patterns, " ", -1);
  gtk_file_filter_set_name(filter, name);
  for (char **pattern = each; *pattern; pattern++)
    gtk_file_filter_add_pattern(filter, *pattern);
  g_list_store_append(filters, filter);
}

typedef struct {
  GtkFileChooserAction action;
  const char *title;
  GListModel *filters;
  const char *name;
  GFile *folder;
  FileFunc chosen;
  gpointer data;
} FileRequest;

#if GTK_CHECK_VERSION(4, 10, 0)

static const struct {
  void (*start)(GtkFileDialog *, GtkWindow *, GCancellable *, GAsyncReadyCallback, gpointer);
  GFile *(*finish)(GtkFileDialog *, GAsyncResult *, GError **);
} calls[] = {
    [GTK_FILE_CHOOSER_ACTION_OPEN] = {gtk_file_dialog_open, gtk_file_dialog_open_finish},
    [GTK_FILE_CHOOSER_ACTION_SAVE] = {gtk_file_dialog_save, gtk_file_dialog_save_finish},
    [GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER] = {gtk_file_dialog_select_folder,
                                               gtk_file_dialog_select_folder_finish},
};

typedef struct {
  FileFunc chosen;
  gpointer data;
  GtkFileChooserAction action;
  GCancellable *window_closed;
} FileChoice;

static void on_chosen(GObject *chooser, GAsyncResult *result, gpointer data) {
  g_autofree FileChoice *choice = data;
  g_autoptr(GCancellable) window_closed = choice->window_closed;
  g_autoptr(GFile) file = calls[choice->action].finish(GTK_FILE_DIALOG(chooser), result, NULL);
  if (!g_cancellable_is_cancelled(window_closed))
    choice->chosen(choice->data, file);
}

static void show_chooser(GtkWindow *window, const FileRequest *request) {
  g_autoptr(GtkFileDialog) chooser =
      g_object_new(GTK_TYPE_FILE_DIALOG, "title", request->title, "filters", request->filters,
                   "initial-folder", request->folder, "initial-name", request->name, NULL);
  FileChoice *choice = g_new(FileChoice, 1);
  *choice = (FileChoice){.chosen = request->chosen,
                         .data = request->data,
                         .action = request->action,
                         .window_closed = add_asker(window, request->data)};
  connect_method(window, "unrealize", g_cancellable_cancel, choice->window_closed);
  calls[request->action].start(chooser, window, choice->window_closed, on_chosen, choice);
}

#else

static void on_chosen(GtkNativeDialog *chooser, int response, FileFunc chosen) {
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;
  GtkWindow *window = gtk_native_dialog_get_transient_for(chooser);
  gpointer data = g_object_get_data(G_OBJECT(chooser), "prowl-data");
  gboolean is_wanted =
      !g_cancellable_is_cancelled(g_object_get_data(G_OBJECT(chooser), "prowl-is-gone"));
  g_object_unref(chooser);
  if (window && is_wanted)
    chosen(data, file);
}

static void show_chooser(GtkWindow *window, const FileRequest *request) {
  GtkFileChooserNative *native =
      gtk_file_chooser_native_new(request->title, window, request->action, NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
  for (guint i = 0; request->filters && i < g_list_model_get_n_items(request->filters); i++) {
    g_autoptr(GtkFileFilter) filter = g_list_model_get_item(request->filters, i);
    gtk_file_chooser_add_filter(chooser, filter);
  }
  if (request->folder)
    gtk_file_chooser_set_current_folder(chooser, request->folder, NULL);
  if (request->name)
    gtk_file_chooser_set_current_name(chooser, request->name);
  g_object_set_data(G_OBJECT(native), "prowl-data", request->data);
  g_object_set_data_full(G_OBJECT(native), "prowl-is-gone", add_asker(window, request->data),
                         g_object_unref);
  g_signal_connect(native, "response", G_CALLBACK(on_chosen), request->chosen);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}

#endif

void dialog_choose_file(gpointer window, const FileType *type, const char *name, GFile *near,
                        FileFunc chosen, gpointer data) {
  g_autoptr(GFile) folder = near ? portal_find_folder(near) : NULL;
  g_autoptr(GListStore) filters = g_list_store_new(GTK_TYPE_FILE_FILTER);
  add_filter(filters, _(type->label), type->patterns);
  add_filter(filters, _("All Files"), "*");
  FileRequest request = {.action =
                             name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
                         .title = _(type->title),
                         .filters = G_LIST_MODEL(filters),
                         .name = name,
                         .folder = folder,
                         .chosen = chosen,
                         .data = data};
  show_chooser(window, &request);
}

void dialog_choose_folder(gpointer window, const char *title, GFile *near, FileFunc chosen,
                          gpointer data) {
  g_autoptr(GFile) folder = near ? portal_find_folder(near) : NULL;
  FileRequest request = {.action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                         .title = title,
                         .folder = folder,
                         .chosen = chosen,
                         .data = data};
  show_chooser(window, &request);
}
