/* Random gestures with every tool and command, and what must hold after each of them. */
#include "edit/aids.h"
#include "edit/picking.h"
#include "edit/typing.h"
#include "support/gestures.h"

enum { ROUNDS = 25, THOROUGH_ROUNDS = 300, GESTURES = 400, MAX_ENTITIES = 40 };

typedef struct {
  GRand *rand;
  ProwlEditor *editor;
  GHashTable *fruitful; /* the names of the tools, gestures and undo steps that made an edit */
  const char *doing;
  int commits;
  guint last_revision;
} Monkey;

static int roll(const Monkey *monkey, int sides) {
  return g_rand_int_range(monkey->rand, 0, sides);
}
static double between(const Monkey *monkey, double low, double high) {
  return g_rand_double_range(monkey->rand, low, high);
}

static int any_slot(const Monkey *monkey) {
  const Level *level = prowl_editor_get_level(monkey->editor);
  const Kind *kinds[] = {&guard_kind,  &wall_kind, &camera_kind, &light_kind,
                         &switch_kind, NULL,       NULL,         NULL};
  const Kind *kind = kinds[roll(monkey, COUNT_OF(kinds))];
  int slot = level_next(level, kind, roll(monkey, level_slot_count(level)));
  return slot == NO_SLOT ? level_next(level, kind, SETTINGS_SLOT) : slot;
}

/* Half of the places are on something, or few clicks would hit a wall or a figure. */
static Pointer any_pointer(const Monkey *monkey) {
  Pointer pointer = {.shift = !roll(monkey, 5), .control = !roll(monkey, 5)};
  const Entity *entity = level_get(prowl_editor_get_level(monkey->editor), any_slot(monkey));
  pointer.place.x = between(monkey, -12, 12);
  pointer.place.y = between(monkey, -12, 12);
  if (entity && roll(monkey, 2)) {
    pointer.place = entity->position;
    if (entity->points.count) {
      Segment edge = polygon_edge(entity->points, roll(monkey, entity->points.count));
      pointer.place = vec2_lerp(edge.a, edge.b, roll(monkey, 5) / 4.0);
    }
  }
  return pointer;
}

static void take_any_tool(Monkey *monkey) {
  const ToolInfo *tools = prowl_editor_get_editing(monkey->editor)->tools;
  int count = 1;
  while (tools[count].name)
    count++;
  const ToolInfo *info = &tools[roll(monkey, count)];
  prowl_editor_use_tool(monkey->editor, info);
  for (int i = 0; info->options && i < info->options->field_count; i++)
    set_tool_option(monkey->editor, info->options->fields[i].name, roll(monkey, 3));
}

static void select_any(Monkey *monkey) {
  int slots[4];
  for (int i = 0; i < COUNT_OF(slots); i++)
    slots[i] = any_slot(monkey);
  prowl_editor_cancel(monkey->editor);
  prowl_editor_select(monkey->editor, slots, roll(monkey, 2) ? 1 : roll(monkey, 5));
}

/* One drag in four is cut short, and must then leave no step. Its press may have made one,
 * since a press confirms a typed length. */
static void drag_from(Monkey *monkey, Pointer from) {
  Pointer to = any_pointer(monkey);
  if (roll(monkey, 2))
    to.place = vec2_lerp(from.place, to.place, 0.15);
  gboolean confirms = typing_is_under_way(prowl_editor_get_tool(monkey->editor));
  start_drag(monkey->editor, from, to);
  int confirmed = monkey->commits;
  g_assert_cmpint(confirmed, <=, confirms);
  int interruption = roll(monkey, 16);
  if (interruption == 0)
    prowl_editor_escape(monkey->editor);
  else if (interruption == 1)
    prowl_editor_undo(monkey->editor);
  else if (interruption == 2)
    prowl_editor_redo(monkey->editor);
  else if (interruption == 3)
    take_any_tool(monkey);
  prowl_editor_release(monkey->editor, to);
  g_assert_true(interruption > 3 || monkey->commits == confirmed);
}

static void use_pointer(Monkey *monkey) {
  monkey->doing = prowl_editor_get_tool(monkey->editor)->info->name;
  int choice = roll(monkey, 10);
  for (int typed = roll(monkey, 12); typed < 4; typed++)
    prowl_editor_type(monkey->editor, "0125,x"[roll(monkey, 6)]);
  if (choice < 4)
    click(monkey->editor, any_pointer(monkey));
  else if (choice < 5)
    double_click(monkey->editor, any_pointer(monkey));
  else if (choice < 6)
    prowl_editor_key(monkey->editor, roll(monkey, 2) ? TOOL_KEY_FINISH : TOOL_KEY_BACK);
  else
    drag_from(monkey, any_pointer(monkey));
}

