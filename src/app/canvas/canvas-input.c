#include "app/canvas/canvas-input.h"

#include "app/canvas/context-menu.h"
#include "app/canvas/key-pointer.h"
#include "app/widgets/widgets.h"
#include "edit/arrange.h"
#include "edit/group.h"
#include "edit/picking.h"

#define WHEEL_ZOOM 1.2
#define PIXELS_PER_STEP 50.0 /* of a wheel or an arrow key */
#define DOUBLE_CLICK_PIXELS 5.0
#define BIG_NUDGE_STEPS 10

struct CanvasInput {
  ProwlCanvas *canvas;
  ProwlEditor *editor;
  Vec2 point;
  GdkModifierType modifiers;
  gboolean has_pointer, holds_space, is_panning;
  Vec2 drag_start;
  Vec2 card_offset; /* from the pointer to the note whose card it holds, in metres */
  guint32 last_press_time;
  double pinch_scale;
  KeyPointer keys; /* while it is on, the mouse's motion counts for nothing */
};

static GtkWidget *menu_holder(const CanvasInput *self) {
  return gtk_widget_get_parent(GTK_WIDGET(self->canvas));
}

static Pointer pointer_of(const CanvasInput *self) {
  return (Pointer){.place = viewport_to_level(prowl_canvas_get_view(self->canvas), self->point),
                   .shift = (self->modifiers & GDK_SHIFT_MASK) != 0,
                   .control = (self->modifiers & GDK_CONTROL_MASK) != 0};
}

/* To the Select tool, a note's card is the note. */
static Pointer tool_pointer(CanvasInput *self, gboolean keeps_hold) {
  Pointer pointer = pointer_of(self);
  if (!keeps_hold) {
    const Entity *note = prowl_editor_get_tool(self->editor)->info->class == &select_tool
                             ? prowl_canvas_find_note(self->canvas, self->point)
                             : NULL;
    self->card_offset = note ? vec2_sub(note->position, pointer.place) : vec2(0, 0);
  }
  pointer.place = vec2_add(pointer.place, self->card_offset);
  return pointer;
}

gboolean canvas_input_get_pointer(const CanvasInput *self, Pointer *pointer) {
  *pointer = (Pointer){.place = (self->keys.is_on ? self->keys.pointer : pointer_of(self)).place};
  return self->keys.is_on || self->has_pointer;
}

void canvas_input_switch_key_pointer(CanvasInput *self) {
  self->holds_space = FALSE;
  key_pointer_switch(&self->keys, !self->keys.is_on);
}

static void show_cursor(CanvasInput *self) {
  const char *tool =
      prowl_editor_get_tool(self->editor)->info->class == &select_tool ? "default" : "crosshair";
  const char *name = self->is_panning || self->holds_space ? "grabbing" : tool;
  GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self->canvas));
  if (!cursor || !g_str_equal(gdk_cursor_get_name(cursor), name))
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->canvas), name);
}

static void repeat_motion(CanvasInput *self) {
  show_cursor(self);
  if (self->keys.is_on)
    key_pointer_hover(&self->keys);
  else if (self->has_pointer && !self->is_panning)
    prowl_editor_move(self->editor, tool_pointer(self, prowl_editor_is_pressed(self->editor)));
}

static void track(CanvasInput *self, gpointer controller, Vec2 point) {
  if (self->is_panning)
    prowl_canvas_pan(self->canvas, vec2_sub(point, self->point));
  self->point = point;
  self->has_pointer = TRUE;
  self->modifiers = gtk_event_controller_get_current_event_state(controller);
  g_signal_emit_by_name(self->canvas, "pointer-moved");
}

static void on_motion(GtkEventController *controller, double x, double y, CanvasInput *self) {
  /* GTK repeats the last motion after each layout, which would redraw for ever. */
  if ((self->has_pointer && vec2_equal(self->point, vec2(x, y))) ||
      context_menu_is_open(menu_holder(self)))
    return;
  track(self, controller, vec2(x, y));
  repeat_motion(self);
}

static void on_leave(CanvasInput *self) {
  self->has_pointer = context_menu_is_open(menu_holder(self));
  g_signal_emit_by_name(self->canvas, "pointer-moved");
  if (self->editor && !self->keys.is_on)
    prowl_editor_leave(self->editor);
}

static void open_menu(CanvasInput *self, Vec2 point) {
  context_menu_show(menu_holder(self), self->editor, GTK_WIDGET(self->canvas), point);
}

static void take_over(CanvasInput *self, GtkGesture *gesture, Vec2 point) {
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
  key_pointer_switch(&self->keys, FALSE);
  track(self, gesture, point);
}

