#include "runtime/recorder.h"

static void add_hash(Recorder *recorder, const World *world) {
  uint64_t hash = world_hash(world);
  for (int i = RECORDED_HASH_SIZE; i-- > 0; hash >>= 8)
    recorder->hashes[recorder->ticks * RECORDED_HASH_SIZE + i] = (uint8_t)hash;
}

Recorder recorder_new(int32_t capacity, const World *world) {
  Recorder recorder = {.capacity = capacity,
                       .runs = mem_alloc(capacity, sizeof(RecordedRun)),
                       .hashes = mem_alloc(recorder_hashes_size(capacity), 1)};
  add_hash(&recorder, world);
  return recorder;
}

void recorder_clear(Recorder *recorder) {
  free(recorder->runs);
  free(recorder->hashes);
  *recorder = (Recorder){0};
}

void recorder_add(Recorder *recorder, const World *world, Input input) {
  if (recorder->ticks == recorder->capacity || recorder->ticks + 1 != world->status->tick)
    return;
  if (recorder->run_count == 0 || input_acts_once(input) ||
      !input_equal(input, recorder->runs[recorder->run_count - 1].input))
    recorder->runs[recorder->run_count++] = (RecordedRun){.input = input};
  recorder->runs[recorder->run_count - 1].ticks++;
  recorder->ticks++;
  add_hash(recorder, world);
}

static void put_name(TextWriter *out, const char *name) {
  text_put(out, ", \"");
  text_put(out, name);
  text_put(out, "\": ");
}

static void put_flag(TextWriter *out, const char *name, bool flag) {
  if (flag) {
    put_name(out, name);
    text_put(out, "true");
  }
}

static void put_whole(TextWriter *out, const char *name, bool is_set, int32_t number) {
  if (is_set) {
    put_name(out, name);
    text_put_whole(out, number);
  }
}

static void put_place(TextWriter *out, const char *name, Aim aim) {
  if (!aim.has_place)
    return;
  put_name(out, name);
  text_put(out, "[");
  text_put_thousandths(out, aim.x);
  text_put(out, ", ");
  text_put_thousandths(out, aim.y);
  text_put(out, "]");
}

static void put_run(TextWriter *out, const RecordedRun *run) {
  const Input *input = &run->input;
  const Commands *commands = &input->commands;
  text_put(out, "{\"ticks\": ");
  text_put_whole(out, run->ticks);
  put_place(out, "move", (Aim){.has_place = input->x || input->y, .x = input->x, .y = input->y});
  put_flag(out, "sprint", input->sprint);
  put_flag(out, "crouch", input->crouch);
  put_flag(out, "use", input->use);
  put_place(out, "throw", input->throw_at);
  put_flag(out, "unseen", input->unseen);
  put_whole(out, "pick", input->click.actor, input->click.actor);
  put_place(out, "shoot", input->click);
  put_place(out, "place", commands->place);
  put_place(out, "noise", commands->noise);
  if (commands->noise.has_place && commands->loudness != USUAL_LOUDNESS) {
    put_name(out, "loudness");
    text_put_thousandths(out, commands->loudness);
  }
  put_whole(out, "trigger", commands->trigger, commands->trigger);
  put_whole(out, "trigger_owner", commands->trigger && commands->trigger_owner != NO_ENTITY,
            commands->trigger_owner);
  text_put(out, "}");
}

/* Three bytes are four digits of Base64. */
static void put_hash(TextWriter *out, const uint8_t *bytes) {
  static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  int bits = bytes[0] << 16 | bytes[1] << 8 | bytes[2];
  text_put(out, (char[]){digits[bits >> 18], digits[bits >> 12 & 63], digits[bits >> 6 & 63],
                         digits[bits & 63], '\0'});
}

void recorder_write_replay(const Recorder *recorder, double seed, const char *level_hash,
                           TextWriter *out) {
  text_put(out, "{\n  \"format\": \"prowl-replay\",\n  \"version\": 2,\n  \"seed\": ");
  text_put_whole(out, (int64_t)seed);
  text_put(out, ",\n  \"rules_version\": ");
  text_put_whole(out, RULES_VERSION);
  text_put(out, ",\n  \"level_hash\": \"");
  text_put(out, level_hash);
  text_put(out, "\",\n  \"inputs\": [");
  for (int i = 0; i < recorder->run_count; i++) {
    text_put(out, i ? ",\n    " : "\n    ");
    put_run(out, &recorder->runs[i]);
  }
  text_put(out, recorder->run_count ? "\n  ]" : "]");
  text_put(out, ",\n  \"state_hashes\": \"");
  for (int tick = 0; tick <= recorder->ticks; tick++)
    put_hash(out, recorder->hashes + tick * RECORDED_HASH_SIZE);
  text_put(out, "\"\n}\n");
}
