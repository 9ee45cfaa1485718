#include "io/replay-file.h"

#include "io/disk.h"
#include "io/error.h"
#include "io/json-source.h"
#include "io/portal.h"
#include "io/record-reader.h"
#include "io/record-writer.h"
#include "model/entity.h"
#include "model/unknown.h"

#define FORMAT "prowl-replay"
enum { HASH_BYTES = 3 };

typedef struct {
  Record record;
  double ticks;
  Vec2 move;
  gboolean sprint, crouch, use, unseen;
  Vec2 throw_at;
  double pick;
  Vec2 shoot;
  Vec2 place, noise;
  double loudness, trigger, trigger_owner;
} Run;

typedef struct {
  Record record;
  double seed;
  Vec2 start;
  double rules_version;
  char *level_hash, *state_hashes;
  RecordList inputs;
} ReplayFile;

static const Field run_fields[] = {
    {"ticks", FIELD_NUMBER, offsetof(Run, ticks), .help = "How many ticks this input is held",
     .flags = FIELD_REQUIRED | FIELD_WHOLE, .max = LIMIT_REPLAY_TICKS},
    {"move", FIELD_POSITION, offsetof(Run, move),
     .help = "East and north, or with tank controls turn right and forward; each from -1 to 1, in "
             "thousandths"},
    {"sprint", FIELD_FLAG, offsetof(Run, sprint), .help = "The player sprints"},
    {"crouch", FIELD_FLAG, offsetof(Run, crouch), .help = "The player crouches, and can't sprint",
     .since = 2},
    {"use", FIELD_FLAG, offsetof(Run, use),
     .help = "The player works a switch or a door in the run's first tick", .since = 2},
    {"throw", FIELD_POSITION, offsetof(Run, throw_at),
     .help = "The place that the player throws at in the run's first tick, in thousandths",
     .unit = UNIT_METRES, .since = 2, .default_value = NAN},
    {"unseen", FIELD_FLAG, offsetof(Run, unseen),
     .help = "No guard senses, hears or catches the player"},
    {"pick", FIELD_NUMBER, offsetof(Run, pick),
     .help = "In a crossing, what is clicked in the run's first tick: 1 is the boat, then come the "
             "priests and the devils",
     .flags = FIELD_WHOLE, .max = LIMIT_ID},
    {"shoot", FIELD_POSITION, offsetof(Run, shoot),
     .help = "In a disk shoot, the place that is clicked in the run's first tick, in thousandths",
     .unit = UNIT_METRES, .default_value = NAN},
    {"place", FIELD_POSITION, offsetof(Run, place),
     .help = "Where a game puts the player in the run's first tick, in thousandths",
     .unit = UNIT_METRES, .since = 2, .default_value = NAN},
    {"noise", FIELD_POSITION, offsetof(Run, noise),
     .help = "Where a game makes a noise in the run's first tick, in thousandths",
     .unit = UNIT_METRES, .since = 2, .default_value = NAN},
    {"loudness", FIELD_NUMBER, offsetof(Run, loudness),
     .help = "How many times as far as usual that noise is heard, in thousandths", .since = 2,
     .default_value = 1, .max = (double)MAX_LOUDNESS / USUAL_LOUDNESS},
    {"trigger", FIELD_NUMBER, offsetof(Run, trigger),
     .help = "Which trigger a game sets off in the run's first tick, counting from 1",
     .flags = FIELD_WHOLE, .since = 2, .max = LIMIT_TRIGGERS},
    {"trigger_owner", FIELD_NUMBER, offsetof(Run, trigger_owner),
     .help = "The id of the entity that has that trigger. Unset, the level has it",
     .flags = FIELD_WHOLE, .since = 2, .default_value = NAN, .max = LIMIT_ID},
};
static const RecordType run_type = RECORD_TYPE(Run, run_fields);

