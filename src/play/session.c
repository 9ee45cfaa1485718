#include "play/session.h"

#include "io/level-file.h"

/* After a longer stall, such as a suspend, the game waits rather than runs on unwatched. */
#define LONGEST_FRAME_SECONDS 1.0

struct _ProwlSession {
  GObject parent_instance;
  Level *level;
  PlayOptions options;
  Timeline *timeline;
  guint restarts;
  guint moves; /* counts ticks and jumps, so that a handler's doings are noticed */

  Input input;
  GArray *clicks; /* Aim, waiting for their ticks */
  GArray *throws; /* the same */
  int uses;
  gboolean paused, following;
  double speed;
  double owed_ticks;
};

G_DEFINE_FINAL_TYPE(ProwlSession, prowl_session, G_TYPE_OBJECT)

static void finalize(GObject *object) {
  ProwlSession *self = PROWL_SESSION(object);
  g_clear_pointer(&self->timeline, timeline_free);
  level_unref(self->level);
  g_array_unref(self->clicks);
  g_array_unref(self->throws);
  G_OBJECT_CLASS(prowl_session_parent_class)->finalize(object);
}

static void prowl_session_class_init(ProwlSessionClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  static const char *const plain[] = {"advanced", "jumped", "state-changed"};
  for (int i = 0; i < COUNT_OF(plain); i++)
    g_signal_new(plain[i], PROWL_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
  g_signal_new("event", PROWL_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);

  for (int i = 0; mode_at(i); i++)
    for (const EventType *type = game_of(mode_at(i))->hud->events; type->name; type++)
      if (!g_signal_lookup(type->name, PROWL_TYPE_SESSION))
        g_signal_new(type->name, PROWL_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_STRING);
}

static void prowl_session_init(ProwlSession *self) {
  self->speed = 1;
  self->clicks = g_array_new(FALSE, FALSE, sizeof(Aim));
  self->throws = g_array_new(FALSE, FALSE, sizeof(Aim));
}

ProwlSession *prowl_session_new(const Level *level, const PlayOptions *options, GError **error) {
  g_autoptr(ProwlSession) self = g_object_new(PROWL_TYPE_SESSION, NULL);
  self->level = level_snapshot(level);
  self->options = *options;
  self->options.cancellable = NULL; /* a restart outlives it */
  self->timeline = timeline_new(self->level, options, error);
  return self->timeline ? g_steal_pointer(&self) : NULL;
}

ProwlSession *prowl_session_new_for_replay(const Level *level, const Replay *replay,
                                           ReplayCheck *check, GCancellable *cancellable,
                                           int *progress, GError **error) {
  PlayOptions options = replay_options(replay);
  options.cancellable = cancellable;
  g_autoptr(ProwlSession) self = prowl_session_new(level, &options, error);
  if (!self)
    return NULL;
  *check = replay_check_begin(replay, level);
  replay_check_state(check, replay, timeline_world(self->timeline));
  for (guint tick = 0;
       tick < replay->inputs->len && prowl_session_get_outcome(self) == OUTCOME_RUNNING; tick++) {
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return NULL;
    if (progress)
      g_atomic_int_set(progress, (int)((gint64)LEVEL_PROGRESS_FULL * tick / replay->inputs->len));
    timeline_record(self->timeline, g_array_index(replay->inputs, Input, tick));
    replay_check_state(check, replay, timeline_world(self->timeline));
  }
  timeline_seek(self->timeline, 0);
  self->following = TRUE;
  return g_steal_pointer(&self);
}

const Level *prowl_session_get_level(ProwlSession *self) {
  return self->level;
}
const Game *prowl_session_get_game(ProwlSession *self) {
  return game_of(self->level->mode);
}
const Timeline *prowl_session_get_timeline(ProwlSession *self) {
  return self->timeline;
}
const World *prowl_session_get_world(ProwlSession *self) {
  return timeline_world(self->timeline);
}
guint64 prowl_session_get_world_serial(ProwlSession *self) {
  return (guint64)self->restarts << 32 | timeline_world_serial(self->timeline);
}
int prowl_session_get_tick(ProwlSession *self) {
  return timeline_tick(self->timeline);
}
int prowl_session_get_score(ProwlSession *self) {
  return prowl_session_get_world(self)->status->score;
}
Outcome prowl_session_get_outcome(ProwlSession *self) {
  return prowl_session_get_world(self)->status->verdict.outcome;
}
gboolean prowl_session_is_paused(ProwlSession *self) {
  return self->paused;
}
double prowl_session_get_speed(ProwlSession *self) {
  return self->speed;
}
gboolean prowl_session_is_following(ProwlSession *self) {
  return self->following;
}
void prowl_session_set_input(ProwlSession *self, Input input) {
  self->input = input;
}

Input prowl_session_get_input(ProwlSession *self) {
  return self->input;
}

void prowl_session_click(ProwlSession *self, Aim aim) {
  if (!self->paused && aim_is_set(aim))
    g_array_append_val(self->clicks, aim);
}

void prowl_session_use(ProwlSession *self) {
  self->uses = self->paused ? MAX(self->uses, 1) : self->uses + 1;
}

gboolean prowl_session_can_throw(ProwlSession *self) {
  const Game *game = prowl_session_get_game(self);
  return game->hud->aim_throw && prowl_session_get_outcome(self) == OUTCOME_RUNNING &&
         game->hud->aim_throw(prowl_session_get_world(self)).has_place;
}

void prowl_session_throw(ProwlSession *self, Vec2 aim) {
  Aim throw_at = aim_at_place(aim);
  if (prowl_session_can_throw(self) && !(self->paused && self->throws->len))
    g_array_append_val(self->throws, throw_at);
}

void prowl_session_throw_ahead(ProwlSession *self) {
  if (prowl_session_can_throw(self))
    prowl_session_throw(self, aim_place(prowl_session_get_game(self)->hud->aim_throw(
                                  prowl_session_get_world(self))));
}

double prowl_session_get_blend(ProwlSession *self) {
  return self->paused || prowl_session_get_outcome(self) != OUTCOME_RUNNING
             ? 1
             : real_clamp(self->owed_ticks, 0, 1);
}

void prowl_session_set_paused(ProwlSession *self, gboolean paused) {
  if (self->paused == !!paused)
    return;
  self->paused = !!paused;
  g_array_set_size(self->clicks, 0);
  g_signal_emit_by_name(self, "state-changed");
}

void prowl_session_set_speed(ProwlSession *self, double speed) {
  self->speed = speed;
  g_signal_emit_by_name(self, "state-changed");
}

static void stop_following(ProwlSession *self) {
  if (!self->following)
    return;
  self->following = FALSE;
  g_signal_emit_by_name(self, "state-changed");
}

static void emit_events(ProwlSession *self) {
  guint move = ++self->moves;
  for (int i = 0; move == self->moves && i < prowl_session_get_world(self)->events.count; i++) {
    Event event = prowl_session_get_world(self)->events.items[i];
    g_autofree char *text = g_strdup(event.text); /* a restart would free the world's */
    event.text = text;
    g_signal_emit_by_name(self, event.name, event.entity, event.text);
    if (move == self->moves)
      g_signal_emit_by_name(self, "event", &event);
  }
}

static gboolean has_future(ProwlSession *self) {
  return timeline_tick(self->timeline) < timeline_length(self->timeline);
}
static gboolean player_moves(ProwlSession *self) {
  return self->input.x || self->input.y || self->input.crouch || self->clicks->len ||
         self->throws->len || self->uses;
}

static Aim take_first(GArray *aims, Aim otherwise) {
  if (!aims->len)
    return otherwise;
  Aim first = g_array_index(aims, Aim, 0);
  g_array_remove_index(aims, 0);
  return first;
}

static Input take_input(ProwlSession *self) {
  Input input = self->input;
  input.click = take_first(self->clicks, input.click);
  input.throw_at = take_first(self->throws, input.throw_at);
  input.use |= self->uses > 0;
  self->uses -= self->uses > 0;
  return input;
}

static void tick(ProwlSession *self, gboolean follows) {
  if (follows && has_future(self)) {
    timeline_follow(self->timeline);
  } else {
    stop_following(self);
    timeline_record(self->timeline, take_input(self));
  }
  emit_events(self);
}

void prowl_session_step(ProwlSession *self) {
  g_autoptr(ProwlSession) held = g_object_ref(self);
  tick(held, !player_moves(self));
  g_signal_emit_by_name(self, "advanced");
}

void prowl_session_advance(ProwlSession *self, double seconds) {
  if (self->paused || prowl_session_get_outcome(self) != OUTCOME_RUNNING)
    return;
  g_autoptr(ProwlSession) held = g_object_ref(self);
  self->owed_ticks +=
      real_clamp(seconds, 0, LONGEST_FRAME_SECONDS) * self->speed * TICKS_PER_SECOND;
  guint moves_before = self->moves;
  while (self->owed_ticks >= 1 - 1e-6 && !self->paused &&
         prowl_session_get_outcome(self) == OUTCOME_RUNNING) {
    self->owed_ticks -= 1;
    gboolean follows = self->following && !player_moves(self);
    if (follows && !has_future(self)) {
      stop_following(self);
      prowl_session_set_paused(self, TRUE);
    } else {
      tick(held, follows);
    }
  }
  self->owed_ticks = real_min(self->owed_ticks, 1);
  if (self->moves != moves_before)
    g_signal_emit_by_name(self, "advanced");
}

static void jumped(ProwlSession *self) {
  self->moves++;
  self->owed_ticks = 0;
  g_array_set_size(self->clicks, 0);
  g_signal_emit_by_name(self, "jumped");
}

/* What was pressed was meant for another moment. */
static void jumped_in_time(ProwlSession *self) {
  g_array_set_size(self->throws, 0);
  self->uses = 0;
  jumped(self);
}

void prowl_session_seek(ProwlSession *self, int tick) {
  timeline_seek(self->timeline, tick);
  jumped_in_time(self);
}

void prowl_session_follow(ProwlSession *self, const GArray *inputs) {
  int present = prowl_session_get_tick(self);
  for (guint i = 0; i < inputs->len; i++)
    timeline_record(self->timeline, g_array_index(inputs, Input, i));
  prowl_session_seek(self, present);
  self->following = TRUE;
  self->paused = FALSE;
  g_signal_emit_by_name(self, "state-changed");
}

static gboolean start_over(ProwlSession *self, const Level *level, GError **error) {
  Timeline *timeline = timeline_new(level, &self->options, error);
  if (!timeline)
    return FALSE;
  timeline_free(self->timeline);
  self->timeline = timeline;
  self->restarts++;
  return TRUE;
}

void prowl_session_restart(ProwlSession *self) {
  start_over(self, self->level, NULL); /* this level has been built before */
  jumped_in_time(self);
  stop_following(self);
  prowl_session_set_paused(self, FALSE);
}

gboolean prowl_session_change_level(ProwlSession *self, const Level *level, GError **error) {
  g_autoptr(Level) snapshot = level_snapshot(level);
  gboolean changed = prowl_session_get_tick(self) == 0
                         ? start_over(self, snapshot, error)
                         : timeline_change_level(self->timeline, snapshot, error);
  if (changed) {
    level_unref(self->level);
    self->level = g_steal_pointer(&snapshot);
  }
  jumped(self);
  stop_following(self);
  return changed;
}