static void switch_tool(Monkey *monkey) {
  take_any_tool(monkey);
  use_pointer(monkey);
}

static void use_handle(Monkey *monkey) {
  prowl_editor_rest_tool(monkey->editor);
  select_any(monkey);
  g_autoptr(GArray) handles = handles_list(monkey->editor);
  if (handles->len == 0)
    return;
  Pointer grip = {.place = g_array_index(handles, Handle, roll(monkey, (int)handles->len)).place};
  if (roll(monkey, 5))
    drag_from(monkey, grip);
  else
    double_click(monkey->editor, grip);
}

static void stretch(Monkey *monkey) {
  monkey->doing = "stretch";
  use_tool(monkey->editor, "stretch");
  drag(monkey->editor, AT(13, 13), any_pointer(monkey));
  drag_from(monkey, AT(12.5, 12.5));
}

static void arrange(Monkey *monkey) {
  ProwlEditor *editor = monkey->editor;
  Axis axis = roll(monkey, 2) ? AXIS_X : AXIS_Y;
  select_any(monkey);
  switch (roll(monkey, 6)) {
  case 0:
    arrange_nudge(editor, vec2(0.1, -0.5));
    break;
  case 1:
    arrange_rotate(editor, 15 * roll(monkey, 24));
    break;
  case 2:
    arrange_flip(editor, axis);
    break;
  case 3:
    arrange_align(editor, axis, roll(monkey, 3) / 2.0);
    break;
  case 4:
    arrange_distribute(editor, axis);
    break;
  default:
    arrange_delete(editor);
  }
}

static void run_any_command(Monkey *monkey) {
  prowl_editor_select_all(monkey->editor, &guard_kind);
  arrange_run(monkey->editor, &prowl_editor_get_editing(monkey->editor)->commands[roll(monkey, 2)]);
}

static void wire(Monkey *monkey) {
  static const char *const names[] = {"wire", "wire", "wire-to-alarm", "raise-alarm"};
  select_any(monkey);
  prowl_editor_rest_tool(monkey->editor);
  const char *name = names[roll(monkey, COUNT_OF(names))];
  for (const EntityCommand *command = prowl_editor_get_editing(monkey->editor)->commands;
       command->name; command++)
    if (g_str_equal(command->name, name))
      arrange_run(monkey->editor, command);
  for (int i = 0; i < 4 && pick_is_under_way(monkey->editor); i++)
    click(monkey->editor, any_pointer(monkey));
}

static void tag(Monkey *monkey) {
  static const char *const names[] = {"alarm-doors", "hall", "hall, é \"x\""};
  select_any(monkey);
  (roll(monkey, 3) ? inspect_add_names : inspect_remove_name)(monkey->editor, &FIELD_PATH("tags"),
                                                              names[roll(monkey, COUNT_OF(names))]);
}

static void copy(Monkey *monkey) {
  select_any(monkey);
  g_autofree char *text = fragment_copy_text(monkey->editor);
  g_autoptr(Level) prefab = fragment_for_prefab(monkey->editor);
  Pointer pointer = any_pointer(monkey);
  int choice = roll(monkey, 3);
  if (choice == 0) {
    fragment_duplicate_selection(monkey->editor);
  } else if (choice == 1) {
    g_assert_true(fragment_paste_text(monkey->editor, text, &pointer, NULL));
  } else {
    g_assert_true(fragment_start_stamping(monkey->editor, prefab, NULL));
    use_pointer(monkey);
  }
}

static void change_field(Monkey *monkey, const FieldPath *path, const Field *field) {
  ProwlEditor *editor = monkey->editor;
  double number = roll(monkey, 8) ? roll(monkey, 41) / 2.0 - 10 : between(monkey, -1e3, 1e3);
  int choices = 0;
  switch (field->type) {
  case FIELD_TEXT:
    inspect_set_text(editor, path, roll(monkey, 3) ? "\"Vault\"\n\\ é" : "");
    break;
  case FIELD_NAMES:
    inspect_add_name(editor, path, "hall");
    break;
  case FIELD_PROPERTIES:
    inspect_set_property(editor, "loot", MEMBER_NUMBER, roll(monkey, 3) ? "2.5" : NULL);
    break;
  case FIELD_LINK:
    inspect_pick_link(editor, path);
    click(editor, any_pointer(monkey));
    break;
  case FIELD_CHOICE:
    while (field->choices[choices].name)
      choices++;
    inspect_set_number(editor, path, 0, roll(monkey, choices));
    break;
  case FIELD_FLAG:
    inspect_set_number(editor, path, 0, roll(monkey, 2));
    break;
  case FIELD_LIST:
    if (!field->item_count && roll(monkey, 4))
      inspect_add_item(editor, path);
    else
      inspect_remove_item(editor, path, 0);
    break;
  case FIELD_BOX:
  case FIELD_POINTS:
    inspect_set_number(editor, path, roll(monkey, field->type == FIELD_BOX ? 4 : 10), number);
    break;
  default:
    inspect_set_number(editor, path, field->type == FIELD_NUMBER ? 0 : roll(monkey, 2), number);
  }
}

