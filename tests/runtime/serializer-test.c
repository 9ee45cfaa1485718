/* Every field that a mode describes reaches a runtime file's numbers, which rebuild the same game.
 */
#include "formats/exports.h"
#include "runtime/mode-runtime.h"
#include "same-def.h"

#define TRIGGERS                                                                                   \
  "'triggers': [{'do': 'open-door', 'target': 6, 'tag': 'a'}, {'do': 'turn-on', 'tag': 'a'},"      \
  " {'do': 'wake-guard', 'tag': 'a'}, {'do': 'add-score'}, {'do': 'publish', 'text': 'a'}]"

/* Each field of the patrol game applies somewhere in these. */
static const char patrol_entities[] =
    "{'id': 1, 'kind': 'player', 'position': [-3, -3]},"
    "{'id': 2, 'kind': 'guard', 'position': [0, 0], 'area': 5, 'route': {'sweep': 90},"
    " 'tags': ['a'], " TRIGGERS "},"
    "{'id': 3, 'kind': 'guard', 'position': [10, 10], 'route': {'type': 'random'}},"
    "{'id': 4, 'kind': 'guard', 'position': [-9, 9],"
    " 'route': {'type': 'path', 'steps': [[2, 0], [0, 2]], 'stops': [{'wait': 1}]}},"
    "{'id': 5, 'kind': 'area', 'points': [[-5, -5], [5, -5], [5, 5], [-5, 5]], " TRIGGERS "},"
    "{'id': 6, 'kind': 'door', 'points': [[20, 0], [22, 0]], 'key': 7},"
    "{'id': 7, 'kind': 'key', 'position': [6, -6], " TRIGGERS "},"
    "{'id': 8, 'kind': 'treasure', 'position': [8, -8], " TRIGGERS "},"
    "{'id': 9, 'kind': 'treasure-field', 'points': [[0, -20], [9, -20], [0, -11]], 'count': 2},"
    "{'id': 10, 'kind': 'wall', 'points': [[30, 0], [30, 5]]},"
    "{'id': 11, 'kind': 'obstacle', 'points': [[30, 20], [35, 20], [30, 25]]},"
    "{'id': 12, 'kind': 'area', 'points': [[40, 0], [45, 0], [40, 5]], 'triggers': [{'do': "
    "'win'}]},"
    "{'id': 14, 'kind': 'room', 'points': [[-40, -40], [-30, -40], [-30, -30]], " TRIGGERS "},"
    "{'id': 15, 'kind': 'opening', 'position': [-35, -40]},"
    "{'id': 16, 'kind': 'door', 'points': [[30, 1], [30, 3]], 'tags': ['a']},"
    "{'id': 17, 'kind': 'light', 'position': [3, 30], 'tags': ['a']},"
    "{'id': 18, 'kind': 'camera', 'position': [5, 30], 'tags': ['a'], " TRIGGERS "},"
    "{'id': 19, 'kind': 'switch', 'position': [7, 30], " TRIGGERS "},"
    "{'id': 13, 'kind': 'exit', 'points': [[-30, 20], [-25, 20], [-30, 25]]}";

typedef struct {
  const Level *level;
  GBytes *unchanged;     /* the level's numbers */
  GHashTable *unreached; /* paths such as "guard.route.sweep" */
} Sweep;

static gboolean is_decoration(const Field *field) {
  return field->flags & FIELD_DECORATION || g_str_has_prefix(field->help, "Has no effect");
}

static void list_fields(GHashTable *paths, const RecordType *type, const char *parent) {
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    g_autofree char *path = g_strconcat(parent, ".", field->name, NULL);
    if (field->record)
      list_fields(paths, field->record, path);
    else if (field_is_stored(field) && !is_decoration(field))
      g_hash_table_add(paths, g_steal_pointer(&path));
  }
}

/* Also requires that the world which they rebuild is the level's own. */
static GBytes *file_numbers(const Level *level) {
  const ModeRuntime *serializer = mode_runtime_find(level->mode->name);
  World *built = game_of(level->mode)->build(level, &PLAY_OPTIONS_DEFAULT, NULL);
  g_assert_nonnull(built);
  Archive written = {0};
  serializer->write(&written, built);
  Archive reading = archive_for_reading(written.written.items, written.written.count);
  World *rebuilt = serializer->read(&reading);
  g_assert_cmpstr(reading.fault, ==, NULL);
  g_assert_true(reading.unread == reading.end);
  assert_same_def(level->mode, built, rebuilt);
  g_assert_cmphex(world_hash(rebuilt), ==, world_hash(built));
  world_free(built);
  world_free(rebuilt);
  return g_bytes_new_with_free_func(written.written.items, written.written.count, free,
                                    written.written.items);
}

