/* A baked level needs no generator and no defaults, and plays as its source does. */
#include "analysis/solver.h"
#include "edit/aids.h"
#include "exports.h"
#include "modes/patrol/model/kinds.h"

static Level *bake(const Level *level, double seed, GStrv *notes) {
  g_autofree char *path = export_as("baked", (ExportJob){.level = level, .seed = seed}, notes);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GError) error = NULL;
  Level *baked = level_load(file, &error);
  g_assert_no_error(error);
  return baked;
}

/* A scattered treasure has an id of its own once baked, where its field's stood before. */
static gint32 id_in_source(const Level *baked, gint32 id) {
  LEVEL_FOR_EACH (slot, baked, &treasure_kind) {
    const Member *field = members_find(level_get(baked, slot)->record.unknown, "from_field");
    if (field && level_get(baked, slot)->id == id)
      return (gint32)g_ascii_strtoll(field->value, NULL, 10);
  }
  return id;
}

static void assert_plays_alike(const Level *source, double seed, GRand *rand) {
  g_autoptr(Level) baked = bake(source, seed, NULL);
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  World *second = game_of(baked->mode)->build(baked, &options, NULL);
  options.seed = seed;
  World *first = game_of(source->mode)->build(source, &options, NULL);
  Input input = {0};
  for (int tick = 0; tick < 600; tick++) {
    if (tick % 30 == 0)
      input = test_random_input(rand);
    world_tick(first, input);
    world_tick(second, input);
    g_assert_cmphex(world_hash(first), ==, world_hash(second));
    g_assert_cmpint(first->events.count, ==, second->events.count);
    for (int i = 0; i < first->events.count; i++) {
      Event was = first->events.items[i];
      Event is = second->events.items[i];
      g_assert_cmpstr(was.name, ==, is.name);
      g_assert_cmpint(was.entity, ==, id_in_source(baked, is.entity));
      g_assert_true(vec2_equal(was.place, is.place));
    }
  }
  world_free(first);
  world_free(second);
}

static void test_bundled_levels_play_alike(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(GPtrArray) levels = bundled_levels();
  g_ptr_array_add(levels, awkward_level());
  for (guint i = 0; i < levels->len; i++)
    for (int seed = -1; seed < 3; seed++)
      assert_plays_alike(levels->pdata[i], seed, rand);
}

/* Moving does nothing in a game that is played by clicking, so these play their solver's run. */
static void test_clicked_games_play_alike(void) {
  static const char *const names[] = {"crossing", "disks"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    g_autoptr(Level) source = level_load_template(names[i], NULL);
    g_autoptr(Level) baked = bake(source, 5, NULL);
    g_autoptr(Solution) solution = solver_solve(source, &(SearchOptions){5, .time_limit = 600});
    g_autoptr(Solution) again = solution_from_inputs(baked, NAN, solution->replay->inputs, NULL);
    g_assert_nonnull(again);
    const GArray *was = solution->replay->hashes;
    const GArray *is = again->replay->hashes;
    g_assert_cmpuint(was->len, >, 600);
    g_assert_cmpmem(is->data, is->len * sizeof(guint32), was->data, was->len * sizeof(guint32));
  }
}

/* No bounds, so that they depend on the seed, and treasure so thick that the player meets it. */
static void test_random_levels_play_alike(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  g_autoptr(Level) loot =
      test_level("", "{'id': 900, 'kind': 'treasure-field', 'points': [[-9, -9], [9, -9], [0, 9]], "
                     "'count': 40}, {'id': 901, 'kind': 'treasure', 'position': [1, 1]}, "
                     "{'id': 902, 'kind': 'guard', 'position': [12, 0], 'heading': 33, 'route': "
                     "{'type': 'random', 'size': [0.5, 9], 'clockwise': true, 'variant': 2}}");
  for (int round = 0; round < 20; round++) {
    g_autoptr(Level) level = test_random_level(rand);
    ((Settings *)level->slots->pdata[SETTINGS_SLOT])->bounds = box_empty();
    LEVEL_FOR_EACH (slot, loot, NULL)
      level_append(level, entity_ref(level_get(loot, slot)));
    assert_plays_alike(level, g_rand_int(rand), rand);
  }
}

