/* Simulated players, on families of generated levels. */
#include <glib/gstdio.h>
#include <sys/stat.h>

#include "analysis/difficulty/testers.h"
#include "analysis/difficulty/tuner.h"
#include "modes/patrol/bot/roadmap-builder.h"
#include "modes/patrol/playtesters/wayfinder.h"
#include "scene/camera.h"
#include "support/games.h"
#include "support/heists.h"

enum { PLAYERS = 30, GUARD = 10 };

#define RULES "'rules': {'player_speed': 3, 'sprint_factor': 1%s},"
#define PLAYER "{'id': 1, 'kind': 'player', 'position': [1, 0]}"

/* A corridor 2 m wide from x = 0 to 14, with an exit at its east end. */
static Level *corridor(const char *more) {
  g_autofree char *rules = g_strdup_printf(RULES, "");
  g_autofree char *entities = g_strconcat(
      PLAYER ", {'id': 2, 'kind': 'room', 'points': [[0, -1], [14, -1], [14, 1], [0, 1]]},"
             "{'id': 3, 'kind': 'exit', 'points': [[13, -1], [14, -1], [14, 1], [13, 1]]}",
      more, NULL);
  return test_level(rules, entities);
}

/* A camera that loses the game swings across the corridor, and looks away for longer the slower it
 * is. */
static Level *swept_corridor(double sweep_time) {
  g_autofree char *camera = g_strdup_printf(
      ", {'id': 10, 'kind': 'camera', 'position': [7, 0], 'heading': 90, 'sweep': 360, "
      "'sweep_time': %g,"
      " 'field_of_view': 100, 'sense_radius': 2.5, 'notice_time': 0, 'triggers': [{'do': 'lose'}]}",
      sweep_time);
  return corridor(camera);
}

/* A hall to cross, with guards who walk to and fro across it. */
static Level *hall(int guards, double speed) {
  g_autofree char *rules = g_strdup_printf(RULES, "");
  g_autoptr(GString) entities = g_string_new(
      PLAYER ", {'id': 2, 'kind': 'room', 'points': [[0, -4], [26, -4], [26, 4], [0, 4]]},"
             "{'id': 3, 'kind': 'exit', 'points': [[25, -4], [26, -4], [26, 4], [25, 4]]}");
  for (int i = 0; i < guards; i++)
    g_string_append_printf(
        entities,
        ", {'id': %d, 'kind': 'guard', 'position': [%d, -3], 'speed': %g, 'chase_speed': 6,"
        " 'sense_radius': 3.5, 'field_of_view': 100, 'memory': 5, 'route': {'type': 'path',"
        " 'steps': [[0, 6]], 'repeat': 'reverse', 'offset': %d}}",
        GUARD + i, 7 + 4 * i, speed, 2 * i);
  return test_level(rules, entities->str);
}

static DifficultyReport *estimate(const Level *level, Skill skill, int players, int threads) {
  g_autoptr(GError) error = NULL;
  DifficultyReport *report = difficulty_estimate(
      level, &(EstimateOptions){skill, players, NAN, .threads = threads}, &error);
  g_assert_no_error(error);
  return report;
}

/* Takes over the level. */
static int count_wins(Level *level, Skill skill) {
  g_autoptr(DifficultyReport) report = estimate(level, skill, PLAYERS, 0);
  level_unref(level);
  g_test_message("%d wins", report->wins);
  return report->wins;
}

static void assert_falls(const int *wins, int count) {
  for (int i = 1; i < count; i++)
    g_assert_cmpint(wins[i], <=, wins[i - 1]);
  g_assert_cmpint(wins[count - 1], <=, wins[0] - PLAYERS / 4);
}

static void test_falls_with_window(void) {
  int wins[] = {count_wins(swept_corridor(16), SKILL_AVERAGE),
                count_wins(swept_corridor(6), SKILL_AVERAGE),
                count_wins(swept_corridor(2), SKILL_AVERAGE)};
  assert_falls(wins, COUNT_OF(wins));
}

static void test_falls_with_guards(void) {
  int wins[] = {count_wins(hall(0, 3), SKILL_AVERAGE), count_wins(hall(1, 3), SKILL_AVERAGE),
                count_wins(hall(4, 3), SKILL_AVERAGE)};
  g_assert_cmpint(wins[0], ==, PLAYERS);
  assert_falls(wins, COUNT_OF(wins));
}

