/* A file is version 2 just when it uses something that version 1 lacks. */
#include "io/replay-file.h"
#include "support/levels.h"

#define AT "'id': 1, 'position': [0, 0], 'kind': "
#define SHAPE "'id': 1, 'points': [[0, 0], [1, 0], [0, 1]], 'kind': "

static void assert_version(const char *members, const char *entity, int version) {
  g_autoptr(Level) level = test_level(members, entity);
  g_autofree char *text = level_to_text(level);
  g_autofree char *line = g_strdup_printf("\"version\": %d,", version);
  assert_contains(text, line);
  g_autoptr(Level) again = level_parse(text, -1, "again", NULL);
  g_autofree char *text_again = level_to_text(again);
  g_assert_cmpstr(text_again, ==, text);
}

static void test_levels(void) {
  static const char *const members[] = {"'briefing': 'Go',",
                                        "'triggers': [{'do': 'win'}],",
                                        "'rules': {'dark': true},",
                                        "'rules': {'hearing': 'around-walls'},",
                                        "'rules': {'throws': 1},",
                                        "'rules': {'crouch_factor': 1},",
                                        "'rules': {'alarm_time': 1},",
                                        "'rules': {'escape_score': 0},",
                                        "'rules': {'unseen_bonus': 1},"};
  static const char *const entities[] = {
      "{" AT "'light'}",
      "{" AT "'camera'}",
      "{" AT "'switch'}",
      "{" AT "'guard', 'notice_time': 1}",
      "{" AT "'guard', 'dark_sense_radius': 1}",
      "{" AT "'guard', 'shout_radius': 1}",
      "{" AT "'guard', 'answers_alarm': false}",
      "{" AT "'guard', 'tags': ['a']}",
      "{" AT "'guard', 'route': {'offset': 1}}",
      "{" AT "'treasure', 'optional': true}",
      "{" AT "'treasure', 'score': 1}",
      "{" AT "'key', 'triggers': [{'do': 'win'}]}",
      "{" SHAPE "'obstacle', 'barrier': 'low'}",
      "{" SHAPE "'area', 'dark': true}",
      "{" SHAPE "'area', 'triggers': [{'do': 'raise-alarm'}]}",
      "{" SHAPE "'area', 'triggers': [{'on': 'start', 'do': 'win'}]}",
      "{" SHAPE "'area', 'triggers': [{'do': 'win', 'delay': 1}]}",
      "{" SHAPE "'area', 'triggers': [{'do': 'open-door', 'tag': 'a'}]}",
      "{'id': 1, 'kind': 'door', 'points': [[0, 0], [1, 0]], 'manual': true}"};
  for (int i = 0; i < COUNT_OF(members); i++)
    assert_version(members[i], "", 2);
  for (int i = 0; i < COUNT_OF(entities); i++)
    assert_version("", entities[i], 2);
  assert_version("'rules': {'player_speed': 3},",
                 "{" SHAPE "'area', 'triggers': [{'on': 'leave', 'do': 'win'}]}", 1);
}

/* They were unknown members in version 1, where anything could be kept. */
static void test_a_users_own_data_under_a_new_name(void) {
  static const char *const kept[] = {"'tags': 'boss'", "'tags': ['a', 1]", "'triggers': ['x']",
                                     "'notice_time': 'slow'"};
  for (int i = 0; i < COUNT_OF(kept); i++) {
    g_autofree char *entity = g_strdup_printf("{" AT "'guard', %s}", kept[i]);
    assert_version("", entity, 1);
    g_autoptr(Level) level = test_level("", entity);
    g_autofree char *text = level_to_text(level);
    g_autofree char *member = json_quotes(kept[i]);
    assert_contains(text, member);
  }
}

static void test_such_data_is_renamed_in_version_2(void) {
  g_autoptr(Level) level =
      test_level("'rules': {'dark': 'very'},",
                 "{" AT "'guard', 'tags': 'boss', 'tags_v1': 1, 'notice_time': 1}");
  g_autofree char *text = level_to_text(level);
  assert_contains(text, "\"rules\": {\"dark_v1\": \"very\"}");
  assert_contains(text, "\"tags_v1\": 1, \"tags_v1_v1\": \"boss\"");
  g_autoptr(Level) again = level_parse(text, -1, "again", NULL);
  g_autofree char *checksum = level_checksum(level);
  g_autofree char *checksum_again = level_checksum(again);
  g_assert_cmpstr(checksum_again, ==, checksum);
}

static void test_version_2_refuses_a_bad_value(void) {
  g_autofree char *text = json_quotes("{'format': 'prowl-level', 'version': 2, 'mode': 'patrol',"
                                      " 'entities': [{" AT "'guard', 'notice_time': -1}]}");
  g_autoptr(GError) error = NULL;
  g_assert_null(level_parse(text, -1, "bank", &error));
  g_assert_cmpstr(error->message, ==,
                  "bank: entity 1 (guard): “notice_time” must be from 0 to 3600, not -1");
}

static void test_replays(void) {
  g_autofree char *text = json_quotes("{'format': 'prowl-replay', 'version': 1, 'inputs': "
                                      "[{'ticks': 2, 'crouch': true, 'use': true},"
                                      " {'ticks': 2, 'crouch': true, 'throw': [1.5, -2]}]}");
  g_autoptr(Replay) replay = replay_parse(text, -1, "run", NULL);
  const Input *inputs = (Input *)replay->inputs->data;
  for (int tick = 0; tick < 4; tick++) {
    g_assert_true(inputs[tick].crouch);
    g_assert_cmpint(inputs[tick].use, ==, tick == 0);
    g_assert_cmpint(inputs[tick].throw_at.has_place, ==, tick == 2);
  }
  g_autofree char *saved = replay_to_text(replay);
  assert_contains(saved, "\"version\": 2,");
  assert_contains(saved, "{\"ticks\": 2, \"crouch\": true, \"throw\": [1.5, -2]}");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/version/levels", test_levels);
  g_test_add_func("/version/a-users-own-data-under-a-new-name",
                  test_a_users_own_data_under_a_new_name);
  g_test_add_func("/version/such-data-is-renamed-in-version-2",
                  test_such_data_is_renamed_in_version_2);
  g_test_add_func("/version/version-2-refuses-a-bad-value", test_version_2_refuses_a_bad_value);
  g_test_add_func("/version/replays", test_replays);
  return g_test_run();
}
