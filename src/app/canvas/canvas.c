#include "app/canvas/canvas.h"

#include "app/canvas/note-cards.h"
#include "app/canvas/picture-store.h"
#include "app/canvas/scale-bar.h"
#include "app/playtest/tags.h"
#include "app/widgets/widgets.h"
#include "edit/captions.h"
#include "render/canvas-cache.h"
#include "render/gl-painter.h"

/* An empty level opens on this much ground. */
#define EMPTY_VIEW_RADIUS 17.0
#define CROSSHAIR_MARGIN_PIXELS 24.0

/* In pixels: a place nearer the canvas's edge than this, or a metre smaller, is hard to see. */
#define VIEW_MARGIN 40.0
#define MIN_ZOOM 8.0

struct _ProwlCanvas {
  GtkGLArea parent_instance;
  ProwlEditor *editor;
  GSettings *settings;
  ViewState *state;
  GSignalGroup *editor_signals, *document_signals, *settings_signals;
  Painter2D *painter;
  CanvasCache *cache;
  PicturePainter *picture_painter;
  ProwlPictureStore *pictures;
  GArray *cards; /* NoteCard, as last drawn */
  gboolean has_crosshair;
  Vec2 crosshair;
  Viewport view;
  gboolean follows_size; /* it keeps the level fitted, until the user moves the view or edits */
  const World *forecast;
  const Timeline *last_run;
  ProblemMarks marks;
};

G_DEFINE_FINAL_TYPE(ProwlCanvas, prowl_canvas, GTK_TYPE_GL_AREA)

static void redraw(ProwlCanvas *self) {
  gtk_gl_area_queue_render(GTK_GL_AREA(self));
}
/* For a change to anything but the view and the overlay. */
static void redraw_level(ProwlCanvas *self) {
  if (self->cache)
    canvas_cache_forget(self->cache);
  redraw(self);
}

static void on_damaged(ProwlCanvas *self, const Box *region) {
  if (self->cache && region)
    canvas_cache_forget_region(self->cache, *region);
  else if (self->cache)
    canvas_cache_forget_level(self->cache);
}

static void stop_following_size(ProwlCanvas *self) {
  self->follows_size = FALSE;
}

static void view_changed(ProwlCanvas *self, gboolean follows_size) {
  self->follows_size = follows_size;
  prowl_editor_get_options(self->editor)->pixel = 1 / self->view.zoom;
  redraw(self);
  g_signal_emit_by_name(self, "pointer-moved");
}

const Entity *prowl_canvas_find_note(ProwlCanvas *self, Vec2 point) {
  g_return_val_if_fail(PROWL_IS_CANVAS(self), NULL);
  for (guint i = 0; self->cards && i < self->cards->len; i++) {
    const NoteCard *card = &g_array_index(self->cards, NoteCard, i);
    const Entity *note = level_get(prowl_editor_get_level(self->editor), card->slot);
    if (box_overlaps(card->box, (Box){point, point}) && prowl_editor_can_pick(self->editor, note))
      return note;
  }
  return NULL;
}

const Viewport *prowl_canvas_get_view(ProwlCanvas *self) {
  g_return_val_if_fail(PROWL_IS_CANVAS(self), NULL);
  return &self->view;
}

void prowl_canvas_pan(ProwlCanvas *self, Vec2 pixels) {
  g_return_if_fail(PROWL_IS_CANVAS(self));
  viewport_pan(&self->view, pixels);
  view_changed(self, FALSE);
}

void prowl_canvas_zoom(ProwlCanvas *self, Vec2 point, double factor) {
  g_return_if_fail(PROWL_IS_CANVAS(self));
  viewport_zoom_about(&self->view, point, factor);
  view_changed(self, FALSE);
}

void prowl_canvas_bring_into_view(ProwlCanvas *self, Vec2 place) {
  const Viewport *view = prowl_canvas_get_view(self);
  Vec2 point = viewport_to_screen(view, place);
  Vec2 middle = vec2_scale(view->size, 0.5);
  if (view->zoom >= MIN_ZOOM &&
      box_contains(box_grow((Box){{0, 0}, view->size}, -VIEW_MARGIN), point))
    return;
  prowl_canvas_pan(self, vec2_sub(middle, point));
  if (view->zoom < MIN_ZOOM)
    prowl_canvas_zoom(self, middle, 2 * MIN_ZOOM / view->zoom);
}

