/* Linked prefabs: placing, overriding, editing and unlinking their copies. */
#include "edit/group.h"
#include "edit/prefab-commands.h"
#include "edit/prefab-library.h"
#include "io/project-library.h"
#include "model/prefab-copy.h"
#include "model/resolve.h"
#include "modes/patrol/model/triggers.h"
#include "support/projects.h"

#define POST "prefabs/post.prowl.json"
#define COPY(id, members) "{'id': " #id ", 'kind': 'prefab', 'prefab': 'Post', " members "}"

/* In level A, the copy 10 has the guard 11, the light 12 and the switch 13. It is turned a quarter.
 */
static const char *const files[] = {
    PROJECT_FILE_NAME,
    PROJECT_WITH("'levels': ['a.prowl.json', 'b.prowl.json'], 'types': {'clerk': {'kind': 'guard', "
                 "'speed': 1.5}}, 'prefabs': [{'name': 'Post', 'file': '" POST "'}]"),
    POST,
    LEVEL_WITH("{'id': 1, 'kind': 'guard', 'type': 'clerk', 'position': [2, 0]}, "
               "{'id': 2, 'kind': 'light', 'position': [0, 1], 'tags': ['lamp']}, "
               "{'id': 3, 'kind': 'switch', 'position': [0, 3], 'triggers': [{'do': 'turn-off', "
               "'tag': 'lamp'}, {'do': 'alert-guard', 'target': 1}]}"),
    "a.prowl.json",
    LEVEL_WITH(FAR_PLAYER ", " COPY(10, "'position': [10, 20], 'heading': 90, 'group': "
                                        "'Post'") ", "
                                                  "{'id': 11, 'kind': 'guard', "
                                                  "'prefab_copy': 10, 'prefab_part': 1}, "
                                                  "{'id': 12, 'kind': 'light', "
                                                  "'prefab_copy': 10, 'prefab_part': 2}, "
                                                  "{'id': 13, 'kind': 'switch', "
                                                  "'prefab_copy': 10, 'prefab_part': 3}"),
    "b.prowl.json",
    LEVEL_WITH("{'id': 1, 'kind': 'area', 'points': [[0, 0], [9, 0], [9, 9]]}, "
               "{'id': 2, 'kind': 'guard', 'position': [5, 2], 'area': 1, 'speed': 3}, "
               "{'id': 3, 'kind': 'light', 'position': [7, 2], 'tags': ['own', 'all']}, "
               "{'id': 4, 'kind': 'switch', 'position': [6, 4], 'triggers': [{'do': 'turn-off', "
               "'tag': 'own'}]}, "
               "{'id': 5, 'kind': 'switch', 'position': [0, 0], 'triggers': [{'do': 'turn-on', "
               "'target': 3}]}"),
    NULL};

typedef struct {
  GFile *folder;
  ProwlProjectStore *store;
  ProwlProject *project;
  ProwlEditor *a, *b, *post;
} Studio;

static void set_up(Studio *studio, gconstpointer data) {
  studio->folder = test_folder_with(files);
  studio->store = test_store_open(studio->folder);
  studio->project = prowl_project_store_get_project(studio->store);
  studio->a = test_project_editor(studio->project, "a.prowl.json");
  studio->b = test_project_editor(studio->project, "b.prowl.json");
  studio->post = test_project_editor(studio->project, POST);
}

static void tear_down(Studio *studio, gconstpointer data) {
  g_object_unref(studio->a);
  g_object_unref(studio->b);
  g_object_unref(studio->post);
  g_object_unref(studio->store);
  test_folder_delete(studio->folder);
}

#define assert_line(editor, id, expected)                                                          \
  assert_text(test_entity_line(prowl_editor_get_level(editor), (id)), (expected))
#define BARE_GUARD "{'id': 11, 'kind': 'guard', 'prefab_copy': 10, 'prefab_part': 1"

static const Trigger *trigger_of(ProwlEditor *editor, gint32 id, int index) {
  const Entity *entity = entity_of(editor, id);
  return field_list_item(record_type_find(&entity->kind->type, "triggers"), entity, index);
}

