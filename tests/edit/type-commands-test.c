/* The commands on types, in a project and in a level that has its own. */
#include "edit/instance.h"
#include "edit/links.h"
#include "edit/type-commands.h"
#include "edit/type-fields.h"
#include "model/prototype.h"
#include "model/resolve.h"
#include "model/types.h"
#include "support/projects.h"

#define POST "prefabs/post.prowl.json"
#define CLERK                                                                                      \
  "'clerk': {'kind': 'guard', 'speed': 1.5, 'memory': 4, 'properties': {'pay': 10}, 'fields': ["   \
  "{'name': 'pay', 'type': 'number'}, {'name': 'post', 'type': 'link'}]}"
#define GUARD(id, members) "{'id': " #id ", 'kind': 'guard', " members "}"
#define PART(id, copy, members) GUARD(id, "'prefab_copy': " #copy ", " members)

/* In A, the part 11 has its prefab's type, 13 has been given one, and 15 is dormant. Level C has a
 * clerk of its own, and a copy whose guard is the project's clerk. */
/* clang-format off */
static const char *const files[] = {
    PROJECT_FILE_NAME,
    PROJECT_WITH("'levels': ['a.prowl.json', 'b.prowl.json', 'c.prowl.json'], "
                 "'types': {" CLERK ", 'brute': {'kind': 'guard', 'speed': 3}}, "
                 "'prefabs': [{'name': 'Post', 'file': '" POST "'}]"),
    POST,
    LEVEL_WITH(GUARD(1, "'type': 'clerk', 'position': [2, 0], 'properties': {'post': 2}") ", "
               GUARD(2, "'position': [0, 1], 'radius': 0.5")),
    "a.prowl.json",
    LEVEL_WITH(FAR_PLAYER ", " GUARD(2, "'type': 'clerk', 'position': [0, 0]") ", "
               GUARD(3, "'type': 'clerk', 'position': [4, 0], 'speed': 2, "
                        "'properties': {'pay': 7}") ", "
               "{'id': 10, 'kind': 'prefab', 'prefab': 'Post', 'position': [10, 20], "
               "'heading': 90}, "
               PART(11, 10, "'prefab_part': 1") ", "
               PART(13, 10, "'prefab_part': 2, 'type': 'clerk'") ", "
               "{'id': 14, 'kind': 'prefab', 'prefab': 'Lost', 'position': [0, 9]}, "
               PART(15, 14, "'prefab_part': 9, 'type': 'clerk'")),
    "b.prowl.json",
    LEVEL_WITH("{'id': 1, 'kind': 'area', 'points': [[0, 0], [9, 0], [9, 9]]}, "
               GUARD(2, "'name': 'Otto', 'position': [5, 2], 'heading': 45, 'area': 1, "
                        "'shout_radius': 9, " SQUARE_ROUTE) ", "
               GUARD(3, "'type': 'clerk', 'position': [7, 1]")),
    "c.prowl.json",
    "{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', "
    "'types': {'clerk': {'kind': 'guard', 'speed': 9}}, 'entities': ["
    GUARD(2, "'type': 'clerk', 'position': [0, 0]") ", "
    "{'id': 10, 'kind': 'prefab', 'prefab': 'Post', 'position': [3, 3]}, "
    PART(11, 10, "'prefab_part': 1") ", " PART(12, 10, "'prefab_part': 2") "]}",
    NULL};
/* clang-format on */

enum { A, B, C, PREFAB, DOCUMENTS };

typedef struct {
  GFile *folder;
  ProwlProjectStore *store;
  ProwlProject *project;
  ProwlEditor *editors[DOCUMENTS];
} Studio;

static void open_studio(Studio *studio) {
  static const char *const paths[] = {"a.prowl.json", "b.prowl.json", "c.prowl.json", POST};
  studio->store = test_store_open(studio->folder);
  studio->project = prowl_project_store_get_project(studio->store);
  for (int i = 0; i < DOCUMENTS; i++)
    studio->editors[i] = test_project_editor(studio->project, paths[i]);
}