static void on_secondary_press(GtkGesture *gesture, int presses, double x, double y,
                               CanvasInput *self) {
  take_over(self, gesture, vec2(x, y));
  if (prowl_editor_key(self->editor, TOOL_KEY_FINISH) || prowl_editor_cancel(self->editor))
    return;
  g_autoptr(GArray) under = pick_all(self->editor, tool_pointer(self, FALSE).place, NULL);
  gboolean is_on_selection = FALSE;
  for (guint i = 0; i < under->len; i++)
    is_on_selection |=
        selection_has(prowl_editor_get_selection(self->editor), g_array_index(under, int, i));
  if (!is_on_selection)
    group_pick(self->editor, under->len ? g_array_index(under, int, 0) : NO_SLOT);
  open_menu(self, self->point);
}

static gboolean is_double_click(CanvasInput *self, gpointer controller, Vec2 point) {
  int limit = 0;
  guint32 now = gtk_event_controller_get_current_event_time(controller);
  g_object_get(gtk_widget_get_settings(GTK_WIDGET(self->canvas)), "gtk-double-click-time", &limit,
               NULL);
  gboolean is_double = self->last_press_time && now - self->last_press_time <= (guint32)limit &&
                       vec2_distance(point, self->drag_start) <= DOUBLE_CLICK_PIXELS;
  self->drag_start = point;
  self->last_press_time = is_double ? 0 : now;
  return is_double;
}

static void on_drag_begin(GtkGesture *gesture, double x, double y, CanvasInput *self) {
  take_over(self, gesture, vec2(x, y));
  Pointer pointer = tool_pointer(self, FALSE);
  pointer.is_double = is_double_click(self, gesture, self->point);
  self->is_panning =
      gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_MIDDLE ||
      self->holds_space;
  show_cursor(self);
  if (!self->is_panning)
    prowl_editor_press(self->editor, pointer);
}

static void on_drag_update(GtkGesture *gesture, double dx, double dy, CanvasInput *self) {
  on_motion(GTK_EVENT_CONTROLLER(gesture), self->drag_start.x + dx, self->drag_start.y + dy, self);
}

static void on_drag_end(GtkGesture *gesture, double dx, double dy, CanvasInput *self) {
  self->point = vec2_add(self->drag_start, vec2(dx, dy));
  self->is_panning = FALSE;
  if (vec2_length(vec2(dx, dy)) > DOUBLE_CLICK_PIXELS)
    self->last_press_time = 0;
  prowl_editor_release(self->editor, tool_pointer(self, TRUE));
  show_cursor(self);
}

static void on_drag_cancel(CanvasInput *self) {
  if (!self->is_panning)
    prowl_editor_cancel(self->editor);
}

/* A wheel zooms. A touchpad scrolls, and zooms with Ctrl. */
static gboolean on_scroll(GtkEventControllerScroll *controller, double dx, double dy,
                          CanvasInput *self) {
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
  GdkDevice *device =
      gtk_event_controller_get_current_event_device(GTK_EVENT_CONTROLLER(controller));
  gboolean is_in_pixels =
      gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_SURFACE;
  gboolean is_touchpad =
      is_in_pixels || (device && gdk_device_get_source(device) == GDK_SOURCE_TOUCHPAD);
  Vec2 steps = vec2_scale(vec2(dx, dy), is_in_pixels ? 2 / PIXELS_PER_STEP : 1);
  if (modifiers & GDK_CONTROL_MASK || (!is_touchpad && dx == 0))
    prowl_canvas_zoom(self->canvas, self->point, pow(WHEEL_ZOOM, -steps.y));
  else
    prowl_canvas_pan(self->canvas, vec2_scale(steps, -PIXELS_PER_STEP));
  repeat_motion(self);
  return GDK_EVENT_STOP;
}

static void on_pinch_begin(CanvasInput *self) {
  self->pinch_scale = 1;
}

static void on_pinch(GtkGesture *gesture, double scale, CanvasInput *self) {
  Vec2 centre = self->point;
  gtk_gesture_get_bounding_box_center(gesture, &centre.x, &centre.y);
  prowl_canvas_zoom(self->canvas, centre, scale / self->pinch_scale);
  self->pinch_scale = scale;
}

static void on_arrow(CanvasInput *self, Vec2 direction, GdkModifierType modifiers) {
  double step =
      modifiers & GDK_CONTROL_MASK ? 0.01 : prowl_editor_get_options(self->editor)->grid_step;
  if (selection_count(prowl_editor_get_selection(self->editor)))
    arrange_nudge(
        self->editor,
        vec2_scale(direction, modifiers & GDK_SHIFT_MASK ? BIG_NUDGE_STEPS * step : step));
  else
    prowl_canvas_pan(self->canvas,
                     vec2(-direction.x * PIXELS_PER_STEP, direction.y * PIXELS_PER_STEP));
}

static GdkModifierType modifier_of(guint key) {
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    return GDK_SHIFT_MASK;
  return key == GDK_KEY_Control_L || key == GDK_KEY_Control_R ? GDK_CONTROL_MASK : 0;
}

