/* One web page that plays a level: web/page.html, filled with the scripts, the simulation as
 * WebAssembly, and the level's definition and words as JSON. */
#include "formats/html/archive.h"
#include "formats/job.h"
#include "io/english.h"
#include "io/json-text.h"
#include "io/level-file.h"
#include "page-resources.h"
#include "play/game.h"

#define DECLARE(name) extern const Serializer name##_serializer;
PROWL_MODES(DECLARE)
#define ROW(name) &name##_serializer,
static const Serializer *const serializers[] = {PROWL_MODES(ROW)};

enum { MAX_REASONS = 8 };

static const struct {
  const char *key, *text;
} words[] = {
    {"play", N_("Play")},
    {"paused", N_("Paused")},
    {"resume", N_("Resume")},
    {"restart", N_("Restart")},
    {"won", N_("You Win")},
    {"lost", N_("You Lose")},
    {"time", N_("Time")},
    {"throws", N_("Things to Throw")},
    {"alarm", N_("Alarm")},
    {"save", N_("Save Replay")},
    {"open", N_("Open Replay…")},
    {"skip", N_("Skip to the End")},
    {"replayOver", N_("End of the Replay")},
    {"stage", N_("The game")},
    {"seed", N_("Seed")},
    {"tick", N_("Tick")},
    {"hash", N_("State hash")},
    {"drag", N_("Or drag to move, and drag further to sprint")},
    {"full", N_("A replay can’t be any longer than this run")},
    {"cannotStart", N_("This browser can’t run the game, which needs WebAssembly")},
    {"notReplay", N_("“%s” is not a replay that this page can read")},
    {"otherStart", N_("“%s” was recorded with another seed or from another start")},
    {"differs", N_("This run first differs from its recording at tick %d")},
    {"otherRules", N_("This replay was recorded under another version of the rules. It first "
                      "differs at tick %d")},
};

const char *export_html_refuse(const Level *level) {
  const Kind *player = mode_find_kind(level->mode, "player");
  if (player && level_next(level, player, SETTINGS_SLOT) == NO_SLOT)
    return _("The level has no player");
  return NULL;
}

