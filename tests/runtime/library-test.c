/* libprowl, through its public header. The editor's own session is the judge of what it plays. */
#include "formats/exports.h"
#include "play/session.h"
#include "runtime/container.h"
#include "runtime/mode-runtime.h"
#include "support/heists.h"
#include "support/runtime.h"

#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"

static GBytes *export_level(const Level *level) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  GBytes *bytes = export_to_bytes(
      export_format_find("runtime"),
      (ExportJob){.level = level, .seed = NAN, .notes = notes, .is_checked = TRUE}, &error);
  g_assert_no_error(error);
  return bytes;
}

static ProwlGame *open_level(const Level *level) {
  g_autoptr(GBytes) bytes = export_level(level);
  ProwlError error = {.code = PROWL_ERROR_DAMAGED};
  ProwlGame *game = prowl_game_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error);
  g_assert_cmpstr(error.message, ==, "");
  g_assert_cmpint(error.code, ==, PROWL_OK);
  return game;
}

static ProwlGame *open_entities(const char *members, const char *entities) {
  g_autoptr(Level) level = test_level(members, entities);
  return open_level(level);
}

static void hold(ProwlGame *game, ProwlInput input, int ticks) {
  for (int tick = 0; tick < ticks; tick++)
    prowl_game_step(game, &input);
}

static void assert_events(const ProwlGame *game, const char *expected) {
  g_autoptr(GString) found = g_string_new(NULL);
  for (int i = 0; i < prowl_game_event_count(game); i++) {
    ProwlEvent event = prowl_game_event(game, i);
    g_string_append_printf(found, "%s%s %d%s", i ? ", " : "", event.name, event.id, event.text);
  }
  g_assert_cmpstr(found->str, ==, expected);
}

static GBytes *save(const ProwlGame *game) {
  size_t size = prowl_game_save(game, NULL, 0);
  void *bytes = g_malloc(size);
  g_assert_cmpuint(prowl_game_save(game, bytes, size), ==, size);
  return g_bytes_new_take(bytes, size);
}

static ProwlErrorCode restore(ProwlGame *game, GBytes *saved) {
  ProwlError error;
  bool is_taken =
      prowl_game_restore(game, g_bytes_get_data(saved, NULL), g_bytes_get_size(saved), &error);
  g_assert_cmpint(is_taken, ==, error.code == PROWL_OK);
  return error.code;
}

/* The editor writes the same file, and plays it on the same level to the same state. */
static void assert_editor_agrees(const ProwlGame *game, const Level *level) {
  g_autofree char *text = runtime_replay_text(game);
  g_autoptr(GError) error = NULL;
  g_autoptr(Replay) replay = replay_parse(text, -1, "replay", &error);
  g_assert_no_error(error);
  g_autofree char *again = replay_to_text(replay);
  g_assert_cmpstr(text, ==, again);
  ReplayCheck check;
  g_autoptr(ProwlSession) session =
      prowl_session_new_for_replay(level, replay, &check, NULL, NULL, NULL);
  g_assert_false(check.level_changed);
  g_assert_cmpint(check.first_difference, ==, NO_TICK);
  prowl_session_seek(session, (int)replay->inputs->len);
  g_assert_cmphex(world_hash(prowl_session_get_world(session)), ==, prowl_game_hash(game));
}

static Replay *load_fixture_replay(const char *name) {
  g_autofree char *file_name = g_strconcat(name, REPLAY_SUFFIX, NULL);
  g_autoptr(GFile) file =
      g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "support/fixtures", file_name, NULL));
  Replay *replay = replay_load(file, NULL);
  g_assert_nonnull(replay);
  return replay;
}

