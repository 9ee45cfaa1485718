/* The second step of an import: a level from a map and the choice of kinds. */
#include "formats/import/cells.h"
#include "formats/import/doors.h"
#include "formats/import/links.h"
#include "formats/import/report.h"
#include "formats/tiled/deserialize.h"
#include "io/error.h"
#include "io/level-file.h"
#include "model/resolve.h"

static void describe(const ImportProfile *profile, Entity *entity, const MapObject *object) {
  const RecordType *type = &entity->kind->type;
  const MapName *class = object->label.class;
  /* Each of a hundred blocks would be labelled "collision". */
  gboolean is_wall = profile_is_terrain(profile, entity->kind);
  const MapName *name = object->label.name || is_wall ? object->label.name : class;
  if (name && record_type_find(type, "name"))
    entity->name = g_strdup(name->text);
  if (record_type_find(type, "heading"))
    entity->heading = tidy(angle_wrap(object->heading));
  if (!record_type_find(type, "properties"))
    return;
  entity->properties = members_copy(object->properties);
  if (class && class != name && !g_str_equal(class->key, entity->kind->name) &&
      !members_find(entity->properties, "class"))
    members_set(&entity->properties, "class", MEMBER_TEXT, class->text);
}

static Entity *convert_object(Conversion *conversion, const MapObject *object) {
  ImportContext *context = &conversion->context;
  const ImportProfile *profile = conversion->map->profile;
  KindMatch match = classify_object(&conversion->classifier, object);
  if (!match.kind)
    return NULL;
  const MapShapes *solids = &object->solids;
  gboolean is_its_solids = solids->count && profile_is_terrain(profile, match.kind);
  Entity *entity =
      entity_from_shape(conversion, match.kind, is_its_solids ? solids->items[0] : object->shape);
  entity->id = object->id;
  if (object->has_feet && entity->kind->shape == SHAPE_POINT && !entity->points.count)
    entity->position = object->feet;
  if (conversion->map->exported_mode && object->label.class &&
      g_str_equal(object->label.class->key, entity->kind->name))
    entity = tiled_deserialize_entity(context, conversion->map, object,
                                      level_settings(conversion->level)->entity.types, entity);
  else
    describe(profile, entity, object);
  if (object->route.points.count && profile->needs_route(entity))
    conversion_set_route(conversion, entity, object->route);
  record_clamp(&entity->kind->type, entity);
  level_append(conversion->level, entity);
  conversion_note_doorway(conversion, entity, object->shape);

  if (is_its_solids || (match.reason == BY_NOTHING && match.kind->is_inert))
    for (int i = is_its_solids; i < solids->count; i++, conversion->added_solids++)
      conversion_add(conversion, profile->obstacle, solids->items[i]);
  return entity;
}

static void convert_settings(Conversion *conversion) {
  const MapLevel *map = conversion->map;
  Settings *settings = conversion->level->slots->pdata[SETTINGS_SLOT];
  if (map->exported_mode) {
    tiled_deserialize_settings(&conversion->context, map, &settings->entity);
    return;
  }
  settings->entity.name = *map->name ? g_strdup(map->name) : NULL;
  settings->entity.properties = members_copy(map->properties);
  settings->bounds = map->bounds;
  record_clamp(&settings->entity.kind->type, settings);
}

static void check_size(Conversion *conversion) {
  g_autofree char *excess = level_passed_limit(conversion->level);
  if (excess) {
    import_context_refuse(&conversion->context, PROWL_FILE_ERROR, PROWL_FILE_ERROR_LIMIT, "%s",
                          excess);
    return;
  }
  g_autofree char *text = level_to_text(conversion->level);
  if (strlen(text) > (size_t)LIMIT_FILE_MIB << 20)
    import_context_refuse(&conversion->context, PROWL_FILE_ERROR, PROWL_FILE_ERROR_LIMIT,
                          _("the level would be larger than the limit of %d MiB"), LIMIT_FILE_MIB);
}

Level *import_convert(const MapFile *file, int level, GHashTable *choices, const ImportJob *job,
                      GPtrArray *report, GError **error) {
  g_return_val_if_fail(level >= 0 && level < import_level_count(file), NULL);
  const MapLevel *map = file->levels->pdata[level];
  g_autoptr(Level) result = level_new(import_level_mode(file, level));
  g_autoptr(GPtrArray) made = g_ptr_array_new();
  g_autoptr(GHashTable) taken_ids = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  Conversion conversion = {.context = import_context_begin(job),
                           .map = map,
                           .classifier = classifier_make(map, choices),
                           .level = result,
                           .made = made,
                           .taken_ids = taken_ids,
                           .notes = notes};
  ImportContext *context = &conversion.context;

  context->error = map->error ? g_error_copy(map->error) : NULL;
  convert_settings(&conversion);
  for (int i = 0; i < map->objects.count; i++) {
    const MapObject *object = &map->objects.items[i];
    g_hash_table_add(taken_ids, GINT_TO_POINTER(object->id));
    /* A link to a deleted object must not come to mean a new entity. */
    for (int j = 0; j < object->links.count; j++)
      g_hash_table_add(taken_ids, GINT_TO_POINTER(object->links.items[j].id));
  }
  for (int i = 0; i < map->objects.count && import_context_ok(context); i++) {
    g_ptr_array_add(made, convert_object(&conversion, &map->objects.items[i]));
    import_context_prefix_error(context, _("object %d"), map->objects.items[i].id);
    import_context_progress(context, 0, 400, (double)i / map->objects.count);
  }
  if (import_context_ok(context))
    convert_cells(&conversion);
  if (import_context_ok(context))
    convert_doors(&conversion);
  array_free(&conversion.doorways);
  if (import_context_ok(context))
    convert_links(&conversion);
  if (import_context_ok(context))
    level_resolve(result, (Library){0});
  if (import_context_ok(context))
    check_size(&conversion);
  if (report && import_context_ok(context))
    report_write(&conversion, report);
  return import_context_end(context, file->source, error) ? g_steal_pointer(&result) : NULL;
}