static void close_studio(Studio *studio) {
  for (int i = 0; i < DOCUMENTS; i++)
    g_object_unref(studio->editors[i]);
  g_object_unref(studio->store);
}

static void set_up(Studio *studio, gconstpointer data) {
  studio->folder = test_folder_with(files);
  open_studio(studio);
}

static void tear_down(Studio *studio, gconstpointer data) {
  close_studio(studio);
  test_folder_delete(studio->folder);
}

#define assert_line(editor, id, expected)                                                          \
  assert_text(test_entity_line(prowl_editor_get_level(editor), (id)), (expected))

#define assert_refused(call, part)                                                                 \
  G_STMT_START {                                                                                   \
    g_autoptr(GError) error = NULL;                                                                \
    g_assert_false(call);                                                                          \
    assert_contains(error->message, (part));                                                       \
  }                                                                                                \
  G_STMT_END

static double speed_of(ProwlEditor *editor, gint32 id) {
  return guard_of(editor, id)->params.speed;
}

static const char *property_of(ProwlEditor *editor, gint32 id, const char *name) {
  const Member *member = members_find(entity_of(editor, id)->properties, name);
  return member ? member->value : NULL;
}

static int slot_of(ProwlEditor *editor, gint32 id) {
  return prowl_document_find(prowl_editor_get_document(editor), id);
}

static void set_type_speed(ProwlEditor *editor, const char *name, double speed) {
  g_autoptr(Entity) values = entity_copy(level_find_type(prowl_editor_get_level(editor), name));
  ((GuardEntity *)values)->params.speed = speed;
  type_set_values(editor, name, values, "Change Speed");
}

static char *all_files(const Studio *studio) {
  g_autofree char *def = project_to_text(prowl_project_get_def(studio->project));
  GString *all = g_string_new(def);
  for (int i = 0; i < DOCUMENTS; i++) {
    g_autofree char *text = saved_text(studio->editors[i]);
    g_string_append(all, text);
  }
  return g_string_free(all, FALSE);
}

/* Each level's checksum, and the properties, which that leaves out. */
static char *all_values(const Studio *studio) {
  GString *all = g_string_new(NULL);
  for (int i = 0; i < DOCUMENTS; i++) {
    const Level *level = prowl_editor_get_level(studio->editors[i]);
    g_autofree char *checksum = level_checksum(level);
    g_autoptr(GPtrArray) entities = level_list_by_id(level);
    g_string_append_printf(all, "%d %s\n", i, checksum);
    for (guint index = 0; index < entities->len; index++) {
      const Entity *entity = entities->pdata[index];
      for (int nth = 0; nth < entity->properties.count; nth++)
        g_string_append_printf(all, "%d %d.%s=%s\n", i, entity->id,
                               entity->properties.items[nth].name,
                               entity->properties.items[nth].value);
    }
  }
  return g_string_free(all, FALSE);
}

static void assert_reopens_alike(const Studio *studio) {
  g_autofree char *values = all_values(studio);
  Studio again = {.folder = studio->folder};
  g_assert_null(test_store_save(studio->store, FALSE));
  open_studio(&again);
  assert_text(all_values(&again), values);
  close_studio(&again);
}