/* Half of the time it makes for a field that has others in it, such as a route. */
static const Field *any_field(const Monkey *monkey, const RecordType *type) {
  for (int i = 0; i < type->field_count; i++)
    if (type->fields[i].record && roll(monkey, 2))
      return &type->fields[i];
  const Field *field = &type->fields[roll(monkey, type->field_count)];
  return field->label ? field : any_field(monkey, type); /* the inspector shows no other */
}

static void inspect(Monkey *monkey) {
  select_any(monkey);
  const Field *field = any_field(monkey, &inspect_entity(monkey->editor, 0)->kind->type);
  FieldPath path = FIELD_PATH(field->name);
  while (field->type == FIELD_GROUP || (field->type == FIELD_LIST && roll(monkey, 2))) {
    const Field *inner = &field->record->fields[roll(monkey, field->record->field_count)];
    FieldPath child =
        field_path_child(path, field->type == FIELD_LIST && !roll(monkey, 3), inner->name);
    if (inspect_has(monkey->editor, &child) || !roll(monkey, 8)) {
      path = child;
      field = inner;
    }
  }
  if (roll(monkey, 6))
    change_field(monkey, &path, field);
  else
    inspect_reset(monkey->editor, &path);
}

static void step_through_history(Monkey *monkey) {
  if (roll(monkey, 3))
    prowl_editor_undo(monkey->editor);
  else
    prowl_editor_redo(monkey->editor);
}

static void on_changed(ProwlDocument *document, const GArray *slots, Monkey *monkey) {
  if (prowl_document_get_revision(document) <= monkey->last_revision)
    return;
  monkey->last_revision = prowl_document_get_revision(document);
  monkey->commits++;
  g_hash_table_add(monkey->fruitful, g_strdup(monkey->doing));
  g_hash_table_add(monkey->fruitful, g_strdup(prowl_document_get_undo_name(document)));
}

static void assert_link_is_live(const Field *field, const void *record, gint32 id,
                                gpointer editor) {
  g_assert_true(kind_suits_link(entity_of(editor, id)->kind, field, record));
}

static void assert_route_is_sound(const GuardEntity *guard) {
  Polygon corners = guard_route_corners(guard, 1);
  if (guard->route.type == ROUTE_POLYGON) {
    g_assert_cmpint(corners.count, ==, guard->route.steps.count);
    g_assert_cmpint(corners.count, <=, ROUTE_MAX_SIDES);
    g_assert_true(polygon_is_strictly_convex(corners));
  }
  free(corners.points);
}

static void note_use(const Field *field, const void *record, const char *name, gpointer used) {
  g_hash_table_add(used, (gpointer)name);
}

static void assert_tags_are_indexed(ProwlEditor *editor) {
  const Level *level = prowl_editor_get_level(editor);
  const TagIndex *index = prowl_editor_get_tags(editor);
  int counts[TAG_ROLE_COUNT] = {0};
  for (int slot = SETTINGS_SLOT; slot != NO_SLOT; slot = level_next(level, NULL, slot)) {
    const Entity *entity = level_get(level, slot);
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    record_visit_tags(&entity->kind->type, entity, note_use, used);
    counts[TAG_USERS] += (int)g_hash_table_size(used);
    counts[TAG_HOLDERS] += entity->tags ? (int)g_strv_length(entity->tags) : 0;
  }
  g_autoptr(GPtrArray) tags = tag_index_list_tags(index);
  for (TagRole role = 0; role < TAG_ROLE_COUNT; role++) {
    for (guint i = 0; i < tags->len; i++)
      counts[role] -= tag_index_count(index, role, tags->pdata[i]);
    g_assert_cmpint(counts[role], ==, 0);
  }
}

static void assert_sound(ProwlEditor *editor) {
  const Level *level = prowl_editor_get_level(editor);
  g_autoptr(GError) error = NULL;
  g_autofree char *text = saved_text(editor);
  g_autoptr(Level) again = level_parse(text, -1, "edited", &error);
  g_assert_no_error(error);
  assert_text(level_to_text(again), text);
  assert_tags_are_indexed(editor);
  for (int slot = SETTINGS_SLOT; slot != NO_SLOT; slot = level_next(level, NULL, slot)) {
    const Entity *entity = level_get(level, slot);
    record_visit_links(&entity->kind->type, entity, assert_link_is_live, editor);
    if (entity->kind == &guard_kind)
      assert_route_is_sound((const GuardEntity *)entity);
  }
}

