/* The record of one run, and a world that can be put at any tick of it.
 *
 * It keeps each tick's input and a snapshot every few seconds. Going to a tick restores the
 * snapshot before it and plays the rest. A level that is edited during the run starts a new era
 * with a world of its own, so the past is always shown as it happened. */
#pragma once

#include "io/replay-file.h"
#include "play/game.h"

typedef struct Timeline Timeline;

/* The level must not change afterwards: pass a snapshot. */
MUST_CHECK Timeline *timeline_new(const Level *level, const PlayOptions *options, GError **error);
void timeline_free(Timeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Timeline, timeline_free)

World *timeline_world(const Timeline *timeline);
/* The one that the present world was built from. */
const Level *timeline_level(const Timeline *timeline);
/* Changes whenever timeline_world() becomes another world. */
guint timeline_world_serial(const Timeline *timeline);
int timeline_tick(const Timeline *timeline);
int timeline_length(const Timeline *timeline);

/* Plays one tick from the present one, and forgets whatever was recorded beyond it. */
void timeline_record(Timeline *timeline, Input input);
/* Plays the next recorded tick. */
void timeline_follow(Timeline *timeline);
void timeline_seek(Timeline *timeline, int tick);

/* Carries on from the present tick in another version of the level. */
gboolean timeline_change_level(Timeline *timeline, const Level *level, GError **error);
gboolean timeline_spans_edits(const Timeline *timeline);

/* Event, in order. */
const GArray *timeline_events(const Timeline *timeline);
/* Vec2: where the first actor was at the start and after each tick. */
const GArray *timeline_trail(const Timeline *timeline);

Replay *timeline_to_replay(const Timeline *timeline);

/* The memory that the record takes. */
gsize timeline_size(const Timeline *timeline);
