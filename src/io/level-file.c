#include "io/level-file.h"

#include "io/disk.h"
#include "io/error.h"
#include "io/instance-text.h"
#include "io/json-scan.h"
#include "io/json-source.h"
#include "io/json-text.h"
#include "io/portal.h"
#include "io/record-reader.h"
#include "io/record-writer.h"
#include "io/types-text.h"
#include "levels-resources.h"
#include "model/prefab-copy.h"
#include "model/prototype.h"
#include "model/resolve.h"
#include "model/types.h"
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

static const char *text_member(JsonObject *object, const char *name) {
  JsonNode *node = json_object_get_member(object, name);
  const char *text =
      node && json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node) : "";
  return *text ? text : NULL;
}

/* For an entity that leaves its kind to its type. If that isn't found, a mark shows where it is. */
static Entity *entity_of_named_type(const Level *level, const char *name) {
  const Entity *type = level_find_type(level, name);
  if (type && mode_find_kind(level->mode, type->kind->name) == type->kind)
    return entity_new(type->kind);
  const Kind *marker = mode_find_kind(level->mode, "marker");
  Entity *entity = entity_new(marker ? marker : mode_find_kind(level->mode, "note"));
  entity->lacks_kind = TRUE;
  return entity;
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

  const char *type = json_object_has_member(object, "kind") ? NULL : text_member(object, "type");
  const Kind *kind = type ? NULL : read_kind(level->mode, object, error);
  if (!type && !kind) {
    g_prefix_error(error, _("entity %d: "), id);
    return FALSE;
  }
  Entity *entity = type ? entity_of_named_type(level, type) : entity_new(kind);
  entity->id = id;
  level_append(level, entity);
  gboolean is_partial = entity->lacks_kind ||
                        (entity->kind != &prefab_kind &&
                         !isnan(json_number_of(json_object_get_member(object, "prefab_copy"))) &&
                         !isnan(json_number_of(json_object_get_member(object, "prefab_part"))));
  if (!(is_partial ? record_read_partial_entity : record_read_entity)(
          entity, is_partial ? LEVEL_VERSION : version, object, handled, error)) {
    g_prefix_error(error, _("entity %d (%s): "), id, type ? type : kind->name);
    return FALSE;
  }
  if (entity_is_part(entity) != !isnan(entity->prefab_part)) {
    g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                _("entity %d: “prefab_copy” and “prefab_part” must come together"), id);
    return FALSE;
  }
  if (entity_is_instance(entity))
    instance_read_nulls(entity, object);
  return TRUE;
}

static gboolean read_entities(Level *level, int version, JsonArray *list, GError **error) {
  for (guint i = 0; i < json_array_get_length(list); i++)
    if (!read_entity(level, version, json_array_get_element(list, i), error))
      return FALSE;
  return TRUE;
}