static void test_bundled(gconstpointer name) {
  g_autoptr(Level) level = level_load_template(name, NULL);
  g_autoptr(Replay) replay = load_fixture_replay(name);
  if (!isnan(replay->seed))
    ((Settings *)level_edit_settings(level))->seed = replay->seed;
  g_autoptr(ProwlGame) game = open_level(level);
  World *world = game_build(level, &PLAY_OPTIONS_DEFAULT, NULL);
  g_assert_true(prowl_game_record(game, (int)replay->inputs->len));
  for (guint tick = 0; tick < replay->inputs->len; tick++) {
    runtime_step(game, g_array_index(replay->inputs, Input, tick));
    world_tick(world, g_array_index(replay->inputs, Input, tick));
    g_assert_cmphex(prowl_game_hash(game), ==, world_hash(world));
    g_assert_cmpint(prowl_game_event_count(game), ==, world->events.count);
  }
  for (int i = 0; i < world->actor_count; i++) {
    ProwlActor actor = prowl_game_actor(game, i, 1);
    g_assert_cmpstr(actor.state, ==, world->class->actor(world, i).state);
    assert_at(world->class->actor(world, i).position, actor.position.x, actor.position.y);
  }
  g_assert_cmpint(prowl_game_status(game).outcome, ==, (int)world->status->verdict.outcome);
  world_free(world);
  assert_editor_agrees(game, level);
}

/* Commands, saves and restarts at random leave a recording that the editor plays alike. */
static void test_random_runs(void) {
  for (int seed = 0; seed < 6; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(Level) level = test_random_heist(rand);
    g_autoptr(ProwlGame) game = open_level(level);
    g_assert_true(prowl_game_record(game, 1000));
    g_autoptr(GBytes) saved = save(game);
    uint64_t saved_hash = prowl_game_hash(game);
    for (int round = 0; round < 40; round++) {
      runtime_play_at_random(game, rand, 15);
      if (round % 7 == 2) {
        g_bytes_unref(saved);
        saved = save(game);
        saved_hash = prowl_game_hash(game);
      } else if (round % 7 == 4) {
        prowl_game_restart(game);
        g_assert_cmpint(restore(game, saved), ==, PROWL_OK);
        g_assert_cmphex(prowl_game_hash(game), ==, saved_hash);
      }
    }
    g_assert_cmpint(prowl_game_status(game).recorded_ticks, ==, prowl_game_status(game).tick);
    assert_editor_agrees(game, level);
  }
}

static void test_entities(void) {
  g_autoptr(ProwlGame) game = open_entities(
      "'name': 'Docks', 'briefing': 'Be quick.', 'seed': 7,"
      "'types': {'clerk': {'kind': 'guard', 'speed': 1.25, 'properties': {'pay': 12.5}}},",
      PLAYER
      ", {'id': 5, 'type': 'clerk', 'name': '巡逻兵', 'position': [3, 4], 'heading': 90,"
      " 'tags': ['day'], 'properties': {'armed': true, 'bag': [1, 2], 'says': 'Halt'}},"
      "{'id': 3, 'kind': 'wall', 'points': [[10, 0], [10, 6]], 'thickness': 0.5, 'height': 3,"
      " 'barrier': 'glass'},"
      "{'id': 8, 'kind': 'treasure-field', 'points': [[20, 0], [29, 0], [20, 9]], 'count': 2}");
  ProwlInfo info = prowl_game_info(game);
  g_assert_cmpstr(info.mode, ==, "patrol");
  g_assert_cmpstr(info.name, ==, "Docks");
  g_assert_cmpstr(info.briefing, ==, "Be quick.");
  g_assert_cmpfloat(info.seed, ==, 7);
  assert_at(info.bounds_max, 50, 50);
  g_assert_cmpint(prowl_game_entity_count(game), ==, 6);
  g_assert_cmpstr(prowl_game_entity(game, 0).kind, ==, "level");

  ProwlEntity wall = prowl_game_entity(game, prowl_game_find_id(game, 3));
  g_assert_true(wall.shape == PROWL_SHAPE_LINE && wall.is_solid && wall.point_count == 2);
  assert_at(wall.points[1], 10, 6);
  assert_at(wall.position, 10, 3);
  g_assert_true(wall.thickness == 0.5 && wall.height == 3);
  g_assert_cmpstr(prowl_game_find_member(game, 2, "barrier").text, ==, "glass");

  int index = prowl_game_find_name(game, "巡逻兵");
  ProwlEntity guard = prowl_game_entity(game, index);
  g_assert_cmpint(prowl_game_actor(game, 1, 1).entity, ==, index);
  g_assert_cmpstr(guard.type, ==, "clerk");
  g_assert_cmpstr(guard.key, ==, "guard 5");
  g_assert_true(guard.id == 5 && guard.heading == 90 && guard.property_count == 4);
  g_assert_cmpfloat(prowl_game_find_property(game, index, "pay").number, ==, 12.5);
  g_assert_cmpint(prowl_game_find_property(game, index, "armed").type, ==, PROWL_VALUE_FLAG);
  g_assert_cmpstr(prowl_game_find_property(game, index, "says").text, ==, "Halt");
  g_assert_cmpstr(prowl_game_property(game, index, 1).text, ==, "[1, 2]");
  g_assert_cmpfloat(prowl_game_find_member(game, index, "speed").number, ==, 1.25);
  g_assert_cmpstr(prowl_game_find_member(game, index, "tags").text, ==, "[\"day\"]");
  g_assert_cmpint(prowl_game_find_property(game, index, "speed").type, ==, PROWL_VALUE_NONE);

  ProwlPickup pickup = prowl_game_pickup(game, 1);
  g_assert_cmpstr(prowl_game_entity(game, pickup.entity).key, ==, "field 8 treasure 2");
  g_assert_cmpfloat(prowl_game_find_member(game, pickup.entity, "from_field").number, ==, 8);
  g_assert_cmpint(prowl_game_find_id(game, 4), ==, PROWL_NONE);
  g_assert_cmpint(prowl_game_find_name(game, "Docks"), ==, PROWL_NONE);
}