static void test_falls_with_speed(void) {
  int wins[] = {count_wins(hall(2, 1), SKILL_AVERAGE), count_wins(hall(2, 2.5), SKILL_AVERAGE),
                count_wins(hall(2, 5), SKILL_AVERAGE)};
  assert_falls(wins, COUNT_OF(wins));
}

static void test_rises_with_skill(void) {
  int wins[] = {count_wins(hall(2, 2), SKILL_EXPERT), count_wins(hall(2, 2), SKILL_AVERAGE),
                count_wins(hall(2, 2), SKILL_NOVICE)};
  assert_falls(wins, COUNT_OF(wins));
}

/* The door shuts at tick 61, and the level is lost soon after. At 0.05 m a tick, a player who sets
 * off at once is through it with two ticks to spare. */
static void test_two_tick_window(void) {
  g_autoptr(Level) level = corridor(
      ", {'id': 4, 'kind': 'door', 'points': [[4.3, -1], [4.3, 1]], 'thickness': 0, 'open': true},"
      "{'id': 5, 'kind': 'switch', 'position': [20, 20], 'triggers': [{'on': 'start', 'do': "
      "'shut-door', 'target': 4, 'delay': 1}]}");
  for (int late = 0; late < 5; late += 4) {
    g_autoptr(Trial) trial = trial_for_level(level, NAN);
    trial_wait(trial, late);
    trial_move(trial, 1, 0, 400);
    g_assert_cmpint(trial_outcome(trial), ==, late ? OUTCOME_RUNNING : OUTCOME_WON);
  }
  g_autoptr(DifficultyReport) report = estimate(level, SKILL_EXPERT, 10, 0);
  g_assert_cmpint(report->wins, ==, 0);
}

/* A key, a locked door, a door to open by hand, a switch for a third, and a trap to go round. */
static void test_uses_the_level(gconstpointer more_rules) {
  g_autofree char *rules = g_strdup_printf(RULES, (const char *)more_rules);
  g_autoptr(Level) level = test_level(
      rules, PLAYER ", {'id': 2, 'kind': 'room', 'points': [[0, -4], [20, -4], [20, 4], [0, 4]]},"
                    "{'id': 3, 'kind': 'exit', 'points': [[19, -4], [20, -4], [20, 4], [19, 4]]},"
                    "{'id': 4, 'kind': 'key', 'position': [2, 3]},"
                    "{'id': 5, 'kind': 'door', 'points': [[4, -4], [4, 4]], 'key': 4},"
                    "{'id': 6, 'kind': 'door', 'points': [[7, -4], [7, 4]], 'manual': true},"
                    "{'id': 7, 'kind': 'switch', 'position': [9, -3.8], 'triggers': [{'do': "
                    "'open-door', 'target': 8}]},"
                    "{'id': 8, 'kind': 'door', 'points': [[11, -4], [11, 4]]},"
                    "{'id': 9, 'kind': 'area', 'points': [[14, -4], [16, -4], [16, 0], [14, 0]], "
                    "'triggers': [{'do': 'lose'}]}");
  g_autoptr(DifficultyReport) report = estimate(level, SKILL_AVERAGE, 10, 0);
  g_assert_cmpint(report->wins, >=, 9);
}

static void assert_human_input(const Replay *replay) {
  int last_change = -MIN_HOLD_TICKS;
  Input before = {0};
  for (int tick = 0; tick < (int)replay->inputs->len; tick++) {
    Input input = g_array_index(replay->inputs, Input, tick);
    g_assert_true(input.x % INPUT_FULL == 0 && input.y % INPUT_FULL == 0 && !input.unseen);
    if (input_acts_once(input) || !input_equal(input, before)) {
      g_assert_cmpint(tick - last_change, >=, 8);
      last_change = tick;
    }
    before = input;
  }
}

