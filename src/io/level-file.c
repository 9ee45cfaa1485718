#include "io/level-file.h"

#include "io/disk.h"
#include "io/error.h"
#include "io/json-scan.h"
#include "io/json-source.h"
#include "io/json-text.h"
#include "io/portal.h"
#include "io/record-reader.h"
#include "io/record-writer.h"
#include "levels-resources.h"
#include "model/unknown.h"

#define FORMAT "prowl-level"
#define ENTITIES "entities"

static void fail_unknown(GError **error, const char *member, const char *found,
                         const GString *known) {
  g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
              _("“%s” must be one of %s, not \"%s\""), member, known->str, found);
}

static const Mode *read_mode(JsonObject *object, GError **error) {
  const char *name = NULL;
  if (!member_read_name(json_object_get_member(object, "mode"), "mode", &name, error))
    return NULL;
  const Mode *mode = mode_find(name);
  if (!mode) {
    g_autoptr(GString) known = g_string_new(NULL);
    for (int i = 0; mode_at(i); i++)
      json_text_list_name(known, mode_at(i)->name);
    fail_unknown(error, "mode", name, known);
  }
  return mode;
}

static const Kind *read_kind(const Mode *mode, JsonObject *object, GError **error) {
  const char *name = NULL;
  if (!member_read_name(json_object_get_member(object, "kind"), "kind", &name, error))
    return NULL;
  const Kind *kind = mode_find_kind(mode, name);
  if (!kind) {
    g_autoptr(GString) known = g_string_new(NULL);
    for (int i = 0; mode->kinds[i]; i++)
      json_text_list_name(known, mode->kinds[i]->name);
    fail_unknown(error, "kind", name, known);
  }
  return kind;
}

static gboolean read_entity(Level *level, int version, JsonNode *node, GError **error) {
  static const char *const handled[] = {"id", "kind", NULL};
  JsonObject *object = JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
  gint32 id = 0;
  if (!object)
    g_set_error_literal(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                        _("expected an object in { }"));
  if (!object || !member_read_id(json_object_get_member(object, "id"), &id, error)) {
    g_prefix_error(error, _("entity number %u in the list: "), level->slots->len);
    return FALSE;
  }

  const Kind *kind = read_kind(level->mode, object, error);
  if (!kind) {
    g_prefix_error(error, _("entity %d: "), id);
    return FALSE;
  }
  Entity *entity = entity_new(kind);
  entity->id = id;
  level_append(level, entity);
  if (!record_read_entity(entity, version, object, handled, error)) {
    g_prefix_error(error, _("entity %d (%s): "), id, kind->name);
    return FALSE;
  }
  return TRUE;
}

static gboolean read_entities(Level *level, int version, JsonArray *list, GError **error) {
  for (guint i = 0; i < json_array_get_length(list); i++)
    if (!read_entity(level, version, json_array_get_element(list, i), error))
      return FALSE;
  return TRUE;
}

/* Who follows a load, and may stop it. Both may be NULL. */
typedef struct {
  GCancellable *cancellable;
  int *progress;
} LoadProgress;