static void test_change(Studio *studio, gconstpointer data) {
  ProwlEditor **editors = studio->editors;
  set_type_speed(editors[B], "clerk", 0.5);
  assert_near(speed_of(editors[A], 2), 0.5);
  assert_near(speed_of(editors[A], 3), 2);
  assert_near(speed_of(editors[A], 11), 0.5);
  assert_near(speed_of(editors[A], 13), 0.5);
  assert_near(speed_of(editors[C], 2), 9);
  assert_near(speed_of(editors[C], 11), 0.5);
  prowl_editor_undo(editors[A]);
  assert_near(speed_of(editors[B], 3), 1.5);

  set_type_speed(editors[C], "clerk", 8);
  assert_near(speed_of(editors[C], 2), 8);
  assert_near(speed_of(editors[A], 2), 1.5);
  g_assert_null(prowl_editor_get_step_name(editors[A], HISTORY_UNDO));

  TypeCount count = type_count_instances(
      editors[A], level_find_type(prowl_editor_get_level(editors[A]), "clerk"));
  g_assert_cmpint(count.instances, ==, 7);
  g_assert_cmpint(count.levels, ==, 3);
  g_assert_cmpint(count.prefabs, ==, 1);
}

static void test_make(Studio *studio, gconstpointer data) {
  ProwlEditor *editor = studio->editors[B];
  g_autofree char *values = all_values(studio);
  assert_refused(type_make(editor, slot_of(editor, 2), "brute", &error), "“brute” already");
  assert_refused(type_make(editor, slot_of(editor, 2), "", &error), "needs a name");
  g_assert_true(type_make(editor, slot_of(editor, 2), "runner", NULL));
  assert_line(editor, 2,
              "{'id': 2, 'kind': 'guard', 'type': 'runner', 'name': 'Otto', 'position': [5, 2], "
              "'heading': 45, 'area': 1}");
  g_assert_true(type_make(studio->editors[A], slot_of(studio->editors[A], 11), "inner", NULL));
  g_assert_cmpint(entity_hue(entity_of(editor, 2)), ==, HUE_TEAL);
  g_assert_cmpint(entity_hue(entity_of(studio->editors[A], 11)), ==, HUE_PURPLE);
  g_assert_cmpstr(entity_of(studio->editors[A], 11)->type_name, ==, "inner");
  g_assert_true(entity_is_part(entity_of(studio->editors[A], 11)));
  assert_text(all_values(studio), values);
  assert_reopens_alike(studio);
}

static void test_give(Studio *studio, gconstpointer data) {
  ProwlEditor *editor = studio->editors[B];
  select_ids(editor, "1 2");
  type_give_selection(editor, "clerk");
  assert_line(editor, 2,
              "{'id': 2, 'kind': 'guard', 'type': 'clerk', 'name': 'Otto', 'position': [5, 2], "
              "'heading': 45, 'area': 1, " SQUARE_ROUTE "}");
  assert_near(speed_of(editor, 2), 1.5);
  g_assert_null(entity_of(editor, 1)->type_name);

  editor = studio->editors[A];
  g_autofree char *values = all_values(studio);
  select_ids(editor, "3 11 13");
  type_give_selection(editor, NULL);
  assert_line(editor, 3,
              "{'id': 3, 'kind': 'guard', 'position': [4, 0], 'speed': 2, 'memory': 4, "
              "'properties': {'pay': 7, 'post': null}}");
  g_assert_null(entity_of(editor, 11)->type_name);
  assert_text(all_values(studio), values);
  assert_reopens_alike(studio);

  type_give_selection(editor, "brute");
  assert_near(speed_of(editor, 11), 3);
  assert_near(guard_of(editor, 11)->params.memory, 0);
  assert_near(entity_of(editor, 13)->radius, 0.5);
  assert_reopens_alike(studio);
  select_ids(editor, "11");
  inspect_revert(editor, "type", NULL);
  assert_near(speed_of(editor, 11), 1.5);
}

