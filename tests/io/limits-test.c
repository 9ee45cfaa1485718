/* Each limit holds exactly where docs/limits.md says, and a refusal names it. */
#include <glib/gstdio.h>

#include "io/error.h"
#include "support/extremes.h"

#define LEVEL(mode, members)                                                                       \
  "{'format': 'prowl-level', 'version': 1, 'mode': '" mode "', " members "}"
#define PATROL(kind, members)                                                                      \
  LEVEL("patrol", "'entities': [{'id': 1, 'kind': '" kind "', " members "}]")
#define TRIANGLE "'points': [[0, 0], [1, 0], [0, 1]]"
#define REPLAY(inputs) "{'format': 'prowl-replay', 'version': 1, 'inputs': [" inputs "]}"

typedef struct {
  const char *name;
  const char *text; /* with a %s for the number, or for that many items */
  const char *item;
  gint64 most;
  const char *row; /* of the manual's table */
} Limit;

static const Limit limits[] = {
    {"coordinate", PATROL("key", "'position': [0, -%s]"), NULL, 100000, "A coordinate"},
    {"id", LEVEL("patrol", "'entities': [{'id': %s, 'kind': 'key', 'position': [0, 0]}]"), NULL,
     2147483647, "An id"},
    {"seed", LEVEL("patrol", "'seed': %s"), NULL, 9007199254740991, "A seed"},
    {"members", LEVEL("patrol", "'properties': {%s}"), "'p%d': 0", 1000, "Members of one object"},
    {"points", PATROL("wall", "'points': [%s]"), "[0,0]", 20000, "Points in a shape"},
    {"steps", PATROL("guard", "'position': [0, 0], 'route': {'steps': [%s]}"), "[0,0]", 20000,
     "Steps in a route"},
    {"treasures", PATROL("treasure-field", TRIANGLE ", 'count': %s"), NULL, 10000,
     "Treasures in a field"},
    {"triggers", PATROL("area", TRIANGLE ", 'triggers': [%s]"), "{'do': 'win'}", 1000,
     "Triggers of one entity, or of the level"},
    {"tags", PATROL("light", "'position': [0, 0], 'tags': [%s]"), "'a'", 100, "Tags of one entity"},
    {"priests", LEVEL("crossing", "'rules': {'priests': %s}"), NULL, 50, "Priests"},
    {"devils", LEVEL("crossing", "'rules': {'devils': %s}"), NULL, 50, "Devils"},
    {"seats", LEVEL("crossing", "'rules': {'seats': %s}"), NULL, 50, "Seats in the boat"},
    {"rounds", LEVEL("disks", "'rules': {'rounds': [%s]}"), "{}", 50, "Rounds"},
    {"trials", LEVEL("disks", "'rules': {'rounds': [{'trials': %s}]}"), NULL, 100,
     "Trials in a round"},
    {"disks", LEVEL("disks", "'rules': {'rounds': [{'at_once': [1, %s]}]}"), NULL, 10,
     "Disks in a trial"},
};

static char *digits_of(gint64 number) {
  return g_strdup_printf("%" G_GINT64_FORMAT, number);
}

static void assert_in_manual(const char *row, gint64 most) {
  g_autoptr(GFile) file =
      g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "..", "docs", "limits.md", NULL));
  g_autofree char *manual = test_file_contents(file);
  g_autoptr(GString) number = g_string_new(NULL);
  g_string_printf(number, "%" G_GINT64_FORMAT, most);
  for (gssize at = (gssize)number->len - 3; at > 0; at -= 3)
    g_string_insert_c(number, at, ',');
  g_autofree char *pattern = g_strdup_printf("^\\| %s \\| (±)?%s ", row, number->str);
  if (!g_regex_match_simple(pattern, manual, G_REGEX_MULTILINE, 0))
    g_error("docs/limits.md has no line like %s", pattern);
}

/* Frees the filling. NULL if the text is accepted. */
static GError *refusal_of(const char *frame, char *filling) {
  g_autofree char *text = g_strdelimit(g_strdup_printf(frame, filling), "'", '"');
  g_free(filling);
  GError *error = NULL;
  g_autoptr(Replay) replay = NULL;
  g_autoptr(Level) level = NULL;
  if (strstr(frame, "prowl-replay"))
    replay = replay_parse(text, -1, "big", &error);
  else
    level = level_parse(text, -1, "big", &error);
  g_assert_true((level || replay) != (error != NULL));
  return error;
}

/* Frees the error. */
static void assert_names(GError *error, gint64 most) {
  g_autofree char *number = digits_of(most);
  g_assert_nonnull(error);
  assert_contains(error->message, "big");
  assert_contains(error->message, number);
  g_error_free(error);
}

static GError *refusal_at(const Limit *limit, gint64 amount) {
  return refusal_of(limit->text,
                    limit->item ? repeated(limit->item, (int)amount) : digits_of(amount));
}