static gboolean read_batches(Level *level, int version, JsonSource *json, LoadProgress load,
                             GError **error) {
  guint count = json_source_batch_count(json);
  /* Too many entities are refused as soon as that is known. */
  for (guint i = 0; i < count && level_slot_count(level) <= LIMIT_ENTITIES + 1; i++) {
    if (load.progress)
      g_atomic_int_set(load.progress, (int)(i * LEVEL_PROGRESS_FULL / count));
    if (g_cancellable_set_error_if_cancelled(load.cancellable, error))
      return FALSE;
    JsonArray *batch = json_source_batch(json, i, error);
    if (!batch || !read_entities(level, version, batch, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean check_totals(const Level *level, GError **error) {
  g_autofree char *excess = level_passed_limit(level);
  if (excess)
    g_set_error_literal(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_LIMIT, excess);
  return !excess;
}

static Level *read_level(JsonSource *json, int version, LoadProgress load, GError **error) {
  static const char *const handled[] = {"mode", ENTITIES, NULL};
  JsonObject *object = json_source_top(json);
  const Mode *mode = read_mode(object, error);
  if (!mode)
    return NULL;
  g_autoptr(Level) level = level_new(mode);
  if (!record_read_entity(level->slots->pdata[SETTINGS_SLOT], version, object, handled, error))
    return NULL;

  JsonNode *list = json_object_get_member(object, ENTITIES);
  gboolean has_list = list && !JSON_NODE_HOLDS_NULL(list);
  if (has_list && !JSON_NODE_HOLDS_ARRAY(list)) {
    g_set_error_literal(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                        _("“entities” must be a list in [ ]"));
    return NULL;
  }
  if (!read_batches(level, version, json, load, error) ||
      (has_list && !read_entities(level, version, json_node_get_array(list), error)) ||
      !check_totals(level, error))
    return NULL;
  if (load.progress)
    g_atomic_int_set(load.progress, LEVEL_PROGRESS_FULL);
  return g_steal_pointer(&level);
}

static Level *parse(const char *text, gsize length, const char *source, LoadProgress load,
                    GError **error) {
  g_autoptr(JsonSource) json = json_source_new(text, length, ENTITIES, error);
  int version =
      json ? json_source_take_header(json_source_top(json), FORMAT, LEVEL_VERSION, source, error)
           : 0;
  if (json && !version)
    return NULL;
  Level *level = json ? read_level(json, version, load, error) : NULL;
  if (!level)
    g_prefix_error(error, "%s: ", source);
  return level;
}

Level *level_parse(const char *text, gssize length, const char *source, GError **error) {
  return parse(text, length < 0 ? strlen(text) : (gsize)length, source, (LoadProgress){0}, error);
}

static void write_entity(GString *out, const Entity *entity, int version, const char *separator,
                         gboolean with_decoration) {
  const RecordType *type = &entity->kind->type;
  /* A file of this version that had them would be refused. */
  g_autoptr(Entity) renamed =
      version > 1 && record_has_misfit(type, entity) ? entity_copy(entity) : NULL;
  if (renamed)
    record_rename_misfits(type, renamed);
  if (with_decoration)
    record_write_members(out, type, renamed ? renamed : entity, separator, NULL);
  else
    record_write_gameplay(out, type, renamed ? renamed : entity, separator);
}

int level_format_version(const Level *level) {
  int version = 1;
  for (int slot = 0; slot < level_slot_count(level) && version < LEVEL_VERSION; slot++) {
    const Entity *entity = level_get(level, slot);
    if (entity)
      version = MAX(version,
                    MAX(entity->kind->since, record_format_version(&entity->kind->type, entity)));
  }
  return version;
}

static char *to_text(const Level *level, gboolean with_decoration) {
  GString *out = g_string_new(NULL);
  int version = level_format_version(level);
  g_string_printf(out, "{\n  \"format\": \"%s\",\n  \"version\": %d,\n  \"mode\": \"%s\"", FORMAT,
                  with_decoration ? version : 1, level->mode->name);
  write_entity(out, level_get(level, SETTINGS_SLOT), version, ",\n  ", with_decoration);

  g_string_append(out, ",\n  \"entities\": [");
  g_autoptr(GPtrArray) entities = level_list_by_id(level);
  int written = 0;
  for (guint i = 0; i < entities->len; i++) {
    const Entity *entity = entities->pdata[i];
    if (entity->kind->is_inert && !with_decoration)
      continue;
    g_string_append(out, written++ ? ",\n    {\"id\": " : "\n    {\"id\": ");
    json_text_number(out, entity->id);
    json_text_string(g_string_append(out, ", \"kind\": "), entity->kind->name);
    write_entity(out, entity, version, ", ", with_decoration);
    g_string_append_c(out, '}');
  }
  g_string_append(out, written ? "\n  ]\n}\n" : "]\n}\n");
  return g_string_free(out, FALSE);
}

char *level_to_text(const Level *level) {
  return to_text(level, TRUE);
}

char *level_checksum(const Level *level) {
  g_autofree char *text = to_text(level, FALSE);
  return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}

static Level *parse_bytes(GBytes *bytes, const char *source, LoadProgress load, GError **error) {
  return parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), source, load, error);
}

Level *level_load_with_progress(GFile *file, GCancellable *cancellable, int *progress,
                                GError **error) {
  g_autoptr(GBytes) bytes = disk_read_cancellable(file, cancellable, error);
  g_autofree char *name = portal_name_file(file);
  return bytes
             ? parse_bytes(bytes, name,
                           (LoadProgress){.cancellable = cancellable, .progress = progress}, error)
             : NULL;
}

Level *level_load(GFile *file, GError **error) {
  return level_load_with_progress(file, NULL, NULL, error);
}

static gboolean check_text(char *text, gsize length, GError **error) {
  g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(gsize));
  return disk_check_size(length, error) && json_scan(text, length, ENTITIES, cuts, error);
}

gboolean level_save(const Level *level, GFile *file, GError **error) {
  g_autofree char *text = check_totals(level, error) ? level_to_text(level) : NULL;
  gsize length = text ? strlen(text) : 0;
  if (text && check_text(text, length, error))
    return disk_write(file, text, length, error);
  g_autofree char *name = portal_name_file(file);
  /* Translators: a file's name. The limit that the level has passed follows. */
  g_prefix_error(error, _("%s: not saved, since it couldn’t be opened again: "), name);
  return FALSE;
}

Level *level_load_template(const char *name, GError **error) {
  g_autofree char *path = g_strconcat("/app/prowl/Prowl/levels/", name, LEVEL_SUFFIX, NULL);
  g_autoptr(GBytes) bytes =
      g_resource_lookup_data(levels_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  if (bytes)
    return parse_bytes(bytes, name, (LoadProgress){0}, error);

  g_autoptr(GString) known = g_string_new(NULL);
  for (int i = 0; mode_at(i); i++)
    for (const Template *template = mode_at(i)->templates; template->name; template ++)
      json_text_list_name(known, template->name);
  fail_unknown(error, "--template", name, known);
  return NULL;
}