static void test_overrides(Studio *studio, gconstpointer data) {
  static const char bare[] = "{'id': 3, 'kind': 'guard', 'type': 'clerk', 'position': [4, 0]}";
  ProwlEditor *editor = studio->editors[A];
  select_ids(editor, "3");
  g_assert_true(inspect_is_overridden(editor, "speed", NULL));
  g_assert_false(inspect_is_overridden(editor, "memory", NULL));
  inspect_reset(editor, &FIELD_PATH("speed"));
  inspect_revert(editor, NULL, "pay");
  assert_line(editor, 3, bare);
  prowl_editor_undo(editor);
  prowl_editor_undo(editor);

  set_number(editor, FIELD_PATH("speed"), 0, 1.5);
  inspect_set_property(editor, "pay", MEMBER_NUMBER, "10");
  assert_line(editor, 3, bare);

  set_number(editor, ROUTE_PATH_OF("sweep"), 0, 30);
  g_assert_true(inspect_is_overridden(editor, "route", NULL));
  set_type_speed(editor, "clerk", 1.25);
  FieldPath sweep = ROUTE_PATH_OF("sweep");
  inspect_reset(editor, &sweep);
  assert_line(editor, 3, bare);

  set_number(editor, FIELD_PATH("memory"), 0, 0);
  set_number(editor, FIELD_PATH("heading"), 0, 90);
  inspect_set_property(editor, "pay", MEMBER_NUMBER, "1");
  type_revert_selection(editor);
  assert_line(editor, 3,
              "{'id': 3, 'kind': 'guard', 'type': 'clerk', 'position': [4, 0], 'heading': 90}");
}

static void test_push(Studio *studio, gconstpointer data) {
  ProwlEditor *editor = studio->editors[A];
  select_ids(editor, "3");
  g_assert_true(inspect_push(editor, "speed", NULL, NULL));
  g_assert_true(inspect_push(editor, NULL, "pay", NULL));
  assert_line(editor, 3, "{'id': 3, 'kind': 'guard', 'type': 'clerk', 'position': [4, 0]}");
  assert_near(speed_of(studio->editors[B], 3), 2);
  g_assert_cmpstr(property_of(studio->editors[B], 3, "pay"), ==, "7");
  prowl_editor_undo(editor);
  g_assert_cmpstr(property_of(studio->editors[B], 3, "pay"), ==, "10");
  g_assert_cmpstr(property_of(editor, 3, "pay"), ==, "7");
  inspect_set_own_link(editor, "post", 2);
  assert_refused(inspect_push(editor, NULL, "post", &error), "can’t link");
}

static void test_rename(Studio *studio, gconstpointer data) {
  ProwlEditor **editors = studio->editors;
  g_autofree char *values = all_values(studio);
  assert_refused(type_rename(editors[A], "brute", "clerk", &error), "already");
  g_assert_true(type_rename(editors[A], "clerk", "teller", NULL));
  assert_text(all_values(studio), values);
  assert_line(editors[A], 3,
              "{'id': 3, 'kind': 'guard', 'type': 'teller', 'position': [4, 0], 'speed': 2, "
              "'properties': {'pay': 7}}");
  assert_line(editors[A], 11, PART(11, 10, "'prefab_part': 1"));
  assert_line(editors[A], 15, GUARD(15, "'type': 'teller', 'prefab_copy': 14, 'prefab_part': 9"));
  g_assert_cmpstr(entity_of(editors[C], 2)->type_name, ==, "clerk");
  g_assert_cmpstr(entity_of(editors[C], 11)->type_name, ==, "teller");
  assert_refused(type_rename(editors[A], "teller", "clerk", &error), "already");
  assert_reopens_alike(studio);
}

static void test_delete(Studio *studio, gconstpointer data) {
  ProwlEditor **editors = studio->editors;
  g_autofree char *first = all_files(studio);
  g_autofree char *values = all_values(studio);
  g_assert_true(type_delete(editors[B], "clerk", NULL));
  assert_text(all_values(studio), values);
  g_assert_cmpstr(property_of(editors[A], 11, "post"), ==, "13");
  g_autofree char *dormant = test_entity_line(prowl_editor_get_level(editors[A]), 15);
  assert_contains(dormant, "'speed': 1.5");
  g_assert_null(strstr(dormant, "clerk"));
  for (int i = B; i < DOCUMENTS; i++)
    g_assert_null(level_describe_unresolved(prowl_editor_get_level(editors[i])));
  assert_reopens_alike(studio);
  prowl_editor_undo(editors[C]);
  assert_text(all_files(studio), first);
}