static gboolean read_batches(Level *level, int version, JsonSource *json, LoadOptions load,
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

/* In version 1, another tool may have meant something else by the name. */
static gboolean read_own_types(Level *level, int version, JsonObject *object, GError **error) {
  Entity *settings = level->slots->pdata[SETTINGS_SLOT];
  if (!types_read(json_object_get_member(object, TYPES_MEMBER), level->mode, &settings->types,
                  version > 1 ? error : NULL))
    return version == 1;
  if (settings->types || version > 1)
    members_remove(&settings->record.unknown, TYPES_MEMBER);
  return TRUE;
}

static Level *read_level(JsonSource *json, int version, LoadOptions load, GError **error) {
  static const char *const handled[] = {"mode", ENTITIES, NULL};
  JsonObject *object = json_source_top(json);
  const Mode *mode = read_mode(object, error);
  if (!mode)
    return NULL;
  g_autoptr(Level) level = level_new(mode);
  if (!record_read_entity(level->slots->pdata[SETTINGS_SLOT], version, object, handled, error) ||
      !read_own_types(level, version, object, error))
    return NULL;
  library_set(&level->library, load.library);

  JsonNode *list = json_object_get_member(object, ENTITIES);
  gboolean has_list = list && !JSON_NODE_HOLDS_NULL(list);
  if (has_list && !JSON_NODE_HOLDS_ARRAY(list)) {
    g_set_error_literal(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                        _("“entities” must be a list in [ ]"));
    return NULL;
  }
  if (!read_batches(level, version, json, load, error) ||
      (has_list && !read_entities(level, version, json_node_get_array(list), error)))
    return NULL;
  level_resolve(level, load.library);
  if (!check_totals(level, error))
    return NULL;
  if (load.progress)
    g_atomic_int_set(load.progress, LEVEL_PROGRESS_FULL);
  return g_steal_pointer(&level);
}

Level *level_parse_with(const char *text, gsize length, const char *source, LoadOptions load,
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
  return level_parse_with(text, length < 0 ? strlen(text) : (gsize)length, source, (LoadOptions){0},
                          error);
}

static gboolean has_misfit_types(const Entity *entity) {
  return entity->id == NO_ENTITY && members_find(entity->record.unknown, TYPES_MEMBER);
}

/* A file of version 2 that had them would be refused. NULL if there are none. */
static Entity *without_misfits(const Entity *entity) {
  if (!record_has_misfit(&entity->kind->type, entity) && !has_misfit_types(entity))
    return NULL;
  Entity *renamed = entity_copy(entity);
  record_rename_misfits(&entity->kind->type, renamed);
  if (has_misfit_types(entity))
    misfit_rename(&renamed->record.unknown, TYPES_MEMBER);
  return renamed;
}

/* It plays the same wherever its values come from. */
static Entity *without_origin(const Entity *entity) {
  Entity *plain = entity_copy(entity);
  entity_adopt(plain, NULL);
  return plain;
}

static void write_entity(GString *out, const Entity *entity, int version, const char *separator,
                         gboolean with_decoration) {
  const RecordType *type = &entity->kind->type;
  g_autoptr(Entity) renamed = version > 1 ? without_misfits(entity) : NULL;
  entity = renamed ? renamed : entity;
  g_autoptr(Entity) plain =
      !with_decoration && entity_is_instance(entity) ? without_origin(entity) : NULL;
  if (!with_decoration)
    record_write_gameplay(out, type, plain ? plain : entity, separator);
  else if (entity_is_instance(entity))
    instance_write_members(out, entity);
  else
    record_write_members(out, type, entity, separator, NULL);
}

GPtrArray *level_list_saved(const Level *level) {
  GPtrArray *entities = level_list_by_id(level);
  if (!level->dormant)
    return entities;
  g_autoptr(GHashTable) waiting = g_hash_table_new(NULL, NULL);
  LEVEL_FOR_EACH (slot, level, &prefab_kind)
    if (entity_is_unresolved(level_get(level, slot), level))
      g_hash_table_add(waiting, GINT_TO_POINTER(level_get(level, slot)->id));
  for (int slot = 0; slot < level_slot_count(level); slot++) {
    const Entity *part = level_get_dormant(level, slot);
    if (part && g_hash_table_contains(waiting, GINT_TO_POINTER(part->prefab_copy)))
      g_ptr_array_add(entities, (gpointer)part);
  }
  g_ptr_array_sort(entities, entity_compare_ids);
  return entities;
}

int level_format_version(const Level *level) {
  int version = level_settings(level)->entity.types ? 2 : 1;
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
  if (with_decoration && level_settings(level)->entity.types)
    types_write(json_text_begin_member(out, ",\n  ", TYPES_MEMBER),
                level_settings(level)->entity.types);

  g_string_append(out, ",\n  \"entities\": [");
  g_autoptr(GPtrArray) entities =
      with_decoration ? level_list_saved(level) : level_list_by_id(level);
  int written = 0;
  for (guint i = 0; i < entities->len; i++) {
    const Entity *entity = entities->pdata[i];
    if (entity->kind->is_inert && !with_decoration)
      continue;
    g_string_append(out, written++ ? ",\n    {\"id\": " : "\n    {\"id\": ");
    json_text_number(out, entity->id);
    if (!entity->lacks_kind || !entity->type_name)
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

static Level *parse_bytes(GBytes *bytes, const char *source, LoadOptions load, GError **error) {
  return level_parse_with(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), source, load,
                          error);
}

Level *level_load_with(GFile *file, LoadOptions options, GError **error) {
  g_autoptr(GBytes) bytes = disk_read_cancellable(file, options.cancellable, error);
  g_autofree char *name = portal_name_file(file);
  return bytes ? parse_bytes(bytes, name, options, error) : NULL;
}

Level *level_load(GFile *file, GError **error) {
  return level_load_with(file, (LoadOptions){0}, error);
}

static gboolean check_text(char *text, gsize length, GError **error) {
  g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(gsize));
  return disk_check_size(length, error) && json_scan(text, length, ENTITIES, cuts, error);
}

char *level_to_checked_text(const Level *level, GFile *file, GError **error) {
  g_autofree char *text = check_totals(level, error) ? level_to_text(level) : NULL;
  if (text && check_text(text, strlen(text), error))
    return g_steal_pointer(&text);
  g_autofree char *name = portal_name_file(file);
  /* Translators: a file's name. The limit that the level has passed follows. */
  g_prefix_error(error, _("%s: not saved, since it couldn’t be opened again: "), name);
  return NULL;
}

gboolean level_save(const Level *level, GFile *file, GError **error) {
  g_autofree char *text = level_to_checked_text(level, file, error);
  return text && disk_write(file, text, strlen(text), error);
}

Level *level_load_template(const char *name, GError **error) {
  g_autofree char *path = g_strconcat("/app/prowl/Prowl/levels/", name, LEVEL_SUFFIX, NULL);
  g_autoptr(GBytes) bytes =
      g_resource_lookup_data(levels_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  if (bytes)
    return parse_bytes(bytes, name, (LoadOptions){0}, error);

  g_autoptr(GString) known = g_string_new(NULL);
  for (int i = 0; mode_at(i); i++)
    for (const Template *template = mode_at(i)->templates; template->name; template ++)
      json_text_list_name(known, template->name);
  fail_unknown(error, "--template", name, known);
  return NULL;
}
