/* One run of a level: its clock, its record, and its events as signals.
 *
 * Each event is emitted after its tick is complete, first under its own name, with the entity's
 * id and a text that may be NULL, and then as "event", with a const Event *. A handler may pause,
 * seek or restart; the last two drop the rest of that tick's events.
 *
 *   "advanced"       after one or more ticks;
 *   "jumped"         after a restart, a seek or a change of level;
 *   "state-changed"  when it pauses, resumes, changes speed or stops following a replay. */
#pragma once

#include <glib-object.h>

#include "play/replay-check.h"
#include "play/timeline.h"

#define PROWL_TYPE_SESSION (prowl_session_get_type())
G_DECLARE_FINAL_TYPE(ProwlSession, prowl_session, PROWL, SESSION, GObject)

/* It plays the level as it is now, whatever happens to it later. */
ProwlSession *prowl_session_new(const Level *level, const PlayOptions *options, GError **error);

/* A session at the start of a replay, which it follows until the player moves. It plays the
 * whole replay first, so any thread may call this. `progress` is set atomically, from 0 to
 * LEVEL_PROGRESS_FULL; it and `cancellable` may be NULL. */
ProwlSession *prowl_session_new_for_replay(const Level *level, const Replay *replay,
                                           ReplayCheck *check, GCancellable *cancellable,
                                           int *progress, GError **error);

const Level *prowl_session_get_level(ProwlSession *self);
const Game *prowl_session_get_game(ProwlSession *self);
const Timeline *prowl_session_get_timeline(ProwlSession *self);
const World *prowl_session_get_world(ProwlSession *self);
/* Changes whenever the world becomes another one, built anew. */
guint64 prowl_session_get_world_serial(ProwlSession *self);

int prowl_session_get_tick(ProwlSession *self);
int prowl_session_get_score(ProwlSession *self);
Outcome prowl_session_get_outcome(ProwlSession *self);

/* What the player holds down from now on. */
void prowl_session_set_input(ProwlSession *self, Input input);
Input prowl_session_get_input(ProwlSession *self);

/* Each click takes a tick of its own. One made while paused does nothing. */
void prowl_session_click(ProwlSession *self, Aim aim);
/* Each of these acts in one tick, the next that is free. While the game is paused, one of each
 * waits for it to go on. A throw with nothing to throw is ignored. */
void prowl_session_use(ProwlSession *self);
void prowl_session_throw(ProwlSession *self, Vec2 aim);
void prowl_session_throw_ahead(ProwlSession *self);
gboolean prowl_session_can_throw(ProwlSession *self);
/* Plays these Input from the present tick on, until the player takes over. */
void prowl_session_follow(ProwlSession *self, const GArray *inputs);

/* Lets real time pass. The number of ticks follows the sum of the times, however it is cut up. */
void prowl_session_advance(ProwlSession *self, double seconds);
/* How far the present is from the last tick's start to its end, from 0 to 1. */
double prowl_session_get_blend(ProwlSession *self);

/* One tick, paused or not. In the recorded past it follows the record, unless the player moves. */
void prowl_session_step(ProwlSession *self);

void prowl_session_set_paused(ProwlSession *self, gboolean paused);
gboolean prowl_session_is_paused(ProwlSession *self);
void prowl_session_set_speed(ProwlSession *self, double speed);
double prowl_session_get_speed(ProwlSession *self);
gboolean prowl_session_is_following(ProwlSession *self);

void prowl_session_seek(ProwlSession *self, int tick);
void prowl_session_restart(ProwlSession *self);

/* Carries on from the present tick in an edited level. */
gboolean prowl_session_change_level(ProwlSession *self, const Level *level, GError **error);