static void test_unreadable_level(void) {
  Studio studio = {.folder = test_folder_with(files)};
  test_folder_put(studio.folder, "b.prowl.json", "{");
  g_autoptr(ProwlProjectStore) store = test_store_open(studio.folder);
  g_autoptr(ProwlEditor) editor =
      test_project_editor(prowl_project_store_get_project(store), "a.prowl.json");
  assert_refused(type_rename(editor, "clerk", "teller", &error), "b.prowl.json");
  assert_refused(type_delete(editor, "clerk", &error), "b.prowl.json");
  assert_refused(type_set_field(editor, "clerk", "pay", &(OwnField){.name = "wage"}, &error),
                 "b.prowl.json");
  g_assert_null(prowl_editor_get_step_name(editor, HISTORY_UNDO));
  test_folder_delete(studio.folder);
}

static gboolean set_field(ProwlEditor *editor, const char *former, const char *name, OwnType type,
                          GError **error) {
  return type_set_field(editor, "clerk", former, &(OwnField){.name = (char *)name, .type = type},
                        error);
}

static void test_own_fields(Studio *studio, gconstpointer data) {
  ProwlEditor *editor = studio->editors[A];
  assert_refused(set_field(editor, "pay", "post", OWN_NUMBER, &error), "“post” already");
  assert_refused(set_field(editor, "pay", "pay", OWN_FLAG, &error), "“10”");
  g_assert_true(set_field(editor, "pay", "wage", OWN_CHOICE, NULL));
  assert_line(editor, 3,
              "{'id': 3, 'kind': 'guard', 'type': 'clerk', 'position': [4, 0], 'speed': 2, "
              "'properties': {'wage': '7'}}");
  assert_text(g_strjoinv(" ", type_traits_field(entity_of(editor, 2)->traits, 0)->choices), "10 7");
  OwnField fewer = {.name = "wage", .type = OWN_CHOICE, .choices = (char *[]){"10", NULL}};
  assert_refused(type_set_field(editor, "clerk", "wage", &fewer, &error), "Guard 3 (a.prowl.json)");
  g_assert_true(set_field(editor, "wage", "wage", OWN_LIST, NULL));
  g_assert_cmpstr(property_of(editor, 3, "wage"), ==, "[\"7\"]");
  g_assert_true(set_field(editor, "wage", "wage", OWN_NUMBER, NULL));
  g_assert_cmpstr(property_of(studio->editors[B], 3, "wage"), ==, "10");
  g_assert_null(property_of(studio->editors[B], 3, "pay"));

  g_assert_true(set_field(editor, "post", "stand", OWN_LINK, NULL));
  g_assert_cmpstr(property_of(editor, 11, "stand"), ==, "13");
  g_assert_true(type_remove_field(editor, "clerk", "stand", NULL));
  g_assert_true(type_remove_field(editor, "clerk", "wage", NULL));
  g_assert_cmpint(type_traits_field_count(entity_of(editor, 2)->traits), ==, 0);
  g_assert_cmpstr(property_of(editor, 11, "stand"), ==, "13");
  g_assert_cmpstr(property_of(editor, 2, "wage"), ==, "10");
  g_assert_cmpstr(property_of(editor, 3, "wage"), ==, "7");
  assert_reopens_alike(studio);
}

static void test_own_link(Studio *studio, gconstpointer data) {
  ProwlEditor *editor = studio->editors[A];
  select_ids(editor, "2");
  inspect_pick_own_link(editor, "post");
  click(editor, AT(4, 0));
  g_assert_cmpstr(property_of(editor, 2, "post"), ==, "3");
  select_ids(editor, "3");
  g_autoptr(GArray) links = links_of_selection(editor);
  g_assert_cmpuint(links->len, ==, 1);
  g_assert_cmpint(g_array_index(links, Link, 0).from, ==, slot_of(editor, 2));
}