static double area_of(ProwlTriangles ground) {
  double area = 0;
  for (const ProwlVec2 *at = ground.corners; ground.corner_count > 0;
       at += 3, ground.corner_count -= 3)
    area +=
        ((at[1].x - at[0].x) * (at[2].y - at[0].y) - (at[1].y - at[0].y) * (at[2].x - at[0].x)) / 2;
  return area;
}

static void test_state(void) {
  g_autoptr(ProwlGame) game = open_entities(
      "'rules': {'player_speed': 6},", PLAYER
      ", {'id': 2, 'kind': 'key', 'position': [2, 0]},"
      "{'id': 3, 'kind': 'door', 'points': [[4, -1], [4, 1]], 'key': 2},"
      "{'id': 4, 'kind': 'light', 'position': [-20, 0], 'radius': 3},"
      "{'id': 5, 'kind': 'switch', 'position': [6, 1], 'triggers': [{'do': 'turn-off', 'target': "
      "4}]},"
      "{'id': 6, 'kind': 'guard', 'position': [0, 20], 'sense_radius': 4, 'field_of_view': 90},"
      "{'id': 7, 'kind': 'camera', 'position': [6, 3], 'heading': -90, 'sense_radius': 3.2,"
      " 'field_of_view': 10, 'sweep': 0, 'notice_time': 1}");
  g_assert_true(prowl_game_door(game, 0).is_locked);
  g_assert_cmpfloat_with_epsilon(area_of(prowl_game_cone(game, 1, 1)), G_PI * 16 / 4, 0.1);
  g_assert_cmpfloat_with_epsilon(area_of(prowl_game_light_pool(game, 0)), G_PI * 9, 0.3);
  g_assert_cmpint(prowl_game_cone(game, 0, 1).corner_count, ==, 0);

  hold(game, (ProwlInput){.move_x = 1}, 20);
  assert_at(prowl_game_actor(game, 0, 0.25).position, 1.925, 0);
  g_assert_true(prowl_game_pickup(game, 0).is_collected);
  g_assert_false(prowl_game_door(game, 0).is_locked || prowl_game_door(game, 0).is_open);
  while (prowl_game_actor(game, 0, 1).position.x < 5.95)
    hold(game, (ProwlInput){.move_x = 1}, 1);
  g_assert_true(prowl_game_door(game, 0).is_open);
  g_assert_cmpint(prowl_game_status(game).usable, ==, prowl_game_find_id(game, 5));
  double before = prowl_game_actor(game, 2, 1).suspicion;
  hold(game, (ProwlInput){.use = true}, 1);
  assert_events(game, "switch-used 5, turned-off 4");
  g_assert_cmpfloat(prowl_game_actor(game, 2, 1).suspicion, >, before);
  g_assert_cmpstr(prowl_game_actor(game, 2, 1).kind, ==, "camera");
  g_assert_false(prowl_game_light(game, 0).is_on);
  g_assert_cmpint(prowl_game_light_pool(game, 0).corner_count, ==, 0);
}

