#include "modes/patrol/playtesters/playtesting.h"

#include "analysis/difficulty/estimate.h"
#include "modes/patrol/bot/roadmap-builder.h"
#include "modes/patrol/playtesters/goal-choice.h"
#include "modes/patrol/playtesters/playtester.h"
#include "modes/patrol/playtesters/timing-window.h"
#include "modes/patrol/playtesters/tweaks.h"
#include "modes/patrol/sim/prospects.h"
#include "play/game.h"

enum { MAX_WATCHERS = 300, MAX_ENTITIES = 10000 };

struct Seat {
  PatrolWorld *patrol;
  void *start;
  SearchOptions options;
  SearchMonitor monitor;
  Roadmap *roadmap;
};

static char *refuse(const Level *level) {
  int watchers = 0;
  int entities = 0;
  LEVEL_FOR_EACH (slot, level, NULL) {
    watchers += level_get(level, slot)->kind->sight != NULL;
    entities += !level_get(level, slot)->kind->is_inert;
  }
  if (watchers > MAX_WATCHERS || entities > MAX_ENTITIES)
    return g_strdup_printf(_("Playtesting takes up to %d guards and cameras, and %d entities"),
                           MAX_WATCHERS, MAX_ENTITIES);
  return NULL;
}

static PatrolWorld *build(const Level *level, double seed, GCancellable *cancellable,
                          GError **error) {
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.seed = seed;
  options.cancellable = cancellable;
  return (PatrolWorld *)game_build(level, &options, error);
}

static Roadmap *lay_roadmap(const PatrolWorld *patrol, SearchOptions *options,
                            SearchMonitor *monitor) {
  options->time_limit = INFINITY;
  *monitor = (SearchMonitor){.options = options, .max_work = G_MAXINT64};
  return roadmap_new(patrol, monitor);
}

static Seat *seat_new(const Level *level, double seed, GCancellable *cancellable, GError **error) {
  PatrolWorld *patrol = build(level, seed, cancellable, error);
  if (!patrol)
    return NULL;
  if (!patrol_def_has_goal(&patrol->def)) {
    g_set_error_literal(error, PROWL_DIFFICULTY_ERROR, 0,
                        _("The level has no exit, treasure or trigger to win by"));
    world_free(&patrol->world);
    return NULL;
  }
  Seat *seat = g_new(Seat, 1);
  *seat = (Seat){.patrol = patrol,
                 .start = g_malloc(patrol->world.state_size),
                 .options = {.seed = seed, .cancellable = cancellable}};
  world_save(&patrol->world, seat->start);
  seat->roadmap = lay_roadmap(patrol, &seat->options, &seat->monitor);
  return seat;
}

static void seat_free(Seat *seat) {
  roadmap_free(seat->roadmap);
  world_free(&seat->patrol->world);
  g_free(seat->start);
  g_free(seat);
}

static TestRun *play(Seat *seat, Skill skill, int number) {
  world_restore(&seat->patrol->world, seat->start);
  TestRun *run = test_run_new(&seat->patrol->world, seat->options.seed);
  playtester_play(seat->patrol, seat->roadmap, &seat->monitor,
                  persona_new(seat->options.seed, skill, number), run);
  return run;
}

/* The floor is what can be walked to with every door open. */
static void keep_to_floor(DifficultyReport *report, const PatrolWorld *patrol,
                          GCancellable *cancellable) {
  SearchOptions options = {.cancellable = cancellable};
  SearchMonitor monitor;
  Roadmap *roadmap = lay_roadmap(patrol, &options, &monitor);
  DistanceField field = distance_field_new(roadmap);
  goal_start_field_at_player(&field);
  distance_field_extend(&field, INFINITY, &monitor);
  Shading *map = report->maps[HEAT_UNVISITED];
  double floor_cells = 0;
  double unvisited = 0;
  for (int row = 0; row < map->rows; row++)
    for (int column = 0; column < map->columns; column++) {
      Vec2 place = shading_centre(map, column, row);
      bool is_floor = collision_has_room(&roadmap->collision, place, roadmap->radius) &&
                      distance_field_entry(&field, place).node != NO_INDEX;
      *shading_at(map, column, row) *= is_floor;
      floor_cells += is_floor;
      unvisited += *shading_at(map, column, row);
    }
  report->unvisited_share = floor_cells > 0 ? unvisited / floor_cells : 0;
  distance_field_clear(&field);
  roadmap_free(roadmap);
}

/* Nobody should enter a trap, and a hiding place is no part of the level to visit. */
static void list_unvisited_areas(DifficultyReport *report, const PatrolDef *def) {
  g_autoptr(GHashTable) entered = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < report->runs->len; i++) {
    const GArray *ids = ((const TestRun *)report->runs->pdata[i])->entered;
    for (guint nth = 0; nth < ids->len; nth++)
      g_hash_table_add(entered, GINT_TO_POINTER(g_array_index(ids, gint32, nth)));
  }
  for (const ZoneDef *zone = def->zones.items; zone < def->zones.items + def->zones.count; zone++)
    if (!zone->is_exit && !zone->is_cover && zone_penalty(def, zone) == 0 &&
        !g_hash_table_contains(entered, GINT_TO_POINTER(zone->id)))
      g_array_append_val(report->unvisited_areas, zone->id);
}

static gboolean detail(DifficultyReport *report, GCancellable *cancellable, GError **error) {
  PatrolWorld *patrol = build(report->level, NAN, cancellable, error);
  if (!patrol)
    return FALSE;
  keep_to_floor(report, patrol, cancellable);
  list_unvisited_areas(report, &patrol->def);
  world_free(&patrol->world);
  report->tightest = timing_window_find(report, cancellable);
  return !g_cancellable_set_error_if_cancelled(cancellable, error);
}

const Playtesting patrol_playtesting = {.refuse = refuse,
                                        .seat_new = seat_new,
                                        .seat_free = seat_free,
                                        .play = play,
                                        .observe = playtester_observe,
                                        .detail = detail,
                                        .list_tweaks = tweaks_list};