static void test_whole_copy(Studio *studio, gconstpointer data) {
  ProwlEditor *editor = studio->editors[A];
  select_ids(editor, "10 11 13");
  g_assert_cmpint(inspect_count(editor), ==, 1);
  set_number(editor, FIELD_PATH("heading"), 0, 0);
  assert_at(entity_of(editor, 11)->position, 12, 20);
  select_ids(editor, "10 11 13 2");
  g_assert_cmpint(inspect_count(editor), ==, 4);
}

/* Every kind of every mode, in a level with no project. */
static void test_placing(void) {
  for (int i = 0; mode_at(i); i++)
    for (const Kind *const *kind = mode_at(i)->kinds; *kind; kind++) {
      if (!kind_can_have_type(*kind))
        continue;
      g_autoptr(Level) level =
          mode_at(i) == &patrol_mode
              ? test_level(
                    "", FAR_PLAYER
                    ", {'id': 2, 'kind': 'room', 'points': [[-9, 1], [9, 1], [9, 9], [-9, 9]]}")
              : level_new_prepared(mode_at(i));
      g_autoptr(ProwlEditor) editor = editor_for_level(level);
      g_assert_true(type_create(editor, *kind, "own", NULL));
      g_assert_true(prowl_editor_use_type(editor, "own"));
      if ((*kind)->shape == SHAPE_POINT)
        click(editor, AT(1, 1));
      else
        drag(editor, AT(-3, -8), AT(3, -4));
      const Entity *placed = inspect_entity(editor, 0);
      g_assert_cmpstr(placed->kind->name, ==, (*kind)->name);
      g_assert_cmpstr(placed->type_name, ==, "own");
      g_assert_false(instance_has_overrides(placed));
      g_assert_cmpstr(undo_name(editor), ==, "Add own");
      prowl_editor_undo(editor);
      prowl_editor_undo(editor);
      g_assert_null(prowl_editor_get_tool(editor)->type_name);
      g_autofree char *first = level_to_text(level);
      assert_text(saved_text(editor), first);
    }
}

static gint32 place(ProwlEditor *editor, const char *type) {
  g_autoptr(GPtrArray) entities = g_ptr_array_new_with_free_func((GDestroyNotify)entity_unref);
  g_ptr_array_add(entities,
                  entity_new_of_type(level_find_type(prowl_editor_get_level(editor), type)));
  prowl_editor_add(editor, "Add", entities);
  return inspect_entity(editor, 0)->id;
}

static gboolean take_step(const Studio *studio, int document, HistoryDirection direction,
                          GError **error) {
  return prowl_project_take_step(
      studio->project, prowl_editor_get_document(studio->editors[document]), direction, error);
}

static void test_redo_after_rename(Studio *studio, gconstpointer data) {
  ProwlEditor **editors = studio->editors;
  gint32 id = place(editors[B], "brute");
  prowl_editor_undo(editors[B]);
  g_assert_true(type_rename(editors[A], "brute", "thug", NULL));
  assert_refused(take_step(studio, B, HISTORY_REDO, &error), "“brute” has been renamed");
  g_assert_cmpint(slot_of(editors[B], id), ==, NO_SLOT);

  prowl_editor_undo(editors[A]);
  prowl_editor_redo(editors[B]);
  assert_near(speed_of(editors[B], id), 3);
  assert_refused(take_step(studio, A, HISTORY_REDO, &error), "“brute”, which b.prowl.json");
  assert_near(speed_of(editors[B], id), 3);
}

