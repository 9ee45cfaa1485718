#include "analysis/watch.h"

#include "sim/world.h"

static void watcher_free(gpointer data) {
  Watcher *watcher = data;
  g_free(watcher->title);
  g_array_unref(watcher->spells);
  g_free(watcher);
}

Watch *watch_new(int ticks) {
  Watch watch = {.ticks = ticks,
                 .watchers = g_ptr_array_new_with_free_func(watcher_free),
                 .spells = g_array_new(FALSE, FALSE, sizeof(Spell))};
  return g_memdup2(&watch, sizeof watch);
}

void watch_free(Watch *watch) {
  g_ptr_array_unref(watch->watchers);
  g_array_unref(watch->spells);
  g_free(watch);
}

Watcher *watch_add_watcher(Watch *watch, char *title) {
  Watcher *watcher = g_new(Watcher, 1);
  watcher->title = title;
  watcher->spells = g_array_new(FALSE, FALSE, sizeof(Spell));
  g_ptr_array_add(watch->watchers, watcher);
  return watcher;
}

static void add_tick(GArray *spells, int tick) {
  Spell spell = {tick, tick + 1};
  if (spells->len && g_array_index(spells, Spell, spells->len - 1).end >= tick)
    g_array_index(spells, Spell, spells->len - 1).end = spell.end;
  else
    g_array_append_val(spells, spell);
}

void watch_note(Watch *watch, Watcher *watcher, int tick) {
  add_tick(watcher->spells, tick);
  add_tick(watch->spells, tick);
}

Spell watch_longest_gap(const Watch *watch) {
  const Spell *spells = (const Spell *)watch->spells->data;
  Spell longest = {0, 0};
  for (guint i = 0; i <= watch->spells->len; i++) {
    Spell gap = {i ? spells[i - 1].end : 0,
                 i < watch->spells->len ? spells[i].start : watch->ticks};
    if (gap.end - gap.start > longest.end - longest.start)
      longest = gap;
  }
  return longest;
}

static double seconds_of(int ticks) {
  return round(10.0 * ticks / TICKS_PER_SECOND) / 10;
}

char *watch_summarise(const Watch *watch) {
  Spell gap = watch_longest_gap(watch);
  if (watch->watchers->len == 0)
    return g_strdup_printf(_("Nobody watches this spot in %g s"), seconds_of(watch->ticks));
  if (gap.end == gap.start)
    return g_strdup_printf(_("This spot is watched for all of %g s"), seconds_of(watch->ticks));
  return g_strdup_printf(gap.end == watch->ticks ? _("Longest gap: at least %g s, from %g s")
                                                 : _("Longest gap: %g s, from %g s"),
                         seconds_of(gap.end - gap.start), seconds_of(gap.start));
}

char *watch_describe(const Watch *watch) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < watch->watchers->len; i++) {
    const Watcher *watcher = watch->watchers->pdata[i];
    g_string_append_printf(text, "%s%s:", i ? "\n" : "", watcher->title);
    for (guint j = 0; j < watcher->spells->len; j++) {
      Spell spell = g_array_index(watcher->spells, Spell, j);
      g_string_append(text, j ? "; " : " ");
      g_string_append_printf(text, _("%g to %g s"), seconds_of(spell.start), seconds_of(spell.end));
    }
  }
  return g_string_free(text, FALSE);
}
