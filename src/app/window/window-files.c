/* The file commands, saving and closing, and the questions that keep work from being lost. */
#include "app/window/window-private.h"
#include "io/level-file.h"
#include "io/portal.h"

static const FileType level_to_open = {N_("Open Level"), N_("Prowl Levels"), "*" LEVEL_SUFFIX};
static const FileType level_to_save = {N_("Save Level"), N_("Prowl Levels"), "*" LEVEL_SUFFIX};

void window_refresh_busy(ProwlWindow *self) {
  gboolean is_busy = self->reader || self->replay_opener ||
                     (self->keeper && prowl_file_keeper_is_saving(self->keeper));
  if (is_busy != self->is_busy)
    (is_busy ? g_application_mark_busy : g_application_unmark_busy)(g_application_get_default());
  self->is_busy = is_busy;
}

static void ask_about_file(ProwlWindow *self, const char *id, const char *format,
                           AlertFunc answer) {
  g_autofree char *name = window_level_name(self);
  g_autofree char *body = g_strdup_printf(format, name);
  dialog_ask(self, id, body, NULL, answer);
}

static void on_overwrite_answered(gpointer window, const char *response, const char *text);

static void on_saved(ProwlWindow *self, const GError *error) {
  if (!error) {
    dialog_withdraw(self, "changed");
    recent_files_add(self->settings, prowl_file_keeper_get_file(self->keeper));
    if (self->closes_after_save)
      gtk_window_close(GTK_WINDOW(self));
  } else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    ask_about_file(self, "overwrite",
                   _("Another program has changed “%s” since it was opened. Saving over it would "
                     "lose those changes."),
                   on_overwrite_answered);
  } else {
    self->closes_after_save = FALSE;
    dialog_tell(self, _("Can’t Save the Level"), error->message);
  }
}

gboolean window_check_output(ProwlWindow *self, GFile *file, const char *heading) {
  g_autoptr(GError) error = NULL;
  for (GList *item = gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(self)));
       item; item = item->next) {
    ProwlFileKeeper *keeper = PROWL_IS_WINDOW(item->data) ? PROWL_WINDOW(item->data)->keeper : NULL;
    if (keeper && !prowl_file_keeper_check_output(keeper, file, &error)) {
      dialog_tell(self, heading, error->message);
      return FALSE;
    }
  }
  return TRUE;
}

static void on_save_file_chosen(gpointer window, GFile *file) {
  ProwlWindow *self = window;
  if (file && (prowl_file_keeper_has_file(self->keeper, file) ||
               window_check_output(self, file, _("Can’t Save the Level"))))
    prowl_file_keeper_save_as(self->keeper, file);
  else
    self->closes_after_save = FALSE;
}

char *window_suggest_name(ProwlWindow *self, const char *suffix) {
  g_autofree char *name = window_level_name(self);
  g_autofree char *stem = prowl_file_keeper_get_file(self->keeper)
                              ? g_strdup(name)
                              : g_utf8_strdown(g_strdelimit(name, " /", '-'), -1);
  if (g_str_has_suffix(stem, LEVEL_SUFFIX))
    stem[strlen(stem) - strlen(LEVEL_SUFFIX)] = '\0';
  return g_strconcat(stem, suffix, NULL);
}

static void save_as(ProwlWindow *self) {
  g_autofree char *name = window_suggest_name(self, LEVEL_SUFFIX);
  dialog_choose_file(self, &level_to_save, name, prowl_file_keeper_get_file(self->keeper),
                     on_save_file_chosen);
}

static void on_overwrite_answered(gpointer window, const char *response, const char *text) {
  ProwlWindow *self = window;
  if (g_str_equal(response, "save-as"))
    save_as(self);
  else
    on_save_file_chosen(
        self, g_str_equal(response, "overwrite") ? prowl_file_keeper_get_file(self->keeper) : NULL);
}

static void save(ProwlWindow *self) {
  GFile *file = prowl_file_keeper_get_file(self->keeper);
  if (file && !portal_has_withdrawn(file))
    prowl_file_keeper_save(self->keeper);
  else
    save_as(self);
}