static const Field file_fields[] = {
    {"seed", FIELD_NUMBER, offsetof(ReplayFile, seed), .help = "Replaces the level's seed",
     .flags = FIELD_WHOLE, .default_value = NAN, .min = -LIMIT_SEED, .max = LIMIT_SEED},
    {"start", FIELD_POSITION, offsetof(ReplayFile, start), .help = "Replaces the player's position",
     .unit = UNIT_METRES, .default_value = NAN},
    {"rules_version", FIELD_NUMBER, offsetof(ReplayFile, rules_version),
     .help = "The version of the rules that it was recorded under", .flags = FIELD_WHOLE,
     .since = 2, .default_value = 1, .min = 1, .max = LIMIT_ID},
    {"level_hash", FIELD_TEXT, offsetof(ReplayFile, level_hash),
     .help = "SHA-256 of the canonical form of the level that was played, without its markers, "
             "names and properties"},
    {"inputs", FIELD_LIST, offsetof(ReplayFile, inputs), .help = "Runs of input, in order",
     .flags = FIELD_REQUIRED, .max = LIMIT_REPLAY_TICKS, .record = &run_type},
    {"state_hashes", FIELD_TEXT, offsetof(ReplayFile, state_hashes),
     .help = "Base64 of the low three bytes, highest first, of the state hash at the start and "
             "after each tick"},
};
const RecordType replay_file_type = RECORD_TYPE(ReplayFile, file_fields);

static void replay_file_clear(ReplayFile *file) {
  record_clear(&replay_file_type, file);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ReplayFile, replay_file_clear)

Replay *replay_new(void) {
  Replay *replay = g_new(Replay, 1);
  *replay = (Replay){.seed = NAN,
                     .start = {NAN, NAN},
                     .rules_version = 1,
                     .inputs = g_array_new(FALSE, FALSE, sizeof(Input)),
                     .hashes = g_array_new(FALSE, FALSE, sizeof(guint32))};
  return replay;
}

void replay_free(Replay *replay) {
  g_free(replay->level_hash);
  g_free(replay->warning);
  g_array_unref(replay->inputs);
  g_array_unref(replay->hashes);
  g_free(replay);
}

static Aim aim_from(Vec2 place) {
  return isnan(place.x) ? (Aim){0} : aim_at_place(place);
}
static Vec2 place_from(Aim aim) {
  return aim.has_place ? aim_place(aim) : vec2(NAN, NAN);
}

static Commands commands_of(const Run *run) {
  Commands commands = {.place = aim_from(run->place), .noise = aim_from(run->noise)};
  if (commands.noise.has_place)
    commands.loudness = loudness_from_factor(run->loudness);
  commands.trigger = (int32_t)run->trigger;
  if (commands.trigger)
    commands.trigger_owner = isnan(run->trigger_owner) ? NO_ENTITY : (int32_t)run->trigger_owner;
  return commands;
}

static void set_commands(Run *run, Commands commands) {
  run->place = place_from(commands.place);
  run->noise = place_from(commands.noise);
  run->loudness = commands.noise.has_place ? (double)commands.loudness / USUAL_LOUDNESS : 1;
  run->trigger = commands.trigger;
  run->trigger_owner = commands.trigger && commands.trigger_owner != NO_ENTITY
                           ? (double)commands.trigger_owner
                           : NAN;
}

static gboolean expand_runs(GArray *inputs, RecordList runs, GError **error) {
  for (const Run *run = runs.items; runs.count--; run++) {
    if (inputs->len + run->ticks > LIMIT_REPLAY_TICKS) {
      g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_LIMIT,
                  _("“inputs” last longer than the limit of %d ticks"), LIMIT_REPLAY_TICKS);
      return FALSE;
    }
    Input input = input_from_move(run->move);
    input.sprint = run->sprint;
    input.unseen = run->unseen;
    input.crouch = run->crouch;
    input.use = run->use;
    input.throw_at = aim_from(run->throw_at);
    input.click = aim_from(run->shoot);
    input.click.actor = (int32_t)run->pick;
    input.commands = commands_of(run);
    for (int tick = 0; tick < (int)run->ticks; tick++) {
      g_array_append_val(inputs, input);
      input = input_held(input);
    }
  }
  return TRUE;
}

static void decode_hashes(GArray *hashes, const char *text) {
  gsize length = 0;
  g_autofree guchar *bytes = g_base64_decode(text ? text : "", &length);
  for (gsize i = 0; i + HASH_BYTES <= length; i += HASH_BYTES) {
    guint32 hash = (guint32)bytes[i] << 16 | (guint32)bytes[i + 1] << 8 | bytes[i + 2];
    g_array_append_val(hashes, hash);
  }
}