static void test_undo_under_a_later_use(Studio *studio, gconstpointer data) {
  ProwlEditor **editors = studio->editors;
  g_assert_true(type_rename(editors[A], "brute", "thug", NULL));
  gint32 id = place(editors[B], "thug");
  assert_refused(take_step(studio, A, HISTORY_UNDO, &error), "“thug”, which b.prowl.json");
  assert_near(speed_of(editors[B], id), 3);

  prowl_editor_undo(editors[B]);
  g_assert_true(take_step(studio, A, HISTORY_UNDO, NULL));
  g_assert_true(take_step(studio, B, HISTORY_REDO, NULL));
  g_assert_true(take_step(studio, B, HISTORY_REDO, NULL));
  assert_near(speed_of(editors[B], id), 3);
}

static void test_giving_to_one_without_a_kind(void) {
  g_autoptr(Level) level =
      test_level("'types': {'safe': {'kind': 'marker', 'properties': {'cash': 5}}},",
                 "{'id': 2, 'type': 'saef', 'position': [1, 2]}");
  g_autoptr(ProwlEditor) editor = editor_for_level(level);
  prowl_editor_select(editor, (int[]){slot_of(editor, 2)}, 1);
  type_give_selection(editor, "safe");
  g_assert_cmpstr(property_of(editor, 2, "cash"), ==, "5");
}

static void test_look_is_not_play(void) {
  g_autoptr(Level) level =
      test_level("'types': {" CLERK "},", GUARD(2, "'type': 'clerk', 'position': [0, 0]"));
  g_autoptr(ProwlEditor) editor = editor_for_level(level);
  g_autofree char *checksum = level_checksum(level);
  for (int i = 0; i < type_look_type.field_count; i++)
    type_set_look(editor, "clerk", &type_look_type.fields[i], 1);
  g_assert_cmpint(entity_of(editor, 2)->traits->look.outfit, ==, OUTFIT_CAP);
  assert_text(level_checksum(prowl_editor_get_level(editor)), checksum);
}

static int pick_guard(GRand *rand, ProwlEditor *editor) {
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  LEVEL_FOR_EACH (slot, prowl_editor_get_level(editor), &guard_kind)
    g_array_append_val(slots, slot);
  return g_array_index(slots, int, g_rand_int_range(rand, 0, (int)slots->len));
}

static void run_field_command(GRand *rand, ProwlEditor *editor, const Entity *type) {
  static const char *const names[] = {"pay", "post", "rank"};
  const char *former = names[g_rand_int_range(rand, 0, COUNT_OF(names))];
  OwnField field = {.name = (char *)names[g_rand_int_range(rand, 0, COUNT_OF(names))],
                    .type = g_rand_int_range(rand, 0, OWN_LIST + 1)};
  if (type_traits_find_field(type->traits, former) && g_rand_int_range(rand, 0, 4) == 0)
    type_remove_field(editor, type->type_name, former, NULL);
  else
    type_set_field(editor, type->type_name, former, &field, NULL);
}

typedef enum { KEEPS_NOTHING, KEEPS_ITS_LEVEL, KEEPS_ALL } Promise;

static Promise run_random_command(GRand *rand, ProwlEditor *editor) {
  g_autoptr(GPtrArray) types = level_list_types(prowl_editor_get_level(editor));
  g_autoptr(Entity) type =
      types->len ? entity_ref(types->pdata[g_rand_int_range(rand, 0, (int)types->len)]) : NULL;
  g_autofree char *name = g_strdup_printf("type %d", g_rand_int_range(rand, 0, 6));
  int slot = pick_guard(rand, editor);
  prowl_editor_select(editor, &slot, 1);
  switch (type ? g_rand_int_range(rand, 0, 10) : 0) {
  case 0:
    type_make(editor, slot, name, NULL);
    return KEEPS_ITS_LEVEL;
  case 1:
    type_rename(editor, type->type_name, name, NULL);
    return KEEPS_ALL;
  case 2:
    type_delete(editor, type->type_name, NULL);
    return KEEPS_ALL;
  case 3:
    type_give_selection(editor, NULL);
    return KEEPS_ITS_LEVEL;
  case 4:
    type_give_selection(editor, type->type_name);
    return KEEPS_NOTHING;
  case 5:
    set_type_speed(editor, type->type_name, g_rand_int_range(rand, 1, 4));
    return KEEPS_NOTHING;
  case 6:
    set_number(editor, FIELD_PATH("speed"), 0, g_rand_int_range(rand, 1, 4));
    return KEEPS_NOTHING;
  case 7:
    if (inspect_is_overridden(editor, "speed", NULL))
      inspect_push(editor, "speed", NULL, NULL);
    return KEEPS_NOTHING;
  case 8:
    type_revert_selection(editor);
    return KEEPS_NOTHING;
  default:
    run_field_command(rand, editor, type);
    return KEEPS_NOTHING;
  }
}