static void test_runs_are_replays(void) {
  g_autoptr(Level) level = level_load_template("bank-heist", NULL);
  g_autoptr(DifficultyReport) report = estimate(level, SKILL_NOVICE, 2, 1);
  g_autoptr(DifficultyReport) again = estimate(level, SKILL_NOVICE, 2, 2);
  for (guint i = 0; i < report->runs->len; i++) {
    const TestRun *run = report->runs->pdata[i];
    const TestRun *twin = again->runs->pdata[i];
    g_assert_cmpmem(run->trail->data, run->trail->len * sizeof(Vec2), twin->trail->data,
                    twin->trail->len * sizeof(Vec2));
    g_autoptr(Replay) replay = test_run_to_replay(run, level, NULL);
    assert_human_input(replay);
    g_autoptr(Timeline) played = game_replay(level, replay);
    g_assert_cmpint(game_outcome(played), ==, run->outcome);
    g_assert_cmpint(timeline_tick(played), ==, run->ticks);
    g_assert_cmpint(game_count(played, EVENT_PLAYER_SPOTTED), ==, (int)run->sightings->len);
  }
}

/* Whatever a guard does out of the picture, or has yet to do, the player acts alike until then. */
static void test_no_foreknowledge(void) {
  static const char *const format =
      ", {'id': 10, 'kind': 'guard', 'position': [7, 40], 'speed': 10, 'sense_radius': 9, 'route':"
      " {'type': 'path', 'repeat': 'reverse', 'steps': [[0, %d]]}}";
  g_autofree char *stays_away = g_strdup_printf(format, 5);
  g_autofree char *comes = g_strdup_printf(format, -38);
  g_autoptr(Level) first = corridor(stays_away);
  g_autoptr(Level) second = corridor(comes);
  g_autoptr(DifficultyReport) quiet = estimate(first, SKILL_EXPERT, 5, 1);
  g_autoptr(DifficultyReport) busy = estimate(second, SKILL_EXPERT, 5, 1);
  /* The guard takes 2.9 s to come into the picture. */
  gsize size = 29 * sizeof(Vec2);
  for (int i = 0; i < 5; i++)
    g_assert_cmpmem(((TestRun *)quiet->runs->pdata[i])->trail->data, size,
                    ((TestRun *)busy->runs->pdata[i])->trail->data, size);
}

static void test_sees_what_the_camera_shows(void) {
  g_autoptr(Trial) trial = trial_new("", PLAYER);
  Camera camera = {.size = {1600, 900}, .zoom = 1};
  camera_update(&camera, &(CameraAim){.focus = {1, 0}, .heading = 90, .rate = 1}, INFINITY);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < 500; i++) {
    Vec2 place = {g_rand_double_range(rand, -18, 18), g_rand_double_range(rand, -9, 14)};
    Vec2 pixel;
    g_assert_true(camera_project(&camera, place, 0, &pixel));
    double inside = real_min(800 - fabs(pixel.x - 800), 450 - fabs(pixel.y - 450));
    if (fabs(inside) > 10)
      g_assert_cmpint(eyes_can_see(trial->patrol, place), ==, inside > 0);
  }
}

static void test_sightlines_agree_with_sight(void) {
  int sensed = 0;
  for (int seed = 0; seed < 6; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(Level) level = test_random_heist(rand);
    g_autoptr(Trial) trial = trial_for_level(level, NAN);
    const CollisionWorld *collision = &trial->patrol->collision;
    Sightlines lines = {0};
    for (int i = 0; i < 2000; i++) {
      trial_hold(trial, (Input){.unseen = true}, i % 10 == 0);
      Sight sight =
          patrol_watcher_sight(trial->patrol, i / 100 % patrol_watcher_count(trial->patrol));
      sight.seeks_croucher = g_rand_boolean(rand);
      Vec2 place = {sight.eye.x + g_rand_double_range(rand, -5, 5),
                    sight.eye.y + g_rand_double_range(rand, -5, 5)};
      bool senses = sightlines_face(&sight, sightlines_cosine(&sight), place) &&
                    sightlines_reach(&lines, &sight, collision, place);
      g_assert_cmpint(senses, ==, sight_senses(&sight, collision, place));
      sensed += senses;
    }
    array_free(&lines.solids);
  }
  g_assert_cmpint(sensed, >, 100);
}

