/* The share of the time that a place is watched, against values worked out on paper. */
#include "support/findings.h"

#define SENTRY(id, x, y, members) ENTITY(id, "guard", AT(x, y) members)
#define CAMERA(id, x, y, members) ENTITY(id, "camera", AT(x, y) members)
#define NIGHT ENTITY(8, "area", BOX(-10, -10, 10, 10) ", 'dark': true")
#define LAMP(members) ENTITY(9, "light", AT(2, 2) members)
#define AFTER(seconds, effect, target)                                                             \
  ENTITY(7, "switch",                                                                              \
         AT(9, 9) ", 'triggers': [{'on': 'start', 'do': '" effect "', 'target': " #target          \
                  ", 'delay': " #seconds "}]")
/* It walks from x = -6 to 6 and back in 24 s, which is five times in the two minutes watched. */
#define PACER(id, y)                                                                               \
  SENTRY(id, -6, y, ", 'route': {'type': 'path', 'steps': [[12, 0]], 'repeat': 'reverse'}")

typedef struct {
  const char *name, *entities;
  Vec2 place; /* a cell's centre */
  double share;
} Case;

static const Case cases[] = {
    {"in-range", SENTRY(2, 0, 0, ""), {2.75, 0.25}, 1},
    {"out-of-range", SENTRY(2, 0, 0, ""), {3.25, 0.25}, 0},
    {"behind-a-wall", SENTRY(2, 0, 0, "") FENCE(3, 1), {2.25, 0.25}, 0},
    {"behind-a-door", SENTRY(2, 0, 0, "") GATE(3, 1, ""), {2.25, 0.25}, 0},
    {"through-an-open-door", SENTRY(2, 0, 0, "") GATE(3, 1, ", 'open': true"), {2.25, 0.25}, 1},
    {"in-the-cone", SENTRY(2, 0, 0, ", 'field_of_view': 90"), {1.75, 1.25}, 1},
    {"beside-the-cone", SENTRY(2, 0, 0, ", 'field_of_view': 90"), {1.25, 1.75}, 0},
    {"asleep", SENTRY(2, 0, 0, ", 'asleep': true"), {1.25, 0.25}, 0},
    {"in-cover",
     SENTRY(2, 0, 0, "") ENTITY(3, "area", BOX(1, 0, 2, 1) ", 'cover': true"),
     {1.25, 0.25},
     0},
    {"outside-its-area",
     SENTRY(2, 0, 0, ", 'area': 3") ENTITY(3, "area", BOX(-1, -1, 1, 1)),
     {1.25, 0.25},
     0},
    {"two-guards-count-once", SENTRY(2, 0, 0, "") SENTRY(3, 2, 0, ""), {1.25, 0.25}, 1},
    {"the-player-draws-no-chase",
     ENTITY(1, "player", AT(2, 0)) SENTRY(2, 0, 0, ""),
     {-2.75, 0.25},
     1},
    /* In range for 6 m of the 12. */
    {"on-a-beat", PACER(2, 0.25), {0.25, 0.25}, 0.5},
    /* 2.4 m aside, the range of 3 m covers a chord of 3.6 m. */
    {"beside-a-beat", PACER(2, 2.65), {0.25, 0.25}, 0.3},
    /* A cone of 60 degrees swings evenly through 180. */
    {"swept",
     SENTRY(2, 0.25, 0.25, ", 'field_of_view': 60, 'route': {'sweep': 180, 'sweep_time': 60}"),
     {2.25, 0.25},
     1.0 / 3},

    {"camera", CAMERA(2, 0, 0, ""), {7.75, 0.25}, 1},
    {"camera/out-of-range", CAMERA(2, 0, 0, ""), {8.25, 0.25}, 0},
    {"camera/off", CAMERA(2, 0, 0, ", 'on': false"), {2.25, 0.25}, 0},
    {"camera/sweeping",
     CAMERA(2, 0.25, 0.25, ", 'sweep': 180, 'sweep_time': 60"),
     {2.25, 0.25},
     1.0 / 3},
    {"camera/turned-off-on-the-way",
     CAMERA(2, 0, 0, "") AFTER(30, "turn-off", 2),
     {2.25, 0.25},
     0.25},
    {"camera/on-the-face-of-a-block",
     CAMERA(2, 0, 0, "") ENTITY(3, "obstacle", BOX(-2, -1, 0, 1)),
     {2.25, 0.25},
     1},
    {"dark", NIGHT SENTRY(2, 0, 0, ""), {1.75, 0.25}, 0},
    {"dark/at-arms-length", NIGHT SENTRY(2, 0, 0, ""), {1.25, 0.25}, 1},
    {"dark/lit", NIGHT LAMP("") SENTRY(2, 0, 0, ""), {1.75, 0.25}, 1},
    {"dark/in-a-shadow",
     NIGHT LAMP("") SENTRY(2, 0, 0, "") ENTITY(3, "wall", LINE(1, 1, 3, 1)),
     {1.75, 0.25},
     0},
    {"dark/lit-on-the-way",
     NIGHT LAMP(", 'on': false") AFTER(30, "turn-on", 9) CAMERA(2, 0, 0, ""),
     {1.75, 0.25},
     0.75},
    {"dark/a-door-lets-light-in",
     NIGHT LAMP("") ENTITY(3, "door", LINE(1, 1, 3, 1)) AFTER(60, "open-door", 3)
         CAMERA(2, 0, 0, ""),
     {1.75, 0.25},
     0.5},
};

static Exposure measure(const Level *level) {
  return analysis_of(level->mode)->measure_exposure(level, 1, NULL);
}

static void test_case(gconstpointer data) {
  const Case *row = data;
  g_autoptr(Level) level = yard(row->entities);
  g_autoptr(Shading) shading = measure(level).shading;
  g_assert_cmpfloat_with_epsilon(shade_at(shading, row->place.x, row->place.y), row->share, 0.02);
}

static void test_most_exposed_treasure(void) {
  g_autoptr(Level) level =
      yard(PLAYER PACER(2, 0) TREASURE(3, 0, 2.4) TREASURE(4, 1, 0) TREASURE(5, 0, 8));
  Exposure exposure = measure(level);
  g_assert_cmpint(exposure.most_exposed, ==, 4);
  assert_at(exposure.place, 1, 0);
  g_assert_cmpfloat_with_epsilon(exposure.share, 0.5, 0.02);
  shading_free(exposure.shading);

  g_autoptr(Level) bare = yard(PLAYER PACER(2, 0));
  exposure = measure(bare);
  g_assert_cmpint(exposure.most_exposed, ==, NO_ENTITY);
  shading_free(exposure.shading);
}

static void test_cancelled(void) {
  g_autoptr(Level) level = yard(SENTRY(2, 0, 0, ""));
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  g_autoptr(Shading) shading =
      analysis_of(level->mode)->measure_exposure(level, 1, cancellable).shading;
  g_assert_cmpfloat(shade_at(shading, 1, 0), ==, 0);
}

static void assert_watch(const char *entities, const char *summary, const char *spells) {
  g_autofree char *all = g_strconcat(entities, FAR_PLAYER, NULL);
  g_autoptr(Level) level = test_level("", all);
  g_autoptr(Watch) watch =
      analysis_of(level->mode)->watch(level, vec2(0, 0), 24 * TICKS_PER_SECOND, NULL, NULL);
  g_autofree char *sentence = watch_summarise(watch);
  g_autofree char *lines = watch_describe(watch);
  g_assert_cmpstr(sentence, ==, summary);
  g_assert_cmpstr(lines, ==, spells);
}

/* Within 3 m of the spot, a pacer's line is 6 m long, or 3.6 m if it passes 2.4 m away. */
static void test_watched_spot(void) {
  assert_watch(PACER(2, 0), "Longest gap: 6 s, from 9 s", "Guard 2: 3 to 9 s; 15 to 21 s");
  assert_watch(PACER(2, 2.4) SENTRY(3, 0, -18, ", 'route': {'type': 'path', 'steps': [[0, 17]]}"),
               "Longest gap: 7.2 s, from 7.8 s",
               "Guard 2: 4.2 to 7.8 s; 16.2 to 19.8 s\nGuard 3: 15 to 19 s");
  assert_watch(SENTRY(2, 0, 1, ", 'route': {'type': 'path', 'steps': [[0, 30]]}"),
               "Longest gap: at least 22 s, from 2 s", "Guard 2: 0 to 2 s");
  assert_watch(SENTRY(2, 2, 0, ""), "This spot is watched for all of 24 s", "Guard 2: 0 to 24 s");
  assert_watch(SENTRY(2, 2, 0, "") FENCE(3, 1) SENTRY(4, -1, 0, ", 'asleep': true"),
               "Nobody watches this spot in 24 s", "");
}

static void test_watched_by_cameras(void) {
  assert_watch(CAMERA(2, -4, 0, "") AFTER(6, "turn-off", 2), "Longest gap: at least 18 s, from 6 s",
               "Camera 2: 0 to 6 s");
  /* It swings 15 degrees a second, and the spot is in its cone within 30 of the middle. */
  assert_watch(CAMERA(2, -4, 0, ", 'sweep': 180, 'sweep_time': 24"), "Longest gap: 8 s, from 2 s",
               "Camera 2: 0 to 2 s; 10 to 14 s; 22 to 24 s");
  assert_watch(NIGHT LAMP("") AFTER(6, "turn-off", 9) SENTRY(2, 2, 0, "") SENTRY(3, 0, 1, ""),
               "This spot is watched for all of 24 s", "Guard 2: 0 to 6 s\nGuard 3: 0 to 24 s");
}

static void test_cancelled_watch(void) {
  g_autoptr(Level) level = test_level("", PACER(2, 0) FAR_PLAYER);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  g_cancellable_cancel(cancellable);
  g_assert_null(analysis_of(level->mode)->watch(level, vec2(0, 0), 600, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_CASES("/exposure/", cases, test_case)
  g_test_add_func("/exposure/most-exposed-treasure", test_most_exposed_treasure);
  g_test_add_func("/exposure/cancelled", test_cancelled);
  g_test_add_func("/exposure/watched-spot", test_watched_spot);
  g_test_add_func("/exposure/watched-by-cameras", test_watched_by_cameras);
  g_test_add_func("/exposure/cancelled-watch", test_cancelled_watch);
  return g_test_run();
}