static void test_place(void) {
  g_autoptr(ProwlGame) game = open_entities(
      "", PLAYER ", {'id': 2, 'kind': 'area', 'points': [[-1, -1], [1, -1], [1, 1], [-1, 1]]},"
                 "{'id': 3, 'kind': 'area', 'points': [[11, -1], [11.1, -1], [11.1, 1], [11, 1]]},"
                 "{'id': 4, 'kind': 'area', 'points': [[5, -1], [6, -1], [6, 1], [5, 1]], "
                 "'triggers': [{'do': 'lose'}]},"
                 "{'id': 5, 'kind': 'exit', 'points': [[40, 40], [50, 40], [51, 51], [40, 50]]}");
  prowl_game_step(game, NULL);
  /* A jump passes over the trap, and a stride trips the wire. */
  g_assert_true(prowl_game_place_player(game, 10, 0));
  prowl_game_step(game, NULL);
  assert_events(game, "area-left 2");
  prowl_game_place_player(game, 11.5, 0);
  hold(game, (ProwlInput){.move_y = 1}, 1);
  assert_events(game, "area-entered 3, area-left 3");
  assert_at(prowl_game_actor(game, 0, 1).position, 11.5, 0);
  assert_at(prowl_game_actor(game, 0, 1).facing, 0, 1);
  g_assert_false(prowl_game_place_player(game, NAN, 0));
  prowl_game_place_player(game, 1e300, 1e300);
  prowl_game_step(game, NULL);
  assert_at(prowl_game_actor(game, 0, 1).position, 50, 50);
  g_assert_cmpstr(prowl_game_status(game).reason, ==, "exit");
  g_assert_cmpint(prowl_game_status(game).cause, ==, prowl_game_find_id(game, 5));
  g_assert_false(prowl_game_place_player(game, 0, 0));
}

static void test_noises_and_triggers(void) {
  g_autoptr(ProwlGame) game =
      open_entities("'triggers': [{'on': 'alarm', 'do': 'publish', 'text': '!'}],", PLAYER
                    ", {'id': 2, 'kind': 'guard', 'position': [30, 0], 'hearing_radius': 4},"
                    "{'id': 3, 'kind': 'switch', 'position': [0, 30], 'triggers': [{'do': 'win'},"
                    " {'do': 'add-score', 'score': 5, 'once': true, 'delay': 0.05}]}");
  g_assert_true(prowl_game_make_noise(game, 36, 0, 1.4));
  g_assert_true(prowl_game_make_noise(game, 36, 0, 1.6));
  g_assert_true(prowl_game_fire_trigger(game, 3, 1));
  g_assert_true(prowl_game_fire_trigger(game, PROWL_NONE, 0));
  g_assert_true(prowl_game_fire_trigger(game, 3, 1));
  g_assert_false(prowl_game_fire_trigger(game, 3, 2) || prowl_game_fire_trigger(game, 2, 0));
  static const char *const expected[] = {
      "", "noise-heard 2, event-published -1!", "", "score-changed 3", "", ""};
  for (int tick = 0; tick < COUNT_OF(expected); tick++) {
    prowl_game_step(game, NULL);
    assert_events(game, expected[tick]);
  }
  int taken = 0;
  while (prowl_game_make_noise(game, 0, 0, 1))
    taken++;
  g_assert_cmpint(taken, ==, 17);
}

