/* Replay files: NAME.replay.json. A game is a level, a seed and the input of each tick. */
#pragma once

#include <gio/gio.h>

#include "model/record.h"
#include "sim/world.h"

#define REPLAY_SUFFIX ".replay.json"

/* The newest version of the format. */
enum { REPLAY_VERSION = 2 };

/* A replay keeps this many of the low bits of each tick's state hash. */
#define REPLAY_HASH_MASK 0xffffffU

typedef struct {
  double seed;      /* NAN to use the level's */
  Vec2 start;       /* NAN to start where the level says */
  char *level_hash; /* NULL in a replay written by hand */
  GArray *inputs;   /* Input, one for each tick */
  GArray *hashes;   /* guint32: at the start and after each tick; may be empty */
  int rules_version;
  char *warning; /* about the first member of its file that the format lacks, or NULL */
} Replay;

Replay *replay_new(void);
void replay_free(Replay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Replay, replay_free)

Replay *replay_parse(const char *text, gssize length, const char *source, GError **error);
char *replay_to_text(const Replay *replay);

Replay *replay_load(GFile *file, GError **error);
gboolean replay_save(const Replay *replay, GFile *file, GError **error);

/* Whether the state at a tick differs from the recorded one. FALSE if none was recorded. */
gboolean replay_differs_at(const Replay *replay, int tick, guint64 hash);

/* The file's members, for the format reference. */
extern const RecordType replay_file_type;