static GBytes *load_part(const char *name) {
  g_autofree char *path = g_strconcat("/app/prowl/Prowl/page/", name, NULL);
  return g_resource_lookup_data(page_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static void add_base64(JsonObject *data, const char *name, gconstpointer bytes, gsize size) {
  g_autofree char *text = g_base64_encode(bytes, size);
  json_object_set_string_member(data, name, text);
}

static void add_def(JsonObject *data, const Serializer *serializer, World *world) {
  Archive archive = {0};
  serializer->write(&archive, world);
  for (int i = 0; i < archive.numbers.count; i++) {
    guint64 bits = 0;
    memcpy(&bits, &archive.numbers.items[i], sizeof bits);
    bits = GUINT64_TO_LE(bits);
    memcpy(&archive.numbers.items[i], &bits, sizeof bits);
  }
  add_base64(data, "definition", archive.numbers.items, archive.numbers.count * sizeof(double));
  array_free(&archive.numbers);
}

static JsonObject *add_object(JsonObject *data, const char *name) {
  json_object_set_object_member(data, name, json_object_new());
  return json_object_get_object_member(data, name);
}

static JsonArray *add_array(JsonObject *data, const char *name) {
  json_object_set_array_member(data, name, json_array_new());
  return json_object_get_array_member(data, name);
}

static void add_names(JsonObject *data, const Level *level) {
  JsonObject *names = add_object(data, "names");
  g_autoptr(GPtrArray) entities = level_list_by_id(level);
  for (guint i = 0; i < entities->len; i++) {
    const Entity *entity = entities->pdata[i];
    g_autofree char *id = g_strdup_printf("%d", entity->id);
    if (entity->name)
      json_object_set_string_member(names, id, entity->name);
  }
}

/* A game explains its end by the verdict alone, so every answer can be had beforehand. */
static void add_endings(JsonObject *data, const Game *game, World *world) {
  JsonObject *endings = add_object(data, "endings");
  Verdict before = world->status->verdict;
  for (Outcome outcome = OUTCOME_WON; outcome <= OUTCOME_LOST; outcome++) {
    JsonArray *reasons = add_array(endings, outcome_name(outcome));
    for (int reason = 0; reason < MAX_REASONS; reason++) {
      world->status->verdict = (Verdict){outcome, reason, NO_ENTITY};
      json_array_add_string_element(reasons, game->hud->explain(world));
    }
  }
  world->status->verdict = before;
}

static void add_events(JsonObject *data, const Game *game) {
  static const char *const tones[] = {
      [TONE_NOTE] = "note",   [TONE_GAIN] = "gain", [TONE_RELIEF] = "relief",
      [TONE_ALARM] = "alarm", [TONE_LOSS] = "loss",
  };
  JsonObject *events = add_object(data, "events");
  for (const EventType *type = game->hud->events; type->name; type++)
    if (type->is_message || type->tone != TONE_QUIET) {
      JsonObject *event = add_object(events, type->name);
      json_object_set_string_member(event, "label", _(type->label));
      json_object_set_string_member(event, "tone",
                                    type->is_message ? "message" : tones[type->tone]);
    }
}

static void add_words(JsonObject *data, const ExportJob *job, World *world) {
  g_auto(English) english = english_begin(!job->translates);
  const Game *game = game_of(job->level->mode);
  const char *name = level_get(job->level, SETTINGS_SLOT)->name;
  json_object_set_string_member(data, "title", name && *name ? name : _("Untitled"));
  /* Translators: the BCP 47 tag of your language, such as zh-CN. */
  json_object_set_string_member(data, "language", C_("language tag", "en"));
  const char *story = game->story ? game->story(job->level) : NULL;
  json_object_set_string_member(data, "goal", story ? story : game->hud->brief(world).goal);
  json_object_set_string_member(data, "controls", game->hud->brief(world).controls);
  JsonObject *table = add_object(data, "words");
  for (int i = 0; i < COUNT_OF(words); i++)
    json_object_set_string_member(table, words[i].key, _(words[i].text));
  json_object_set_string_member(table, "pause", C_("button", "Pause"));
  JsonArray *labels = add_array(data, "counters");
  Counter counters[MAX_COUNTERS];
  for (int i = 0, count = game->hud->count(world, counters); i < count; i++)
    json_array_add_string_element(labels, counters[i].label);
  add_endings(data, game, world);
  add_events(data, game);
}

static void append_data(GString *page, const ExportJob *job, World *world) {
  const Level *level = job->level;
  g_autoptr(JsonObject) data = json_object_new();
  g_autofree char *checksum = level_checksum(level);
  g_autoptr(GBytes) core = load_part("core.wasm");
  add_base64(data, "core", g_bytes_get_data(core, NULL), g_bytes_get_size(core));
  add_def(data, serializers[mode_index(level->mode)], world);
  json_object_set_int_member(data, "mode", mode_index(level->mode));
  json_object_set_boolean_member(data, "walks", game_has_walker(game_of(level->mode)));
  json_object_set_int_member(data, "seed", (gint64)job->seed);
  json_object_set_int_member(data, "levelSeed", (gint64)level_settings(level)->seed);
  json_object_set_int_member(data, "mostTicks", LIMIT_REPLAY_TICKS);
  json_object_set_int_member(data, "rulesVersion", RULES_VERSION);
  json_object_set_string_member(data, "levelHash", checksum);
  add_names(data, level);
  add_words(data, job, world);

  g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), data);
  g_autoptr(GString) text = g_string_new(NULL);
  json_text_node(text, node);
  /* Only a "<" can end a script element, or start a comment in one. */
  for (const char *c = text->str; *c; c++)
    if (*c == '<')
      g_string_append(page, "\\u003c");
    else
      g_string_append_c(page, *c);
}

GBytes *export_html(ExportJob *job, GError **error) {
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.seed = job->seed;
  World *world = game_build(job->level, &options, error);
  if (!world)
    return NULL;

  /* Every second piece names a file to put there. The level's text is never searched for more. */
  g_autoptr(GBytes) frame = load_part("page.html");
  g_auto(GStrv) pieces = g_strsplit(g_bytes_get_data(frame, NULL), "@", -1);
  GString *page = g_string_new(NULL);
  for (int i = 0; pieces[i]; i++) {
    g_autoptr(GBytes) part = i % 2 ? load_part(pieces[i]) : NULL;
    if (i % 2 && g_str_equal(pieces[i], "data"))
      append_data(page, job, world);
    else
      g_string_append(page, part ? g_bytes_get_data(part, NULL) : pieces[i]);
  }
  world_free(world);
  export_job_note(job, _("The page draws the game in 2D, and has no sound or gamepad"));
  return g_string_free_to_bytes(page);
}