static void test_recording_limits(void) {
  g_autoptr(ProwlGame) game = open_entities("", PLAYER);
  g_assert_cmpuint(prowl_game_replay(game, NULL, 0), ==, 0);
  g_assert_false(prowl_game_record(game, PROWL_MAX_RECORDED_TICKS + 1));
  hold(game, (ProwlInput){.move_x = 1}, 2);
  g_autoptr(GBytes) unrecorded = save(game);
  g_assert_false(prowl_game_record(game, 5));
  prowl_game_restart(game);
  g_assert_true(prowl_game_record(game, 5));
  hold(game, (ProwlInput){.move_x = NAN, .move_y = -0.25}, 9);
  g_autofree char *text = runtime_replay_text(game);
  assert_contains(text, "[\n    {\"ticks\": 5, \"move\": [0, -0.25]}\n  ]");
  char small[] = "kept";
  g_assert_cmpuint(prowl_game_replay(game, small, sizeof small), ==, strlen(text) + 1);
  g_assert_cmpstr(small, ==, "kept");
  /* A recording with a gap would be a replay of another run. */
  g_assert_cmpint(restore(game, unrecorded), ==, PROWL_OK);
  hold(game, (ProwlInput){0}, 2);
  g_assert_cmpint(prowl_game_status(game).recorded_ticks, ==, 0);
}

/* A fitted edge lies further out than a level file may state one. */
static void test_farthest_edge(void) {
  g_autoptr(Level) level = test_level("", "{'id': 1, 'kind': 'player', 'position': [100000, 0]}");
  ((Settings *)level_edit_settings(level))->bounds = box_empty();
  g_autoptr(ProwlGame) game = open_level(level);
  g_assert_true(prowl_game_record(game, 30));
  hold(game, (ProwlInput){.move_x = 1}, 30);
  g_assert_cmpfloat(prowl_game_actor(game, 0, 1).position.x, >, 100000);
  assert_editor_agrees(game, level);
}

static void test_after_the_end(void) {
  g_autoptr(ProwlGame) game =
      open_entities("'rules': {'player_speed': 6}, 'triggers': [{'do': 'win'}],", PLAYER);
  hold(game, (ProwlInput){.move_x = 1}, 1);
  g_assert_cmpint(prowl_game_status(game).outcome, ==, PROWL_WON);
  assert_at(prowl_game_actor(game, 0, 0.5).position, 0.1, 0);
  /* A step that plays nothing doesn't stand in for the tick that a recording lacks. */
  g_autoptr(GBytes) unrecorded = save(game);
  prowl_game_restart(game);
  g_assert_true(prowl_game_record(game, 5));
  g_assert_cmpint(restore(game, unrecorded), ==, PROWL_OK);
  prowl_game_step(game, NULL);
  g_assert_cmpint(prowl_game_status(game).recorded_ticks, ==, 0);
}

static void test_bad_saves(void) {
  g_autoptr(ProwlGame) game = open_entities("", PLAYER);
  g_autoptr(ProwlGame) other = open_entities("'seed': 2,", PLAYER);
  hold(game, (ProwlInput){.move_x = 1}, 5);
  g_autoptr(GBytes) saved = save(game);
  g_assert_cmpint(restore(other, saved), ==, PROWL_ERROR_MISMATCH);
  g_autoptr(GBytes) cut = g_bytes_new_from_bytes(saved, 0, g_bytes_get_size(saved) - 1);
  hold(game, (ProwlInput){.move_x = 1}, 5);
  g_assert_cmpint(restore(game, cut), ==, PROWL_ERROR_TRUNCATED);
  g_assert_cmpint(prowl_game_status(game).tick, ==, 10);
}

static void assert_refused(const void *bytes, size_t size, ProwlErrorCode code, const char *words) {
  ProwlError error;
  g_assert_null(prowl_game_open(bytes, size, &error));
  g_assert_null(prowl_game_open(bytes, size, NULL));
  g_assert_cmpint(error.code, ==, code);
  assert_contains(error.message, words);
}

static void test_bad_files(void) {
  g_autoptr(Level) level = test_level("", PLAYER);
  gsize size = 0;
  g_autofree guint8 *file = g_bytes_unref_to_data(export_level(level), &size);
  assert_refused("{\"format\"", 9, PROWL_ERROR_FORMAT, "--format runtime");
  assert_refused(NULL, 0, PROWL_ERROR_TRUNCATED, "after byte 0");
  for (gsize at = 0; at < size; at++) {
    assert_refused(file, at, PROWL_ERROR_TRUNCATED, "cut short");
    file[at] ^= 1;
    g_assert_null(prowl_game_open(file, size, NULL));
    file[at] ^= 1;
  }
  file[8] = 9;
  assert_refused(file, size, PROWL_ERROR_NEWER,
                 "it needs version 9 of the format, and this libprowl has version 1");
  file[8] = 1;
  file[12] = 99;
  assert_refused(file, size, PROWL_ERROR_NEWER, "version 99 of the rules");
  container_seal(RUNTIME_MAGIC, file, size - 1);
  assert_refused(file, size - 1, PROWL_ERROR_DAMAGED, "the length is out of range");
}