static void test_reaction_time(void) {
  double total = 0;
  for (int number = 0; number < 200; number++) {
    Persona persona = persona_new(1, SKILL_AVERAGE, number);
    total += (GLANCE_TICKS - 1) / 2.0 + persona.perception_ticks + persona.max_hand_ticks / 2.0;
  }
  g_assert_cmpfloat_with_epsilon(total / 200 / TICKS_PER_SECOND, 0.29, 0.01);
}

static float heat_at(const DifficultyReport *report, Heat heat, double x, double y) {
  int column = 0;
  int row = 0;
  shading_locate(report->maps[heat], vec2(x, y), &column, &row);
  return *shading_at(report->maps[heat], column, row);
}

static void test_findings(void) {
  g_autoptr(Level) level = corridor(
      ", {'id': 10, 'kind': 'camera', 'position': [7, 0], 'heading': 90, 'sweep': 360, "
      "'sweep_time': 8,"
      " 'field_of_view': 100, 'sense_radius': 2.5, 'notice_time': 0, 'triggers': [{'do': 'lose'}]},"
      "{'id': 4, 'kind': 'room', 'points': [[0, 1], [4, 1], [4, 15], [0, 15]]},"
      "{'id': 5, 'kind': 'opening', 'position': [2, 1]},"
      "{'id': 6, 'kind': 'guard', 'position': [30, 30]}");
  g_autoptr(DifficultyReport) report = estimate(level, SKILL_AVERAGE, PLAYERS, 0);
  g_assert_true(difficulty_report_detail(report, NULL, NULL));
  const WatcherTally *tallies = (const WatcherTally *)report->watchers->data;
  g_assert_true(tallies[0].entity == GUARD && tallies[0].involved > PLAYERS / 2);
  g_assert_cmpint(tallies[0].sightings, ==, PLAYERS - report->wins);
  g_assert_true(tallies[1].entity == 6 && tallies[1].involved == 0);
  g_assert_cmpint(report->tightest.watcher, ==, GUARD);
  g_assert_true(fabs(report->tightest.place.x - 7) < 4 && report->tightest.seconds < 8);
  g_assert_cmpuint(report->unvisited_areas->len, ==, 1);
  g_assert_cmpint(g_array_index(report->unvisited_areas, gint32, 0), ==, 4);
  /* The side room has about 37 m² to stand on, and the corridor 11 m². */
  g_assert_cmpfloat_with_epsilon(report->unvisited_share, 0.72, 0.1);
  g_assert_true(heat_at(report, HEAT_UNVISITED, 2, 10) == 1 &&
                heat_at(report, HEAT_UNVISITED, 8, 10) == 0);
  g_assert_true(heat_at(report, HEAT_WALKING, 2, 0) > 0.3 &&
                heat_at(report, HEAT_WALKING, 2, 10) == 0);
  g_assert_true(heat_at(report, HEAT_WAITING, 3.5, 0) > 0 &&
                heat_at(report, HEAT_WAITING, 12, 0) == 0);
}

static void test_margin(void) {
  g_autoptr(Level) level = hall(0, 1);
  g_autoptr(DifficultyReport) report = estimate(level, SKILL_NOVICE, 10, 0);
  /* Wilson's interval for 10 of 10 is from 0.7225 to 1. */
  g_assert_cmpfloat_with_epsilon(difficulty_margin(report), 0.1388, 0.0005);
}

static void test_refusals(void) {
  g_autoptr(Level) aimless = test_level("", PLAYER);
  g_autoptr(Level) disks = level_load_template("disks", NULL);
  g_autoptr(Level) level = hall(1, 1);
  g_autoptr(GCancellable) cancelled = g_cancellable_new();
  g_cancellable_cancel(cancelled);
  const struct {
    const Level *level;
    GCancellable *cancellable;
    const char *words;
  } cases[] = {
      {aimless, NULL, "no exit"}, {disks, NULL, "stealth game"}, {level, cancelled, "ancelled"}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(difficulty_estimate(
        cases[i].level,
        &(EstimateOptions){SKILL_NOVICE, 4, NAN, .cancellable = cases[i].cancellable}, &error));
    assert_contains(error->message, cases[i].words);
  }
}

