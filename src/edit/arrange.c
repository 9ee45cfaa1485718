#include "edit/arrange.h"

#include "edit/floor-plan.h"
#include "edit/move-set.h"

static double along(Vec2 point, Axis axis) {
  return axis == AXIS_X ? point.x : point.y;
}
static Box frame_of(ProwlEditor *editor, int slot) {
  return entity_frame(level_get(prowl_editor_get_level(editor), slot));
}
static void commit(ProwlEditor *editor) {
  prowl_document_commit(prowl_editor_get_document(editor));
}

/* `distances` has one for each selected slot that moves. */
static void shift_each(ProwlEditor *editor, Axis axis, GHashTable *distances) {
  const MoveSet *move_set = move_set_of_selection(editor);
  for (int i = 0; i < selection_count(&move_set->slots); i++) {
    const double *distance =
        g_hash_table_lookup(distances, GINT_TO_POINTER(g_array_index(move_set->parents, int, i)));
    if (!distance)
      continue;
    Transform shift = transform_shift(axis == AXIS_X ? vec2(*distance, 0) : vec2(0, *distance));
    entity_transform(
        prowl_document_edit(prowl_editor_get_document(editor), selection_at(&move_set->slots, i)),
        &shift);
  }
  move_set_commit(editor);
}

static void set_distance(GHashTable *distances, int slot, double distance) {
  g_hash_table_insert(distances, GINT_TO_POINTER(slot), g_memdup2(&distance, sizeof distance));
}

static void apply_to_all(ProwlEditor *editor, Transform transform) {
  move_set_transform(editor, &transform);
  move_set_commit(editor);
}

static void delete_selection(ProwlEditor *editor, gboolean takes_contents) {
  const Level *level = prowl_editor_get_level(editor);
  prowl_editor_begin(editor, _("Delete"));
  const FloorPlan *plan = floor_plan_of(editor);
  const Selection *selection = prowl_editor_get_selection(editor);
  const Selection *going = takes_contents ? &move_set_of_selection(editor)->slots : selection;
  g_autoptr(GArray) doomed = g_array_new(FALSE, FALSE, sizeof(int));
  /* An opening in a shared wall stays for the neighbour. */
  SELECTION_FOR_EACH (slot, going)
    if (selection_has(selection, slot) || !plan->is_in_wall(editor, level_get(level, slot)))
      g_array_append_val(doomed, slot);
  if (plan)
    plan->list_stranded(editor, going, doomed);
  for (guint i = 0; i < doomed->len; i++)
    if (level_get(level, g_array_index(doomed, int, i)))
      prowl_document_remove(prowl_editor_get_document(editor), g_array_index(doomed, int, i));
  commit(editor);
}

void arrange_delete(ProwlEditor *editor) {
  delete_selection(editor, FALSE);
}
void arrange_delete_with_contents(ProwlEditor *editor) {
  delete_selection(editor, TRUE);
}

void arrange_nudge(ProwlEditor *editor, Vec2 offset) {
  if (floor_plan_of(editor) && floor_plan_of(editor)->nudge(editor, offset))
    return;
  prowl_editor_begin(editor, _("Nudge"));
  move_set_pull(editor, offset);
  move_set_commit(editor);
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
  g_autoptr(GHashTable) distances = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  Box whole = prowl_editor_get_selection_frame(editor);
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor)) {
    Box frame = frame_of(editor, slot);
    Vec2 offset =
        vec2_sub(vec2_lerp(whole.min, whole.max, share), vec2_lerp(frame.min, frame.max, share));
    set_distance(distances, slot, along(offset, axis));
  }
  shift_each(editor, axis, distances);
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
  g_autoptr(GHashTable) distances = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  int last = (int)items->len - 1;
  for (int i = 1; i < last; i++)
    set_distance(distances, row[i].slot,
                 row[0].centre + (row[last].centre - row[0].centre) * i / last - row[i].centre);
  shift_each(editor, axis, distances);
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