/* The fuzzer found that such a guard divided by zero. */
static void test_path_without_legs(void) {
  g_autoptr(Level) level =
      test_level("", PLAYER ", {'id': 2, 'kind': 'guard', 'position': [9, 9]}");
  World *world = game_build(level, &PLAY_OPTIONS_DEFAULT, NULL);
  ((PatrolWorld *)world)->def.guards.items[0].has_path = true;
  Archive written = {0};
  mode_runtime_find("patrol")->write(&written, world);
  world_free(world);
  Archive reading = archive_for_reading(written.written.items, written.written.count);
  g_assert_null(mode_runtime_find("patrol")->read(&reading));
  g_assert_cmpstr(reading.fault, ==, "guard->leg_count");
  array_free(&written.written);
}

/* Each was exported by the first release that had the format. */
static void test_version_1_opens(void) {
  static const char *const names[] = {"bank-heist", "crossing", "disks"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    g_autofree char *name = g_strconcat(names[i], "-v1.prowlrun", NULL);
    g_autoptr(GBytes) bytes =
        read_bytes(g_test_get_filename(G_TEST_DIST, "support/fixtures", name, NULL));
    g_autoptr(ProwlGame) game =
        prowl_game_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
    g_assert_nonnull(game);
    g_assert_cmpint(prowl_game_info(game).format_version, ==, 1);
    g_autoptr(Replay) replay = load_fixture_replay(names[i]);
    for (guint tick = 0; tick < replay->inputs->len; tick++)
      runtime_step(game, g_array_index(replay->inputs, Input, tick));
    g_assert_cmpint(prowl_game_status(game).outcome, ==, PROWL_WON);
  }
}

static void test_header_is_documented(void) {
  g_autoptr(GBytes) header =
      read_bytes(g_test_get_filename(G_TEST_DIST, "../src/runtime/include/prowl/prowl.h", NULL));
  g_autoptr(GBytes) manual =
      read_bytes(g_test_get_filename(G_TEST_DIST, "../docs/frontends.md", NULL));
  g_autoptr(GRegex) function = g_regex_new("prowl_\\w+(?=\\()", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_assert_true(g_regex_match(function, g_bytes_get_data(header, NULL), 0, &match));
  for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
    g_autofree char *name = g_match_info_fetch(match, 0);
    g_autofree char *call = g_strconcat(name, "(", NULL);
    if (!strstr(g_bytes_get_data(manual, NULL), call))
      g_error("docs/frontends.md lacks %s", name);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (int i = 0; mode_at(i); i++)
    for (const Template *bundled = mode_at(i)->templates; bundled->name; bundled++) {
      g_autofree char *path = g_strconcat("/library/bundled/", bundled->name, NULL);
      g_test_add_data_func(path, bundled->name, test_bundled);
    }
  g_test_add_func("/library/random-runs", test_random_runs);
  g_test_add_func("/library/entities", test_entities);
  g_test_add_func("/library/state", test_state);
  g_test_add_func("/library/place", test_place);
  g_test_add_func("/library/noises-and-triggers", test_noises_and_triggers);
  g_test_add_func("/library/recording-limits", test_recording_limits);
  g_test_add_func("/library/farthest-edge", test_farthest_edge);
  g_test_add_func("/library/after-the-end", test_after_the_end);
  g_test_add_func("/library/bad-saves", test_bad_saves);
  g_test_add_func("/library/bad-files", test_bad_files);
  g_test_add_func("/library/path-without-legs", test_path_without_legs);
  g_test_add_func("/library/version-1-opens", test_version_1_opens);
  g_test_add_func("/library/header-is-documented", test_header_is_documented);
  return g_test_run();
}