static void test_tuning(void) {
  g_autoptr(Level) level = hall(2, 3);
  EstimateOptions options = {SKILL_AVERAGE, 6, .seed = NAN};
  g_autoptr(Tuning) tuning = tuner_propose(level, 0.9, &options, NULL);
  g_assert_cmpuint(tuning->tweaks->len, >, 0);
  double promised = g_array_index(tuning->tweaks, Tweak, tuning->tweaks->len - 1).win_rate;
  g_assert_cmpfloat(fabs(promised - 0.9), <, fabs(tuning->win_rate - 0.9));

  g_autoptr(ProwlDocument) document = prowl_document_new(level);
  tuning_apply(tuning, tuning->tweaks->len, document);
  g_autoptr(DifficultyReport) after =
      estimate(prowl_document_get_level(document), SKILL_AVERAGE, 6, 0);
  g_assert_cmpfloat(difficulty_win_rate(after), ==, promised);
  prowl_document_undo(document);
  g_autofree char *undone = level_to_text(prowl_document_get_level(document));
  g_autofree char *original = level_to_text(level);
  g_assert_cmpstr(undone, ==, original);
}

/* A room and two guards share an id, and only the second guard is in the way. */
static void test_repeated_ids(void) {
  g_autoptr(Level) level =
      corridor(", {'id': 2, 'kind': 'guard', 'position': [30, 30]},"
               "{'id': 2, 'kind': 'guard', 'position': [5, 0], 'heading': 180}");
  g_autoptr(DifficultyReport) report = estimate(level, SKILL_NOVICE, 1, 1);
  g_assert_cmpuint(report->watchers->len, ==, 1);
  g_assert_cmpint(g_array_index(report->watchers, WatcherTally, 0).involved, ==, 1);
  g_autoptr(Level) easy = corridor(", {'id': 2, 'kind': 'guard', 'position': [30, 30]}");
  g_autoptr(Tuning) tuning =
      tuner_propose(easy, 0, &(EstimateOptions){SKILL_NOVICE, 1, .seed = NAN}, NULL);
  g_assert_false(tuning->is_on_target);
}

static void test_rests_without_a_goal(void) {
  g_autoptr(Level) level = corridor(", {'id': 4, 'kind': 'wall', 'points': [[7, -1], [7, 1]]}");
  g_autoptr(Trial) trial = trial_for_level(level, NAN);
  SearchMonitor monitor = {.options = &(SearchOptions){.time_limit = INFINITY},
                           .max_work = G_MAXINT64};
  Roadmap *roadmap = roadmap_new(trial->patrol, &monitor);
  Persona persona = persona_new(1, SKILL_AVERAGE, 0);
  Wayfinder wayfinder = wayfinder_new(roadmap, &monitor, &persona);
  int searches = 0;
  for (int tick = 0; tick < 90 * TICKS_PER_SECOND; tick++) {
    searches += wayfinder.is_due;
    wayfinder_find_way(&wayfinder, vec2(1, 0));
    trial_wait(trial, 1);
    wayfinder_note_tick(&wayfinder);
  }
  g_assert_true(searches > 1 && searches < 10);
  wayfinder_clear(&wayfinder);
  roadmap_free(roadmap);
}

/* At the default speed, with each treasure a step short of the trap. */
static void test_stops_short_of_a_trap(void) {
  g_autoptr(Level) level =
      test_level("'bounds': [0, -5, 16, 5],", PLAYER
                 ", {'id': 2, 'kind': 'area', 'points': [[7, -2], [11, -2], [11, 2], [7, 2]], "
                 "'triggers': [{'do': 'lose'}]},"
                 "{'id': 3, 'kind': 'treasure', 'position': [6.6, 0]},"
                 "{'id': 4, 'kind': 'treasure', 'position': [11.4, 0]}");
  g_autoptr(DifficultyReport) report = estimate(level, SKILL_NOVICE, 20, 0);
  g_assert_cmpint(report->wins, ==, 20);
}

static void save_run(const char *folder, const char *name, const Level *level, Input input,
                     int ticks) {
  g_autoptr(Timeline) run = game_start(level);
  for (int tick = 0; tick < ticks && game_outcome(run) == OUTCOME_RUNNING; tick++)
    timeline_record(run, input);
  g_autoptr(Replay) replay = timeline_to_replay(run);
  g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
  g_assert_true(replay_save(replay, file, NULL));
}

