#include "app/types/look-icon.h"

#include "app/playtest/tags.h"
#include "app/widgets/widgets.h"
#include "formats/map-image/sheet-painter.h"
#include "model/drawing.h"

/* Round a sample, in its own units. */
#define SAMPLE_SIDE 22.0

struct _ProwlLookIcon {
  GtkWidget parent_instance;
  const Mode *mode;
  Entity *entity;
};

G_DEFINE_FINAL_TYPE(ProwlLookIcon, prowl_look_icon, GTK_TYPE_WIDGET)

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  ProwlLookIcon *self = PROWL_LOOK_ICON(widget);
  Vec2 size = vec2(gtk_widget_get_width(widget), gtk_widget_get_height(widget));
  double scale = real_min(size.x, size.y) / SAMPLE_SIDE;
  if (!self->entity || scale <= 0)
    return;
  g_autoptr(Level) level = level_new(self->mode);
  Sheet sheet = {.cairo = gtk_snapshot_append_cairo(
                     snapshot, &GRAPHENE_RECT_INIT(-3, -3, (float)size.x + 6, (float)size.y + 6))};
  SheetPainter painter = sheet_painter_new(&sheet, vec2_scale(size, 0.5), scale, 0.9 * scale);
  cairo_set_line_cap(sheet.cairo, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(sheet.cairo, CAIRO_LINE_JOIN_ROUND);
  drawing_add_look(&(Drawing){.painter = &painter.painter,
                              .palette = current_palette(),
                              .level = level,
                              .shows_light = TRUE},
                   self->entity);
  cairo_destroy(sheet.cairo);
}

void prowl_look_icon_show(ProwlLookIcon *self, const Mode *mode, const Entity *entity) {
  g_return_if_fail(PROWL_IS_LOOK_ICON(self));
  g_autoptr(Entity) former = self->entity;
  self->mode = mode;
  self->entity = entity_ref(entity);
  if (!former || former->traits != entity->traits || former->kind != entity->kind)
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

GtkWidget *prowl_look_icon_new(const Mode *mode, const Entity *entity, int side) {
  ProwlLookIcon *self =
      g_object_new(PROWL_TYPE_LOOK_ICON, "width-request", side, "height-request", side, "halign",
                   GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  prowl_look_icon_show(self, mode, entity);
  return GTK_WIDGET(self);
}

static void finalize(GObject *object) {
  entity_unref(PROWL_LOOK_ICON(object)->entity);
  G_OBJECT_CLASS(prowl_look_icon_parent_class)->finalize(object);
}

static void prowl_look_icon_class_init(ProwlLookIconClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  GTK_WIDGET_CLASS(class)->snapshot = snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void prowl_look_icon_init(ProwlLookIcon *self) {
  connect_method(adw_style_manager_get_default(), "notify", gtk_widget_queue_draw, self);
}
