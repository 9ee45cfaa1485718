#include "edit/arrange.h"

static double along(Vec2 point, Axis axis) {
  return axis == AXIS_X ? point.x : point.y;
}
static Box frame_of(ProwlEditor *editor, int slot) {
  return entity_frame(level_get(prowl_editor_get_level(editor), slot));
}
static void commit(ProwlEditor *editor) {
  prowl_document_commit(prowl_editor_get_document(editor));
}

static void apply(ProwlEditor *editor, int slot, Transform transform) {
  entity_transform(prowl_document_edit(prowl_editor_get_document(editor), slot), &transform);
}

static void shift_along(ProwlEditor *editor, int slot, Axis axis, double distance) {
  apply(editor, slot, transform_shift(axis == AXIS_X ? vec2(distance, 0) : vec2(0, distance)));
}

static void apply_to_all(ProwlEditor *editor, Transform transform) {
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor))
    apply(editor, slot, transform);
  commit(editor);
}

void arrange_delete(ProwlEditor *editor) {
  prowl_editor_begin(editor, _("Delete"));
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor))
    prowl_document_remove(prowl_editor_get_document(editor), slot);
  commit(editor);
}

void arrange_nudge(ProwlEditor *editor, Vec2 offset) {
  prowl_editor_begin(editor, _("Nudge"));
  apply_to_all(editor, transform_shift(offset));
}

void arrange_rotate(ProwlEditor *editor, double degrees) {
  prowl_editor_begin(editor, _("Rotate"));
  apply_to_all(editor,
               transform_turn(box_centre(prowl_editor_get_selection_frame(editor)), degrees));
}

void arrange_flip(ProwlEditor *editor, Axis axis) {
  prowl_editor_begin(editor, _("Flip"));
  Vec2 centre = box_centre(prowl_editor_get_selection_frame(editor));
  apply_to_all(editor, transform_scale(centre, axis == AXIS_X ? -1 : 1, axis == AXIS_Y ? -1 : 1));
}

void arrange_align(ProwlEditor *editor, Axis axis, double share) {
  prowl_editor_begin(editor, _("Align"));
  Box whole = prowl_editor_get_selection_frame(editor);
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor)) {
    Box frame = frame_of(editor, slot);
    Vec2 offset =
        vec2_sub(vec2_lerp(whole.min, whole.max, share), vec2_lerp(frame.min, frame.max, share));
    shift_along(editor, slot, axis, along(offset, axis));
  }
  commit(editor);
}

typedef struct {
  int slot;
  double centre;
} Spaced;

static int compare_centres(gconstpointer a, gconstpointer b) {
  double difference = ((const Spaced *)a)->centre - ((const Spaced *)b)->centre;
  return (difference > 0) - (difference < 0);
}

void arrange_distribute(ProwlEditor *editor, Axis axis) {
  prowl_editor_begin(editor, _("Distribute"));
  g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Spaced));
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor)) {
    Spaced item = {slot, along(box_centre(frame_of(editor, slot)), axis)};
    g_array_append_val(items, item);
  }
  g_array_sort(items, compare_centres);
  const Spaced *row = (Spaced *)items->data;
  int last = (int)items->len - 1;
  for (int i = 1; i < last; i++)
    shift_along(editor, row[i].slot, axis,
                row[0].centre + (row[last].centre - row[0].centre) * i / last - row[i].centre);
  commit(editor);
}

gboolean arrange_can_run(ProwlEditor *editor, const EntityCommand *command) {
  int count = 0;
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor))
    if (command->applies(level_get(prowl_editor_get_level(editor), slot)) &&
        ++count >= command->min_count)
      return TRUE;
  return FALSE;
}

const char *arrange_run(ProwlEditor *editor, const EntityCommand *command) {
  const Level *level = prowl_editor_get_level(editor);
  if (command->run_together)
    return arrange_can_run(editor, command) ? command->run_together(editor) : NULL;
  prowl_editor_begin(editor, _(command->label));
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor))
    if (command->applies(level_get(level, slot)))
      command->run(prowl_document_edit(prowl_editor_get_document(editor), slot), level);
  commit(editor);
  return NULL;
}