static void test_nothing_is_left_open(void) {
  g_autoptr(Level) level = awkward_level();
  g_autoptr(Level) baked = bake(level, 7, NULL);
  g_autofree char *text = level_to_text(baked);
  g_assert_null(strstr(text, "random"));
  g_assert_null(strstr(text, "treasure-field"));
  static const char *const parts[] = {
      "'seed': 7",
      "'rules': {'controls': 'direct', 'player_speed': 5, 'sprint_factor': 3, 'camera_follow': 5}",
      "'sense_radius': 3, 'field_of_view': 360, 'memory': 0, 'hearing_radius': 0",
      "'resume': 'return', 'asleep': false",
      "'stops': [{'wait': 1}, {'wait': 0}, {'wait': 0}]",
      "{'on': 'enter', 'do': 'open-door', 'target': 9, 'once': false}",
      "{'id': 19, 'kind': 'treasure'",
      "'radius': 0.4, 'properties': {'worth': 5}, 'from_field': 8}"};
  for (int i = 0; i < COUNT_OF(parts); i++) {
    g_autofree char *part = json_quotes(parts[i]);
    assert_contains(text, part);
  }
  g_autoptr(Level) again = bake(baked, NAN, NULL);
  g_autofree char *same = level_to_text(again);
  g_assert_cmpstr(same, ==, text);
}

static void test_field_without_room(void) {
  g_autoptr(Level) level =
      test_level("", "{'id': 2, 'kind': 'obstacle', 'points': [[0, 0], [9, 0], [0, 9]]}, "
                     "{'id': 3, 'kind': 'treasure-field', 'points': [[1, 1], [3, 1], [1, 3]]}");
  g_auto(GStrv) notes = NULL;
  g_autoptr(Level) baked = bake(level, NAN, &notes);
  assert_contains(notes[g_strv_length(notes) - 1], "10 treasures are left out");
}

static void test_ids_run_out(void) {
  g_autoptr(Level) level = test_level(
      "", "{'id': 2147483640, 'kind': 'treasure-field', 'points': [[0, 0], [9, 0], [0, 9]]}");
  g_autoptr(GFile) file = test_file("out", NULL);
  g_autoptr(GError) error = NULL;
  g_assert_null(
      export_to_file(export_format_find("baked"), (ExportJob){.level = level}, file, &error));
  assert_contains(error->message, "no ids left above 2147483640");
}

static void test_aids_are_in_no_export(void) {
  for (int i = 0; mode_at(i); i++) {
    g_autoptr(Level) bare =
        mode_at(i) != &patrol_mode
            ? level_new(mode_at(i))
            : test_level(
                  "", FAR_PLAYER
                  ", {'id': 2, 'kind': 'room', 'points': [[0, 0], [9, 0], [9, 9]]},"
                  "{'id': 3, 'kind': 'treasure-field', 'points': [[20, 0], [29, 0], [29, 9]]}");
    g_autoptr(Level) aided = level_snapshot(bare);
    Entity *note = entity_new(&note_kind);
    Entity *picture = entity_new(&picture_kind);
    note->id = 900;
    picture->id = 901;
    entity_set_points(picture, (Vec2[]){{0, 0}, {800, 0}, {800, 400}, {0, 400}}, 4);
    level_append(aided, note);
    level_append(aided, picture);
    for (int j = 0; export_format_at(j); j++) {
      const ExportFormat *format = export_format_at(j);
      if (export_format_refusal(format, bare))
        continue;
      g_autofree char *first = export_level_as(format->name, bare);
      g_autoptr(GBytes) expected = read_bytes(first);
      g_autofree char *second = export_level_as(format->name, aided);
      g_autoptr(GBytes) actual = read_bytes(second);
      if (!g_bytes_equal(actual, expected))
        g_test_fail_printf("the %s export of a %s level differs", format->name, bare->mode->name);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/baked/bundled-levels-play-alike", test_bundled_levels_play_alike);
  g_test_add_func("/baked/clicked-games-play-alike", test_clicked_games_play_alike);
  g_test_add_func("/baked/random-levels-play-alike", test_random_levels_play_alike);
  g_test_add_func("/baked/nothing-is-left-open", test_nothing_is_left_open);
  g_test_add_func("/baked/field-without-room", test_field_without_room);
  g_test_add_func("/baked/ids-run-out", test_ids_run_out);
  g_test_add_func("/baked/aids-are-in-no-export", test_aids_are_in_no_export);
  return g_test_run();
}