/* What is saved must open as the editor has it, with no help from the editor. */
static void assert_saves_as_it_is(Studio *studio) {
  g_autoptr(GError) error = test_store_save(studio->store, FALSE);
  g_assert_no_error(error);
  const ProjectDef *def = prowl_project_get_def(studio->project);
  for (char **path = def->levels; *path; path++) {
    g_autoptr(GFile) file = g_file_resolve_relative_path(studio->folder, *path);
    g_autoptr(Level) read = project_load_level(file, (LoadOptions){0}, &error);
    g_assert_no_error(error);
    const Level *held = prowl_document_get_level(
        prowl_document_file_get_document(prowl_project_get_document_file(studio->project, *path)));
    g_autoptr(Level) flat = level_snapshot_for_game(read);
    g_autoptr(Level) held_flat = level_snapshot_for_game(held);
    g_autofree char *expected = level_to_text(held_flat);
    assert_text(level_to_text(flat), expected);
  }
}

static void test_placement(Studio *studio, gconstpointer data) {
  assert_at(entity_of(studio->a, 11)->position, 10, 22);
  assert_near(entity_of(studio->a, 11)->heading, 90);
  assert_at(entity_of(studio->a, 13)->position, 7, 20);
  g_assert_cmpfloat(guard_of(studio->a, 11)->params.speed, ==, 1.5);
  g_assert_cmpstr(entity_of(studio->a, 12)->tags[0], ==, "lamp#10");
  g_assert_cmpstr(trigger_of(studio->a, 13, 0)->tag, ==, "lamp#10");
  g_assert_cmpint(trigger_of(studio->a, 13, 1)->target, ==, 11);
  g_assert_false(prowl_project_store_is_modified(studio->store));
}

static void test_moving_overrides_nothing(Studio *studio, gconstpointer data) {
  select_ids(studio->a, "10 11 12 13");
  arrange_rotate(studio->a, 37);
  arrange_flip(studio->a, AXIS_X);
  arrange_nudge(studio->a, vec2(0.1, 0.7));
  fragment_duplicate_selection(studio->a);
  assert_line(studio->a, 11, BARE_GUARD "}");
  assert_line(studio->a, 17, "{'id': 17, 'kind': 'switch', 'prefab_copy': 14, 'prefab_part': 3}");
  g_assert_cmpstr(entity_of(studio->a, 15)->group, ==, "Post 2");
  g_assert_cmpstr(trigger_of(studio->a, 17, 0)->tag, ==, "lamp#14");
  Vec2 apart = vec2_sub(entity_of(studio->a, 15)->position, entity_of(studio->a, 11)->position);
  g_assert_cmpfloat_with_epsilon(vec2_distance(apart, vec2(1, -1)), 0, 1e-5);
  assert_saves_as_it_is(studio);
}

static void test_moved_part_follows_its_copy(Studio *studio, gconstpointer data) {
  select_ids(studio->a, "11");
  arrange_nudge(studio->a, vec2(0, 1));
  select_ids(studio->a, "10");
  set_number(studio->a, FIELD_PATH("heading"), 0, 180);
  assert_line(studio->a, 11, BARE_GUARD ", 'position': [7, 20]}");
  assert_at(entity_of(studio->a, 13)->position, 10, 17);
}

static void test_editing_reaches_copies(Studio *studio, gconstpointer data) {
  select_ids(studio->a, "11");
  set_number(studio->a, FIELD_PATH("chase_speed"), 0, 8);
  select_ids(studio->post, "1");
  set_number(studio->post, FIELD_PATH("chase_speed"), 0, 5);
  arrange_nudge(studio->post, vec2(1, 0));
  assert_at(entity_of(studio->a, 11)->position, 10, 23);
  assert_line(studio->a, 11, BARE_GUARD ", 'chase_speed': 8}");

  arrange_delete(studio->post);
  g_assert_cmpint(count_of(studio->a, &guard_kind), ==, 0);
  g_assert_cmpint(trigger_of(studio->a, 13, 1)->target, ==, NO_ENTITY);
  prowl_editor_undo(studio->post);
  assert_line(studio->a, 11, BARE_GUARD ", 'chase_speed': 8}");
  g_assert_cmpint(trigger_of(studio->a, 13, 1)->target, ==, 11);

  use_tool(studio->post, "key");
  click(studio->post, AT(4, 0));
  assert_at(entity_of(studio->a, 14)->position, 10, 24);
  assert_saves_as_it_is(studio);
}

static void test_leaving_out_and_resetting(Studio *studio, gconstpointer data) {
  select_ids(studio->a, "11");
  arrange_delete(studio->a);
  assert_line(
      studio->a, 10,
      COPY(10, "'position': [10, 20], 'heading': 90, 'left_out': [{'part': 1}], 'group': 'Post'"));
  assert_line(studio->a, 13, "{'id': 13, 'kind': 'switch', 'prefab_copy': 10, 'prefab_part': 3}");
  assert_saves_as_it_is(studio);
  select_ids(studio->a, "12");
  arrange_nudge(studio->a, vec2(5, 5));
  prefab_reset_selection(studio->a);
  assert_at(entity_of(studio->a, 12)->position, 9, 20);
  g_assert_cmpint(count_of(studio->a, &guard_kind), ==, 1);
}

