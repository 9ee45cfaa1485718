#include "support/levels.h"

char *json_quotes(const char *text) {
  return g_strdelimit(g_strdup(text), "'", '"');
}

Level *test_level(const char *members, const char *entities) {
  g_autofree char *draft = g_strdup_printf(
      "{'format': 'prowl-level', 'version': 1, 'mode': 'patrol', %s %s 'entities': [%s]}",
      strstr(members, "bounds") ? "" : "'bounds': [-50, -50, 50, 50],", members, entities);
  g_autofree char *text = json_quotes(draft);
  g_autoptr(GError) error = NULL;
  Level *level = level_parse(text, -1, "test", &error);
  g_assert_no_error(error);
  return level;
}

Trial *trial_for_level(const Level *level, double seed) {
  g_autoptr(GError) error = NULL;
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.seed = seed;
  Trial *trial = g_new(Trial, 1);
  trial->level = level_ref(level);
  trial->world = game_of(level->mode)->build(level, &options, &error);
  g_assert_no_error(error);
  trial->patrol = (PatrolWorld *)trial->world;
  trial->events = g_array_new(FALSE, FALSE, sizeof(Event));
  return trial;
}

Trial *trial_new(const char *members, const char *entities) {
  g_autoptr(Level) level = test_level(members, entities);
  return trial_for_level(level, NAN);
}

void trial_free(Trial *trial) {
  level_unref(trial->level);
  world_free(trial->world);
  g_array_unref(trial->events);
  g_free(trial);
}

void trial_hold(Trial *trial, Input input, int ticks) {
  while (ticks-- > 0) {
    world_tick(trial->world, input);
    g_array_append_vals(trial->events, trial->world->events.items, trial->world->events.count);
  }
}

void trial_move(Trial *trial, double x, double y, int ticks) {
  trial_hold(trial, input_from_move(vec2(x, y)), ticks);
}
void trial_wait(Trial *trial, int ticks) {
  trial_move(trial, 0, 0, ticks);
}

void trial_sprint(Trial *trial, double x, double y, int ticks) {
  Input input = input_from_move(vec2(x, y));
  input.sprint = true;
  trial_hold(trial, input, ticks);
}

void trial_crouch(Trial *trial, double x, double y, int ticks) {
  Input input = input_from_move(vec2(x, y));
  input.crouch = true;
  trial_hold(trial, input, ticks);
}

void trial_use(Trial *trial) {
  trial_hold(trial, (Input){.use = true}, 1);
}
void trial_throw(Trial *trial, double x, double y) {
  trial_hold(trial, (Input){.throw_at = aim_at_place(vec2(x, y))}, 1);
}
void trial_put_player(Trial *trial, double x, double y) {
  trial->patrol->player->body.position = vec2(x, y);
}

void trial_edit(Trial *trial, const Level *level) {
  g_autoptr(Trial) edited = trial_for_level(level, (double)trial->patrol->def.seed);
  world_adopt(edited->world, trial->world);
  Trial earlier = *trial;
  *trial = (Trial){.level = edited->level,
                   .patrol = edited->patrol,
                   .world = edited->world,
                   .events = earlier.events};
  edited->level = earlier.level;
  edited->world = earlier.world;
}

static Actor find_actor(const Trial *trial, int id) {
  for (int i = 0; i < trial->world->actor_count; i++)
    if (trial->world->class->actor(trial->world, i).id == id)
      return trial->world->class->actor(trial->world, i);
  g_assert_not_reached();
}

Vec2 trial_place(const Trial *trial, int id) {
  return find_actor(trial, id).position;
}
const char *trial_state(const Trial *trial, int id) {
  return find_actor(trial, id).state;
}
Outcome trial_outcome(const Trial *trial) {
  return trial->world->status->verdict.outcome;
}

int trial_count(const Trial *trial, const char *event) {
  int count = 0;
  for (guint i = 0; i < trial->events->len; i++)
    count += g_str_equal(g_array_index(trial->events, Event, i).name, event);
  return count;
}

int trial_tick_of(const Trial *trial, const char *event, int entity) {
  for (guint i = 0; i < trial->events->len; i++) {
    const Event *seen = &g_array_index(trial->events, Event, i);
    if (g_str_equal(seen->name, event) && seen->entity == entity)
      return seen->tick;
  }
  return -1;
}

/* In hundredths, so that the text is the same in every locale. */
static int coordinate(GRand *rand) {
  return g_rand_int_range(rand, -900, 900);
}

Level *test_random_level(GRand *rand) {
  g_autoptr(GString) entities = g_string_new("{'id': 1, 'kind': 'player', 'position': [0, 0]}");
  int id = 2;
  for (; id < 20; id++) {
    int x = coordinate(rand);
    int y = coordinate(rand);
    int dx = coordinate(rand) / 2;
    int dy = coordinate(rand) / 2;
    if (id % 3)
      g_string_append_printf(entities,
                             ", {'id': %d, 'kind': 'wall', 'points': [[%de-2, %de-2], [%de-2, "
                             "%de-2]], 'thickness': 0.%d}",
                             id, x, y, x + dx, y + dy, id % 5);
    else
      g_string_append_printf(entities,
                             ", {'id': %d, 'kind': 'obstacle', 'points': [[%de-2, %de-2], [%de-2, "
                             "%de-2], [%de-2, %de-2]]}",
                             id, x, y, x + dx, y, x, y + dy);
  }
  for (; id < 26; id++) {
    int x = coordinate(rand);
    g_string_append_printf(
        entities,
        ", {'id': %d, 'kind': 'guard', 'position': [%de-2, %de-2], 'speed': %d, 'memory': %d, "
        "'hearing_radius': %d, 'resume': '%s', 'route': {'type': 'random'}}",
        id, x, coordinate(rand), 1 + id % 3, id % 4, 4 * (id % 3), id % 2 ? "here" : "return");
  }
  g_string_append(entities, ", {'id': 30, 'kind': 'treasure-field', 'points': [[-10, -10], [10, "
                            "-10], [10, 10], [-10, 10]]}");
  return test_level("'bounds': [-10, -10, 10, 10],", entities->str);
}

Input test_random_input(GRand *rand) {
  Input input = input_from_move(angle_direction(g_rand_int_range(rand, 0, 360)));
  input.sprint = g_rand_int_range(rand, 0, 3) == 0;
  return input;
}

GFile *test_file(const char *name, const char *contents) {
  g_autofree char *path = g_build_filename(g_get_user_cache_dir(), name, NULL);
  g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
  if (contents)
    g_assert_true(g_file_set_contents(path, contents, -1, NULL));
  return g_file_new_for_path(path);
}

char *test_file_contents(GFile *file) {
  char *contents = NULL;
  return g_file_load_contents(file, NULL, &contents, NULL, NULL, NULL) ? contents : g_strdup("");
}

void test_spin(gint64 deadline, const char *awaited) {
  if (g_get_monotonic_time() > deadline)
    g_error("never happened: %s", awaited);
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(1000);
}