/* A part with another type than its original's gains the properties that the original comes to
 * state, so only losses count. `document` is -1 for all. */
static void assert_kept(const char *before, const Studio *studio, int document) {
  g_autofree char *after = all_values(studio);
  g_auto(GStrv) old = g_strsplit(before, "\n", -1);
  g_auto(GStrv) new = g_strsplit(after, "\n", -1);
  for (char **line = old; *line; line++)
    if ((document < 0 || **line == '0' + document) &&
        !g_strv_contains((const char *const *)new, *line))
      g_error("“%s” is gone from\n%s", *line, after);
}

/* A step of the project's waits for the later steps of each level that it changed. */
static void undo_all(const Studio *studio) {
  for (int round = 0; round < 100; round++)
    for (int i = 0; i < DOCUMENTS; i++)
      if (prowl_editor_get_step_name(studio->editors[i], HISTORY_UNDO))
        prowl_editor_undo(studio->editors[i]);
}

static void test_random_commands(void) {
  for (guint32 seed = 1; seed <= (g_test_thorough() ? 1000U : 8U); seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    Studio studio;
    set_up(&studio, NULL);
    g_autofree char *first = all_files(&studio);
    for (int i = 0; i < 20; i++) {
      int document = g_rand_int_range(rand, 0, DOCUMENTS);
      g_autofree char *before = all_values(&studio);
      Promise promise = run_random_command(rand, studio.editors[document]);
      const char *step = prowl_editor_get_step_name(studio.editors[document], HISTORY_UNDO);
      g_test_message("seed %u, document %d: %s", seed, document, step ? step : "");
      if (promise != KEEPS_NOTHING)
        assert_kept(before, &studio, promise == KEEPS_ALL ? -1 : document);
    }
    assert_reopens_alike(&studio);
    undo_all(&studio);
    assert_text(all_files(&studio), first);
    tear_down(&studio, NULL);
  }
}

int main(int argc, char **argv) {
  static const struct {
    const char *path;
    void (*run)(Studio *, gconstpointer);
  } tests[] = {{"/type-commands/redo-after-rename", test_redo_after_rename},
               {"/type-commands/undo-under-a-later-use", test_undo_under_a_later_use},
               {"/type-commands/change", test_change},
               {"/type-commands/make", test_make},
               {"/type-commands/give", test_give},
               {"/type-commands/overrides", test_overrides},
               {"/type-commands/push", test_push},
               {"/type-commands/rename", test_rename},
               {"/type-commands/delete", test_delete},
               {"/type-commands/own-fields", test_own_fields},
               {"/type-commands/own-link", test_own_link},
               {"/type-commands/whole-copy", test_whole_copy}};
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (int i = 0; i < COUNT_OF(tests); i++)
    g_test_add(tests[i].path, Studio, NULL, set_up, tests[i].run, tear_down);
  g_test_add_func("/type-commands/unreadable-level", test_unreadable_level);
  g_test_add_func("/type-commands/giving-to-one-without-a-kind", test_giving_to_one_without_a_kind);
  g_test_add_func("/type-commands/placing", test_placing);
  g_test_add_func("/type-commands/look-is-not-play", test_look_is_not_play);
  g_test_add_func("/type-commands/random-commands", test_random_commands);
  return g_test_run();
}