void prowl_canvas_zoom_to_level(ProwlCanvas *self) {
  g_return_if_fail(PROWL_IS_CANVAS(self));
  g_autoptr(Level) level = level_completed(prowl_editor_get_level(self->editor));
  Box box = box_union(level_extent(level), level_settings(level)->bounds);
  viewport_fit(&self->view, box_is_empty(box) ? box_around(vec2(0, 0), EMPTY_VIEW_RADIUS) : box);
  view_changed(self, TRUE);
}

void prowl_canvas_zoom_to_selection(ProwlCanvas *self) {
  g_return_if_fail(PROWL_IS_CANVAS(self));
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
  g_return_if_fail(PROWL_IS_CANVAS(self));
  if (self->forecast || forecast)
    redraw_level(self);
  self->forecast = forecast;
}

const World *prowl_canvas_get_forecast(ProwlCanvas *self) {
  g_return_val_if_fail(PROWL_IS_CANVAS(self), NULL);
  return self->forecast;
}

const Vec2 *prowl_canvas_get_crosshair(ProwlCanvas *self) {
  g_return_val_if_fail(PROWL_IS_CANVAS(self), NULL);
  return self->has_crosshair ? &self->crosshair : NULL;
}

void prowl_canvas_set_crosshair(ProwlCanvas *self, const Vec2 *place) {
  g_return_if_fail(PROWL_IS_CANVAS(self));
  self->has_crosshair = place != NULL;
  if (place) {
    Vec2 point = viewport_to_screen(&self->view, *place);
    Box room = box_grow((Box){{0, 0}, self->view.size}, -CROSSHAIR_MARGIN_PIXELS);
    self->crosshair = *place;
    prowl_canvas_pan(self, vec2(real_clamp(point.x, room.min.x, room.max.x) - point.x,
                                real_clamp(point.y, room.min.y, room.max.y) - point.y));
  }
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit_by_name(self, "crosshair-changed");
  g_signal_emit_by_name(self, "pointer-moved");
}

void prowl_canvas_set_last_run(ProwlCanvas *self, const Timeline *run) {
  g_return_if_fail(PROWL_IS_CANVAS(self));
  self->last_run = run;
  redraw(self);
}

void prowl_canvas_set_marks(ProwlCanvas *self, ProblemMarks marks) {
  g_return_if_fail(PROWL_IS_CANVAS(self));
  if (marks.unreachable != self->marks.unreachable || marks.exposure != self->marks.exposure ||
      marks.heat_map != self->marks.heat_map)
    redraw_level(self);
  self->marks = marks;
  redraw(self);
}

static void apply_settings(ProwlCanvas *self) {
  EditorOptions *options = prowl_editor_get_options(self->editor);
  g_autofree char *step = g_settings_get_string(self->settings, "grid-step");
  options->grid_step = g_ascii_strtod(step, NULL);
  options->snaps_to_grid = g_settings_get_boolean(self->settings, "snap-to-grid");
  options->snaps_to_points = g_settings_get_boolean(self->settings, "snap-to-points");
  redraw_level(self);
}

static void pass_on_message(ProwlCanvas *self, const char *text) {
  g_signal_emit_by_name(self, "message", text);
}

void prowl_canvas_set_editor(ProwlCanvas *self, ProwlEditor *editor, GSettings *settings,
                             ViewState *state) {
  g_return_if_fail(PROWL_IS_CANVAS(self) && !editor == !settings);
  if (self->state) {
    self->state->viewport = self->view;
    self->state->has_viewport = !self->follows_size;
  }
  self->state = state;
  g_signal_group_set_target(self->editor_signals, editor);
  g_signal_group_set_target(self->document_signals,
                            editor ? prowl_editor_get_document(editor) : NULL);
  g_signal_group_set_target(self->settings_signals, settings);
  g_set_object(&self->editor, editor);
  g_set_object(&self->settings, settings);
  g_clear_object(&self->pictures);
  g_clear_pointer(&self->cards, g_array_unref);
  on_damaged(self, NULL);
  if (!editor)
    return;
  self->pictures = prowl_picture_store_new(prowl_editor_get_document(editor));
  connect_method(self->pictures, "changed", redraw_level, self);
  connect_method(self->pictures, "message", pass_on_message, self);
  apply_settings(self);
  self->follows_size = !state || !state->has_viewport;
  if (!self->follows_size) {
    self->view.centre = state->viewport.centre;
    self->view.zoom = state->viewport.zoom;
    view_changed(self, FALSE);
  } else if (self->view.size.x > 0) {
    prowl_canvas_zoom_to_level(self);
  }
}