static void make_gesture(Monkey *monkey) {
  static void (*const gestures[])(Monkey *) = {
      switch_tool, switch_tool, switch_tool, use_pointer, use_pointer,     use_pointer,
      use_handle,  use_handle,  use_handle,  inspect,     inspect,         inspect,
      arrange,     arrange,     stretch,     copy,        run_any_command, step_through_history,
      wire,        tag};
  monkey->commits = 0;
  monkey->doing = "command";
  /* Small levels keep the test quick, and let gestures meet the same things again. */
  if (count_of(monkey->editor, NULL) > MAX_ENTITIES) {
    select_any(monkey);
    arrange_delete(monkey->editor);
  } else {
    gestures[roll(monkey, COUNT_OF(gestures))](monkey);
  }
  g_assert_cmpint(monkey->commits, <=, 1);
  g_assert_false(prowl_document_is_editing(prowl_editor_get_document(monkey->editor)));
}

static void play_round(guint32 seed, GHashTable *fruitful) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  g_autoptr(ProwlEditor) editor = editor_with(
      "{'id': 1, 'kind': 'area', 'points': [[-8, -8], [8, -8], [8, 8], [-8, 8]], 'extra': [1]},"
      "{'id': 2, 'kind': 'guard', 'position': [0, 0], 'area': 1, " SQUARE_ROUTE "},"
      "{'id': 4, 'kind': 'wall', 'points': [[-8, -8], [8, -8], [8, 8], [-8, 8], [-8, -8]]},"
      "{'id': 5, 'kind': 'room', 'points': [[-12, -6], [-2, -6], [-2, 11], [-12, 11]]},"
      "{'id': 6, 'kind': 'camera', 'position': [3, 6], 'tags': ['hall']},"
      "{'id': 7, 'kind': 'light', 'position': [-4, -3], 'tags': ['hall']},"
      "{'id': 8, 'kind': 'switch', 'position': [6, -6], 'triggers': [{'do': 'turn-off', 'tag': "
      "'hall'}]},"
      "{'id': 3, 'kind': 'guard', 'position': [-5, 2], 'route': {'type': 'random'}}");
  ProwlDocument *document = prowl_editor_get_document(editor);
  Monkey monkey = {rand, editor, .fruitful = fruitful};
  g_signal_connect(document, "changed", G_CALLBACK(on_changed), &monkey);
  g_autofree char *first = saved_text(editor);
  g_test_message("seed %u", seed);

  for (int i = 0; i < GESTURES; i++) {
    make_gesture(&monkey);
    if (monkey.commits)
      assert_sound(editor);
  }
  while (prowl_document_get_redo_name(document))
    prowl_editor_redo(editor);
  g_autofree char *last = saved_text(editor);
  g_assert_cmpstr(last, !=, first);
  while (undo_name(editor))
    prowl_editor_undo(editor);
  assert_text(saved_text(editor), first);
  while (prowl_document_get_redo_name(document))
    prowl_editor_redo(editor);
  assert_text(saved_text(editor), last);
}

static void assert_made_edit(GHashTable *fruitful, const char *name) {
  g_assert_cmpstr(g_hash_table_lookup(fruitful, name), ==, name);
}

static void test_random_edits(void) {
  static const char *const steps[] = {"Move",
                                      "Move Point",
                                      "Add Point",
                                      "Remove Point",
                                      "Resize",
                                      "Rotate",
                                      "Nudge",
                                      "Flip",
                                      "Align",
                                      "Distribute",
                                      "Delete",
                                      "Duplicate",
                                      "Paste",
                                      "Stamp Prefab",
                                      "Change Sense Radius",
                                      "Re-roll Route",
                                      "Freeze Route",
                                      "Change Name",
                                      "Add to Triggers",
                                      "Change Properties",
                                      "Change Type",
                                      "Change Sides",
                                      "Change Steps",
                                      "Change Points",
                                      "Change Radius",
                                      "Change Sweep",
                                      "Add to Tags",
                                      "Remove from Tags",
                                      "Wire",
                                      "Wire to Alarm",
                                      "Make It Raise the Alarm"};
  g_autoptr(GHashTable) fruitful = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint32 seed = 1; seed <= (g_test_thorough() ? THOROUGH_ROUNDS : ROUNDS); seed++)
    play_round(seed, fruitful);
  for (const ToolInfo *info = editing_of(&patrol_mode)->tools; info->name; info++)
    if (info->class == &measure_tool || g_str_equal(info->name, "watch"))
      g_assert_false(g_hash_table_contains(fruitful, info->name));
    else if (info->class != &picture_tool) /* there is no picture for it */
      assert_made_edit(fruitful, info->name);
  for (int i = 0; i < COUNT_OF(steps); i++)
    assert_made_edit(fruitful, steps[i]);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/edit/random-edits", test_random_edits);
  return g_test_run();
}