static void on_closing_answered(gpointer window, const char *response, const char *text) {
  ProwlWindow *self = window;
  self->closes_after_save = g_str_equal(response, "save");
  if (self->closes_after_save) {
    save(self);
  } else if (g_str_equal(response, "discard")) {
    prowl_file_keeper_discard(self->keeper);
    gtk_window_destroy(GTK_WINDOW(self));
  }
}

gboolean window_ask_before_closing(ProwlWindow *self) {
  window_commit_typing(self);
  /* A save may yet fail, or be overtaken by an edit. */
  self->closes_after_save = self->keeper && prowl_file_keeper_is_saving(self->keeper);
  if (self->closes_after_save)
    return TRUE;
  if (!self->keeper || !prowl_file_keeper_is_modified(self->keeper))
    return FALSE;
  ask_about_file(self, "unsaved",
                 _("“%s” has changes that are not saved. They will be lost for good."),
                 on_closing_answered);
  return TRUE;
}

static void on_change_answered(gpointer window, const char *response, const char *text) {
  if (g_str_equal(response, "reload"))
    window_reload(window);
}

void window_offer_reload(ProwlWindow *self) {
  dialog_withdraw(self, _("Can’t Reload the Changed File"));
  if (prowl_file_keeper_is_modified(self->keeper))
    ask_about_file(self, "changed",
                   _("Another program has changed “%s”, and so have you. After a reload, Undo "
                     "brings your version back."),
                   on_change_answered);
  else
    window_reload(self);
}

static void on_draft_failed(ProwlWindow *self, const char *message) {
  dialog_tell(self, _("Can’t Keep a Draft of Unsaved Work"), message);
}

static void on_focus_changed(ProwlWindow *self) {
  if (self->keeper && gtk_window_is_active(GTK_WINDOW(self)))
    prowl_file_keeper_check(self->keeper);
}

void window_watch_file(ProwlWindow *self) {
  connect_method(self->keeper, "state-changed", window_refresh_busy, self);
  connect_method(self->keeper, "saved", on_saved, self);
  connect_method(self->keeper, "changed-on-disk", window_offer_reload, self);
  connect_method(self->keeper, "draft-failed", on_draft_failed, self);
  g_signal_connect(self, "notify::is-active", G_CALLBACK(on_focus_changed), NULL);
}

static void on_open_file_chosen(gpointer window, GFile *file) {
  if (file)
    prowl_window_open(window, file);
}

WINDOW_ACTION(on_open) {
  dialog_choose_file(self, &level_to_open, NULL,
                     self->keeper ? prowl_file_keeper_get_file(self->keeper) : NULL,
                     on_open_file_chosen);
}

WINDOW_ACTION(on_open_recent) {
  g_autoptr(GFile) file = g_file_new_for_uri(target);
  prowl_window_open(self, file);
}

WINDOW_ACTION(on_new_level) {
  prowl_window_open_template(self, target);
}
WINDOW_ACTION(on_save) {
  save(self);
}
WINDOW_ACTION(on_save_as) {
  save_as(self);
}

WINDOW_ACTION(on_import) {
  window_import(self, NULL);
}
WINDOW_ACTION(on_export) {
  window_export(self, FALSE);
}
WINDOW_ACTION(on_export_again) {
  window_export(self, TRUE);
}

static gboolean on_drop(ProwlWindow *self, const GValue *value) {
  g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));
  for (GSList *item = files; item; item = item->next) {
    g_autofree char *name = g_file_get_basename(item->data);
    if (name && g_str_has_suffix(name, LEVEL_SUFFIX))
      prowl_window_open(self, item->data);
    else
      window_import(self, item->data);
  }
  return TRUE;
}

void window_add_file_actions(ProwlWindow *self) {
  static const GActionEntry actions[] = {
      {"new-level", on_new_level, .parameter_type = "s"},
      {"open-recent", on_open_recent, .parameter_type = "s"},
      {"open", .activate = on_open},
      {"save", .activate = on_save},
      {"save-as", .activate = on_save_as},
      {"import", .activate = on_import},
      {"export", .activate = on_export},
      {"export-again", .activate = on_export_again},
  };
  connect_method(
      widget_add_controller(self, gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY)), "drop",
      on_drop, self);
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, COUNT_OF(actions), self);
}
