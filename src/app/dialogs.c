#include "app/dialogs.h"

#include "app/widgets.h"
#include "io/level-file.h"
#include "io/replay-file.h"

typedef struct {
  GtkWindow *window;
  AlertFunc answer;
  char *subject;
} Question;

static void question_free(gpointer data, GClosure *closure) {
  g_free(((Question *)data)->subject);
  g_free(data);
}

/* GTK 4.8 keeps a dangling parent in a dialog whose own button destroyed that parent. */
static void forget_parent(GtkWindow *dialog) {
  gtk_window_set_transient_for(dialog, NULL);
}

static gpointer load_dialog(GtkWindow *window, const char *id) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new();
  g_autoptr(GError) error = NULL;
  gtk_builder_add_objects_from_resource(builder, UI_RESOURCE("alerts"), (const char *[]){id, NULL},
                                        &error);
  g_assert_no_error(error);
  GObject *dialog = gtk_builder_get_object(builder, id);
  g_object_set(dialog, "transient-for", window, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  g_signal_connect_object(window, "destroy", G_CALLBACK(forget_parent), dialog,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return dialog;
}

static void on_response(AdwMessageDialog *dialog, const char *response, Question *question) {
  GtkWidget *field = adw_message_dialog_get_extra_child(dialog);
  g_autofree char *text =
      g_strdup(field ? gtk_editable_get_text(GTK_EDITABLE(field)) : question->subject);
  AlertFunc answer = question->answer;
  question->answer = NULL; /* closing it would answer again */
  if (answer)
    answer(question->window, response, text);
}

void dialog_ask(gpointer window, const char *id, const char *body, const char *subject,
                AlertFunc answer) {
  AdwMessageDialog *dialog = load_dialog(window, id);
  Question *question = g_new(Question, 1);
  *question = (Question){window, answer, g_strdup(subject)};
  adw_message_dialog_set_body(dialog, body);
  g_signal_connect_data(dialog, "response", G_CALLBACK(on_response), question, question_free, 0);
  gtk_window_present(GTK_WINDOW(dialog));
  if (adw_message_dialog_get_extra_child(dialog))
    gtk_widget_grab_focus(adw_message_dialog_get_extra_child(dialog));
}

void dialog_tell(gpointer window, const char *heading, const char *body) {
  AdwMessageDialog *dialog = load_dialog(window, "notice");
  g_autofree char *text = g_utf8_make_valid(body, -1);
  g_object_set(dialog, "heading", heading, "body", text, NULL);
  gtk_window_present(GTK_WINDOW(dialog));
}

void dialog_about(GtkWindow *window) {
  AdwAboutWindow *about = load_dialog(window, "about");
  adw_about_window_set_version(about, PROWL_VERSION);
  gtk_window_present(GTK_WINDOW(about));
}

static void on_chosen(GtkNativeDialog *chooser, int response, FileFunc chosen) {
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;
  GtkWindow *window = gtk_native_dialog_get_transient_for(chooser);
  g_object_unref(chooser);
  if (window)
    chosen(window, file);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *pattern) {
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, name);
  gtk_file_filter_add_pattern(filter, pattern);
  gtk_file_chooser_add_filter(chooser, filter);
}

void dialog_choose_file(gpointer window, FileType type, const char *name, GFile *near,
                        FileFunc chosen) {
  static const char *const titles[][2] = {{N_("Open Level"), N_("Save Level")},
                                          {N_("Open Replay"), N_("Save Replay")}};
  GtkFileChooserNative *native = gtk_file_chooser_native_new(
      _(titles[type][name != NULL]), window,
      name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
  g_autoptr(GFile) folder = near ? g_file_get_parent(near) : NULL;
  if (type == FILE_TYPE_LEVEL)
    add_filter(chooser, _("Prowl Levels"), "*" LEVEL_SUFFIX);
  else
    add_filter(chooser, _("Prowl Replays"), "*" REPLAY_SUFFIX);
  add_filter(chooser, _("All Files"), "*");
  if (folder)
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
  if (name)
    gtk_file_chooser_set_current_name(chooser, name);
  g_signal_connect(native, "response", G_CALLBACK(on_chosen), chosen);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}
