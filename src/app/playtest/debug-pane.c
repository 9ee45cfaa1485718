#include "app/playtest/debug-pane.h"

#include "app/playtest/event-row.h"
#include "app/widgets/widgets.h"

struct _ProwlDebugPane {
  ProwlPane parent_instance;
  GtkLabel *subject, *state_names, *state_values;
  GtkWidget *advice, *state;
  GtkEditable *search;
  GtkListView *list;

  GtkStringList *lines; /* one for each of the timeline's events */
  GtkFilter *filter;
  ProwlSession *session; /* the pane's, or NULL */
};

G_DEFINE_FINAL_TYPE(ProwlDebugPane, prowl_debug_pane, PROWL_TYPE_PANE)

static char *title_of(ProwlDebugPane *self, gint32 id) {
  const Game *game = prowl_session_get_game(self->session);
  ProwlDocument *document = prowl_editor_get_document(prowl_pane_get_editor(self));
  const Entity *entity =
      level_get(prowl_document_get_level(document), prowl_document_find(document, id));
  if (id == NO_ENTITY)
    return g_strdup(game->name_actor ? "" : _("Level"));
  if (game->name_actor)
    return game->name_actor(prowl_session_get_world(self->session), id);
  return entity ? entity_title(entity) : g_strdup("");
}

static void append_line(ProwlDebugPane *self, const Event *event) {
  g_autofree char *title = title_of(self, event->entity);
  g_autofree char *detail = g_strjoin(*title ? " · " : "", title, event->text, NULL);
  const char *label = _(game_find_event(prowl_session_get_game(self->session), event->name)->label);
  g_strdelimit(detail, "\t", ' ');
  gtk_string_list_take(self->lines, g_strdup_printf("%d\t%s\t%s\t%s\t%d", event->tick, label,
                                                    detail, event->name, event->entity));
}

static guint line_count(ProwlDebugPane *self) {
  return g_list_model_get_n_items(G_LIST_MODEL(self->lines));
}

/* Drops the lines from a tick on, and lists what the record holds from there. */
static void sync_from(ProwlDebugPane *self, int tick) {
  const GArray *events = timeline_events(prowl_session_get_timeline(self->session));
  guint kept = line_count(self);
  while (kept > 0 &&
         (kept > events->len ||
          g_ascii_strtoll(gtk_string_list_get_string(self->lines, kept - 1), NULL, 10) >= tick))
    kept--;
  gtk_string_list_splice(self->lines, kept, line_count(self) - kept, NULL);
  for (guint i = kept; i < events->len; i++)
    append_line(self, &g_array_index(events, Event, i));
}

static void on_event(ProwlDebugPane *self, const Event *event) {
  if (event->tick < timeline_length(prowl_session_get_timeline(self->session)))
    return; /* a replayed event, which has its line */
  sync_from(self, event->tick);
  guint shown = g_list_model_get_n_items(G_LIST_MODEL(gtk_list_view_get_model(self->list)));
  if (shown)
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", shown - 1);
}

static void show_state(ProwlDebugPane *self) {
  if (!self->session)
    return;
  const Selection *selection = prowl_editor_get_selection(prowl_pane_get_editor(self));
  const Game *game = prowl_session_get_game(self->session);
  /* Where actors are not entities, the state is the whole game's. */
  const Entity *entity = selection_count(selection) == 1 && !game->name_actor
                             ? level_get(prowl_editor_get_level(prowl_pane_get_editor(self)),
                                         selection_at(selection, 0))
                             : NULL;
  g_autofree char *title = entity ? entity_title(entity) : g_strdup(_("Live State"));
  g_autofree char *text =
      entity || game->name_actor
          ? game->describe(prowl_session_get_world(self->session), entity ? entity->id : NO_ENTITY)
          : NULL;
  g_auto(GStrv) cells = g_strsplit_set(text ? text : "", "\t\n", -1);
  g_autoptr(GString) names = g_string_new(NULL);
  g_autoptr(GString) values = g_string_new(NULL);
  for (int i = 0; cells[i]; i++)
    g_string_append_printf(i % 2 ? values : names, "%s%s", i > 1 ? "\n" : "", cells[i]);
  label_show(self->subject, title);
  label_show(self->state_names, names->str);
  label_show(self->state_values, values->str);
  gtk_widget_set_visible(self->advice, !text);
  gtk_widget_set_visible(self->state, text != NULL);
}

