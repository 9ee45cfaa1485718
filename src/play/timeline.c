#include "play/timeline.h"

#include "io/level-file.h"

enum { FIRST_INTERVAL = 2 * TICKS_PER_SECOND, SNAPSHOT_BUDGET = 48 << 20 };

typedef struct {
  int first_tick;
  Level *level;
  World *world;
  guint serial;
} Era;

typedef struct {
  int tick;
  guint era;
  gboolean starts_era;
  GBytes *state;
} Keyframe;

struct Timeline {
  PlayOptions options;
  Level *newest_level;
  GArray *eras;
  guint era;
  guint last_serial;
  GArray *keyframes;
  gsize keyframe_bytes;
  int interval;
  GArray *inputs, *hashes, *trail, *events;
};

static void era_clear(gpointer data) {
  Era *era = data;
  level_unref(era->level);
  world_free(era->world);
}

static void keyframe_clear(gpointer keyframe) {
  g_bytes_unref(((Keyframe *)keyframe)->state);
}

static Era *era_at(const Timeline *self, guint index) {
  return &g_array_index(self->eras, Era, index);
}
static Keyframe *keyframe_at(const Timeline *self, guint index) {
  return &g_array_index(self->keyframes, Keyframe, index);
}

World *timeline_world(const Timeline *self) {
  return era_at(self, self->era)->world;
}
const Level *timeline_level(const Timeline *self) {
  return era_at(self, self->era)->level;
}
guint timeline_world_serial(const Timeline *self) {
  return era_at(self, self->era)->serial;
}
int timeline_tick(const Timeline *self) {
  return timeline_world(self)->status->tick;
}
int timeline_length(const Timeline *self) {
  return (int)self->inputs->len;
}
const GArray *timeline_events(const Timeline *self) {
  return self->events;
}
const GArray *timeline_trail(const Timeline *self) {
  return self->trail;
}
gboolean timeline_spans_edits(const Timeline *self) {
  return self->eras->len > 1;
}

static void remove_keyframe(Timeline *self, guint index) {
  self->keyframe_bytes -= g_bytes_get_size(keyframe_at(self, index)->state);
  g_array_remove_index(self->keyframes, index);
}

/* A long run on a large level trades rewinding speed for memory. */
static void thin_keyframes(Timeline *self) {
  self->interval *= 2;
  for (guint i = self->keyframes->len; i-- > 0;)
    if (!keyframe_at(self, i)->starts_era && keyframe_at(self, i)->tick % self->interval != 0)
      remove_keyframe(self, i);
}

static void add_keyframe(Timeline *self, gboolean starts_era) {
  const World *world = timeline_world(self);
  void *state = g_malloc(world->state_size);
  world_save(world, state);
  Keyframe keyframe = {.tick = timeline_tick(self),
                       .era = self->era,
                       .starts_era = starts_era,
                       .state = g_bytes_new_take(state, world->state_size)};
  g_array_append_val(self->keyframes, keyframe);
  self->keyframe_bytes += world->state_size;
  if (self->keyframe_bytes > SNAPSHOT_BUDGET && !starts_era)
    thin_keyframes(self);
}

static void note_state(Timeline *self) {
  const World *world = timeline_world(self);
  guint32 hash = world_hash(world) & REPLAY_HASH_MASK;
  Vec2 place = world->actor_count ? world->class->actor(world, 0).position : vec2(0, 0);
  g_array_append_val(self->hashes, hash);
  g_array_append_val(self->trail, place);
  g_array_append_vals(self->events, world->events.items, world->events.count);
}

static gboolean start_era(Timeline *self, const Level *level, GError **error) {
  World *world = game_build(level, &self->options, error);
  if (!world)
    return FALSE;
  if (self->eras->len)
    world_adopt(world, timeline_world(self));
  Era era = {.first_tick = world->status->tick,
             .level = level_ref(level),
             .world = world,
             .serial = ++self->last_serial};
  self->era = self->eras->len;
  g_array_append_val(self->eras, era);
  add_keyframe(self, TRUE);
  return TRUE;
}

