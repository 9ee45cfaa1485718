/* Merging two branches of a level or a project file. */
#include "io/merge.h"
#include "modes/patrol/model/kinds.h"
#include "support/projects.h"

#define GUARD(members) "{'id': 2, 'kind': 'guard', 'position': [0, 0]" members "}"

static Merged *merge(const char *base, const char *ours, const char *theirs) {
  g_autoptr(Level) old = test_level("", base);
  g_autoptr(Level) own = test_level("", ours);
  g_autoptr(Level) other = test_level("", theirs);
  g_autoptr(GError) error = NULL;
  Merged *merged = merge_levels(old, own, other, &error);
  g_assert_no_error(error);
  return merged;
}

static char *line_of(const Merged *merged, gint32 id) {
  g_autoptr(Level) level = level_parse(merged->text, -1, "merged", NULL);
  return test_entity_line(level, id);
}

static void test_members(void) {
  static const char *const cases[][4] = {
      {GUARD(", 'speed': 2"), GUARD(", 'speed': 3"), GUARD(", 'speed': 2, 'memory': 1"),
       GUARD(", 'speed': 3, 'memory': 1")},
      {GUARD(", 'speed': 2"), GUARD(""), GUARD(", 'speed': 2.0, 'own': 1"), GUARD(", 'own': 1")},
      {GUARD(""), GUARD(", 'route': {'sweep': 9}, 'properties': {'a': 1}"),
       GUARD(", 'route': {'offset': 1}, 'properties': {'b': 2}"),
       GUARD(", 'route': {'sweep': 9, 'offset': 1}, 'properties': {'a': 1, 'b': 2}")},
      {GUARD(", 'tags': ['a', 'b']"), GUARD(", 'tags': ['b', 'c']"),
       GUARD(", 'tags': ['a', 'b', 'd']"), GUARD(", 'tags': ['b', 'c', 'd']")},
      {GUARD(""), GUARD(", 'triggers': [{'do': 'win'}]"), GUARD(", 'triggers': [{'do': 'lose'}]"),
       GUARD(", 'triggers': [{'do': 'win'}, {'do': 'lose'}]")},
      {GUARD(", 'triggers': [{'do': 'win'}]"), GUARD(", 'triggers': [{'do': 'win', 'delay': 1}]"),
       GUARD(", 'triggers': [{'do': 'win', 'once': true}]"),
       GUARD(", 'triggers': [{'do': 'win', 'delay': 1, 'once': true}]")},
      {GUARD(", 'route': {'stops': [{}]}"), GUARD(", 'route': {'stops': [{'wait': 1}]}"),
       GUARD(", 'route': {'stops': [{}, {}, {'wait': 2}]}"),
       GUARD(", 'route': {'stops': [{'wait': 1}, {}, {'wait': 2}]}")},
      {"", GUARD(""), GUARD(""), GUARD("")},
      {GUARD(""), "", GUARD(""), ""},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autoptr(Merged) merged = merge(cases[i][0], cases[i][1], cases[i][2]);
    assert_text(line_of(merged, 2), cases[i][3]);
    assert_text(line_of(merged, 3), "");
    g_assert_cmpuint(merged->conflicts->len, ==, 0);
  }
}

