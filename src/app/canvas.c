#include "app/canvas.h"

#include "app/tags.h"
#include "app/widgets.h"
#include "edit/captions.h"

/* An empty level opens on this much ground. */
#define EMPTY_VIEW_RADIUS 17.0

struct _ProwlCanvas {
  GtkGLArea parent_instance;
  ProwlEditor *editor;
  GSettings *settings;
  Pen *pen;
  Viewport view;
  gboolean follows_size; /* it keeps the level fitted, until the user moves the view or edits */
  const World *forecast;
  const Timeline *last_run;
};

G_DEFINE_FINAL_TYPE(ProwlCanvas, prowl_canvas, GTK_TYPE_GL_AREA)

static void redraw(ProwlCanvas *self) {
  gtk_gl_area_queue_render(GTK_GL_AREA(self));
}
static void stop_following_size(ProwlCanvas *self) {
  self->follows_size = FALSE;
}

static void view_changed(ProwlCanvas *self, gboolean follows_size) {
  self->follows_size = follows_size;
  prowl_editor_get_options(self->editor)->pixel = 1 / self->view.zoom;
  redraw(self);
}

const Viewport *prowl_canvas_get_view(ProwlCanvas *self) {
  return &self->view;
}

void prowl_canvas_pan(ProwlCanvas *self, Vec2 pixels) {
  viewport_pan(&self->view, pixels);
  view_changed(self, FALSE);
}

void prowl_canvas_zoom(ProwlCanvas *self, Vec2 point, double factor) {
  viewport_zoom_about(&self->view, point, factor);
  view_changed(self, FALSE);
}

void prowl_canvas_zoom_to_level(ProwlCanvas *self) {
  g_autoptr(Level) level = mode_complete_level(prowl_editor_get_level(self->editor));
  Box box = box_union(level_extent(level), level_settings(level)->bounds);
  viewport_fit(&self->view, box_is_empty(box) ? box_around(vec2(0, 0), EMPTY_VIEW_RADIUS) : box);
  view_changed(self, TRUE);
}

void prowl_canvas_zoom_to_selection(ProwlCanvas *self) {
  const Level *level = prowl_editor_get_level(self->editor);
  Box box = box_empty();
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(self->editor))
    box = box_union(box, entity_extent(level_get(level, slot), level));
  if (box_is_empty(box))
    return;
  viewport_fit(&self->view, box_grow(box, 1));
  view_changed(self, FALSE);
}

void prowl_canvas_set_forecast(ProwlCanvas *self, const World *forecast) {
  self->forecast = forecast;
  redraw(self);
}

void prowl_canvas_set_last_run(ProwlCanvas *self, const Timeline *run) {
  self->last_run = run;
  redraw(self);
}

static void apply_settings(ProwlCanvas *self) {
  EditorOptions *options = prowl_editor_get_options(self->editor);
  g_autofree char *step = g_settings_get_string(self->settings, "grid-step");
  options->grid_step = g_ascii_strtod(step, NULL);
  options->snaps_to_grid = g_settings_get_boolean(self->settings, "snap-to-grid");
  options->snaps_to_points = g_settings_get_boolean(self->settings, "snap-to-points");
  redraw(self);
}

void prowl_canvas_set_editor(ProwlCanvas *self, ProwlEditor *editor, GSettings *settings) {
  self->editor = g_object_ref(editor);
  self->settings = g_object_ref(settings);
  connect_method(editor, "redraw", redraw, self);
  connect_method(prowl_editor_get_document(editor), "changed", stop_following_size, self);
  connect_method(settings, "changed", apply_settings, self);
  connect_method(adw_style_manager_get_default(), "notify::dark", redraw, self);
  apply_settings(self);
}

static const Palette *current_palette(void) {
  return palette_get(adw_style_manager_get_dark(adw_style_manager_get_default()));
}

static gboolean render(GtkGLArea *area, GdkGLContext *context) {
  ProwlCanvas *self = PROWL_CANVAS(area);
  PlanView plan = {self->pen,
                   self->editor,
                   self->view,
                   current_palette(),
                   g_settings_get_boolean(self->settings, "show-grid"),
                   g_settings_get_boolean(self->settings, "show-vision"),
                   self->forecast,
                   g_settings_get_boolean(self->settings, "show-trail") ? self->last_run : NULL};
  pen_begin(self->pen, &self->view, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
  plan_view_draw(&plan);
  pen_finish(self->pen, plan.palette->paper);
  return TRUE;
}

static Vec2 measure_caption(const char *text, CaptionStyle style, gpointer widget) {
  g_autoptr(PangoLayout) layout = tag_layout_new(widget, text, style != CAPTION_NOTE);
  return tag_size(layout);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  ProwlCanvas *self = PROWL_CANVAS(widget);
  GTK_WIDGET_CLASS(prowl_canvas_parent_class)->snapshot(widget, snapshot);
  if (!self->pen)
    return;
  const Palette *palette = current_palette();
  const Colour inks[] = {[CAPTION_MEASURE] = palette->paper,
                         [CAPTION_NAME] = colour_fade(palette->ink, 0.75),
                         [CAPTION_NOTE] = palette->red};
  g_autoptr(GArray) captions =
      captions_lay_out(self->editor, viewport_box(&self->view), measure_caption, self);
  for (guint i = 0; i < captions->len; i++) {
    const Caption *caption = &g_array_index(captions, Caption, i);
    g_autoptr(PangoLayout) layout =
        tag_layout_new(widget, caption->text, caption->style != CAPTION_NOTE);
    tag_draw(snapshot, layout, viewport_to_screen(&self->view, box_centre(caption->box)),
             inks[caption->style],
             caption->style == CAPTION_MEASURE ? palette->accent
                                               : colour_fade(palette->paper, 0.7));
  }
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  ProwlCanvas *self = PROWL_CANVAS(widget);
  gboolean is_resized = !vec2_equal(self->view.size, vec2(width, height));
  GTK_WIDGET_CLASS(prowl_canvas_parent_class)->size_allocate(widget, width, height, baseline);
  self->view.size = vec2(width, height);
  if (is_resized && self->follows_size && self->editor)
    prowl_canvas_zoom_to_level(self);
}

static void realize(GtkWidget *widget) {
  GtkGLArea *area = GTK_GL_AREA(widget);
  g_autoptr(GError) error = NULL;
  GTK_WIDGET_CLASS(prowl_canvas_parent_class)->realize(widget);
  if (gtk_gl_area_get_error(area))
    return;
  gtk_gl_area_make_current(area);
  PROWL_CANVAS(widget)->pen = pen_new(&error);
  gtk_gl_area_set_error(area, error);
}

static void unrealize(GtkWidget *widget) {
  gtk_gl_area_make_current(GTK_GL_AREA(widget));
  g_clear_pointer(&PROWL_CANVAS(widget)->pen, pen_free);
  GTK_WIDGET_CLASS(prowl_canvas_parent_class)->unrealize(widget);
}

static void finalize(GObject *object) {
  g_clear_object(&PROWL_CANVAS(object)->editor);
  g_clear_object(&PROWL_CANVAS(object)->settings);
  G_OBJECT_CLASS(prowl_canvas_parent_class)->finalize(object);
}

static void prowl_canvas_class_init(ProwlCanvasClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  GTK_GL_AREA_CLASS(class)->render = render;
  widget->snapshot = snapshot;
  widget->size_allocate = size_allocate;
  widget->realize = realize;
  widget->unrealize = unrealize;
}

static void prowl_canvas_init(ProwlCanvas *self) {
  self->view.zoom = 1;
  self->follows_size = TRUE;
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
