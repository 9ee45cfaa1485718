#include "app/canvas/watch-strip.h"

#include "app/playtest/tags.h"
#include "app/widgets/widgets.h"
#include "sim/world.h"

enum { BAR_MARGIN = 3, TITLE_GAP = 8 };

struct _ProwlWatchStrip {
  GtkWidget parent_instance;
  GtkRange *scale;
  const Watch *watch;
};

G_DEFINE_FINAL_TYPE(ProwlWatchStrip, prowl_watch_strip, GTK_TYPE_WIDGET)

/* Where the scale's seconds lie across the strip. Right to left, `per_second` is negative. */
typedef struct {
  double origin, per_second;
} TimeAxis;

static TimeAxis axis_of(ProwlWatchStrip *self) {
  GdkRectangle trough;
  graphene_point_t start;
  gtk_range_get_range_rect(self->scale, &trough);
  if (!gtk_widget_compute_point(GTK_WIDGET(self->scale), GTK_WIDGET(self),
                                &GRAPHENE_POINT_INIT((float)trough.x, 0), &start))
    return (TimeAxis){0, 1};
  double per_second =
      MAX(trough.width, 1) / gtk_adjustment_get_upper(gtk_range_get_adjustment(self->scale));
  return gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL
             ? (TimeAxis){(double)start.x + trough.width, -per_second}
             : (TimeAxis){start.x, per_second};
}

/* Several watchers have a row for all of them first. */
static int count_rows(const ProwlWatchStrip *self) {
  int watchers = self->watch ? (int)self->watch->watchers->len : 0;
  return watchers + (watchers > 1);
}

static int least_row_height(GtkWidget *widget) {
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, "");
  int height = 0;
  pango_layout_get_pixel_size(layout, NULL, &height);
  return height + 2;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL
                            ? count_rows(PROWL_WATCH_STRIP(widget)) * least_row_height(widget)
                            : 0;
}

static void fill(GtkSnapshot *snapshot, Colour colour, double x, double y, double width,
                 double height) {
  GdkRGBA rgba = colour_to_rgba(colour);
  graphene_rect_t bounds;
  graphene_rect_init(&bounds, (float)x, (float)y, (float)width, (float)height);
  gtk_snapshot_append_color(snapshot, &rgba, &bounds);
}

static void draw_spell(GtkSnapshot *snapshot, TimeAxis axis, Spell spell, int height,
                       Colour colour) {
  double per_tick = axis.per_second / TICKS_PER_SECOND;
  double width = (spell.end - spell.start) * per_tick;
  if (spell.end > spell.start) /* a glimpse must show too */
    fill(snapshot, colour, axis.origin + spell.start * per_tick, BAR_MARGIN,
         copysign(real_max(fabs(width), 1), width), height - 2 * BAR_MARGIN);
}

static void draw_title(ProwlWatchStrip *self, GtkSnapshot *snapshot, TimeAxis axis,
                       const char *title, int height) {
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), title);
  GdkRGBA ink = colour_to_rgba(current_palette()->ink);
  gboolean is_left = axis.per_second > 0;
  double room =
      (is_left ? axis.origin : gtk_widget_get_width(GTK_WIDGET(self)) - axis.origin) - TITLE_GAP;
  pango_layout_set_width(layout, (int)real_max(room, 1) * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  float top = (float)(height - least_row_height(GTK_WIDGET(self))) / 2 + 1;
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot,
                         &GRAPHENE_POINT_INIT(is_left ? 0 : (float)axis.origin + TITLE_GAP, top));
  gtk_snapshot_append_layout(snapshot, layout, &ink);
  gtk_snapshot_restore(snapshot);
}

static void draw_row(ProwlWatchStrip *self, GtkSnapshot *snapshot, TimeAxis axis, int row,
                     int height) {
  const Palette *palette = current_palette();
  const Watch *watch = self->watch;
  int index = row - (watch->watchers->len > 1);
  const Watcher *watcher = index < 0 ? NULL : watch->watchers->pdata[index];
  const GArray *spells = watcher ? watcher->spells : watch->spells;
  draw_title(self, snapshot, axis, watcher ? watcher->title : _("Any Watcher"), height);
  draw_spell(snapshot, axis, (Spell){0, watch->ticks}, height, colour_fade(palette->ink, 0.1));
  for (guint i = 0; i < spells->len; i++)
    draw_spell(snapshot, axis, g_array_index(spells, Spell, i), height, palette->red);
  if (row > 0)
    return;
  /* The gap is a thinner bar, so that colour is not all that tells it from a spell. */
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(0, BAR_MARGIN));
  draw_spell(snapshot, axis, watch_longest_gap(watch), height - 2 * BAR_MARGIN, palette->green);
  gtk_snapshot_restore(snapshot);
}

static void draw(GtkWidget *widget, GtkSnapshot *snapshot) {
  ProwlWatchStrip *self = PROWL_WATCH_STRIP(widget);
  TimeAxis axis = axis_of(self);
  int least = least_row_height(widget);
  int height =
      CLAMP(gtk_widget_get_height(widget) / MAX(count_rows(self), 1), least, 3 * least / 2);
  gtk_snapshot_save(snapshot);
  for (int row = 0; row < count_rows(self); row++) {
    draw_row(self, snapshot, axis, row, height);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(0, (float)height));
  }
  gtk_snapshot_restore(snapshot);
  fill(snapshot, current_palette()->ink,
       round(axis.origin + gtk_range_get_value(self->scale) * axis.per_second) - 1, 0, 2,
       count_rows(self) * height);
}

static void on_dragged(ProwlWatchStrip *self, double unused_x, double unused_y,
                       GtkGesture *gesture) {
  TimeAxis axis = axis_of(self);
  double x = 0;
  if (gtk_gesture_get_point(
          gesture, gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(gesture)), &x, NULL))
    g_signal_emit_by_name(self, "picked", (x - axis.origin) / axis.per_second);
}

void prowl_watch_strip_set_scale(ProwlWatchStrip *self, GtkRange *scale) {
  g_return_if_fail(PROWL_IS_WATCH_STRIP(self));
  self->scale = scale;
  connect_method(scale, "value-changed", gtk_widget_queue_draw, self);
}

void prowl_watch_strip_set_watch(ProwlWatchStrip *self, const Watch *watch) {
  g_return_if_fail(PROWL_IS_WATCH_STRIP(self));
  g_autofree char *text = watch ? watch_describe(watch) : g_strdup("");
  self->watch = watch;
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                 -1);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void prowl_watch_strip_class_init(ProwlWatchStripClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  widget->measure = measure;
  widget->snapshot = draw;
  gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
  g_signal_new("picked", PROWL_TYPE_WATCH_STRIP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_DOUBLE);
}

static void prowl_watch_strip_init(ProwlWatchStrip *self) {
  gpointer drag = widget_add_controller(self, gtk_gesture_drag_new());
  connect_method(drag, "drag-begin", on_dragged, self);
  connect_method(drag, "drag-update", on_dragged, self);
}