static void test_conflicts(void) {
  static const char *const cases[][5] = {
      {GUARD(""), GUARD(", 'speed': 3"), GUARD(", 'speed': 4, 'memory': 1"),
       GUARD(", 'speed': 3, 'memory': 1"),
       "entity 2 (guard): “speed” is 3 in ours and 4 in theirs"},
      {GUARD(""), "", GUARD(", 'speed': 4"), GUARD(", 'speed': 4"),
       "entity 2 (guard) is removed in ours and changed in theirs"},
      {GUARD(""), GUARD(", 'speed': 4"), "{'id': 2, 'kind': 'key', 'position': [0, 0]}",
       GUARD(", 'speed': 4"), "entity 2 (guard) is of one kind in ours and of another in theirs"},
      {GUARD(", 'route': {'steps': [[1, 1]]}"), GUARD(", 'route': {'steps': [[2, 1]]}"),
       GUARD(", 'route': {'steps': [[1, 2]]}"), GUARD(", 'route': {'steps': [[2, 1]]}"),
       "entity 2 (guard): “route.steps” is [[2, 1]] in ours and [[1, 2]] in theirs"},
      {GUARD(", 'triggers': [{'do': 'win'}]"), GUARD(""), GUARD(", 'triggers': [{'do': 'lose'}]"),
       GUARD(""),
       "entity 2 (guard): “triggers” is removed in ours and [{\"do\": \"lose\"}] in theirs"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autoptr(Merged) merged = merge(cases[i][0], cases[i][1], cases[i][2]);
    assert_text(line_of(merged, 2), cases[i][3]);
    g_assert_cmpuint(merged->conflicts->len, ==, 1);
    g_assert_cmpstr(merged->conflicts->pdata[0], ==, cases[i][4]);
  }
}

static Vec2 first_treasure(const Level *level) {
  g_autoptr(Trial) trial = trial_for_level(level, 1);
  return trial->patrol->def.treasures.items[0].position;
}

static void test_renumbering_keeps_what_is_random(void) {
  const char *added = FAR_PLAYER
      ", "
      "{'id': 2, 'kind': 'guard', 'position': [0, 0], 'area': 3, 'route': {'type': 'random'}}, "
      "{'id': 3, 'kind': 'area', 'points': [[-20, -20], [20, -20], [0, 20]]}, "
      "{'id': 4, 'kind': 'treasure-field', 'points': [[0, 0], [9, 0], [0, 9]]}";
  g_autoptr(Merged) merged =
      merge("",
            "{'id': 2, 'kind': 'marker', 'position': [0, 0]}, {'id': 3, 'kind': 'marker', "
            "'position': [0, 0]}, {'id': 4, 'kind': 'marker', 'position': [0, 0]}",
            added);
  g_autoptr(Level) theirs = test_level("", added);
  g_autoptr(Level) level = level_parse(merged->text, -1, "merged", NULL);
  g_autoptr(ProwlEditor) before = editor_for_level(theirs);
  g_autoptr(ProwlEditor) after = editor_for_level(level);
  g_autofree char *route = route_of(before, 2);
  assert_text(route_of(after, 5), route);
  g_assert_cmpint(guard_of(after, 5)->area, ==, 6);
  g_assert_true(vec2_equal(first_treasure(level), first_treasure(theirs)));
  g_assert_cmpstr(merged->notes->pdata[0], ==, "entity 2 (guard) of theirs now has the id 5");
}

#define COPY(id, x) "{'id': " #id ", 'kind': 'prefab', 'prefab': 'Post', 'position': [" #x ", 0]}"
#define PART(id, copy, members)                                                                    \
  "{'id': " #id ", 'kind': 'light', 'prefab_copy': " #copy ", 'prefab_part': 1" members "}"

static void test_copies_of_prefabs(void) {
  g_autoptr(Merged) two = merge("", COPY(1, 0) ", " PART(2, 1, ", 'tags': ['lamp#1']"),
                                COPY(1, 5) ", " PART(2, 1, ", 'tags': ['lamp#1']"));
  assert_text(line_of(two, 2), PART(2, 1, ", 'tags': ['lamp#1']"));
  assert_text(line_of(two, 4), PART(4, 3, ", 'tags': ['lamp#3']"));

  /* The prefab has grown, and each branch has given the new part an id. */
  g_autoptr(Merged) one = merge(COPY(1, 0), COPY(1, 0) ", " PART(2, 1, ", 'radius': 2"),
                                COPY(1, 0) ", " GUARD("") ", " PART(3, 1, ", 'on': false"));
  assert_text(line_of(one, 2), PART(2, 1, ", 'radius': 2, 'on': false"));
  assert_text(line_of(one, 3), "");
  assert_text(line_of(one, 4), "{'id': 4, 'kind': 'guard', 'position': [0, 0]}");
}

#define NAMED_COPY(x)                                                                              \
  "{'id': 1, 'kind': 'prefab', 'prefab': 'Post', 'position': [" #x ", 0], 'group': 'Post'}"

static void test_what_copies_mean_for_each_other(void) {
  g_autoptr(Merged) moved = merge(COPY(1, 0) ", " PART(2, 1, ""), COPY(1, 20) ", " PART(2, 1, ""),
                                  COPY(1, 0) ", " PART(2, 1, ", 'position': [1, 3]"));
  assert_text(line_of(moved, 2), PART(2, 1, ", 'position': [21, 3]"));

  g_autoptr(Merged) placed = merge("", NAMED_COPY(0), NAMED_COPY(9));
  assert_text(
      line_of(placed, 2),
      "{'id': 2, 'kind': 'prefab', 'prefab': 'Post', 'position': [9, 0], 'group': 'Post 2'}");

  g_autoptr(Merged) orphaned = merge(COPY(1, 0), "", COPY(1, 0) ", " PART(2, 1, ", 'radius': 2"));
  g_assert_cmpuint(orphaned->conflicts->len, ==, 1);
  assert_contains((char *)orphaned->conflicts->pdata[0], "entity 2 (light) is dropped");
}

static void test_stops_stay_on_their_points(void) {
  const char *base = GUARD(", 'route': {'steps': [[4, 0], [0, 4]]}");
  const char *waiting = GUARD(", 'route': {'steps': [[4, 0], [0, 4]], 'stops': [{}, {'wait': 2}]}");
  g_autoptr(Merged) split =
      merge(base, GUARD(", 'route': {'steps': [[2, 0], [2, 0], [0, 4]]}"), waiting);
  g_autoptr(Merged) longer =
      merge(base, GUARD(", 'route': {'steps': [[4, 0], [0, 4], [1, 1]]}"), waiting);
  g_assert_cmpuint(split->conflicts->len, ==, 1);
  g_assert_cmpuint(longer->conflicts->len, ==, 0);
}

static ProjectDef *project_of(const char *members) {
  g_autofree char *text = g_strdup_printf(PROJECT_WITH("%s"), members);
  g_autofree char *json = json_quotes(text);
  return project_parse(json, -1, "p.json", NULL);
}

static void test_project_files(void) {
  g_autoptr(ProjectDef) base =
      project_of("'levels': ['a', 'b'], 'types': {'t': {'kind': 'guard'}, 'u': {'kind': 'key'}}");
  g_autoptr(ProjectDef) ours =
      project_of("'levels': ['a', 'b', 'c'], 'types': {'t': {'kind': 'guard', 'speed': 2}}");
  g_autoptr(ProjectDef) theirs =
      project_of("'levels': ['b', 'd', 'a'], 'types': {'t': {'kind': 'guard', 'memory': 3}, 'u': "
                 "{'kind': 'key', 'radius': 1}}");
  g_autoptr(ProjectDef) expected = project_of(
      "'levels': ['b', 'd', 'a', 'c'], 'types': {'t': {'kind': 'guard', 'speed': 2, 'memory': 3}}");
  g_autoptr(Merged) merged = merge_projects(base, ours, theirs, NULL);
  assert_text(project_to_text(expected), merged->text);
  g_assert_cmpuint(merged->conflicts->len, ==, 1);
  assert_contains((char *)merged->conflicts->pdata[0], "the project: “types.u” is removed in ours");
}

enum { GUARDS = 6, MAX_ADDED = 4 };
static const char *const numbers[] = {"speed", "memory", "heading", "sense_radius"};

/* Each edit is made on its branch and on `both`, which is the judge. An entity that is added there
 * has another id, so each has a name, and links are compared by the names that they lead to. */
static void edit_twice(ProwlEditor *branch, ProwlEditor *both, int id, int field, double value) {
  ProwlEditor *editors[] = {branch, both};
  for (int i = 0; i < COUNT_OF(editors); i++) {
    g_autofree char *ids = g_strdup_printf("%d", id);
    select_ids(editors[i], ids);
    if (field < 0)
      arrange_delete(editors[i]);
    else
      set_number(editors[i], FIELD_PATH(numbers[field]), 0, value);
  }
}

static void add_pair(ProwlEditor *editor, const char *name) {
  g_autofree char *entities = g_strdup_printf(
      "{'id': 1, 'kind': 'area', 'name': 'area %s', 'points': [[0, 0], [1, 0], [1, 1]]}, "
      "{'id': 2, 'kind': 'guard', 'name': 'guard %s', 'position': [0, 0], 'area': 1}",
      name, name);
  g_autoptr(Level) pair = test_level("", entities);
  fragment_insert(editor, pair, vec2(0, 0), "Add");
}

static int compare_lines(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static char *describe_without_ids(ProwlEditor *editor) {
  const Level *level = prowl_editor_get_level(editor);
  g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  LEVEL_FOR_EACH (slot, level, NULL) {
    const Entity *entity = level_get(level, slot);
    GString *line = g_string_new(entity->name);
    const GuardEntity *guard = entity->kind == &guard_kind ? (const GuardEntity *)entity : NULL;
    for (int i = 0; guard && i < COUNT_OF(numbers); i++)
      g_string_append_printf(
          line, " %g", field_get_number(record_type_find(&guard_kind.type, numbers[i]), guard));
    if (guard && guard->area != NO_ENTITY)
      g_string_append_printf(line, " in %s", entity_of(editor, guard->area)->name);
    g_ptr_array_add(lines, g_string_free(line, FALSE));
  }
  g_ptr_array_sort(lines, compare_lines);
  return lines->len ? g_strjoinv("\n", (char **)lines->pdata) : g_strdup("");
}

static void edit_apart(ProwlEditor **branches, ProwlEditor *both, GRand *rand) {
  for (int id = 1; id <= GUARDS; id++) {
    gboolean is_deleted = g_rand_int_range(rand, 0, 5) == 0;
    if (is_deleted)
      edit_twice(branches[g_rand_boolean(rand)], both, id, -1, 0);
    for (int field = 0; !is_deleted && field < COUNT_OF(numbers); field++)
      if (g_rand_boolean(rand))
        edit_twice(branches[g_rand_boolean(rand)], both, id, field, g_rand_int_range(rand, 0, 6));
  }
  for (int count = g_rand_int_range(rand, 0, MAX_ADDED + 1); count > 0; count--) {
    g_autofree char *name = g_strdup_printf("%d", count);
    add_pair(branches[g_rand_boolean(rand)], name);
    add_pair(both, name);
  }
}

static void test_separate_edits_always_merge(void) {
  g_autoptr(GString) entities = g_string_new(NULL);
  for (int id = 1; id <= GUARDS; id++)
    g_string_append_printf(
        entities,
        "%s{'id': %d, 'kind': 'guard', 'name': 'old %d', 'position': [0, 0], 'memory': 2}",
        id > 1 ? ", " : "", id, id);
  g_autoptr(Level) base = test_level("", entities->str);
  for (guint32 seed = 1; seed <= 100; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(ProwlEditor) ours = editor_for_level(base);
    g_autoptr(ProwlEditor) theirs = editor_for_level(base);
    g_autoptr(ProwlEditor) both = editor_for_level(base);
    edit_apart((ProwlEditor *[]){ours, theirs}, both, rand);
    g_autoptr(Merged) merged =
        merge_levels(base, prowl_editor_get_level(ours), prowl_editor_get_level(theirs), NULL);
    g_autoptr(Level) level = level_parse(merged->text, -1, "merged", NULL);
    g_autoptr(ProwlEditor) result = editor_for_level(level);
    g_autofree char *expected = describe_without_ids(both);
    g_assert_cmpuint(merged->conflicts->len, ==, 0);
    assert_text(describe_without_ids(result), expected);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/merge/members", test_members);
  g_test_add_func("/merge/conflicts", test_conflicts);
  g_test_add_func("/merge/renumbering-keeps-what-is-random", test_renumbering_keeps_what_is_random);
  g_test_add_func("/merge/copies-of-prefabs", test_copies_of_prefabs);
  g_test_add_func("/merge/what-copies-mean-for-each-other", test_what_copies_mean_for_each_other);
  g_test_add_func("/merge/stops-stay-on-their-points", test_stops_stay_on_their_points);
  g_test_add_func("/merge/project-files", test_project_files);
  g_test_add_func("/merge/separate-edits-always-merge", test_separate_edits_always_merge);
  return g_test_run();
}