Timeline *timeline_new(const Level *level, const PlayOptions *options, GError **error) {
  g_autoptr(Timeline) self = g_new0(Timeline, 1);
  self->options = *options;
  self->newest_level = level_ref(level);
  self->interval = FIRST_INTERVAL;
  self->eras = g_array_new(FALSE, FALSE, sizeof(Era));
  self->keyframes = g_array_new(FALSE, FALSE, sizeof(Keyframe));
  self->inputs = g_array_new(FALSE, FALSE, sizeof(Input));
  self->hashes = g_array_new(FALSE, FALSE, sizeof(guint32));
  self->trail = g_array_new(FALSE, FALSE, sizeof(Vec2));
  self->events = g_array_new(FALSE, FALSE, sizeof(Event));
  g_array_set_clear_func(self->eras, era_clear);
  g_array_set_clear_func(self->keyframes, keyframe_clear);
  if (!start_era(self, level, error))
    return NULL;
  self->options.cancellable = NULL; /* later eras outlive it */
  note_state(self);
  return g_steal_pointer(&self);
}

void timeline_free(Timeline *self) {
  GArray *arrays[] = {self->eras,   self->keyframes, self->inputs,
                      self->hashes, self->trail,     self->events};
  for (int i = 0; i < COUNT_OF(arrays); i++)
    g_array_unref(arrays[i]);
  level_unref(self->newest_level);
  g_free(self);
}

static void forget_future(Timeline *self) {
  int tick = timeline_tick(self);
  g_array_set_size(self->inputs, tick);
  g_array_set_size(self->hashes, tick + 1);
  g_array_set_size(self->trail, tick + 1);
  while (self->events->len && g_array_index(self->events, Event, self->events->len - 1).tick > tick)
    g_array_set_size(self->events, self->events->len - 1);
  for (guint last = self->keyframes->len - 1;
       keyframe_at(self, last)->tick > tick || keyframe_at(self, last)->era > self->era; last--)
    remove_keyframe(self, last);
  g_array_set_size(self->eras, self->era + 1);
}

gboolean timeline_change_level(Timeline *self, const Level *level, GError **error) {
  forget_future(self);
  if (!start_era(self, level, error))
    return FALSE;
  level_unref(self->newest_level);
  self->newest_level = level_ref(level);
  return TRUE;
}

void timeline_record(Timeline *self, Input input) {
  if (timeline_world(self)->status->verdict.outcome != OUTCOME_RUNNING ||
      timeline_tick(self) >= LIMIT_REPLAY_TICKS) {
    timeline_world(self)->events.count = 0;
    return;
  }
  forget_future(self);
  /* Playing on from before an edit keeps the edit. This level has been built before. */
  if (era_at(self, self->era)->level != self->newest_level)
    start_era(self, self->newest_level, NULL);

  world_tick(timeline_world(self), input);
  g_array_append_val(self->inputs, input);
  note_state(self);
  if (timeline_tick(self) % self->interval == 0)
    add_keyframe(self, FALSE);
}

static const Keyframe *keyframe_before(const Timeline *self, int tick) {
  guint index = self->keyframes->len - 1;
  while (keyframe_at(self, index)->tick > tick)
    index--;
  return keyframe_at(self, index);
}

static void restore(Timeline *self, const Keyframe *keyframe) {
  self->era = keyframe->era;
  world_restore(timeline_world(self), g_bytes_get_data(keyframe->state, NULL));
}

void timeline_follow(Timeline *self) {
  int tick = timeline_tick(self);
  g_return_if_fail(tick < timeline_length(self));
  if (self->era + 1 < self->eras->len && era_at(self, self->era + 1)->first_tick == tick)
    restore(self, keyframe_before(self, tick));
  world_tick(timeline_world(self), g_array_index(self->inputs, Input, tick));
}

void timeline_seek(Timeline *self, int tick) {
  tick = CLAMP(tick, 0, timeline_length(self));
  const Keyframe *keyframe = keyframe_before(self, tick);
  if (tick < timeline_tick(self) || keyframe->tick > timeline_tick(self) ||
      keyframe->era != self->era)
    restore(self, keyframe);
  while (timeline_tick(self) < tick)
    timeline_follow(self);
}

Replay *timeline_to_replay(const Timeline *self) {
  const Level *level = era_at(self, 0)->level;
  Replay *replay = replay_new();
  replay->seed = isnan(self->options.seed) ? level_settings(level)->seed : self->options.seed;
  replay->start = self->options.start;
  replay->rules_version = RULES_VERSION;
  replay->level_hash = level_checksum(level);
  g_array_append_vals(replay->inputs, self->inputs->data, self->inputs->len);
  g_array_append_vals(replay->hashes, self->hashes->data, self->hashes->len);
  return replay;
}

gsize timeline_size(const Timeline *self) {
  return self->keyframe_bytes + self->keyframes->len * sizeof(Keyframe) +
         self->events->len * sizeof(Event) +
         self->trail->len * (sizeof(Input) + sizeof(guint32) + sizeof(Vec2));
}
