#include "analysis/difficulty/report.h"

#define Z_95 1.96

static gint compare_ints(gconstpointer a, gconstpointer b) {
  return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

static gint compare_tallies(gconstpointer first, gconstpointer second) {
  const WatcherTally *a = first;
  const WatcherTally *b = second;
  if (a->catches != b->catches)
    return b->catches - a->catches;
  return a->sightings != b->sightings ? b->sightings - a->sightings : b->involved - a->involved;
}

static gboolean was_spotted_by(const TestRun *run, gint32 id) {
  for (guint i = 0; i < run->sightings->len; i++)
    if (g_array_index(run->sightings, Sighting, i).entity == id)
      return TRUE;
  return FALSE;
}

static void tally_watchers(DifficultyReport *report) {
  g_autoptr(GPtrArray) entities = level_list_by_id(report->level);
  g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < entities->len; i++) {
    const Entity *entity = entities->pdata[i];
    if (!entity->kind->sight || g_hash_table_contains(places, GINT_TO_POINTER(entity->id)))
      continue;
    g_array_append_vals(report->watchers, &(WatcherTally){.entity = entity->id}, 1);
    g_hash_table_insert(places, GINT_TO_POINTER(entity->id),
                        GUINT_TO_POINTER(report->watchers->len));
  }
  for (guint i = 0; i < report->runs->len; i++) {
    const TestRun *run = report->runs->pdata[i];
    for (guint nth = 0; nth < run->involved->len; nth++) {
      gint32 id = g_array_index(run->involved, gint32, nth);
      guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, GINT_TO_POINTER(id)));
      if (!place)
        continue;
      WatcherTally *tally = &g_array_index(report->watchers, WatcherTally, place - 1);
      tally->involved++;
      tally->catches += run->caught_by == id;
      tally->sightings += was_spotted_by(run, id);
    }
  }
  g_array_sort(report->watchers, compare_tallies);
}

DifficultyReport *difficulty_report_new(const Level *level, GPtrArray *runs) {
  DifficultyReport *report = g_atomic_rc_box_new0(DifficultyReport);
  report->level = level_snapshot(level);
  report->runs = runs;
  g_ptr_array_set_free_func(runs, (GDestroyNotify)test_run_free);
  report->watchers = g_array_new(FALSE, FALSE, sizeof(WatcherTally));
  report->unvisited_areas = g_array_new(FALSE, FALSE, sizeof(gint32));
  g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint i = 0; i < runs->len; i++) {
    const TestRun *run = runs->pdata[i];
    if (run->outcome != OUTCOME_WON)
      continue;
    report->wins++;
    report->unseen_wins += run->sightings->len == 0;
    g_array_append_val(times, run->ticks);
  }
  g_array_sort(times, compare_ints);
  report->median_ticks = times->len ? g_array_index(times, int, times->len / 2) : 0;
  tally_watchers(report);
  return report;
}

DifficultyReport *difficulty_report_ref(const DifficultyReport *report) {
  return g_atomic_rc_box_acquire((DifficultyReport *)report);
}

static void clear(gpointer data) {
  DifficultyReport *report = data;
  level_unref(report->level);
  g_ptr_array_unref(report->runs);
  g_array_unref(report->watchers);
  g_array_unref(report->unvisited_areas);
  for (Heat heat = 0; heat < HEAT_COUNT; heat++)
    shading_free(report->maps[heat]);
}

void difficulty_report_unref(DifficultyReport *report) {
  g_atomic_rc_box_release_full(report, clear);
}

double difficulty_win_rate(const DifficultyReport *report) {
  return report->runs->len ? (double)report->wins / report->runs->len : 0;
}

double difficulty_margin(const DifficultyReport *report) {
  double count = report->runs->len;
  double rate = difficulty_win_rate(report);
  return Z_95 * sqrt(count * rate * (1 - rate) + Z_95 * Z_95 / 4) / (count + Z_95 * Z_95);
}
