#include "app/outline/outline-row.h"

#include "app/types/look-icon.h"
#include "app/widgets/tooltip.h"
#include "app/widgets/widgets.h"
#include "model/prefab-copy.h"

struct _ProwlOutlineRow {
  GtkBox parent_instance;
  GtkButton *fold, *hide, *lock;
  GtkImage *icon;
  GtkWidget *look; /* in its place for an instance; made when first needed */
  GtkLabel *label, *detail, *count;
  ProwlOutlineModel *model;
  guint position;
  gboolean is_due; /* to be shown again in the next frame */
};

G_DEFINE_FINAL_TYPE(ProwlOutlineRow, prowl_outline_row, GTK_TYPE_BOX)

static Section section_of(ProwlOutlineRow *self) {
  const OutlineEntry *entry = prowl_outline_model_get_entry(self->model, self->position);
  return entry ? entry->section : (Section){0};
}

static void toggle(ProwlOutlineRow *self, Filter filter) {
  ProwlEditor *editor = prowl_outline_model_get_editor(self->model);
  prowl_editor_set_section_filter(
      editor, section_of(self), filter,
      !prowl_editor_has_section_filter(editor, section_of(self), filter));
}

static void on_fold(ProwlOutlineRow *self) {
  prowl_outline_model_toggle_fold(self->model, section_of(self));
}
static void on_hide(ProwlOutlineRow *self) {
  toggle(self, FILTER_HIDDEN);
}
static void on_lock(ProwlOutlineRow *self) {
  toggle(self, FILTER_LOCKED);
}

static void show_icon(GtkButton *button, const char *icon) {
  if (g_strcmp0(gtk_button_get_icon_name(button), icon) != 0)
    gtk_button_set_icon_name(button, icon);
}

static void show_filter(GtkButton *button, const char *name, gboolean is_on, const char *icon,
                        const char *format) {
  g_autofree char *title = g_strdup_printf(format, name);
  show_icon(button, icon);
  if (g_strcmp0(tooltip_get(button), title) != 0)
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   -1);
  tooltip_set(button, title);
  widget_set_class(button, "idle", !is_on);
}

static void show_heading(ProwlOutlineRow *self, const OutlineEntry *entry) {
  ProwlEditor *editor = prowl_outline_model_get_editor(self->model);
  gboolean is_hidden = prowl_editor_has_section_filter(editor, entry->section, FILTER_HIDDEN);
  gboolean is_locked = prowl_editor_has_section_filter(editor, entry->section, FILTER_LOCKED);
  g_autofree char *title = section_title(entry->section, prowl_editor_get_level(editor));
  g_autofree char *count = g_strdup_printf("%d", entry->count);
  label_show(self->label, title);
  label_show(self->count, count);
  label_show(self->detail, "");
  show_icon(self->fold, prowl_outline_model_is_folded(self->model, entry->section)
                            ? "pan-end-symbolic"
                            : "pan-down-symbolic");
  show_filter(self->hide, title, is_hidden,
              is_hidden ? "view-conceal-symbolic" : "view-reveal-symbolic",
              is_hidden ? _("Show %s") : _("Hide %s"));
  show_filter(self->lock, title, is_locked,
              is_locked ? "changes-prevent-symbolic" : "changes-allow-symbolic",
              is_locked ? _("Unlock %s") : _("Lock %s"));
}

static double to_tenths(double metres) {
  return round(metres * 10) / 10 + 0.0;
}

static char *describe_shape(const Entity *entity) {
  Vec2 size = box_size(entity_frame(entity));
  if (entity->kind->shape == SHAPE_POLYGON)
    return g_strdup_printf(_("%g × %g m"), to_tenths(size.x), to_tenths(size.y));
  if (entity->kind->shape != SHAPE_LINE)
    return g_strdup("");
  double length = 0;
  for (int i = 0; i < entity_edge_count(entity); i++)
    length += vec2_distance(polygon_edge(entity->points, i).a, polygon_edge(entity->points, i).b);
  return g_strdup_printf(_("%g m"), to_tenths(length));
}

/* What tells an entity from others of its kind: where it leads, or else its room or its size. */
static char *describe(ProwlEditor *editor, const Entity *entity, Section section) {
  const Level *level = prowl_editor_get_level(editor);
  if (entity_as_copy(entity) && entity_as_copy(entity)->prefab)
    return g_strdup(entity_as_copy(entity)->prefab);
  if (entity->type_name)
    return g_strdup(entity->type_name);
  /* Names may repeat. An entity without one has its id in its title. */
  if (entity->name)
    return g_strdup_printf("%d", entity->id);
  int room = entity->kind == prowl_editor_get_editing(editor)->room_kind
                 ? NO_SLOT
                 : section_room(prowl_editor_find_section(editor, entity, SECTION_ROOM));
  if (room == NO_SLOT)
    return describe_shape(entity);
  gboolean is_way = entity->kind->is_in_wall || entity->kind->is_open;
  const Entity *beyond =
      is_way ? level_get(level, prowl_editor_find_room_beyond(editor, entity, room)) : NULL;
  g_autofree char *here = entity_title(level_get(level, room));
  g_autofree char *there = beyond ? entity_title(beyond) : NULL;
  if (section.type != SECTION_ROOM)
    return there ? g_strdup_printf("%s – %s", here, there) : g_steal_pointer(&here);
  /* Translators: the room that a door or an opening leads to. */
  return there ? g_strdup_printf(_("to %s"), there) : describe_shape(entity);
}

