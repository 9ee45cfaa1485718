#include "edit/sketch.h"

#include "model/level.h"

static void measure_clear(gpointer measure) {
  g_free(((Measure *)measure)->text);
}

void sketch_init(Sketch *sketch) {
  sketch->ghosts = g_ptr_array_new_with_free_func((GDestroyNotify)entity_unref);
  sketch->measures = g_array_new(FALSE, FALSE, sizeof(Measure));
  sketch->tape = g_array_new(FALSE, FALSE, sizeof(Vec2));
  g_array_set_clear_func(sketch->measures, measure_clear);
  sketch_reset(sketch);
}

void sketch_clear(Sketch *sketch) {
  g_ptr_array_unref(sketch->ghosts);
  g_array_unref(sketch->measures);
  g_array_unref(sketch->tape);
}

void sketch_reset(Sketch *sketch) {
  g_ptr_array_set_size(sketch->ghosts, 0);
  g_array_set_size(sketch->measures, 0);
  g_array_set_size(sketch->tape, 0);
  *sketch = (Sketch){sketch->ghosts, sketch->measures, sketch->tape, .marquee = box_empty(),
                     .hovered_slot = NO_SLOT};
}

gboolean sketch_is_blank(const Sketch *sketch) {
  return !sketch->ghosts->len && !sketch->measures->len && !sketch->tape->len &&
         box_is_empty(sketch->marquee) && !sketch->has_cut && !sketch->has_snap &&
         sketch->hovered_slot == NO_SLOT;
}

void sketch_mark_snap(Sketch *sketch, Vec2 place) {
  sketch->has_snap = TRUE;
  sketch->snap = place;
}

void sketch_measure(Sketch *sketch, Segment segment) {
  double length = round(vec2_distance(segment.a, segment.b) * 100) / 100;
  if (length == 0)
    return;
  Measure measure = {vec2_lerp(segment.a, segment.b, 0.5), g_strdup_printf(_("%g m"), length)};
  g_array_append_val(sketch->measures, measure);
}

void sketch_measure_box(Sketch *sketch, Box box) {
  sketch_measure(sketch, (Segment){box.min, {box.max.x, box.min.y}});
  sketch_measure(sketch, (Segment){{box.max.x, box.min.y}, box.max});
}

void sketch_measure_angle(Sketch *sketch, Vec2 place, double degrees) {
  Measure measure = {place, g_strdup_printf("%.0f%s", degrees + 0.0, _(UNIT_DEGREES))};
  g_array_append_val(sketch->measures, measure);
}
