/* Opening, saving and closing, and the questions that keep work from being lost. */
#include "app/window-private.h"
#include "io/level-file.h"

static const FileType level_to_open = {N_("Open Level"), N_("Prowl Levels"), "*" LEVEL_SUFFIX};
static const FileType level_to_save = {N_("Save Level"), N_("Prowl Levels"), "*" LEVEL_SUFFIX};

static ProwlWindow *find_window_with(ProwlWindow *self, GFile *file) {
  for (GList *item = gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(self)));
       item; item = item->next) {
    ProwlWindow *window = PROWL_IS_WINDOW(item->data) ? item->data : NULL;
    GFile *held = window && window->keeper ? prowl_file_keeper_get_file(window->keeper) : NULL;
    if (held && g_file_equal(held, file))
      return window;
  }
  return NULL;
}

static ProwlWindow *show_or_explain(ProwlWindow *self, ProwlFileKeeper *keeper,
                                    const GError *error) {
  if (keeper)
    return window_show_level(self, keeper);
  gtk_window_present(GTK_WINDOW(self));
  dialog_tell(self, _("Can’t Open the Level"), error ? error->message : "");
  return NULL;
}

ProwlWindow *prowl_window_open(ProwlWindow *self, GFile *file) {
  ProwlWindow *holder = find_window_with(self, file);
  if (holder) {
    gtk_window_present(GTK_WINDOW(holder));
    return holder;
  }
  g_autoptr(GError) error = NULL;
  g_autoptr(ProwlFileKeeper) keeper = prowl_file_keeper_open(file, &error);
  if (keeper)
    recent_files_add(self->settings, file);
  return show_or_explain(self, keeper, error);
}

ProwlWindow *prowl_window_open_template(ProwlWindow *self, const char *name) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Level) level = *name ? level_load_template(name, &error) : level_new(mode_at(0));
  g_autoptr(ProwlFileKeeper) keeper = level ? prowl_file_keeper_new(level) : NULL;
  return show_or_explain(self, keeper, error);
}

static void on_recovery_answered(gpointer window, const char *response, const char *text) {
  ProwlWindow *self = window;
  g_autoptr(GPtrArray) orphans = g_steal_pointer(&self->orphans);
  for (guint i = 0; orphans && i < orphans->len; i++) {
    if (g_str_equal(response, "discard"))
      draft_delete(orphans->pdata[i]);
    if (!g_str_equal(response, "recover"))
      continue;
    g_autoptr(GError) error = NULL;
    g_autoptr(ProwlFileKeeper) keeper = prowl_file_keeper_recover(orphans->pdata[i], &error);
    if (keeper)
      orphans->pdata[i] = NULL;
    show_or_explain(self, keeper, error);
  }
}

void prowl_window_offer_drafts(ProwlWindow *self) {
  self->orphans = draft_claim_orphans();
  g_autoptr(GString) body = g_string_new(
      _("Prowl ended before these levels were saved. Your files are untouched until you save."));
  for (guint i = 0; i < self->orphans->len; i++) {
    GFile *original = draft_get_original(self->orphans->pdata[i]);
    g_autofree char *name =
        original ? g_file_get_parse_name(original) : g_strdup(_("A level that was never saved"));
    g_string_append_printf(body, "%s%s", i ? "\n" : "\n\n", name);
  }
  if (self->orphans->len)
    dialog_ask(self, "recover", body->str, NULL, on_recovery_answered);
}

static void ask_about_file(ProwlWindow *self, const char *id, const char *format,
                           AlertFunc answer) {
  g_autofree char *name = window_level_name(self);
  g_autofree char *body = g_strdup_printf(format, name);
  dialog_ask(self, id, body, NULL, answer);
}

static void on_overwrite_answered(gpointer window, const char *response, const char *text);

static void save_to(ProwlWindow *self, GFile *file, gboolean overwrite) {
  g_autoptr(GError) error = NULL;
  if (file && prowl_file_keeper_save(self->keeper, file, overwrite, &error)) {
    recent_files_add(self->settings, file);
    if (self->closes_after_save)
      gtk_window_destroy(GTK_WINDOW(self));
  } else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    ask_about_file(self, "overwrite",
                   _("Another program has changed “%s” since it was opened. Saving over it would "
                     "lose those changes."),
                   on_overwrite_answered);
  } else {
    self->closes_after_save = FALSE;
    if (error)
      dialog_tell(self, _("Can’t Save the Level"), error->message);
  }
}

static void on_save_file_chosen(gpointer window, GFile *file) {
  save_to(window, file, TRUE);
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
    save_to(self,
            g_str_equal(response, "overwrite") ? prowl_file_keeper_get_file(self->keeper) : NULL,
            TRUE);
}

static void save(ProwlWindow *self) {
  if (prowl_file_keeper_get_file(self->keeper))
    save_to(self, prowl_file_keeper_get_file(self->keeper), FALSE);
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
  if (!self->keeper || !prowl_file_keeper_is_modified(self->keeper))
    return FALSE;
  ask_about_file(self, "unsaved",
                 _("“%s” has changes that are not saved. They will be lost for good."),
                 on_closing_answered);
  return TRUE;
}

static void reload(ProwlWindow *self) {
  g_autoptr(GError) error = NULL;
  prowl_editor_cancel(self->editor);
  if (prowl_file_keeper_reload(self->keeper, &error))
    window_toast(self, _("Reloaded, because the file changed on disk"));
  else
    dialog_tell(self, _("Can’t Reload the Changed File"), error->message);
}

static void on_change_answered(gpointer window, const char *response, const char *text) {
  if (g_str_equal(response, "reload"))
    reload(window);
}

static void on_changed_on_disk(ProwlWindow *self) {
  if (prowl_file_keeper_is_modified(self->keeper))
    ask_about_file(self, "changed",
                   _("Another program has changed “%s”, and so have you. After a reload, Undo "
                     "brings your version back."),
                   on_change_answered);
  else
    reload(self);
}

static void on_draft_failed(ProwlWindow *self, const char *message) {
  dialog_tell(self, _("Can’t Keep a Draft of Unsaved Work"), message);
}

static void on_focus_changed(ProwlWindow *self) {
  if (self->keeper && gtk_window_is_active(GTK_WINDOW(self)))
    prowl_file_keeper_check(self->keeper);
}

void window_watch_file(ProwlWindow *self) {
  connect_method(self->keeper, "changed-on-disk", on_changed_on_disk, self);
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
  GFile *file = g_value_get_object(value);
  g_autofree char *name = g_file_get_basename(file);
  if (g_str_has_suffix(name, LEVEL_SUFFIX))
    prowl_window_open(self, file);
  else
    window_import(self, file);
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
  connect_method(widget_add_controller(self, gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY)),
                 "drop", on_drop, self);
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, COUNT_OF(actions), self);
}
