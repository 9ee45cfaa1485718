#include "app/outline/outline-row.h"

#include "app/widgets/widgets.h"

struct _ProwlOutlineRow {
  GtkBox parent_instance;
  GtkButton *fold, *hide, *lock;
  GtkImage *icon;
  GtkLabel *label, *id, *count;
  ProwlOutlineModel *model;
  guint position;
};

G_DEFINE_FINAL_TYPE(ProwlOutlineRow, prowl_outline_row, GTK_TYPE_BOX)

static const Kind *kind_of(ProwlOutlineRow *self) {
  return prowl_outline_model_get_entry(self->model, self->position)->kind;
}

static void toggle(ProwlOutlineRow *self, Filter filter) {
  ProwlEditor *editor = prowl_outline_model_get_editor(self->model);
  prowl_editor_set_filter(editor, kind_of(self), filter,
                          !prowl_editor_has_filter(editor, kind_of(self), filter));
}

static void on_fold(ProwlOutlineRow *self) {
  prowl_outline_model_toggle_fold(self->model, kind_of(self));
}
static void on_hide(ProwlOutlineRow *self) {
  toggle(self, FILTER_HIDDEN);
}
static void on_lock(ProwlOutlineRow *self) {
  toggle(self, FILTER_LOCKED);
}

static void show_filter(GtkButton *button, const Kind *kind, gboolean is_on, const char *icon,
                        const char *format) {
  g_autofree char *title = g_strdup_printf(format, _(kind->plural));
  gtk_button_set_icon_name(button, icon);
  widget_set_title(button, title);
  widget_set_class(button, "idle", !is_on);
}

static void show_heading(ProwlOutlineRow *self, const OutlineEntry *entry) {
  ProwlEditor *editor = prowl_outline_model_get_editor(self->model);
  gboolean is_hidden = prowl_editor_has_filter(editor, entry->kind, FILTER_HIDDEN);
  gboolean is_locked = prowl_editor_has_filter(editor, entry->kind, FILTER_LOCKED);
  g_autofree char *count = g_strdup_printf("%d", entry->count);
  gtk_label_set_text(self->label, _(entry->kind->plural));
  gtk_label_set_text(self->count, count);
  gtk_button_set_icon_name(self->fold, prowl_outline_model_is_folded(self->model, entry->kind)
                                           ? "pan-end-symbolic"
                                           : "pan-down-symbolic");
  show_filter(self->hide, entry->kind, is_hidden,
              is_hidden ? "view-conceal-symbolic" : "view-reveal-symbolic",
              is_hidden ? _("Show %s") : _("Hide %s"));
  show_filter(self->lock, entry->kind, is_locked,
              is_locked ? "changes-prevent-symbolic" : "changes-allow-symbolic",
              is_locked ? _("Unlock %s") : _("Lock %s"));
}

static void refresh(ProwlOutlineRow *self) {
  const OutlineEntry *entry = prowl_outline_model_get_entry(self->model, self->position);
  if (!entry)
    return;
  ProwlEditor *editor = prowl_outline_model_get_editor(self->model);
  const Entity *entity = level_get(prowl_editor_get_level(editor), entry->slot);
  gpointer heading_parts[] = {self->fold, self->count, self->hide, self->lock};
  for (int i = 0; i < COUNT_OF(heading_parts); i++)
    gtk_widget_set_visible(heading_parts[i], !entity);
  gtk_widget_set_visible(GTK_WIDGET(self->icon), entity != NULL);
  widget_set_class(self->label, "heading", !entity);
  widget_set_class(self->label, "dim-label", entity && !prowl_editor_can_pick(editor, entity));
  if (!entity) {
    label_show(self->id, "");
    show_heading(self, entry);
    return;
  }
  g_autofree char *title = entity_title(entity);
  if (!g_str_equal(gtk_label_get_text(self->label), title))
    gtk_label_set_text(self->label, title);
  /* Names may repeat. An entity without one has its id in its title. */
  g_autofree char *id = g_strdup_printf("%d", entity->id);
  label_show(self->id, entity->name ? id : "");
  if (g_strcmp0(gtk_image_get_icon_name(self->icon), entry->kind->icon) != 0)
    gtk_image_set_from_icon_name(self->icon, entry->kind->icon);
}

static void on_moved(ProwlOutlineRow *self, GParamSpec *property, GtkListItem *item) {
  self->position = gtk_list_item_get_position(item);
  if (gtk_list_item_get_item(item))
    refresh(self);
}

void prowl_outline_row_set_up(ProwlOutlineModel *model, GtkListItem *item) {
  g_return_if_fail(PROWL_IS_OUTLINE_MODEL(model));
  ProwlOutlineRow *self = g_object_new(PROWL_TYPE_OUTLINE_ROW, NULL);
  self->model = model;
  self->position = GTK_INVALID_LIST_POSITION;
  gtk_list_item_set_child(item, GTK_WIDGET(self));
  connect_method(item, "notify::position", on_moved, self);
  connect_method(item, "notify::item", on_moved, self);
  connect_method(model, "rows-changed", refresh, self);
}

static void prowl_outline_row_class_init(ProwlOutlineRowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("outline/outline-row"));
  gtk_widget_class_bind_template_child(widget, ProwlOutlineRow, fold);
  gtk_widget_class_bind_template_child(widget, ProwlOutlineRow, hide);
  gtk_widget_class_bind_template_child(widget, ProwlOutlineRow, lock);
  gtk_widget_class_bind_template_child(widget, ProwlOutlineRow, icon);
  gtk_widget_class_bind_template_child(widget, ProwlOutlineRow, label);
  gtk_widget_class_bind_template_child(widget, ProwlOutlineRow, id);
  gtk_widget_class_bind_template_child(widget, ProwlOutlineRow, count);
  gtk_widget_class_bind_template_callback(widget, on_fold);
  gtk_widget_class_bind_template_callback(widget, on_hide);
  gtk_widget_class_bind_template_callback(widget, on_lock);
}

static void prowl_outline_row_init(ProwlOutlineRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