static void test_real_testers(void) {
  g_autoptr(Level) level = corridor(
      ", {'id': 10, 'kind': 'guard', 'position': [1, 0.9], 'asleep': true, 'radius': 0.1}");
  g_autoptr(Level) older = corridor("");
  g_autofree char *path = g_dir_make_tmp("prowl-testers-XXXXXX", NULL);
  save_run(path, "a.replay (1).json", level, (Input){.x = INPUT_FULL}, 400);
  save_run(path, "b.replay.json", level, (Input){.y = INPUT_FULL}, 400);
  save_run(path, "c.replay.json", older, (Input){.x = INPUT_FULL}, 400);
  save_run(path, "d.replay.json", level, (Input){.x = INPUT_FULL, .unseen = true}, 400);
  g_autofree char *damaged = g_build_filename(path, "e.replay.json", NULL);
  g_assert_true(g_file_set_contents(damaged, "{\"format\": ", -1, NULL));
  g_autofree char *pipe = g_build_filename(path, "f.replay.json", NULL);
  g_assert_cmpint(mkfifo(pipe, 0600), ==, 0);

  g_autoptr(GFile) folder = g_file_new_for_path(path);
  g_autoptr(Testers) testers = testers_load(level, folder, NULL, NULL);
  g_autoptr(GDir) names = g_dir_open(path, 0, NULL);
  for (const char *name = NULL; (name = g_dir_read_name(names));) {
    g_autofree char *file = g_build_filename(path, name, NULL);
    g_unlink(file);
  }
  g_rmdir(path);
  const DifficultyReport *report = testers->report;
  g_assert_true(report->runs->len == 2 && report->wins == 1 && report->unseen_wins == 1);
  g_assert_cmpint(report->median_ticks, ==, 240); /* 12 m at 3 m/s */
  g_assert_cmpint(((TestRun *)report->runs->pdata[1])->caught_by, ==, GUARD);
  g_assert_cmpfloat(heat_at(report, HEAT_CAUGHT, 1, 0.2), >, 0.5);
  const SetAside *aside = (const SetAside *)testers->set_aside->data;
  g_assert_cmpuint(testers->set_aside->len, ==, 3);
  assert_contains(aside[0].reason, "another version");
  assert_contains(aside[1].reason, "unseen");
  g_assert_cmpstr(aside[2].name, ==, "e.replay.json");
  g_assert_true(!aside[0].is_damaged && aside[2].is_damaged);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/playtesters/falls-with-window", test_falls_with_window);
  g_test_add_func("/playtesters/falls-with-guards", test_falls_with_guards);
  g_test_add_func("/playtesters/falls-with-speed", test_falls_with_speed);
  g_test_add_func("/playtesters/rises-with-skill", test_rises_with_skill);
  g_test_add_func("/playtesters/two-tick-window", test_two_tick_window);
  g_test_add_data_func("/playtesters/uses-the-level", "", test_uses_the_level);
  g_test_add_data_func("/playtesters/tank-controls", ", 'controls': 'tank'", test_uses_the_level);
  g_test_add_func("/playtesters/runs-are-replays", test_runs_are_replays);
  g_test_add_func("/playtesters/no-foreknowledge", test_no_foreknowledge);
  g_test_add_func("/playtesters/sees-what-the-camera-shows", test_sees_what_the_camera_shows);
  g_test_add_func("/playtesters/sightlines", test_sightlines_agree_with_sight);
  g_test_add_func("/playtesters/reaction-time", test_reaction_time);
  g_test_add_func("/playtesters/findings", test_findings);
  g_test_add_func("/playtesters/margin", test_margin);
  g_test_add_func("/playtesters/refusals", test_refusals);
  g_test_add_func("/playtesters/tuning", test_tuning);
  g_test_add_func("/playtesters/repeated-ids", test_repeated_ids);
  g_test_add_func("/playtesters/rests-without-a-goal", test_rests_without_a_goal);
  g_test_add_func("/playtesters/stops-short-of-a-trap", test_stops_short_of_a_trap);
  g_test_add_func("/playtesters/real-testers", test_real_testers);
  return g_test_run();
}
