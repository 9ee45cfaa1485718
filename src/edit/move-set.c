#include "edit/move-set.h"

#include "edit/floor-plan.h"

#define MEMO_KEY "prowl-move-set"

typedef struct {
  MoveSet move_set;
  int selected;
  guint revision;
  gboolean is_loose;
  gboolean is_stale; /* something was locked or unlocked */
} Memo;

static void memo_free(gpointer data) {
  Memo *memo = data;
  selection_clear(&memo->move_set.slots);
  g_array_unref(memo->move_set.parents);
  g_free(memo);
}

static gboolean still_holds(const Memo *memo, ProwlEditor *editor) {
  const Selection *selection = prowl_editor_get_selection(editor);
  if (!memo || memo->is_stale || memo->selected != selection_count(selection) ||
      memo->revision != prowl_document_get_revision(prowl_editor_get_document(editor)))
    return FALSE;
  for (int i = 0; i < memo->selected; i++)
    if (!selection_has(selection, selection_at(&memo->move_set.slots, i)))
      return FALSE;
  return TRUE;
}

static void load(MoveSet *move_set, int slot, int parent) {
  if (selection_add(&move_set->slots, slot))
    g_array_append_val(move_set->parents, parent);
}

static void on_filter_changed(ProwlEditor *editor) {
  ((Memo *)g_object_get_data(G_OBJECT(editor), MEMO_KEY))->is_stale = TRUE;
}

static Memo *memo_of(ProwlEditor *editor) {
  Memo *memo = g_object_get_data(G_OBJECT(editor), MEMO_KEY);
  if (still_holds(memo, editor))
    return memo;
  if (!memo)
    g_signal_connect(editor, "filter-changed", G_CALLBACK(on_filter_changed), NULL);

  const Selection *selection = prowl_editor_get_selection(editor);
  memo = g_new0(Memo, 1);
  memo->selected = selection_count(selection);
  memo->revision = prowl_document_get_revision(prowl_editor_get_document(editor));
  memo->move_set.parents = g_array_new(FALSE, FALSE, sizeof(int));
  selection_init(&memo->move_set.slots);
  SELECTION_FOR_EACH (slot, selection)
    load(&memo->move_set, slot, slot);
  g_autoptr(GArray) carried = g_array_new(FALSE, FALSE, sizeof(int));
  for (int i = 0; floor_plan_of(editor) && i < memo->selected; i++) {
    g_array_set_size(carried, 0);
    floor_plan_of(editor)->list_contents(editor, selection_at(selection, i), carried);
    for (guint j = 0; j < carried->len; j++)
      load(&memo->move_set, g_array_index(carried, int, j), selection_at(selection, i));
  }
  g_object_set_data_full(G_OBJECT(editor), MEMO_KEY, memo, memo_free);
  return memo;
}

const MoveSet *move_set_of_selection(ProwlEditor *editor) {
  return &memo_of(editor)->move_set;
}

void move_set_transform(ProwlEditor *editor, const Transform *transform) {
  SELECTION_FOR_EACH (slot, &move_set_of_selection(editor)->slots)
    entity_transform(prowl_document_edit(prowl_editor_get_document(editor), slot), transform);
}

void move_set_pull(ProwlEditor *editor, Vec2 offset) {
  Memo *memo = memo_of(editor);
  if (floor_plan_of(editor) && !memo->is_loose)
    memo->is_loose = !floor_plan_of(editor)->pull_joints(editor, &memo->move_set.slots, offset);
  Transform shift = transform_shift(offset);
  move_set_transform(editor, &shift);
}

void move_set_commit(ProwlEditor *editor) {
  ProwlDocument *document = prowl_editor_get_document(editor);
  Memo *memo = g_object_get_data(G_OBJECT(editor), MEMO_KEY);
  gboolean holds = still_holds(memo, editor);
  prowl_document_commit(document);
  if (holds && memo == g_object_get_data(G_OBJECT(editor), MEMO_KEY))
    memo->revision = prowl_document_get_revision(document);
}
