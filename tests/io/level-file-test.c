#include <locale.h>

#include "io/json-text.h"
#include "io/locale.h"
#include "io/replay-file.h"
#include "modes/patrol/model/kinds.h"
#include "support/levels.h"

#define HEAD "{'format': 'prowl-level', 'version': 1, 'mode': 'patrol',\n"
#define WITH(entity) HEAD "'entities': [\n" entity "]}"

static char *read_fixture(void) {
  g_autoptr(GFile) file = g_file_new_for_path(
      g_test_get_filename(G_TEST_DIST, "support/fixtures", "level-v1.prowl.json", NULL));
  return test_file_contents(file);
}

static char *reformat(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Level) level = level_parse(text, -1, "test", &error);
  g_assert_no_error(error);
  return level_to_text(level);
}

static void test_fixture_keeps_its_bytes(void) {
  g_autofree char *text = read_fixture();
  g_autofree char *saved = reformat(text);
  g_assert_cmpstr(saved, ==, text);
}

static void test_version_2_fixture_keeps_its_bytes(void) {
  g_autoptr(GFile) file = g_file_new_for_path(
      g_test_get_filename(G_TEST_DIST, "support/fixtures", "level-v2.prowl.json", NULL));
  g_autofree char *text = test_file_contents(file);
  g_autofree char *saved = reformat(text);
  g_assert_cmpstr(saved, ==, text);
}

static void test_written_as_the_oldest_version(void) {
  g_autofree char *text = read_fixture();
  g_autoptr(GString) newer = g_string_new(text);
  g_assert_cmpuint(g_string_replace(newer, "\"version\": 1", "\"version\": 2", 1), ==, 1);
  g_autofree char *saved = reformat(newer->str);
  g_assert_cmpstr(saved, ==, text);
}

static void test_decoration_keeps_the_checksum(void) {
  g_autoptr(Level) plain = test_level("", FAR_PLAYER);
  g_autoptr(Level) decorated =
      test_level("'name': 'Yard', 'properties': {'endless': true},",
                 "{'id': 0, 'kind': 'marker', 'position': [1, 1]}, {'id': 1, 'kind': 'player', "
                 "'name': 'Ann', 'position': [-45, -45], 'properties': {}}");
  g_autofree char *text = level_to_text(plain);
  g_autofree char *expected = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
  g_autofree char *checksum = level_checksum(decorated);
  g_assert_cmpstr(checksum, ==, expected);
}

static void test_templates_are_canonical(void) {
  for (const Template *template = patrol_mode.templates; template->name; template ++) {
    g_autofree char *name = g_strconcat(template->name, LEVEL_SUFFIX, NULL);
    g_autoptr(GFile) file =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "..", "data", "levels", name, NULL));
    g_autofree char *text = test_file_contents(file);
    g_autoptr(Level) level = level_load_template(template->name, NULL);
    g_autofree char *saved = level_to_text(level);
    g_assert_cmpstr(saved, ==, text);
  }
}

static void test_untidy_files_read_as_clean_ones(void) {
  g_autofree char *untidy = json_quotes(
      "\xef\xbb\xbf{\r\n\t'entities': [{'count': 3.0, 'kind': 'treasure-field', 'id': 7E0, "
      "'points': [[1e-05, 1E+2], [-0.0, 0.10], [-1.5e1, 2.50]], 'name': null, 'z': 1, 'a': {'y': "
      "2.0, 'x': '\\u00e9\\ud83d\\ude00\\/'}},\r\n{'position': [0, 0], 'id': 2, 'kind': "
      "'player'}], 'mode': 'patrol', 'version': 1.0, 'format': 'prowl-level'}\r\n\r\n");
  g_autofree char *clean =
      json_quotes("{\n  'format': 'prowl-level',\n  'version': 1,\n  'mode': 'patrol',\n  "
                  "'entities': [\n    {'id': 2, 'kind': 'player', 'position': [0, 0]},\n    {'id': "
                  "7, 'kind': 'treasure-field', 'points': [[0.00001, 100], [0, 0.1], [-15, 2.5]], "
                  "'count': 3, 'a': {'x': 'é😀/', 'y': 2}, 'z': 1}\n  ]\n}\n");
  g_autofree char *saved = reformat(untidy);
  g_assert_cmpstr(saved, ==, clean);
}

