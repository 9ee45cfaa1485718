/* A project's files: what is refused, what is saved, and that nothing is lost or half changed. */
#include <signal.h>
#include <sys/resource.h>

#include "io/inner-path.h"
#include "io/journal.h"
#include "model/types.h"
#include "support/projects.h"

#define A "levels/a.prowl.json"
#define B "levels/b.prowl.json"
#define CLERK_AT(x)                                                                                \
  LEVEL_WITH("{'id': 2, 'kind': 'guard', 'type': 'clerk', 'position': [" #x ", 0]}")
#define WITH_SPEED(speed)                                                                          \
  PROJECT_WITH("'levels': ['" A "', '" B                                                           \
               "'], 'types': {'clerk': {'kind': 'guard', 'speed': " #speed "}}")

typedef struct {
  GFile *folder;
  ProwlProjectStore *store;
  ProwlProject *project;
  ProwlEditor *a, *b;
  GString *heard;
} Studio;

static void hear(Studio *studio, const char *text) {
  g_string_append(studio->heard, text);
}

static void open_studio(Studio *studio) {
  studio->store = test_store_open(studio->folder);
  studio->project = prowl_project_store_get_project(studio->store);
  studio->a = test_project_editor(studio->project, A);
  studio->b = test_project_editor(studio->project, B);
  studio->heard = g_string_new(NULL);
  g_signal_connect_swapped(studio->store, "conflict", G_CALLBACK(hear), studio);
  g_signal_connect_swapped(studio->store, "failed", G_CALLBACK(hear), studio);
  g_signal_connect_swapped(studio->a, "refused", G_CALLBACK(hear), studio);
  select_ids(studio->a, "2");
  select_ids(studio->b, "2");
}

static void close_studio(Studio *studio) {
  g_object_unref(studio->a);
  g_object_unref(studio->b);
  g_object_unref(studio->store);
  g_string_free(studio->heard, TRUE);
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}

static void set_up(Studio *studio, gconstpointer data) {
  studio->folder = test_folder_with(
      (const char *[]){PROJECT_FILE_NAME, WITH_SPEED(2), A, CLERK_AT(1), B, CLERK_AT(2), NULL});
  open_studio(studio);
}

static void tear_down(Studio *studio, gconstpointer data) {
  close_studio(studio);
  test_folder_delete(studio->folder);
}

static double speed_in(ProwlEditor *editor) {
  return guard_of(editor, 2)->params.speed;
}
static double x_in(ProwlEditor *editor) {
  return entity_of(editor, 2)->position.x;
}

static void set_speed(Studio *studio, double speed) {
  ProjectDef *def = prowl_project_begin(studio->project, "Change Speed");
  g_autoptr(Entity) type = entity_copy(types_at(def->types, 0));
  ((GuardEntity *)type)->params.speed = speed;
  types_put(&def->types, type);
  prowl_project_commit(studio->project);
}

static void rename_a(Studio *studio) {
  ProjectDef *def = prowl_project_begin(studio->project, "Rename");
  g_free(def->levels[0]);
  def->levels[0] = prowl_project_invent_path(studio->project, "levels", "B!", LEVEL_SUFFIX, NULL);
  prowl_project_add_path(studio->project, prowl_editor_get_document(studio->a), def->levels[0]);
  prowl_project_commit(studio->project);
}

static void assert_file_has(const Studio *studio, const char *path, const char *part) {
  g_autofree char *text = test_folder_get(studio->folder, path);
  g_assert_nonnull(text);
  assert_contains(text, part);
}

static void test_refusals(void) {
  static const char *const cases[][2] = {
      {"{'format': 'prowl-project', 'version': 2}", "needs a newer Prowl"},
      {"{'format': 'prowl-project',\n'version': 1,\n<<<<<<< ours", "line 3"},
      {PROJECT_WITH("'levels': ['a', 'x/../../b']"), "levels[1]: the path “x/../../b” leaves"},
      {PROJECT_WITH("'levels': ['/etc/a']"), "levels[0]: the path “/etc/a” leaves"},
      {PROJECT_WITH("'levels': ['a', './a']"), "“a” is listed twice"},
      {PROJECT_WITH("'levels': ['']"), "names no file"},
      {PROJECT_WITH("'exports': [{'format': 'baked', 'to': 'x/../.Git/config'}]"),
       "git’s own folder"},
      {PROJECT_WITH("'exports': [{'format': 'baked'}]"), "“exports[0].to” is missing"},
      {PROJECT_WITH("'prefabs': [{'name': 'a', 'file': 'b'}, {'name': 'a', 'file': 'c'}]"),
       "“c” needs a name of its own"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autofree char *text = json_quotes(cases[i][0]);
    g_autoptr(GError) error = NULL;
    g_assert_null(project_parse(text, -1, "p.json", &error));
    g_assert_true(g_str_has_prefix(error->message, "p.json: "));
    assert_contains(error->message, cases[i][1]);
  }
}

static void test_canonical_form(void) {
  g_autofree char *text =
      json_quotes("{\n  'format': 'prowl-project',\n  'version': 1,\n  'name': 'Night',\n"
                  "  'levels': [\n    'a.prowl.json'\n  ],\n  'types': {\n"
                  "    'clerk': {'kind': 'guard', 'look': {'colour': 'blue'}, 'fields': [{'name': "
                  "'pay', 'type': 'number'}], 'speed': 1, 'own': 2},\n"
                  "    'sky': {'kind': 'field'}\n  },\n"
                  "  'exports': [\n    {'format': 'baked', 'to': 'game/{name}.json', 'own': [1]}\n "
                  " ],\n  'studio': {'a': 0.1}\n}\n");
  g_autoptr(ProjectDef) def = project_parse(text, -1, "p.json", NULL);
  assert_text(project_to_text(def), text);
}

static void test_links_stay_inside(void) {
  GFile *outside = test_folder_with((const char *[]){"a.json", "", NULL});
  GFile *folder = test_folder_with((const char *[]){"real/a.json", "", ".git/config", "", NULL});
  const char *const links[][2] = {
      {"out", g_file_peek_path(outside)}, {"in", "real"}, {"nowhere", "../none"}, {"git", ".git"}};
  for (int i = 0; i < COUNT_OF(links); i++) {
    g_autoptr(GFile) link = g_file_get_child(folder, links[i][0]);
    g_assert_true(g_file_make_symbolic_link(link, links[i][1], NULL, NULL));
  }
  static const char *const refused[] = {"out/a.json", "out/new/b.json", "nowhere", "nowhere/a",
                                        "git/config"};
  for (int i = 0; i < COUNT_OF(refused); i++)
    g_assert_null(inner_path_to_file(folder, refused[i], NULL));
  g_autoptr(GFile) inner = inner_path_to_file(folder, "in/new/b.json", NULL);
  g_assert_nonnull(inner);
  test_folder_delete(folder);
  test_folder_delete(outside);
}

static void test_type_change_is_one_step(Studio *studio, gconstpointer data) {
  arrange_nudge(studio->b, vec2(1, 0));
  set_speed(studio, 5);
  arrange_nudge(studio->a, vec2(1, 0));
  g_assert_cmpfloat(speed_in(studio->a) + speed_in(studio->b), ==, 10);
  g_assert_cmpstr(prowl_editor_get_step_name(studio->a, HISTORY_UNDO), ==, "Nudge");
  g_assert_cmpstr(prowl_editor_get_step_name(studio->b, HISTORY_UNDO), ==, "Change Speed");
  prowl_editor_undo(studio->b);
  g_assert_cmpfloat(speed_in(studio->a) + speed_in(studio->b), ==, 4);
  prowl_editor_undo(studio->a);
  prowl_editor_undo(studio->b);
  g_assert_false(prowl_project_store_is_modified(studio->store));

  prowl_editor_redo(studio->a);
  g_assert_cmpfloat(speed_in(studio->b), ==, 5);
  g_assert_null(test_store_save(studio->store, FALSE));
  assert_file_has(studio, PROJECT_FILE_NAME, "'speed': 5");
  assert_text(test_folder_get(studio->folder, A), CLERK_AT(1));
}

static void test_shared_step_waits_for_later_ones(Studio *studio, gconstpointer data) {
  ProwlEditor *editors[] = {studio->a, studio->b};
  prowl_project_begin(studio->project, "Both");
  for (int i = 0; i < COUNT_OF(editors); i++) {
    prowl_project_join(studio->project, prowl_editor_get_document(editors[i]));
    ((Entity *)prowl_document_edit(prowl_editor_get_document(editors[i]), FIRST_ENTITY_SLOT))
        ->position.x = 7;
  }
  prowl_project_commit(studio->project);
  arrange_nudge(studio->b, vec2(1, 0));
  prowl_editor_undo(studio->a);
  g_assert_cmpstr(studio->heard->str, ==,
                  "“Both” changed " B " too. Undo the later changes there first.");
  g_assert_cmpfloat(x_in(studio->a), ==, 7);
  prowl_editor_undo(studio->b);
  prowl_editor_undo(studio->a);
  g_assert_cmpfloat(x_in(studio->b), ==, 2);

  arrange_nudge(studio->b, vec2(1, 0));
  g_assert_null(prowl_editor_get_step_name(studio->a, HISTORY_REDO));
}

static void test_renaming_moves_the_file(Studio *studio, gconstpointer data) {
  rename_a(studio);
  g_assert_null(test_store_save(studio->store, FALSE));
  g_assert_null(test_folder_get(studio->folder, A));
  assert_file_has(studio, "levels/b-2.prowl.json", "[1, 0]");
  prowl_editor_undo(studio->a);
  g_assert_null(test_store_save(studio->store, FALSE));
  g_assert_null(test_folder_get(studio->folder, "levels/b-2.prowl.json"));
  assert_file_has(studio, A, "[1, 0]");
}

static void test_changes_on_disk(Studio *studio, gconstpointer data) {
  test_folder_put(studio->folder, A, CLERK_AT(11));
  test_folder_put(studio->folder, PROJECT_FILE_NAME, WITH_SPEED(22));
  wait_until(x_in(studio->a) == 11 && speed_in(studio->b) == 22);
  g_assert_false(prowl_project_store_is_modified(studio->store));

  test_folder_put(studio->folder, PROJECT_FILE_NAME,
                  PROJECT_WITH("'levels': ['new/c.prowl.json']"));
  wait_until(prowl_project_get_fault(studio->project, "new/c.prowl.json"));
  test_folder_put(studio->folder, "new/c.prowl.json", LEVEL_WITH(""));
  wait_until(prowl_project_get_document_file(studio->project, "new/c.prowl.json"));
  g_assert_null(prowl_project_get_fault(studio->project, "new/c.prowl.json"));
  g_assert_cmpstr(studio->heard->str, ==, "");
}

static void test_conflict(Studio *studio, gconstpointer data) {
  arrange_nudge(studio->a, vec2(1, 0));
  arrange_nudge(studio->b, vec2(1, 0));
  test_folder_put(studio->folder, B, CLERK_AT(22));
  wait_until(studio->heard->len);
  g_assert_cmpstr(studio->heard->str, ==, B);
  g_autoptr(GError) error = test_store_save(studio->store, FALSE);
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_text(test_folder_get(studio->folder, A), CLERK_AT(1));

  prowl_project_store_reload(studio->store);
  wait_until(x_in(studio->b) == 22);
  g_assert_cmpfloat(x_in(studio->a), ==, 2);
  prowl_editor_undo(studio->b);
  g_assert_null(test_store_save(studio->store, FALSE));
  assert_file_has(studio, B, "[3, 0]");
}

static void test_damage_on_disk(Studio *studio, gconstpointer data) {
  test_folder_put(studio->folder, PROJECT_FILE_NAME, "{\n<<<<");
  wait_until(studio->heard->len);
  assert_contains(studio->heard->str, PROJECT_FILE_NAME ": line 2");
  set_speed(studio, 5);
  g_autoptr(GError) error = test_store_save(studio->store, FALSE);
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_null(test_store_save(studio->store, TRUE));
  assert_file_has(studio, PROJECT_FILE_NAME, "'speed': 5");
}

static guint count_drafts(void) {
  g_autofree char *path = g_build_filename(g_get_user_data_dir(), "prowl", "drafts", NULL);
  g_autoptr(GDir) directory = g_dir_open(path, 0, NULL);
  guint count = 0;
  for (const char *name = NULL; directory && (name = g_dir_read_name(directory));)
    count += g_str_has_suffix(name, LEVEL_SUFFIX);
  return count;
}

static void test_drafts(Studio *studio, gconstpointer data) {
  arrange_nudge(studio->b, vec2(1, 0));
  set_speed(studio, 5);
  rename_a(studio);
  wait_until(count_drafts() == 2);
  close_studio(studio);
  assert_text(test_folder_get(studio->folder, PROJECT_FILE_NAME), WITH_SPEED(2));

  open_studio(studio);
  g_autoptr(GPtrArray) drafts = draft_claim_orphans();
  while (drafts->len)
    g_assert_true(
        prowl_project_store_recover(studio->store, g_ptr_array_steal_index(drafts, 0), NULL));
  g_assert_cmpfloat(speed_in(studio->a), ==, 5);
  g_assert_null(test_store_save(studio->store, FALSE));
  assert_file_has(studio, B, "[3, 0]");
  assert_file_has(studio, "levels/b-2.prowl.json", "[1, 0]");
  g_assert_null(test_folder_get(studio->folder, A));
  wait_until(count_drafts() == 0);
}

static GArray *three_changes(void) {
  GArray *changes = journal_new_changes();
  journal_add_change(changes, "a.json", g_strdup("new"));
  journal_add_change(changes, "b.json", NULL);
  journal_add_change(changes, "sub/c.json", g_strdup("new"));
  return changes;
}

static void test_failure_changes_nothing(void) {
  /* "sub" is a file, so the last change can't be made. */
  GFile *folder =
      test_folder_with((const char *[]){"a.json", "old", "b.json", "old", "sub", "", NULL});
  g_autoptr(GArray) changes = three_changes();
  g_autoptr(GError) error = NULL;
  g_assert_false(journal_commit(folder, changes, &error));
  assert_contains(error->message, "sub/c.json");
  assert_text(test_folder_get(folder, "a.json"), "old");
  assert_text(test_folder_get(folder, "b.json"), "old");
  g_assert_null(test_folder_get(folder, JOURNAL_NAME));
  test_folder_delete(folder);
}

/* The commit fails at its last file, and a limit on the size of files stops it putting the first
 * back. That leaves what a crash does: a journal, and only some of the files changed. */
static GFile *cut_a_commit_short(void) {
  enum { MAX_FILE_BYTES = 4096 };
  g_autofree char *large = g_strnfill((gsize)2 * MAX_FILE_BYTES, 'x');
  GFile *folder =
      test_folder_with((const char *[]){"a.json", large, "b.json", "old", "sub", "", NULL});
  g_autoptr(GArray) changes = three_changes();
  struct rlimit usual;
  getrlimit(RLIMIT_FSIZE, &usual);
  void (*handler)(int) = signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){MAX_FILE_BYTES, usual.rlim_max});
  gboolean is_done = journal_commit(folder, changes, NULL);
  setrlimit(RLIMIT_FSIZE, &usual);
  g_assert_true(signal(SIGXFSZ, handler) == SIG_IGN);
  g_assert_false(is_done);
  assert_text(test_folder_get(folder, "a.json"), "new");
  assert_text(test_folder_get(folder, "b.json"), "old");
  g_autoptr(GFile) obstacle = g_file_get_child(folder, "sub");
  g_assert_true(g_file_delete(obstacle, NULL, NULL));
  return folder;
}

static void test_recovery_finishes_a_commit(void) {
  GFile *folder = cut_a_commit_short();
  g_assert_true(journal_recover(folder, NULL));
  g_assert_null(test_folder_get(folder, "b.json"));
  assert_text(test_folder_get(folder, "sub/c.json"), "new");
  g_assert_null(test_folder_get(folder, JOURNAL_NAME));
  test_folder_delete(folder);
}

static void test_recovery_spares_later_work(void) {
  GFile *folder = cut_a_commit_short();
  g_autoptr(GError) error = NULL;
  test_folder_put(folder, "sub/c.json", "later");
  g_assert_false(journal_recover(folder, &error));
  assert_contains(error->message, "“sub/c.json” has changed");
  assert_text(test_folder_get(folder, "b.json"), "old");
  assert_text(test_folder_get(folder, "sub/c.json"), "later");
  test_folder_delete(folder);
}

#define ADD(name, test) g_test_add("/project/" name, Studio, NULL, set_up, test, tear_down)

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD("type-change-is-one-step", test_type_change_is_one_step);
  ADD("shared-step-waits-for-later-ones", test_shared_step_waits_for_later_ones);
  ADD("renaming-moves-the-file", test_renaming_moves_the_file);
  ADD("changes-on-disk", test_changes_on_disk);
  ADD("conflict", test_conflict);
  ADD("damage-on-disk", test_damage_on_disk);
  ADD("drafts", test_drafts);
  g_test_add_func("/project/refusals", test_refusals);
  g_test_add_func("/project/canonical-form", test_canonical_form);
  g_test_add_func("/project/links-stay-inside", test_links_stay_inside);
  g_test_add_func("/project/failure-changes-nothing", test_failure_changes_nothing);
  g_test_add_func("/project/recovery-finishes-a-commit", test_recovery_finishes_a_commit);
  g_test_add_func("/project/recovery-spares-later-work", test_recovery_spares_later_work);
  return g_test_run();
}