static gboolean describe_unknown(const Unknown *unknown, gpointer sentence) {
  const Field *nearest = unknown_nearest_field(unknown);
  *(char **)sentence =
      nearest
          ? g_strdup_printf(_("The replay has “%s”, which the game ignores. Should it be “%s”?"),
                            unknown->path, nearest->name)
          : g_strdup_printf(_("The replay has “%s”, which the game ignores"), unknown->path);
  return FALSE;
}

Replay *replay_parse(const char *text, gssize length, const char *source, GError **error) {
  g_autoptr(JsonObject) object =
      json_source_parse(text, length < 0 ? strlen(text) : (gsize)length, source, error);
  if (!object || !json_source_take_header(object, FORMAT, REPLAY_VERSION, source, error))
    return NULL;

  g_auto(ReplayFile) file = {0};
  record_init(&replay_file_type, &file);
  g_autoptr(Replay) replay = replay_new();
  if (!record_read(&replay_file_type, &file, object, NULL, error) ||
      !expand_runs(replay->inputs, file.inputs, error)) {
    g_prefix_error(error, "%s: ", source);
    return NULL;
  }
  replay->seed = file.seed;
  replay->start = file.start;
  replay->rules_version = (int)file.rules_version;
  record_visit_unknown(&replay_file_type, &file, describe_unknown, &replay->warning);
  replay->level_hash = g_steal_pointer(&file.level_hash);
  decode_hashes(replay->hashes, file.state_hashes);
  return g_steal_pointer(&replay);
}

static RecordList gather_runs(GArray *inputs) {
  GArray *runs = g_array_new(FALSE, FALSE, sizeof(Run));
  for (guint tick = 0; tick < inputs->len; tick++) {
    Input input = g_array_index(inputs, Input, tick);
    if (tick == 0 || input_acts_once(input) ||
        !input_equal(input, g_array_index(inputs, Input, tick - 1))) {
      Run run = {.move = {(double)input.x / INPUT_FULL, (double)input.y / INPUT_FULL},
                 .sprint = input.sprint,
                 .crouch = input.crouch,
                 .use = input.use,
                 .throw_at = place_from(input.throw_at),
                 .unseen = input.unseen,
                 .pick = input.click.actor,
                 .shoot = place_from(input.click)};
      set_commands(&run, input.commands);
      g_array_append_val(runs, run);
    }
    g_array_index(runs, Run, runs->len - 1).ticks++;
  }
  int count = (int)runs->len;
  return (RecordList){g_array_free(runs, FALSE), count};
}

static char *encode_hashes(GArray *hashes) {
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  for (guint i = 0; i < hashes->len; i++) {
    guint32 big_endian = GUINT32_TO_BE(g_array_index(hashes, guint32, i));
    g_byte_array_append(bytes, (guint8 *)&big_endian + 1, HASH_BYTES);
  }
  return bytes->len ? g_base64_encode(bytes->data, bytes->len) : NULL;
}

char *replay_to_text(const Replay *replay) {
  g_auto(ReplayFile) file = {.seed = replay->seed,
                             .start = replay->start,
                             .rules_version = replay->rules_version,
                             .level_hash = g_strdup(replay->level_hash),
                             .state_hashes = encode_hashes(replay->hashes),
                             .inputs = gather_runs(replay->inputs)};
  GString *out = g_string_new(NULL);
  g_string_printf(out, "{\n  \"format\": \"%s\",\n  \"version\": %d", FORMAT,
                  record_format_version(&replay_file_type, &file));
  record_write_members(out, &replay_file_type, &file, ",\n  ", "\n    ");
  return g_string_free(g_string_append(out, "\n}\n"), FALSE);
}

Replay *replay_load(GFile *file, GError **error) {
  g_autoptr(GBytes) bytes = disk_read(file, error);
  g_autofree char *name = portal_name_file(file);
  return bytes ? replay_parse(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), name,
                              error)
               : NULL;
}

gboolean replay_save(const Replay *replay, GFile *file, GError **error) {
  g_autofree char *text = replay_to_text(replay);
  return disk_write(file, text, strlen(text), error);
}

gboolean replay_differs_at(const Replay *replay, int tick, guint64 hash) {
  return tick < (int)replay->hashes->len &&
         g_array_index(replay->hashes, guint32, tick) != (hash & REPLAY_HASH_MASK);
}