static void show_look(ProwlOutlineRow *self, const Mode *mode, const Entity *entity) {
  gboolean has_look = entity && entity->traits;
  if (has_look && !self->look) {
    self->look = prowl_look_icon_new(mode, entity, 16);
    g_object_set(self->look, "margin-start", gtk_widget_get_margin_start(GTK_WIDGET(self->icon)),
                 "margin-end", gtk_widget_get_margin_end(GTK_WIDGET(self->icon)), NULL);
    gtk_box_insert_child_after(GTK_BOX(self), self->look, GTK_WIDGET(self->icon));
  }
  if (has_look)
    prowl_look_icon_show(PROWL_LOOK_ICON(self->look), mode, entity);
  if (self->look)
    gtk_widget_set_visible(self->look, has_look);
  gtk_widget_set_visible(GTK_WIDGET(self->icon), entity && !has_look);
}

static void show_entry(ProwlOutlineRow *self) {
  const OutlineEntry *entry = prowl_outline_model_get_entry(self->model, self->position);
  if (!entry)
    return;
  ProwlEditor *editor = prowl_outline_model_get_editor(self->model);
  const Entity *entity = level_get(prowl_editor_get_level(editor), entry->slot);
  if (!entity && entry->slot != NO_SLOT) /* its row is about to go */
    return;
  gpointer heading_parts[] = {self->fold, self->count, self->hide, self->lock};
  for (int i = 0; i < COUNT_OF(heading_parts); i++)
    gtk_widget_set_visible(heading_parts[i], !entity);
  show_look(self, prowl_editor_get_level(editor)->mode, entity);
  widget_set_class(self->label, "heading", !entity);
  widget_set_class(self->label, "dim-label", entity && !prowl_editor_can_pick(editor, entity));
  if (!entity) {
    show_heading(self, entry);
    return;
  }
  g_autofree char *title = entity_title(entity);
  g_autofree char *detail = describe(editor, entity, entry->section);
  label_show(self->label, title);
  label_show(self->detail, detail);
  if (g_strcmp0(gtk_image_get_icon_name(self->icon), entity->kind->icon) != 0)
    gtk_image_set_from_icon_name(self->icon, entity->kind->icon);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  PROWL_OUTLINE_ROW(widget)->is_due = FALSE;
  show_entry(PROWL_OUTLINE_ROW(widget));
  return G_SOURCE_REMOVE;
}

/* One edit may move a row many times, so it follows once in a frame. A list keeps some 200 rows and
 * maps those in view; the others catch up when they are mapped. */
static void refresh(ProwlOutlineRow *self) {
  if (self->is_due || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  self->is_due = TRUE;
  gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

static void on_moved(ProwlOutlineRow *self, GParamSpec *property, GtkListItem *item) {
  self->position = gtk_list_item_get_position(item);
  if (gtk_list_item_get_item(item))
    refresh(self);
}

/* A screen reader may ask about a row that the keyboard has reached before it scrolls into view. */
static void on_selected(ProwlOutlineRow *self, GParamSpec *property, GtkListItem *item) {
  if (gtk_list_item_get_selected(item) && !gtk_widget_get_mapped(GTK_WIDGET(self)))
    show_entry(self);
}

ProwlOutlineRow *prowl_outline_row_new(ProwlOutlineModel *model) {
  g_return_val_if_fail(PROWL_IS_OUTLINE_MODEL(model), NULL);
  ProwlOutlineRow *self = g_object_new(PROWL_TYPE_OUTLINE_ROW, NULL);
  self->model = model;
  self->position = GTK_INVALID_LIST_POSITION;
  g_signal_connect(self, "map", G_CALLBACK(show_entry), NULL);
  connect_method(model, "rows-changed", refresh, self);
  return self;
}

void prowl_outline_row_attach(ProwlOutlineRow *self, GtkListItem *item) {
  g_return_if_fail(PROWL_IS_OUTLINE_ROW(self));
  gtk_list_item_set_child(item, GTK_WIDGET(self));
  connect_method(item, "notify::position", on_moved, self);
  connect_method(item, "notify::item", on_moved, self);
  connect_method(item, "notify::selected", on_selected, self);
}

void prowl_outline_row_detach(ProwlOutlineRow *self, GtkListItem *item) {
  g_return_if_fail(PROWL_IS_OUTLINE_ROW(self));
  self->position = GTK_INVALID_LIST_POSITION;
  g_signal_handlers_disconnect_by_data(item, self);
  gtk_list_item_set_child(item, NULL);
}

guint prowl_outline_row_get_position(ProwlOutlineRow *self) {
  g_return_val_if_fail(PROWL_IS_OUTLINE_ROW(self), GTK_INVALID_LIST_POSITION);
  return self->position;
}

static void prowl_outline_row_class_init(ProwlOutlineRowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("outline/outline-row"));
  gtk_widget_class_bind_template_child(widget, ProwlOutlineRow, fold);
  gtk_widget_class_bind_template_child(widget, ProwlOutlineRow, hide);
  gtk_widget_class_bind_template_child(widget, ProwlOutlineRow, lock);
  gtk_widget_class_bind_template_child(widget, ProwlOutlineRow, icon);
  gtk_widget_class_bind_template_child(widget, ProwlOutlineRow, label);
  gtk_widget_class_bind_template_child(widget, ProwlOutlineRow, detail);
  gtk_widget_class_bind_template_child(widget, ProwlOutlineRow, count);
  gtk_widget_class_bind_template_callback(widget, on_fold);
  gtk_widget_class_bind_template_callback(widget, on_hide);
  gtk_widget_class_bind_template_callback(widget, on_lock);
}

static void prowl_outline_row_init(ProwlOutlineRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
