#include "app/inspector/link-menu.h"

#include "app/widgets/title-menu.h"
#include "app/widgets/widgets.h"

/* Links to more things are picked on the canvas. Each choice costs a widget, so all but the first
 * wait until the pointer or the focus comes to the menu. */
enum { FIRST_CHOICES = 20, MAX_CHOICES = 200 };

struct _ProwlLinkMenu {
  GtkBox parent_instance;
  GtkWidget *menu;
  ProwlEditor *editor;
  GArray *values; /* the id that each item stands for */
  const Kind *kind;
  double linked;
  gboolean is_mixed, is_refreshing, lists_few;
};

G_DEFINE_FINAL_TYPE(ProwlLinkMenu, prowl_link_menu, GTK_TYPE_BOX)

static gboolean is_approached(GtkWidget *menu) {
  return (gtk_widget_get_state_flags(menu) &
          (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_ACTIVE | GTK_STATE_FLAG_FOCUS_WITHIN)) != 0;
}

/* Takes over the title. */
static void add_item(ProwlLinkMenu *self, GPtrArray *titles, double id, char *title) {
  g_array_append_val(self->values, id);
  g_ptr_array_add(titles, title);
}

/* A title that comes more than once is followed by its entity's id. */
static void add_distinct_titles(ProwlLinkMenu *self, const GPtrArray *titles,
                                GStrvBuilder *distinct) {
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) repeated = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < titles->len; i++)
    if (!g_hash_table_add(seen, titles->pdata[i]))
      g_hash_table_add(repeated, titles->pdata[i]);
  for (guint i = 0; i < titles->len; i++) {
    double id = g_array_index(self->values, double, i);
    g_autofree char *numbered = g_hash_table_contains(repeated, titles->pdata[i]) && !isnan(id)
                                    ? g_strdup_printf("%s (%.0f)", (char *)titles->pdata[i], id)
                                    : NULL;
    g_strv_builder_add(distinct, numbered ? numbered : titles->pdata[i]);
  }
}

static int compare_slots(gconstpointer a, gconstpointer b) {
  return *(const int *)a - *(const int *)b;
}

/* The first few that a link to a kind, or to any if NULL, may point at. */
static GArray *list_targets(ProwlEditor *editor, const Kind *wanted, int most) {
  GArray *slots = g_array_new(FALSE, FALSE, sizeof(int));
  for (const Kind *const *kind = prowl_editor_get_level(editor)->mode->kinds; *kind; kind++)
    if (!wanted || kind_is_a(*kind, wanted))
      prowl_editor_list_members(editor, section_of_kind(*kind), most, slots);
  g_array_sort(slots, compare_slots);
  return g_array_set_size(slots, MIN(slots->len, (guint)most));
}

/* Returns the index of the choice to show. */
static guint list_choices(ProwlLinkMenu *self, GStrvBuilder *choices) {
  const Level *level = prowl_editor_get_level(self->editor);
  g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
  guint shown = 0;
  g_array_set_size(self->values, 0);
  add_item(self, titles, NAN, g_strdup(_("None")));
  self->lists_few = !is_approached(self->menu);
  g_autoptr(GArray) targets =
      list_targets(self->editor, self->kind, self->lists_few ? FIRST_CHOICES : MAX_CHOICES);
  for (guint i = 0; i < targets->len; i++) {
    const Entity *entity = level_get(level, g_array_index(targets, int, i));
    if (!entity) /* a drag under way has removed it */
      continue;
    if (entity->id == self->linked)
      shown = self->values->len;
    add_item(self, titles, entity->id, entity_title(entity));
  }
  if (shown == 0 && !isnan(self->linked)) {
    const Entity *target = level_get(
        level, prowl_document_find(prowl_editor_get_document(self->editor), (gint32)self->linked));
    shown = self->values->len;
    add_item(self, titles, self->linked,
             target && (!self->kind || kind_is_a(target->kind, self->kind))
                 ? entity_title(target)
                 : g_strdup_printf(_("Missing (%.0f)"), self->linked));
  }
  add_distinct_titles(self, titles, choices);
  return shown;
}

void prowl_link_menu_show(ProwlLinkMenu *self, const Kind *kind, double id, gboolean is_mixed) {
  g_return_if_fail(PROWL_IS_LINK_MENU(self));
  g_autoptr(GStrvBuilder) titles = g_strv_builder_new();
  self->kind = kind;
  self->linked = is_mixed ? NAN : id;
  self->is_mixed = is_mixed;
  self->is_refreshing = TRUE;
  guint shown = list_choices(self, titles);
  title_menu_show(GTK_DROP_DOWN(self->menu), titles, shown, is_mixed);
  self->is_refreshing = FALSE;
}

static void on_state_changed(ProwlLinkMenu *self) {
  if (self->lists_few && !self->is_refreshing && is_approached(self->menu))
    prowl_link_menu_show(self, self->kind, self->linked, self->is_mixed);
}

static void on_chosen(ProwlLinkMenu *self) {
  guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->menu));
  if (!self->is_refreshing && index < self->values->len)
    g_signal_emit_by_name(self, "chosen", g_array_index(self->values, double, index));
}

static void on_pick(ProwlLinkMenu *self) {
  g_signal_emit_by_name(self, "pick");
}

GtkWidget *prowl_link_menu_new(ProwlEditor *editor, const char *title, const char *help) {
  ProwlLinkMenu *self = g_object_new(PROWL_TYPE_LINK_MENU, "spacing", 4, NULL);
  GtkWidget *pick = small_button_new("prowl-pick-symbolic", _("Pick on the Canvas"));
  self->editor = g_object_ref(editor);
  self->menu = title_menu_new(title);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->menu), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 help, -1);
  connect_method(self->menu, "notify::selected", on_chosen, self);
  connect_method(self->menu, "state-flags-changed", on_state_changed, self);
  connect_method(pick, "clicked", on_pick, self);
  gtk_box_append(GTK_BOX(self), self->menu);
  gtk_box_append(GTK_BOX(self), pick);
  return GTK_WIDGET(self);
}

static void finalize(GObject *object) {
  g_object_unref(PROWL_LINK_MENU(object)->editor);
  g_array_unref(PROWL_LINK_MENU(object)->values);
  G_OBJECT_CLASS(prowl_link_menu_parent_class)->finalize(object);
}

static void prowl_link_menu_class_init(ProwlLinkMenuClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("chosen", PROWL_TYPE_LINK_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_DOUBLE);
  g_signal_new("pick", PROWL_TYPE_LINK_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void prowl_link_menu_init(ProwlLinkMenu *self) {
  self->values = g_array_new(FALSE, FALSE, sizeof(double));
}