/* Frees nothing, so that the record's old bytes undo it. Returns what it allocated, if anything. */
static void *change_field(const Field *field, void *record) {
  void *value = field_at(field, record);
  double *number = value;
  int *integer = value;
  Vec2 *pair = value;
  Polygon *polygon = value;
  switch (field->type) {
  case FIELD_NUMBER:
    *number = field_clamp(field, isnan(*number) ? 0 : *number + (*number < field->max ? 1 : -1));
    break;
  case FIELD_FLAG:
    *integer = !*integer;
    break;
  case FIELD_CHOICE:
    *integer = field->choices[*integer + 1].name ? *integer + 1 : 0;
    break;
  case FIELD_LINK:
    *integer = NO_ENTITY;
    break;
  case FIELD_POSITION:
  case FIELD_BOX:
    pair->x -= 0.25;
    break;
  case FIELD_RANGE:
    pair->x = pair->y = pair->y > field->min ? field->min : field->max;
    break;
  case FIELD_TEXT:
    return *(char **)value = strdup("changed");
  case FIELD_NAMES:
    *(GStrv *)value = NULL;
    break;
  case FIELD_POINTS:
    *polygon = polygon_copy(*polygon);
    polygon->points[0].x -= 0.25;
    return polygon->points;
  case FIELD_GROUP:
  case FIELD_LIST:
  case FIELD_PROPERTIES:
    g_assert_not_reached();
  }
  return NULL;
}

static void sweep_record(Sweep *sweep, const RecordType *type, void *record, const char *parent) {
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    g_autofree char *path = g_strconcat(parent, ".", field->name, NULL);
    if (!field_applies(field, record))
      continue;
    if (field->type == FIELD_GROUP) {
      sweep_record(sweep, field->record, field_at(field, record), path);
    } else if (field->type == FIELD_LIST) {
      for (int i = 0; i < FIELD_VALUE(RecordList, field, record).count; i++)
        sweep_record(sweep, field->record, field_list_item(field, record, i), path);
    } else if (g_hash_table_contains(sweep->unreached, path)) {
      g_test_message("changing %s", path);
      g_autofree void *before = g_memdup2(record, type->size);
      void *allocated = change_field(field, record);
      g_autoptr(GBytes) changed = file_numbers(sweep->level);
      if (!g_bytes_equal(changed, sweep->unchanged))
        g_hash_table_remove(sweep->unreached, path);
      memcpy(record, before, type->size);
      free(allocated);
    }
  }
}

/* Nothing else may hold the level's entities. */
static void sweep_level(Level *level, GHashTable *unreached) {
  g_autoptr(GBytes) unchanged = file_numbers(level);
  Sweep sweep = {.level = level, .unchanged = unchanged, .unreached = unreached};
  for (int slot = 0; slot < level_slot_count(level); slot++) {
    Entity *entity = level->slots->pdata[slot];
    sweep_record(&sweep, &entity->kind->type, entity, entity->kind->name);
  }
}

static void test_fields_reach_file(gconstpointer data) {
  const Mode *mode = data;
  g_autoptr(GHashTable) unreached = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  list_fields(unreached, &mode->settings->type, mode->settings->name);
  for (const Kind *const *kind = mode->kinds; *kind; kind++)
    if (!(*kind)->is_inert)
      list_fields(unreached, &(*kind)->type, (*kind)->name);
  g_assert_cmpuint(g_hash_table_size(unreached), >, 0);

  g_autoptr(Level) level =
      mode == mode_find("patrol")
          ? test_level("'rules': {'controls': 'tank'}, " TRIGGERS ",", patrol_entities)
          : level_new(mode);
  level_complete(level);
  sweep_level(level, unreached);
  if (game_of(mode)->bake) {
    game_of(mode)->bake(level, 1);
    sweep_level(level, unreached);
  }

  g_autofree char **paths = (char **)g_hash_table_get_keys_as_array(unreached, NULL);
  g_autofree char *fields_that_never_reach_the_file = g_strjoinv(", ", paths);
  g_assert_cmpstr(fields_that_never_reach_the_file, ==, "");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (int i = 0; mode_at(i); i++) {
    g_autofree char *path = g_strconcat("/serializer/fields-reach-file/", mode_at(i)->name, NULL);
    g_test_add_data_func(path, mode_at(i), test_fields_reach_file);
  }
  return g_test_run();
}