static void test_unlinking(Studio *studio, gconstpointer data) {
  g_autofree char *checksum = level_checksum(prowl_editor_get_level(studio->a));
  select_ids(studio->a, "12");
  prefab_unlink_selection(studio->a);
  select_ids(studio->post, "1 2 3");
  arrange_delete(studio->post);
  assert_line(studio->a, 11,
              "{'id': 11, 'kind': 'guard', 'type': 'clerk', 'position': [10, 22], 'heading': 90, "
              "'group': 'Post'}");
  assert_text(level_checksum(prowl_editor_get_level(studio->a)), checksum);
}

static void test_lone_part_is_copied_unlinked(Studio *studio, gconstpointer data) {
  select_ids(studio->a, "11");
  fragment_duplicate_selection(studio->a);
  assert_line(studio->a, 14,
              "{'id': 14, 'kind': 'guard', 'type': 'clerk', 'position': [11, 21], 'heading': 90, "
              "'group': 'Post'}");
}

static void test_clipboard(Studio *studio, gconstpointer data) {
  select_ids(studio->a, "11");
  set_number(studio->a, FIELD_PATH("memory"), 0, 4);
  select_ids(studio->a, "10 11 12 13");
  g_autofree char *text = fragment_copy_text(studio->a);
  g_assert_true(fragment_paste_text(studio->b, text, NULL, NULL));
  assert_line(studio->b, 7,
              "{'id': 7, 'kind': 'guard', 'prefab_copy': 6, 'prefab_part': 1, 'memory': 4}");

  g_autoptr(ProwlEditor) alone = editor_with("");
  g_assert_true(fragment_paste_text(alone, text, NULL, NULL));
  assert_line(alone, 1,
              "{'id': 1, 'kind': 'guard', 'position': [10, 22], 'heading': 90, 'speed': 1.5, "
              "'memory': 4, 'group': 'Post'}");

  g_assert_true(fragment_paste_text(studio->post, text, NULL, NULL));
  g_assert_null(undo_name(studio->post));
}

static void test_making(Studio *studio, gconstpointer data) {
  g_autofree char *before = saved_text(studio->b);
  select_ids(studio->b, "2 3 4");
  g_assert_true(prefab_make(studio->b, "Watch / Tower", NULL));
  assert_line(studio->b, 2,
              "{'id': 2, 'kind': 'guard', 'prefab_copy': 6, 'prefab_part': 2, 'area': 1}");
  assert_line(studio->b, 3, "{'id': 3, 'kind': 'light', 'prefab_copy': 6, 'prefab_part': 3}");
  assert_at(entity_of(studio->b, 2)->position, 5, 2);
  g_assert_cmpstr(trigger_of(studio->b, 4, 0)->tag, ==, "own#6");
  g_assert_cmpstr(entity_of(studio->b, 3)->tags[1], ==, "all");
  g_assert_cmpint(trigger_of(studio->b, 5, 0)->target, ==, 3);
  assert_saves_as_it_is(studio);
  g_autofree char *file = test_folder_get(studio->folder, "prefabs/watch-tower.prowl.json");
  assert_contains(file, "{'id': 2, 'kind': 'guard', 'position': [-1, -1], 'speed': 3}");

  g_autoptr(GError) error = NULL;
  g_assert_false(prefab_make(studio->b, "Post", &error));
  assert_contains(error->message, "There is a prefab named “Post”");
  prowl_editor_undo(studio->b);
  assert_text(saved_text(studio->b), before);
  g_assert_cmpint(prowl_project_get_def(studio->project)->prefabs.count, ==, 1);
}

static void test_nesting(Studio *studio, gconstpointer data) {
  select_ids(studio->a, "10 11 12 13");
  g_assert_true(prefab_make(studio->a, "Gate", NULL));
  g_assert_cmpint(count_of(studio->a, &prefab_kind), ==, 1);
  select_ids(studio->post, "1");
  arrange_nudge(studio->post, vec2(1, 0));
  assert_at(entity_of(studio->a, 11)->position, 10, 23);
  g_assert_cmpstr(trigger_of(studio->a, 13, 0)->tag, ==, entity_of(studio->a, 12)->tags[0]);
  assert_saves_as_it_is(studio);

  g_autoptr(GError) error = NULL;
  g_assert_false(prefab_start_placing(studio->post, "Gate", &error));
  g_assert_cmpstr(error->message, ==, "That would make the prefab “Post” contain itself");
}

