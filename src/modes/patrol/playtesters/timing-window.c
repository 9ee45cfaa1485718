/* Each two seconds of a winner's walk are slid back and forth in time, against what the watchers
 * did in that run, until one of them would see it. */
#include "modes/patrol/playtesters/timing-window.h"

#include "modes/patrol/playtesters/sightlines.h"
#include "modes/patrol/sim/watchers.h"
#include "play/game.h"

enum { WINNERS = 7, PIECE = 20, FURTHEST_SHIFT = 100 }; /* the last two in steps of the trail */

/* In ticks. A longer run would take too much memory. */
enum { LONGEST_FILM = 20 * 60 * TICKS_PER_SECOND };

#define NEAR 60.0

typedef struct {
  Sight sight;
  double cosine;
  int watcher;
} Gaze;

/* The gazes at step i of the trail are those from starts[i] to starts[i + 1]. */
typedef struct {
  ARRAY(Gaze) gazes;
  ARRAY(int) starts;
  ARRAY(bool) crouches;
  Sightlines *sightlines; /* for each watcher */
} Film;

static void add_frame(Film *film, const PatrolWorld *patrol) {
  for (int i = 0; i < patrol_watcher_count(patrol); i++) {
    Sight sight = patrol_watcher_sight(patrol, i);
    if (patrol_watcher_is_active(patrol, i) &&
        vec2_distance(sight.eye, patrol->player->body.position) < NEAR + sight.range)
      array_push(&film->gazes, (Gaze){sight, sightlines_cosine(&sight), i});
  }
  array_push(&film->starts, film->gazes.count);
  array_push(&film->crouches, patrol->player->is_crouching);
}

static int first_to_see(const Film *film, const PatrolWorld *patrol, const TestRun *run, int first,
                        int shift) {
  for (int step = first; step < first + PIECE; step++)
    for (int i = film->starts.items[step + shift]; i < film->starts.items[step + shift + 1]; i++) {
      const Gaze *gaze = &film->gazes.items[i];
      Vec2 place = g_array_index(run->trail, Vec2, step);
      if (!sightlines_face(&gaze->sight, gaze->cosine, place))
        continue;
      Sight sight = gaze->sight;
      sight.seeks_croucher = film->crouches.items[step];
      if (sightlines_reach(&film->sightlines[gaze->watcher], &sight, &patrol->collision, place))
        return gaze->watcher;
    }
  return NO_INDEX;
}

/* Keeps the piece's window if it is the tightest so far. One that is open at an end is none. */
static void measure_piece(const Film *film, const PatrolWorld *patrol, const TestRun *run,
                          int first, TimingWindow *tightest) {
  const Vec2 *trail = (const Vec2 *)run->trail->data;
  if (vec2_distance(trail[first], trail[first + PIECE - 1]) < 1 ||
      first_to_see(film, patrol, run, first, 0) != NO_INDEX)
    return;
  int most =
      tightest->seconds > 0 ? ticks_from_seconds(tightest->seconds) / TRAIL_TICKS : FURTHEST_SHIFT;
  int width = 1;
  int watcher = NO_INDEX;
  for (int way = -1; way <= 1; way += 2)
    for (int shift = way;; shift += way, width++) {
      if (width >= most || first + shift < 0 || first + shift + PIECE >= film->starts.count)
        return;
      watcher = first_to_see(film, patrol, run, first, shift);
      if (watcher != NO_INDEX)
        break;
    }
  *tightest = (TimingWindow){(double)width * TRAIL_TICKS / TICKS_PER_SECOND,
                             trail[first + PIECE / 2], patrol_watcher_id(patrol, watcher)};
}

static TimingWindow tightest_of(const Level *level, const TestRun *run, GCancellable *cancellable) {
  TimingWindow tightest = {.watcher = NO_ENTITY};
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.seed = run->seed;
  options.cancellable = cancellable;
  World *world = game_build(level, &options, NULL);
  if (!world)
    return tightest;
  const PatrolWorld *patrol = (const PatrolWorld *)world;
  g_autoptr(GArray) inputs = test_run_list_inputs(run);
  g_autofree void *start = g_malloc(world->state_size);
  world_save(world, start);
  Film film = {.sightlines = g_new0(Sightlines, patrol_watcher_count(patrol))};
  array_push(&film.starts, 0);
  /* Where the run would end, the guards go on, so that a last dash has a window too. */
  for (int tick = 0;
       tick < run->ticks + FURTHEST_SHIFT * TRAIL_TICKS && !g_cancellable_is_cancelled(cancellable);
       tick++) {
    if (tick % TRAIL_TICKS == 0)
      add_frame(&film, patrol);
    world->status->verdict.outcome = OUTCOME_RUNNING;
    world_tick(world,
               tick < run->ticks ? g_array_index(inputs, Input, tick) : (Input){.unseen = true});
  }
  /* Again, so that each piece has the doors and lights of its moment. */
  world_restore(world, start);
  for (int tick = 0; tick < run->ticks && !g_cancellable_is_cancelled(cancellable); tick++) {
    int first = tick / TRAIL_TICKS - PIECE / 2;
    if (tick % (TRAIL_TICKS * PIECE / 4) == 0 && first >= 0 &&
        first + PIECE <= (int)run->trail->len)
      measure_piece(&film, patrol, run, first, &tightest);
    world_tick(world, g_array_index(inputs, Input, tick));
  }
  for (int i = 0; i < patrol_watcher_count(patrol); i++)
    array_free(&film.sightlines[i].solids);
  g_free(film.sightlines);
  array_free(&film.gazes);
  array_free(&film.starts);
  array_free(&film.crouches);
  world_free(world);
  return tightest;
}

static gint compare_windows(gconstpointer a, gconstpointer b) {
  double difference = ((const TimingWindow *)a)->seconds - ((const TimingWindow *)b)->seconds;
  return (difference > 0) - (difference < 0);
}

TimingWindow timing_window_find(const DifficultyReport *report, GCancellable *cancellable) {
  g_autoptr(GArray) windows = g_array_new(FALSE, FALSE, sizeof(TimingWindow));
  for (guint i = 0, tried = 0; i < report->runs->len && tried < WINNERS; i++) {
    const TestRun *run = report->runs->pdata[i];
    if (run->outcome != OUTCOME_WON || run->ticks > LONGEST_FILM ||
        (report->unseen_wins && run->sightings->len))
      continue;
    tried++;
    TimingWindow window = tightest_of(report->level, run, cancellable);
    if (window.seconds > 0)
      g_array_append_val(windows, window);
  }
  g_array_sort(windows, compare_windows);
  return windows->len ? g_array_index(windows, TimingWindow, windows->len / 2)
                      : (TimingWindow){.watcher = NO_ENTITY};
}
