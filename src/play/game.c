#include "play/game.h"

#include "model/look.h"
#include "model/resolve.h"

#define DECLARE(name) extern const Game name##_play;
PROWL_MODES(DECLARE)

#define ADDRESS(name) &name##_play,
static const Game *const games[] = {PROWL_MODES(ADDRESS)};

const Game *game_of(const Mode *mode) {
  return games[mode_index(mode)];
}

gboolean game_check_resolved(const Level *level, GError **error) {
  g_autofree char *unresolved = level_describe_unresolved(level);
  if (unresolved)
    g_set_error_literal(error, PROWL_PLAY_ERROR, 0, unresolved);
  return !unresolved;
}

World *game_build(const Level *level, const PlayOptions *options, GError **error) {
  return game_check_resolved(level, error) ? game_of(level->mode)->build(level, options, error)
                                           : NULL;
}

static bool is_cancelled(void *cancellable) {
  return g_cancellable_is_cancelled(cancellable);
}

Interrupt interrupt_from_cancellable(GCancellable *cancellable) {
  return (Interrupt){cancellable ? is_cancelled : NULL, cancellable};
}

Looks level_list_looks(const Level *level) {
  Looks looks = {0};
  g_autoptr(GPtrArray) entities = level_list_by_id(level);
  for (guint i = 0; i < entities->len; i++) {
    const Entity *entity = entities->pdata[i];
    TypeLook look = entity_look(entity);
    if (entity->traits)
      array_push(&looks, (Look){entity->id, look.colour, look.outfit, look.model});
  }
  return looks;
}

char *briefing_format_controls(const Briefing *briefing) {
  return g_strjoinv(" · ", (char **)briefing->controls);
}

char *counter_format(const Counter *counter) {
  return g_strdup_printf(counter->out_of ? "%d/%d" : "%d", counter->value, counter->out_of);
}

char *game_format_clock(int ticks) {
  int seconds = ticks / TICKS_PER_SECOND;
  return g_strdup_printf("%02d:%02d", seconds / 60, seconds % 60);
}