static void on_moved(ProwlDebugPane *self) {
  if (line_count(self) != timeline_events(prowl_session_get_timeline(self->session))->len)
    sync_from(self, G_MAXINT);
  show_state(self);
}

static void on_activate(ProwlDebugPane *self, guint position) {
  g_autoptr(GtkStringObject) line =
      g_list_model_get_item(G_LIST_MODEL(gtk_list_view_get_model(self->list)), position);
  g_auto(GStrv) parts = g_strsplit(gtk_string_object_get_string(line), "\t", -1);
  prowl_session_set_paused(self->session, TRUE);
  prowl_session_seek(self->session, (int)g_ascii_strtoll(parts[LINE_TICK], NULL, 10));
  if (!prowl_session_get_game(self->session)->name_actor)
    g_signal_emit_by_name(self, "picked", (int)g_ascii_strtoll(parts[LINE_ENTITY], NULL, 10));
}

static gboolean line_matches(gpointer line, gpointer self) {
  return text_matches(gtk_string_object_get_string(line),
                      gtk_editable_get_text(((ProwlDebugPane *)self)->search));
}

static void on_search_changed(ProwlDebugPane *self) {
  gtk_filter_changed(self->filter, GTK_FILTER_CHANGE_DIFFERENT);
}

static void stop_search(ProwlDebugPane *self) {
  gtk_editable_set_text(self->search, "");
  widget_activate_action(self, "win.focus-view");
}

static void session_changed(ProwlPane *pane) {
  ProwlDebugPane *self = PROWL_DEBUG_PANE(pane);
  self->session = prowl_pane_get_session(self);
  if (self->session)
    sync_from(self, 0);
  show_state(self);
}

static void prowl_debug_pane_class_init(ProwlDebugPaneClass *class) {
  g_signal_new("picked", PROWL_TYPE_DEBUG_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_INT);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  PROWL_PANE_CLASS(class)->session_changed = session_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("playtest/debug-pane"));
  gtk_widget_class_bind_template_child(widget, ProwlDebugPane, subject);
  gtk_widget_class_bind_template_child(widget, ProwlDebugPane, state_names);
  gtk_widget_class_bind_template_child(widget, ProwlDebugPane, state_values);
  gtk_widget_class_bind_template_child(widget, ProwlDebugPane, advice);
  gtk_widget_class_bind_template_child(widget, ProwlDebugPane, state);
  gtk_widget_class_bind_template_child(widget, ProwlDebugPane, search);
  gtk_widget_class_bind_template_child(widget, ProwlDebugPane, list);
  gtk_widget_class_bind_template_callback(widget, on_activate);
  gtk_widget_class_bind_template_callback(widget, on_search_changed);
  gtk_widget_class_bind_template_callback(widget, stop_search);
}

static void prowl_debug_pane_init(ProwlDebugPane *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->lines = gtk_string_list_new(NULL);
  self->filter = GTK_FILTER(gtk_custom_filter_new(line_matches, self, NULL));
  g_autoptr(GtkNoSelection) model = gtk_no_selection_new(
      G_LIST_MODEL(gtk_filter_list_model_new(G_LIST_MODEL(self->lines), self->filter)));
  g_autoptr(GtkListItemFactory) factory = prowl_event_row_factory_new();
  g_object_set(self->list, "factory", factory, "model", model, NULL);
  prowl_pane_connect(self, PROWL_TYPE_EDITOR, "selection-changed", G_CALLBACK(show_state));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "event", G_CALLBACK(on_event));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "advanced", G_CALLBACK(on_moved));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "jumped", G_CALLBACK(on_moved));
}