static void test_faulty_levels_still_open(void) {
  g_autoptr(Level) level = test_level(
      "", "{'id': 2, 'kind': 'guard', 'position': [99, 0], 'area': 77, 'route': {'type': "
          "'polygon', 'steps': [[1, 0]]}}, {'id': 2, 'kind': 'wall', 'points': [[0, 0], [0, 0]]}");
  g_autofree char *saved = level_to_text(level);
  assert_contains(saved, "\"area\": 77");
  assert_contains(saved, "{\"id\": 2, \"kind\": \"wall\"");
}

static void test_numbers_survive(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < 3000; i++) {
    double value = g_rand_double_range(rand, -1, 1) * pow(10, g_rand_int_range(rand, -30, 30));
    value = i % 2 ? value : round(fmod(value, 1e5) * 1000) / 1000;
    g_autoptr(GString) number = g_string_new(NULL);
    json_text_number(number, value);
    g_assert_cmpfloat(g_ascii_strtod(number->str, NULL), ==, value);
    g_autofree char *member = g_strdup_printf("'x': %s,", number->str);
    g_autoptr(Level) level = test_level(member, "");
    g_assert_cmpstr(level_settings(level)->entity.record.unknown.items[0].value, ==, number->str);
  }
}

static void test_damage_is_named(void) {
  static const char *const cases[][2] = {
      {"", "test: line 1: the file is empty"},
      {"[1]", "line 1: expected an object"},
      {HEAD "'entities': [\n{'id': 1", "line 3: the file ends before"},
      {HEAD "'name': 'x\n}", "line 2: a text has no closing"},
      {HEAD "\n'seed': 1\n'name': 'x'}", "test: line 3: "},
      {HEAD "'seed': 1,\n}", "line 3: a comma stands before a closing bracket"},
      {HEAD "// note\n'seed': 1}", "line 2: JSON has no comments"},
      {HEAD "'seed': 1}\n{}", "line 3: there is more text"},
      {HEAD "'name': 'caf\xe9'}", "line 2: the text is not UTF-8"},
      {HEAD "'name': 'a\\u0000b'}", "line 2: a \\u escape"},
      {HEAD "'name': 'C:\\maps'}", "line 2: a backslash"},
      {HEAD "'seed': 1,\n'name': 'x',\n'seed': 2}",
       "test: line 4: “seed” is given twice in one object; the first is on line 2"},
      {HEAD "'seed': 1, 's\\u0065ed': 2}", "line 2: “seed” is given twice"},
      {HEAD "'entities': [],\n'entities': []}", "line 3: “entities” is given twice"},
      {WITH("{'id': 5, 'kind': 'key', 'properties': {'a': {'a': 1}, 'b': 1,\n'a': 2}}"),
       "line 4: “a” is given twice"},
      {HEAD "'seed': 010}", "line 2: a number is not written"},
      {HEAD "'seed': 18446744073709551617}", "“seed” is too large a number"},
      {HEAD "'x': [1e400]}", "“x” holds too large a number"},
      {HEAD "'bounds': [1, 1, 0, 2]}", "“bounds” must be [min x"},
      {HEAD "'rules': {'controls': 'car'}}",
       "“rules.controls” must be one of \"direct\", \"tank\", not \"car\""},
      {"{'format': 'prowl-replay', 'version': 1}", "“format” must be “prowl-level”"},
      {"{'format': 'prowl-level', 'version': 3}", "needs a newer Prowl"},
      {"{'format': 'prowl-level', 'version': 1}", "“mode” is missing"},
      {WITH("7"), "entity number 1 in the list: expected an object"},
      {WITH("{'kind': 'player'}"), "entity number 1 in the list: “id” is missing"},
      {WITH("{'id': 5, 'kind': 'gaurd'}"), "entity 5: “kind” must be one of"},
      {WITH("{'id': 5, 'kind': 'guard'}"), "test: entity 5 (guard): “position” is missing"},
      {WITH("{'id': 5, 'kind': 'guard', 'position': [1e400, 0]}"),
       "entity 5 (guard): “position[0]” is too large"},
      {WITH("{'id': 5, 'kind': 'guard', 'position': [0, 0], 'speed': -1}"),
       "“speed” must be from 0 to 10000, not -1"},
      {WITH("{'id': 5, 'kind': 'guard', 'position': [0, 0], 'route': {'steps': [[1, 0], [1, "
            "'2']]}}"),
       "“route.steps[1][1]” must be a number, not \"2\""},
      {WITH("{'id': 5, 'kind': 'area', 'points': [[0, 0], [1, 0]]}"),
       "“points” needs at least 3 items, and has 2"},
      {WITH(
           "{'id': 5, 'kind': 'treasure-field', 'points': [[0, 0], [1, 0], [0, 1]], 'count': 2.5}"),
       "“count” must be a whole number, not 2.5"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autofree char *text = json_quotes(cases[i][0]);
    g_autoptr(GError) error = NULL;
    g_assert_null(level_parse(text, -1, "test", &error));
    assert_contains(error->message, cases[i][1]);
  }
}

static void test_deep_nesting_is_refused(void) {
  g_autofree char *text = g_strnfill(200000, '[');
  g_autoptr(GError) error = NULL;
  g_assert_null(level_parse(text, -1, "test", &error));
  assert_contains(error->message, "limit of 64");
}

/* Whatever a damaged byte does, the file is either refused by name or saves to a fixed point. */
static void test_random_damage(void) {
  g_autofree char *whole = read_fixture();
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  for (int i = 0; i < 1500; i++) {
    static const char bytes[] = "{}[]\",:-0159eE.\\ ntx\n\x80";
    g_autofree char *text = g_strdup(whole);
    text[g_rand_int_range(rand, 0, (int)strlen(whole))] =
        bytes[g_rand_int_range(rand, 0, sizeof bytes)];
    g_autoptr(GError) error = NULL;
    g_autoptr(Level) level = level_parse(text, -1, "test", &error);
    if (!level) {
      g_assert_true(g_str_has_prefix(error->message, "test: "));
      continue;
    }
    g_autofree char *saved = level_to_text(level);
    g_autofree char *again = reformat(saved);
    g_assert_cmpstr(saved, ==, again);
  }
}

static void test_decimal_comma(void) {
  g_assert_nonnull(setlocale(LC_NUMERIC, "de_DE.UTF-8"));
  test_fixture_keeps_its_bytes();
  double value = 0;
  g_assert_true(locale_parse_number(" 1,5", &value) && value == 1.5);
  g_assert_true(locale_parse_number("-2.5 ", &value) && value == -2.5);
  g_assert_false(locale_parse_number("1.000,5", &value));
  g_assert_false(locale_parse_number("inf", &value));
  g_autofree char *shown = locale_format_number(0.25);
  g_assert_cmpstr(shown, ==, "0,25");
  setlocale(LC_NUMERIC, "C");
}

static void test_hand_written_replay(void) {
  g_autofree char *text =
      json_quotes("{'format': 'prowl-replay', 'version': 1, 'inputs': [{'ticks': 2, 'move': [3, "
                  "-4]}, {'ticks': 1, 'sprint': true}]}");
  g_autoptr(Replay) replay = replay_parse(text, -1, "run", NULL);
  g_assert_cmpuint(replay->inputs->len, ==, 3);
  g_assert_true(
      input_equal(g_array_index(replay->inputs, Input, 1), (Input){.x = 750, .y = -1000}));
  g_assert_true(input_equal(g_array_index(replay->inputs, Input, 2), (Input){.sprint = true}));

  g_autofree char *damaged = json_quotes(
      "{'format': 'prowl-replay', 'version': 1, 'inputs': [{'ticks': 2}, {'ticks': -1}]}");
  g_autoptr(GError) error = NULL;
  g_assert_null(replay_parse(damaged, -1, "run", &error));
  assert_contains(error->message, "run: “inputs[1].ticks” must be from 0");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/level-file/fixture-keeps-its-bytes", test_fixture_keeps_its_bytes);
  g_test_add_func("/level-file/version-2-fixture-keeps-its-bytes",
                  test_version_2_fixture_keeps_its_bytes);
  g_test_add_func("/level-file/written-as-the-oldest-version", test_written_as_the_oldest_version);
  g_test_add_func("/level-file/decoration-keeps-the-checksum", test_decoration_keeps_the_checksum);
  g_test_add_func("/level-file/templates-are-canonical", test_templates_are_canonical);
  g_test_add_func("/level-file/untidy-files-read-as-clean-ones",
                  test_untidy_files_read_as_clean_ones);
  g_test_add_func("/level-file/faulty-levels-still-open", test_faulty_levels_still_open);
  g_test_add_func("/level-file/numbers-survive", test_numbers_survive);
  g_test_add_func("/level-file/damage-is-named", test_damage_is_named);
  g_test_add_func("/level-file/deep-nesting-is-refused", test_deep_nesting_is_refused);
  g_test_add_func("/level-file/random-damage", test_random_damage);
  g_test_add_func("/level-file/decimal-comma", test_decimal_comma);
  g_test_add_func("/level-file/hand-written-replay", test_hand_written_replay);
  return g_test_run();
}