static void test_containing_itself_on_disk(Studio *studio, gconstpointer data) {
  test_folder_put(studio->folder, POST, LEVEL_WITH(COPY(1, "'position': [0, 0]")));
  g_autoptr(GFile) file = g_file_get_child(studio->folder, "a.prowl.json");
  g_autoptr(GError) error = NULL;
  g_assert_null(project_load_level(file, (LoadOptions){0}, &error));
  assert_contains(error->message, POST ": The prefab “Post” contains itself");

  select_ids(studio->a, "11");
  set_number(studio->a, FIELD_PATH("memory"), 0, 4);
  wait_until(prowl_project_get_fault(studio->project, POST));
  g_assert_cmpint(count_of(studio->a, &guard_kind), ==, 0);
  assert_line(studio->a, 11, BARE_GUARD ", 'memory': 4}");
}

static void test_pushing(Studio *studio, gconstpointer data) {
  int slot = prowl_document_find(prowl_editor_get_document(studio->a), 11);
  select_ids(studio->a, "11");
  arrange_nudge(studio->a, vec2(-1, 0));
  g_assert_true(
      prefab_push(studio->a, slot, record_type_find(&guard_kind.type, "position"), NULL, NULL));
  assert_at(entity_of(studio->post, 1)->position, 2, 1);
  assert_at(entity_of(studio->a, 11)->position, 9, 22);
  assert_line(studio->a, 11, BARE_GUARD "}");
  prowl_editor_undo(studio->post);
  assert_at(entity_of(studio->post, 1)->position, 2, 0);
  assert_line(studio->a, 11, BARE_GUARD ", 'position': [9, 22]}");

  set_number(studio->a, FIELD_PATH("area"), 0, 1);
  g_assert_false(
      prefab_push(studio->a, slot, record_type_find(&guard_kind.type, "area"), NULL, NULL));
}

static void test_renaming_and_removing(Studio *studio, gconstpointer data) {
  g_autofree char *checksum = level_checksum(prowl_editor_get_level(studio->a));
  g_assert_true(prefab_rename(studio->project, "Post", "Lookout", NULL));
  assert_saves_as_it_is(studio);
  g_assert_null(test_folder_get(studio->folder, POST));
  g_assert_cmpstr(prowl_project_get_path(studio->project, prowl_editor_get_document(studio->post)),
                  ==, "prefabs/lookout.prowl.json");
  g_assert_true(prefab_remove(studio->project, "Lookout", NULL));
  assert_text(level_checksum(prowl_editor_get_level(studio->a)), checksum);
  assert_saves_as_it_is(studio);
  prowl_editor_undo(studio->b);
  prowl_editor_undo(studio->b);
  assert_line(studio->a, 11, BARE_GUARD "}");
  assert_saves_as_it_is(studio);
}

static void test_ids_are_not_given_again(Studio *studio, gconstpointer data) {
  use_tool(studio->post, "key");
  click(studio->post, AT(4, 0));
  /* 4 is what another branch, or this one after a deletion, would give too. */
  g_assert_cmpfloat(entity_of(studio->a, 14)->prefab_part, >=, 100000);
}

static void test_each_copy_has_its_own_random_route(Studio *studio, gconstpointer data) {
  test_folder_put(studio->folder, POST,
                  LEVEL_WITH("{'id': 1, 'kind': 'guard', 'position': [0, 0], 'route': {'type': "
                             "'random'}, 'random_id': 7}"));
  wait_until(guard_of(studio->a, 11)->route.type == ROUTE_RANDOM);
  g_assert_true(isnan(guard_of(studio->a, 11)->random_id));
}

static void test_missing_type_stays_missing(Studio *studio, gconstpointer data) {
  g_clear_pointer(&prowl_project_begin(studio->project, "Lose")->types, g_ptr_array_unref);
  prowl_project_commit(studio->project);
  select_ids(studio->a, "11");
  prefab_unlink_selection(studio->a);
  assert_text(level_describe_unresolved(prowl_editor_get_level(studio->a)),
              "Guard 11 has the type “clerk”, which can’t be found");
}

