#include "app/canvas/key-pointer.h"

#include "edit/typing.h"

/* More than the distance at which a press becomes a drag. */
#define MIN_STEP_PIXELS 6.0
#define LONG_STEPS 10

Vec2 arrow_direction(guint key) {
  return vec2((key == GDK_KEY_Right) - (key == GDK_KEY_Left),
              (key == GDK_KEY_Up) - (key == GDK_KEY_Down));
}

static double step_length(const KeyPointer *self) {
  const EditorOptions *options = prowl_editor_get_options(self->editor);
  double step = options->grid_step;
  while (step < MIN_STEP_PIXELS * options->pixel)
    step *= 2;
  return step;
}

static Vec2 on_grid(const KeyPointer *self, Vec2 place) {
  double step = prowl_editor_get_options(self->editor)->grid_step;
  return vec2(round(place.x / step) * step, round(place.y / step) * step);
}

void key_pointer_hover(KeyPointer *self) {
  prowl_editor_move(self->editor, self->pointer);
}

static void move_to(KeyPointer *self, Vec2 place, gboolean is_free) {
  place = vec2(real_clamp(place.x, -LIMIT_COORDINATE, LIMIT_COORDINATE),
               real_clamp(place.y, -LIMIT_COORDINATE, LIMIT_COORDINATE));
  self->pointer = (Pointer){.place = place, .control = is_free};
  prowl_canvas_set_crosshair(self->canvas, &place);
  key_pointer_hover(self);
}

void key_pointer_switch(KeyPointer *self, gboolean is_on) {
  if (self->is_on == is_on)
    return;
  self->is_on = is_on;
  self->keeps_line = FALSE;
  self->holds_space = FALSE;
  if (prowl_editor_is_pressed(self->editor))
    prowl_editor_cancel(self->editor);
  Box frame = prowl_editor_get_selection_frame(self->editor);
  if (!is_on) {
    prowl_canvas_set_crosshair(self->canvas, NULL);
    prowl_editor_leave(self->editor);
  } else if (box_is_empty(frame)) {
    move_to(self, on_grid(self, prowl_canvas_get_view(self->canvas)->centre), FALSE);
  } else {
    move_to(self, box_centre(frame), FALSE);
  }
}

static void step(KeyPointer *self, Vec2 direction, GdkModifierType modifiers) {
  gboolean is_free = (modifiers & GDK_CONTROL_MASK) != 0;
  double length = (is_free ? prowl_editor_get_options(self->editor)->pixel : step_length(self)) *
                  (modifiers & GDK_SHIFT_MASK ? LONG_STEPS : 1);
  Vec2 place = vec2_along(self->pointer.place, direction, length);
  Vec2 snapped = on_grid(self, place);
  if (self->keeps_line)
    snapped = direction.x != 0 ? vec2(snapped.x, place.y) : vec2(place.x, snapped.y);
  move_to(self, is_free ? place : snapped, is_free);
}

/* The pointer follows, so that the next arrow gives the next direction. */
static void place_typed_point(KeyPointer *self) {
  const Sketch *sketch = prowl_editor_get_sketch(self->editor);
  prowl_editor_key(self->editor, TOOL_KEY_FINISH);
  if (!sketch->has_snap || typing_is_under_way(prowl_editor_get_tool(self->editor)))
    return;
  self->keeps_line = TRUE;
  move_to(self, sketch->snap, FALSE);
}

static void press_button(KeyPointer *self, GdkModifierType modifiers, gboolean is_double) {
  Pointer pointer = self->pointer;
  pointer.shift = (modifiers & GDK_SHIFT_MASK) != 0;
  /* To the Select tool it means detaching, which a fine step before must not ask for. */
  if (prowl_editor_get_tool(self->editor)->info->class == &select_tool)
    pointer.control = (modifiers & GDK_CONTROL_MASK) != 0;
  pointer.is_double = is_double;
  if (!prowl_editor_is_pressed(self->editor))
    prowl_editor_press(self->editor, pointer);
}

gboolean key_pointer_press(KeyPointer *self, guint key, GdkModifierType modifiers,
                           gboolean is_double) {
  if (!vec2_equal(arrow_direction(key), vec2(0, 0))) {
    step(self, arrow_direction(key), modifiers);
  } else if (key == GDK_KEY_space) {
    if (!self->holds_space) /* a held key repeats */
      press_button(self, modifiers, is_double);
    self->holds_space = TRUE;
  } else if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) {
    return FALSE;
  } else if (typing_is_under_way(prowl_editor_get_tool(self->editor))) {
    place_typed_point(self);
  } else if (prowl_editor_is_pressed(self->editor)) {
    prowl_editor_release(self->editor, self->pointer);
  } else if (!prowl_editor_key(self->editor, TOOL_KEY_FINISH)) {
    press_button(self, modifiers, FALSE);
  }
  return TRUE;
}

void key_pointer_release(KeyPointer *self, guint key) {
  if (key != GDK_KEY_space || !self->holds_space)
    return;
  self->holds_space = FALSE;
  prowl_editor_release(self->editor, self->pointer);
}