static Vec2 key_pointer_point(const CanvasInput *self) {
  return viewport_to_screen(prowl_canvas_get_view(self->canvas), self->keys.pointer.place);
}

static gboolean offer_to_key_pointer(CanvasInput *self, GtkEventController *controller, guint key,
                                     GdkModifierType modifiers) {
  /* The view may scroll under the pointer, so any other key breaks a double click. */
  if (key != GDK_KEY_space)
    self->last_press_time = 0;
  gboolean is_double = key == GDK_KEY_space && !self->keys.holds_space &&
                       is_double_click(self, controller, key_pointer_point(self));
  return key_pointer_press(&self->keys, key, modifiers, is_double);
}

static Vec2 menu_point(const CanvasInput *self) {
  if (self->keys.is_on)
    return key_pointer_point(self);
  return self->has_pointer ? self->point
                           : vec2_scale(prowl_canvas_get_view(self->canvas)->size, 0.5);
}

static gboolean on_key_pressed(GtkEventController *controller, guint key, guint keycode,
                               GdkModifierType modifiers, CanvasInput *self) {
  if (!(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) &&
      prowl_editor_type(self->editor, gdk_keyval_to_unicode(key)))
    return GDK_EVENT_STOP;
  if (self->keys.is_on && offer_to_key_pointer(self, controller, key, modifiers))
    return GDK_EVENT_STOP;
  switch (key == GDK_KEY_F10 && modifiers & GDK_SHIFT_MASK ? GDK_KEY_Menu : key) {
  case GDK_KEY_Left:
  case GDK_KEY_Right:
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    on_arrow(self, arrow_direction(key), modifiers);
    return GDK_EVENT_STOP;
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    return prowl_editor_key(self->editor, TOOL_KEY_FINISH);
  case GDK_KEY_BackSpace:
    return prowl_editor_key(self->editor, TOOL_KEY_BACK);
  case GDK_KEY_Menu:
    open_menu(self, menu_point(self));
    return GDK_EVENT_STOP;
  case GDK_KEY_space:
    self->holds_space = TRUE;
    show_cursor(self);
    return GDK_EVENT_STOP;
  default:
    self->modifiers = modifiers | modifier_of(key);
    if (modifier_of(key))
      repeat_motion(self);
    return GDK_EVENT_PROPAGATE;
  }
}

static void on_key_released(CanvasInput *self, guint key, guint keycode,
                            GdkModifierType modifiers) {
  self->holds_space = self->holds_space && key != GDK_KEY_space;
  self->modifiers = modifiers & ~modifier_of(key);
  key_pointer_release(&self->keys, key);
  repeat_motion(self);
}

static void on_focus_left(CanvasInput *self) {
  self->keys.holds_space = FALSE;
  self->holds_space = FALSE;
}

void canvas_input_set_editor(CanvasInput *self, ProwlEditor *editor) {
  if (self->editor && editor) {
    context_menu_forget(menu_holder(self));
    key_pointer_switch(&self->keys, FALSE);
  }
  self->editor = self->keys.editor = editor;
  self->is_panning = FALSE;
  self->last_press_time = 0;
}

CanvasInput *canvas_input_attach(ProwlCanvas *canvas) {
  CanvasInput *self = g_new0(CanvasInput, 1);
  self->canvas = canvas;
  self->keys.canvas = canvas;
  g_object_set_data_full(G_OBJECT(canvas), "prowl-input", self, g_free);

  gpointer motion = widget_add_controller(canvas, gtk_event_controller_motion_new());
  g_signal_connect(motion, "enter", G_CALLBACK(on_motion), self);
  g_signal_connect(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  for (int button = GDK_BUTTON_PRIMARY; button <= GDK_BUTTON_MIDDLE; button++) {
    gpointer drag =
        widget_add_controller(canvas, g_object_new(GTK_TYPE_GESTURE_DRAG, "button", button, NULL));
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_drag_cancel), self);
  }
  g_signal_connect(widget_add_controller(canvas, g_object_new(GTK_TYPE_GESTURE_CLICK, "button",
                                                              GDK_BUTTON_SECONDARY, NULL)),
                   "pressed", G_CALLBACK(on_secondary_press), self);
  gpointer pinch = widget_add_controller(canvas, gtk_gesture_zoom_new());
  g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
  g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
  gpointer keys = widget_add_controller(canvas, gtk_event_controller_key_new());
  g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
  g_signal_connect(widget_add_controller(canvas, gtk_event_controller_scroll_new(
                                                     GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
                   "scroll", G_CALLBACK(on_scroll), self);
  g_signal_connect_swapped(widget_add_controller(canvas, gtk_event_controller_focus_new()), "leave",
                           G_CALLBACK(on_focus_left), self);
  return self;
}