static void test_room_takes_only_what_it_holds(Studio *studio, gconstpointer data) {
  g_autoptr(Level) room =
      test_level("", "{'id': 1, 'kind': 'room', 'points': [[8, 15], [15, 15], [15, 25], [8, 25]]}");
  fragment_insert(studio->a, room, vec2(0, 0), "Add");
  arrange_nudge(studio->a, vec2(0, 1));
  assert_at(entity_of(studio->a, 11)->position, 10, 23);
  assert_at(entity_of(studio->a, 13)->position, 7, 20);
}

static void select_at_random(ProwlEditor *editor, GRand *rand) {
  const Level *level = prowl_editor_get_level(editor);
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  LEVEL_FOR_EACH (slot, level, NULL)
    if (g_rand_int_range(rand, 0, 4) == 0)
      g_array_append_val(slots, slot);
  if (g_rand_boolean(rand))
    group_expand(editor, slots);
  prowl_editor_select(editor, (int *)slots->data, (int)slots->len);
}

static void edit_at_random(Studio *studio, ProwlEditor *editor, GRand *rand) {
  g_autofree char *name = g_strdup_printf("P%d", g_rand_int_range(rand, 0, 3));
  select_at_random(editor, rand);
  switch (g_rand_int_range(rand, 0, 11)) {
  case 0:
    arrange_rotate(editor, g_rand_int_range(rand, 1, 360));
    break;
  case 1:
    arrange_flip(editor, AXIS_Y);
    break;
  case 2:
    arrange_delete(editor);
    break;
  case 3:
    fragment_duplicate_selection(editor);
    break;
  case 4:
    prefab_make(editor, name, NULL);
    break;
  case 5:
    if (prefab_start_placing(editor, g_rand_boolean(rand) ? "Post" : name, NULL))
      click(editor, AT(g_rand_int_range(rand, -9, 9), 3));
    break;
  case 6:
    (g_rand_boolean(rand) ? prefab_unlink_selection : prefab_reset_selection)(editor);
    break;
  case 7:
    prefab_remove(studio->project, name, NULL);
    break;
  case 8:
    prowl_editor_undo(editor);
    break;
  case 9:
    prowl_editor_redo(editor);
    break;
  default:
    inspect_set_number(editor, &FIELD_PATH("radius"), 0, g_rand_int_range(rand, 1, 4));
  }
}

static void test_random_edits(void) {
  for (guint32 seed = 1; seed <= (g_test_thorough() ? 1500 : 40); seed++) {
    Studio studio;
    set_up(&studio, NULL);
    g_test_message("seed %u", seed);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    ProwlEditor *editors[] = {studio.a, studio.b, studio.post};
    char *first[COUNT_OF(editors)];
    for (int i = 0; i < COUNT_OF(editors); i++)
      first[i] = saved_text(editors[i]);
    for (int step = 0; step < 25; step++)
      edit_at_random(&studio, editors[g_rand_int_range(rand, 0, COUNT_OF(editors))], rand);
    assert_saves_as_it_is(&studio);
    for (int step = 0; step < 25 * COUNT_OF(editors); step++)
      prowl_editor_undo(editors[step % COUNT_OF(editors)]);
    for (int i = 0; i < COUNT_OF(editors); i++) {
      assert_text(saved_text(editors[i]), first[i]);
      g_free(first[i]);
    }
    tear_down(&studio, NULL);
  }
}

#define ADD(name, test) g_test_add("/prefabs/" name, Studio, NULL, set_up, test, tear_down)

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD("placement", test_placement);
  ADD("moving-overrides-nothing", test_moving_overrides_nothing);
  ADD("moved-part-follows-its-copy", test_moved_part_follows_its_copy);
  ADD("editing-reaches-copies", test_editing_reaches_copies);
  ADD("leaving-out-and-resetting", test_leaving_out_and_resetting);
  ADD("unlinking", test_unlinking);
  ADD("lone-part-is-copied-unlinked", test_lone_part_is_copied_unlinked);
  ADD("clipboard", test_clipboard);
  ADD("making", test_making);
  ADD("nesting", test_nesting);
  ADD("containing-itself-on-disk", test_containing_itself_on_disk);
  ADD("pushing", test_pushing);
  ADD("renaming-and-removing", test_renaming_and_removing);
  ADD("ids-are-not-given-again", test_ids_are_not_given_again);
  ADD("each-copy-has-its-own-random-route", test_each_copy_has_its_own_random_route);
  ADD("missing-type-stays-missing", test_missing_type_stays_missing);
  ADD("room-takes-only-what-it-holds", test_room_takes_only_what_it_holds);
  g_test_add_func("/prefabs/random-edits", test_random_edits);
  return g_test_run();
}
