#include "app/import/import-row.h"

#include "app/widgets/widgets.h"

struct _ProwlImportRow {
  GtkBox parent_instance;
  GtkImage *icon;
  GtkLabel *title, *detail;
  GtkWidget *reset;
  GtkDropDown *kinds;
  GtkStringList *kind_names;

  ProwlImportMapping *mapping;
  guint position;
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE(ProwlImportRow, prowl_import_row, GTK_TYPE_BOX)

static const char *const sort_labels[] = {
    [GROUP_CLASS] = N_("Class"),       [GROUP_NAME] = N_("Name"),          [GROUP_TAG] = N_("Tag"),
    [GROUP_PROPERTY] = N_("Property"), [GROUP_OBJECT_LAYER] = N_("Layer"),
};

static const ImportGroup *group_of(ProwlImportRow *self) {
  const GArray *groups = prowl_import_mapping_get_outcome(self->mapping)->groups;
  return self->position < groups->len ? &g_array_index(groups, ImportGroup, self->position) : NULL;
}

static const Mode *mode_of(ProwlImportRow *self) {
  return prowl_import_mapping_get_outcome(self->mapping)->mode;
}

/* The menu has the topmost kind first, as the outline does, and ends with leaving out. */
static guint menu_place(ProwlImportRow *self, int kind_index) {
  return g_list_model_get_n_items(G_LIST_MODEL(self->kind_names)) - 2 - kind_index;
}

static void refresh(ProwlImportRow *self) {
  const ImportGroup *group = group_of(self);
  if (!group)
    return;
  const char *name = *group->name ? group->name : _("No Name");
  g_autofree char *amount = import_group_amount(group);
  g_autofree char *detail = group->sort == GROUP_TILES
                                ? g_strdup(amount)
                                : g_strdup_printf("%s · %s", _(sort_labels[group->sort]), amount);
  /* Translators: the name of a menu of kinds. %s is a name in a map. */
  g_autofree char *menu_title = g_strdup_printf(_("What “%s” becomes"), name);
  label_show(self->title, name);
  label_show(self->detail, detail);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->title), name);
  widget_set_title(self->kinds, menu_title);
  widget_set_class(self->title, "dim-label", !group->kind);
  widget_set_class(self->icon, "dim-label", !group->kind);
  gtk_image_set_from_icon_name(self->icon,
                               group->kind ? group->kind->icon : "action-unavailable-symbolic");
  gtk_widget_set_visible(self->reset, prowl_import_mapping_has_choice(self->mapping, group->name));
  self->is_refreshing = TRUE;
  gtk_drop_down_set_selected(
      self->kinds,
      menu_place(self, group->kind ? mode_kind_index(mode_of(self), group->kind) : -1));
  self->is_refreshing = FALSE;
}

static void on_kind_selected(ProwlImportRow *self) {
  if (!self->mapping || self->is_refreshing || !group_of(self))
    return;
  int index = (int)menu_place(self, (int)gtk_drop_down_get_selected(self->kinds));
  prowl_import_mapping_choose(self->mapping, group_of(self)->name,
                              index < 0 ? NULL : mode_of(self)->kinds[index]);
}

static void on_reset(ProwlImportRow *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->kinds));
  prowl_import_mapping_forget_choice(self->mapping, group_of(self)->name);
}

static void set_up(ProwlImportMapping *mapping, GtkListItem *item) {
  ProwlImportRow *self = g_object_new(PROWL_TYPE_IMPORT_ROW, NULL);
  const Mode *mode = prowl_import_mapping_get_outcome(mapping)->mode;
  for (int i = mode_count_game_kinds(mode); i-- > 0;)
    gtk_string_list_append(self->kind_names, _(mode->kinds[i]->label));
  gtk_string_list_append(self->kind_names, _("Leave Out"));
  self->mapping = g_object_ref(mapping);
  connect_method(mapping, "converted", refresh, self);
  gtk_list_item_set_child(item, GTK_WIDGET(self));
  gtk_list_item_set_activatable(item, FALSE);
}

static void bind_group(GtkListItemFactory *factory, GtkListItem *item) {
  ProwlImportRow *self = PROWL_IMPORT_ROW(gtk_list_item_get_child(item));
  self->position = gtk_list_item_get_position(item);
  refresh(self);
}

GtkListItemFactory *prowl_import_row_factory_new(ProwlImportMapping *mapping) {
  g_return_val_if_fail(PROWL_IS_IMPORT_MAPPING(mapping), NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  connect_method(factory, "setup", set_up, mapping);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_group), NULL);
  return factory;
}

static void dispose(GObject *object) {
  g_clear_object(&PROWL_IMPORT_ROW(object)->mapping);
  G_OBJECT_CLASS(prowl_import_row_parent_class)->dispose(object);
}

static void prowl_import_row_class_init(ProwlImportRowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("import/import-row"));
  gtk_widget_class_bind_template_child(widget, ProwlImportRow, icon);
  gtk_widget_class_bind_template_child(widget, ProwlImportRow, title);
  gtk_widget_class_bind_template_child(widget, ProwlImportRow, detail);
  gtk_widget_class_bind_template_child(widget, ProwlImportRow, reset);
  gtk_widget_class_bind_template_child(widget, ProwlImportRow, kinds);
  gtk_widget_class_bind_template_child(widget, ProwlImportRow, kind_names);
  gtk_widget_class_bind_template_callback(widget, on_kind_selected);
  gtk_widget_class_bind_template_callback(widget, on_reset);
}

static void prowl_import_row_init(ProwlImportRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