static GArray *list_pictures(ProwlCanvas *self) {
  GArray *ready = prowl_picture_store_list_ready(self->pictures, picture_painter_largest_side());
  for (guint i = ready->len; i-- > 0;)
    if (prowl_editor_is_hidden(self->editor,
                               &g_array_index(ready, ShownPicture, i).picture->entity))
      g_array_remove_index(ready, i);
  return ready;
}

static gboolean render(GtkGLArea *area, GdkGLContext *context) {
  ProwlCanvas *self = PROWL_CANVAS(area);
  CanvasView canvas = {self->painter,
                       self->editor,
                       self->view,
                       current_palette(),
                       g_settings_get_boolean(self->settings, "show-grid"),
                       g_settings_get_boolean(self->settings, "show-vision"),
                       self->forecast,
                       g_settings_get_boolean(self->settings, "show-trail") ? self->last_run : NULL,
                       .shows_light = g_settings_get_boolean(self->settings, "show-light"),
                       .marks = &self->marks,
                       .pictures = self->picture_painter};
  picture_painter_set_pictures(self->picture_painter, list_pictures(self));
  canvas_cache_draw(self->cache, &canvas, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
  return TRUE;
}

static PangoLayout *caption_layout_new(GtkWidget *widget, const char *text, CaptionStyle style) {
  PangoLayout *layout =
      tag_layout_new(widget, text, style == CAPTION_MEASURE || style == CAPTION_NAME);
  if (style == CAPTION_MEASURE || style == CAPTION_LINK)
    pango_layout_set_width(layout, -1);
  if (style == CAPTION_LINK)
    pango_layout_set_single_paragraph_mode(layout, FALSE);
  return layout;
}

static Vec2 measure_caption(const char *text, CaptionStyle style, gpointer widget) {
  g_autoptr(PangoLayout) layout = caption_layout_new(widget, text, style);
  return tag_size(layout);
}

/* Four arms with an edge, so that they show on anything and hide nothing at the middle. */
static void draw_crosshair(GtkSnapshot *snapshot, Vec2 point, const Palette *palette) {
  static const graphene_rect_t arms[] = {
      {{-16, -1}, {11, 2}}, {{5, -1}, {11, 2}}, {{-1, -16}, {2, 11}}, {{-1, 5}, {2, 11}}};
  GdkRGBA edge = colour_to_rgba(palette->paper);
  GdkRGBA ink = colour_to_rgba(palette->ink);
  for (int i = 0; i < COUNT_OF(arms); i++) {
    graphene_rect_t arm;
    graphene_rect_t border;
    graphene_rect_offset_r(&arms[i], (float)round(point.x), (float)round(point.y), &arm);
    graphene_rect_inset_r(&arm, -1, -1, &border);
    gtk_snapshot_append_color(snapshot, &edge, &border);
    gtk_snapshot_append_color(snapshot, &ink, &arm);
  }
}

static void label_failed_pictures(ProwlCanvas *self, GtkSnapshot *snapshot,
                                  const Palette *palette) {
  g_autoptr(GArray) failed = prowl_picture_store_list_failed(self->pictures);
  for (guint i = 0; i < MIN(failed->len, LIMIT_SHOWN_PICTURES); i++) {
    const Entity *picture =
        level_get(prowl_editor_get_level(self->editor), g_array_index(failed, int, i));
    if (prowl_editor_is_hidden(self->editor, picture))
      continue;
    g_autoptr(PangoLayout) layout = tag_layout_new(GTK_WIDGET(self), _("Missing picture"), FALSE);
    tag_draw(snapshot, layout, viewport_to_screen(&self->view, box_centre(entity_frame(picture))),
             palette->red, palette->paper);
  }
}

/* Labels keep clear of the cards too. */
static void draw_notes(ProwlCanvas *self, GtkSnapshot *snapshot, GArray *marks) {
  g_clear_pointer(&self->cards, g_array_unref);
  self->cards = note_cards_lay_out(GTK_WIDGET(self), self->editor, &self->view,
                                   g_settings_get_boolean(self->settings, "show-labels"));
  note_cards_draw(snapshot, self->cards, self->editor);
  for (guint i = 0; i < self->cards->len; i++) {
    Box card = g_array_index(self->cards, NoteCard, i).box;
    Box box = box_between(viewport_to_level(&self->view, card.min),
                          viewport_to_level(&self->view, card.max));
    g_array_append_val(marks, box);
  }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  ProwlCanvas *self = PROWL_CANVAS(widget);
  GTK_WIDGET_CLASS(prowl_canvas_parent_class)->snapshot(widget, snapshot);
  if (!self->picture_painter)
    return;
  const Palette *palette = current_palette();
  const Colour inks[] = {[CAPTION_MEASURE] = palette->paper,
                         [CAPTION_NAME] = colour_fade(palette->ink, 0.75 * palette->boldness),
                         [CAPTION_NOTE] = palette->red,
                         [CAPTION_LINK] = palette->purple};
  g_autoptr(GArray) marks = problem_marks_list_boxes(&self->marks, self->editor, &self->view);
  label_failed_pictures(self, snapshot, palette);
  draw_notes(self, snapshot, marks);
  scale_bar_draw(snapshot, widget, &self->view);
  CaptionRequest request = {.view = viewport_box(&self->view),
                            .shows_labels = g_settings_get_boolean(self->settings, "show-labels"),
                            .forecast = self->forecast,
                            .marks = marks,
                            .measure = measure_caption,
                            .data = self};
  g_autoptr(GArray) captions = captions_lay_out(self->editor, &request);
  for (guint i = 0; i < captions->len; i++) {
    const Caption *caption = &g_array_index(captions, Caption, i);
    g_autoptr(PangoLayout) layout = caption_layout_new(widget, caption->text, caption->style);
    tag_draw(snapshot, layout, viewport_to_screen(&self->view, box_centre(caption->box)),
             inks[caption->style],
             caption->style == CAPTION_MEASURE
                 ? palette->accent
                 : colour_fade(palette->paper, 0.7 * palette->boldness));
  }
  if (self->has_crosshair)
    draw_crosshair(snapshot, viewport_to_screen(&self->view, self->crosshair), palette);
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
  PROWL_CANVAS(widget)->painter = gl_painter_new(&error);
  PROWL_CANVAS(widget)->picture_painter = error ? NULL : picture_painter_new(&error);
  PROWL_CANVAS(widget)->cache = canvas_cache_new();
  gtk_gl_area_set_error(area, error);
}

static void unrealize(GtkWidget *widget) {
  gtk_gl_area_make_current(GTK_GL_AREA(widget));
  g_clear_pointer(&PROWL_CANVAS(widget)->painter, gl_painter_free);
  g_clear_pointer(&PROWL_CANVAS(widget)->picture_painter, picture_painter_free);
  g_clear_pointer(&PROWL_CANVAS(widget)->cache, canvas_cache_free);
  GTK_WIDGET_CLASS(prowl_canvas_parent_class)->unrealize(widget);
}

/* Under GTK 4.8 a canvas can outlive its window, and it must not keep the level then. */
static void unroot(GtkWidget *widget) {
  GTK_WIDGET_CLASS(prowl_canvas_parent_class)->unroot(widget);
  prowl_canvas_set_editor(PROWL_CANVAS(widget), NULL, NULL, NULL);
}

static void finalize(GObject *object) {
  ProwlCanvas *self = PROWL_CANVAS(object);
  g_object_unref(self->editor_signals);
  g_object_unref(self->document_signals);
  g_object_unref(self->settings_signals);
  G_OBJECT_CLASS(prowl_canvas_parent_class)->finalize(object);
}

static void prowl_canvas_class_init(ProwlCanvasClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  GTK_GL_AREA_CLASS(class)->render = render;
  widget->unroot = unroot;
  widget->snapshot = snapshot;
  widget->size_allocate = size_allocate;
  widget->realize = realize;
  widget->unrealize = unrealize;
  g_signal_new("crosshair-changed", PROWL_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_signal_new("pointer-moved", PROWL_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_signal_new("message", PROWL_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void prowl_canvas_init(ProwlCanvas *self) {
  self->view.zoom = 1;
  self->follows_size = TRUE;
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  self->editor_signals = g_signal_group_new(PROWL_TYPE_EDITOR);
  self->document_signals = g_signal_group_new(PROWL_TYPE_DOCUMENT);
  self->settings_signals = g_signal_group_new(G_TYPE_SETTINGS);
  g_signal_group_connect_swapped(self->editor_signals, "redraw", G_CALLBACK(redraw), self);
  g_signal_group_connect_swapped(self->editor_signals, "damaged", G_CALLBACK(on_damaged), self);
  g_signal_group_connect_swapped(self->editor_signals, "filter-changed", G_CALLBACK(redraw_level),
                                 self);
  g_signal_group_connect_swapped(self->document_signals, "changed", G_CALLBACK(stop_following_size),
                                 self);
  g_signal_group_connect_swapped(self->settings_signals, "changed", G_CALLBACK(apply_settings),
                                 self);
  connect_method(adw_style_manager_get_default(), "notify::dark", redraw_level, self);
  connect_method(adw_style_manager_get_default(), "notify::high-contrast", redraw_level, self);
}