static void test_limit(gconstpointer data) {
  const Limit *limit = data;
  g_autoptr(GError) error = refusal_at(limit, limit->most);
  g_assert_no_error(error);
  assert_names(refusal_at(limit, limit->most + 1), limit->most);
  assert_in_manual(limit->row, limit->most);
}

static void test_replay_length(void) {
  const gint64 day = (gint64)24 * 60 * 60 * 60;
  assert_names(refusal_of(REPLAY("{'ticks': 1}, {'ticks': %s}"), digits_of(day)), day);
  assert_in_manual("Ticks in a replay", day);
}

/* With the level's own braces. */
static GError *refusal_at_depth(int depth) {
  g_autofree char *opening = g_strnfill(depth - 1, '[');
  g_autofree char *closing = g_strnfill(depth - 1, ']');
  return refusal_of(LEVEL("patrol", "'later': %s"), g_strconcat(opening, closing, NULL));
}

static void test_nesting(void) {
  g_assert_null(refusal_at_depth(64));
  assert_names(refusal_at_depth(65), 64);
  assert_in_manual("Nesting of brackets", 64);
}

static void test_values(void) {
  assert_names(refusal_of(LEVEL("patrol", "'later': [%s]"), repeated("0", 4500001)), 4500000);
  assert_in_manual("Values outside the list of entities, or in one entity", 4500000);
}

static void test_file_size(void) {
  g_autoptr(GFile) file = test_file("big", "");
  g_assert_no_errno(truncate(g_file_peek_path(file), (96 << 20) + 1));
  GError *error = NULL;
  g_assert_null(level_load(file, &error));
  g_assert_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_LIMIT);
  assert_names(error, 96);
  assert_in_manual("File size", 96);
}

/* Fills a level with `copies` of its last entity. One more makes it too large to save. */
static void assert_total(Level *level, int copies, const char *row, gint64 most) {
  const Entity *entity = level_get(level, level_slot_count(level) - 1);
  while (--copies)
    level_append(level, entity_ref(entity));
  g_assert_null(level_passed_limit(level));

  level_append(level, entity_ref(entity));
  g_autoptr(GFile) file = test_file("big", "as it was");
  GError *error = NULL;
  g_assert_false(level_save(level, file, &error));
  assert_names(error, most);
  g_autofree char *contents = test_file_contents(file);
  g_assert_cmpstr(contents, ==, "as it was");
  assert_in_manual(row, most);
}

static void test_totals(void) {
  g_autoptr(Level) players = open_ground();
  assert_total(players, 500000, "Entities", 500000);

  g_autoptr(Level) walls = open_ground();
  add_shape(walls, &wall_kind, circle_outline(20000, 100));
  assert_total(walls, 100, "Points in all shapes", 2000000);

  g_autoptr(Level) fields = open_ground();
  ((FieldEntity *)add_shape(fields, &field_kind, circle_outline(3, 100)))->count = 10000;
  assert_total(fields, 25, "Treasures in all fields", 250000);
}

static void test_totals_in_a_file(void) {
  assert_names(
      refusal_of(
          LEVEL("patrol", "'entities': [%s]"),
          repeated("{'id': %d, 'kind': 'treasure-field', 'count': 10000, " TRIANGLE "}", 26)),
      250000);
}

/* Whatever else is strange in it, the version is what the user is told about. */
static void test_newer_version_is_left_alone(void) {
  g_autofree char *text = json_quotes("{'entities': [{'id': 'a', 'kind': 'laser'}], 'mode': "
                                      "'heist', 'format': 'prowl-level', 'version': 3}");
  g_autoptr(GFile) file = test_file("new.prowl.json", text);
  const char *path = g_file_peek_path(file);
  const char *words[] = {g_getenv("PROWL_CLI"), "format", path, "-o", path, NULL};
  g_autofree char *message = NULL;
  int status = 0;
  g_assert_true(g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL,
                             &message, &status, NULL));
  g_assert_false(g_spawn_check_wait_status(status, NULL));
  assert_contains(message, "needs a newer Prowl");
  g_autofree char *after = test_file_contents(file);
  g_assert_cmpstr(after, ==, text);

  g_autoptr(GError) error =
      refusal_of("{'format': 'prowl-replay', 'version': %s, 'inputs': 0}", digits_of(3));
  g_assert_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_TOO_NEW);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_CASES("/limits/", limits, test_limit);
  g_test_add_func("/limits/replay-length", test_replay_length);
  g_test_add_func("/limits/nesting", test_nesting);
  g_test_add_func("/limits/values", test_values);
  g_test_add_func("/limits/file-size", test_file_size);
  g_test_add_func("/limits/totals", test_totals);
  g_test_add_func("/limits/totals-in-a-file", test_totals_in_a_file);
  g_test_add_func("/limits/newer-version-is-left-alone", test_newer_version_is_left_alone);
  return g_test_run();
}
