/* The tiled export: a JSON map with an object layer for each kind. See conventions.h. */
#include "formats/job.h"
#include "formats/tiled/conventions.h"
#include "formats/tiled/serialize.h"
#include "io/json-text.h"

/* A power of two, so that scaling by it is exact. */
enum { PIXELS_PER_METRE = 32 };

typedef struct {
  ExportJob *job;
  GString *out;
  Vec2 corner;
  GPtrArray *entities; /* in order of id */
  gint32 *object_ids;  /* of each of them */
  guint written, with_hidden_data;
} Writer;

/* Tiled's ids are unique, above 0, and leave room for a next one. Returns that next one. */
static gint32 number_objects(Writer *writer) {
  const Entity *const *entities = (const Entity *const *)writer->entities->pdata;
  guint count = writer->entities->len;
  g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < count; i++)
    g_hash_table_add(taken, GINT_TO_POINTER(entities[i]->id));
  gint32 spare = 0;
  gint32 highest = 0;
  for (guint i = 0; i < count; i++) {
    gint32 id = entities[i]->id;
    if (id == 0 || id == LIMIT_ID || (i > 0 && entities[i - 1]->id == id) ||
        (i + 1 < count && entities[i + 1]->id == id))
      do
        id = ++spare;
      while (g_hash_table_contains(taken, GINT_TO_POINTER(id)));
    writer->object_ids[i] = id;
    highest = MAX(highest, id);
  }
  return highest + 1;
}

static Vec2 pixels_between(Vec2 from, Vec2 to) {
  return tidy_point(vec2((to.x - from.x) * PIXELS_PER_METRE, (from.y - to.y) * PIXELS_PER_METRE));
}

static gboolean has_six_digits(double value) {
  return tiled_number_fits(value, "%.6g");
}

/* FALSE if the point might not come back from TMX as it is. */
static gboolean write_point(GString *out, Vec2 from, Vec2 point) {
  Vec2 pixels = pixels_between(from, point);
  json_text_number(g_string_append(out, "\"x\": "), pixels.x);
  json_text_number(g_string_append(out, ", \"y\": "), pixels.y);
  return has_six_digits(pixels.x) && has_six_digits(pixels.y) &&
         vec2_equal(point, tidy_point(point));
}

static gboolean write_geometry(Writer *writer, const Entity *entity) {
  GString *out = writer->out;
  Vec2 origin = entity->kind->shape == SHAPE_NONE ? writer->corner : tiled_entity_origin(entity);
  gboolean is_exact = write_point(out, writer->corner, origin);
  g_string_append(out, ", \"width\": 0, \"height\": 0, \"rotation\": 0, \"visible\": true, ");
  if (entity->kind->shape == SHAPE_NONE || !entity->points.count) {
    g_string_append(out, "\"point\": true");
    return is_exact;
  }
  g_string_append(out, entity->kind->shape == SHAPE_LINE ? "\"polyline\": [" : "\"polygon\": [");
  for (int i = 0; i < entity->points.count; i++) {
    is_exact &=
        write_point(g_string_append(out, i ? ", {" : "{"), origin, entity->points.points[i]);
    g_string_append_c(out, '}');
  }
  g_string_append_c(out, ']');
  return is_exact;
}

static void write_object(Writer *writer, const Entity *entity, gint32 id) {
  GString *out = writer->out;
  gboolean is_named =
      entity->kind->shape != SHAPE_NONE && entity->name && tiled_text_is_safe(entity->name);
  g_string_append_printf(out, "      {\"id\": %d, \"type\": \"%s\", \"name\": ", id,
                         entity->kind->name);
  json_text_string(out, is_named ? entity->name : "");
  g_string_append(out, ", ");
  SerializeOptions options = {.with_id = id != entity->id,
                              .with_geometry = !write_geometry(writer, entity),
                              .with_types =
                                  level_settings(writer->job->level)->entity.types != NULL};
  g_autoptr(GString) properties = g_string_new(NULL);
  writer->with_hidden_data += tiled_serialize_entity(properties, entity, options);
  if (properties->len)
    g_string_append_printf(out, ", \"properties\": [%s]", properties->str);
  g_string_append_c(out, '}');
}

static void write_layer(Writer *writer, const Kind *kind, int id) {
  ExportJob *job = writer->job;
  g_string_append_printf(writer->out,
                         "%s\n    {\"id\": %d, \"type\": \"objectgroup\", \"name\": \"%s\", "
                         "\"draworder\": \"index\", \"opacity\": 1, \"visible\": true, \"x\": 0, "
                         "\"y\": 0, \"objects\": [",
                         id > 1 ? "," : "", id, kind->name);
  guint before = writer->written;
  for (guint i = 0; i < writer->entities->len && !g_cancellable_is_cancelled(job->cancellable);
       i++) {
    const Entity *entity = writer->entities->pdata[i];
    if (entity->kind != kind)
      continue;
    g_string_append(writer->out, writer->written++ > before ? ",\n" : "\n");
    write_object(writer, entity, writer->object_ids[i]);
    export_job_advance(job, writer->written, writer->entities->len, NULL);
  }
  g_string_append(writer->out, writer->written > before ? "\n    ]}" : "]}");
}

static void write_map_properties(Writer *writer) {
  const Level *level = writer->job->level;
  g_autoptr(GString) properties = g_string_new(NULL);
  g_autofree char *mode = g_strdup_printf("\"%s\"", level->mode->name);
  g_autofree char *west = g_strdup_printf("%d", (int)writer->corner.x);
  g_autofree char *north = g_strdup_printf("%d", (int)writer->corner.y);
  tiled_append_property(properties, MODE_PROPERTY, "string", mode);
  tiled_append_property(properties, WEST_PROPERTY, "int", west);
  tiled_append_property(properties, NORTH_PROPERTY, "int", north);
  if (level_settings(level)->entity.types)
    tiled_serialize_types(properties, level_settings(level)->entity.types);
  g_autoptr(Entity) settings = entity_copy(&level_settings(level)->entity);
  if (!isnan(writer->job->seed))
    ((Settings *)settings)->seed = writer->job->seed;
  writer->with_hidden_data += tiled_serialize_entity(properties, settings, (SerializeOptions){0});
  g_string_append_printf(writer->out, "  \"properties\": [%s],\n", properties->str);
}

GBytes *export_tiled(ExportJob *job, GError **error) {
  const Mode *mode = job->level->mode;
  Box bounds = box_intersection(level_bounds(job->level), box_around(vec2(0, 0), LIMIT_COORDINATE));
  g_autoptr(GString) out = g_string_new(NULL);
  g_autoptr(GPtrArray) entities = level_list_by_id(job->level);
  g_autofree gint32 *object_ids = g_new(gint32, entities->len);
  Writer writer = {.job = job,
                   .out = out,
                   .corner = {floor(bounds.min.x), ceil(bounds.max.y)},
                   .entities = entities,
                   .object_ids = object_ids};

  g_string_append_printf(
      out,
      "{\n  \"type\": \"map\",\n  \"version\": \"1.8\",\n  \"orientation\": \"orthogonal\",\n"
      "  \"renderorder\": \"right-down\",\n  \"infinite\": false,\n  \"width\": %d,\n"
      "  \"height\": %d,\n  \"tilewidth\": %d,\n  \"tileheight\": %d,\n  \"tilesets\": [],\n"
      "  \"nextobjectid\": %d,\n",
      (int)(ceil(bounds.max.x) - writer.corner.x), (int)(writer.corner.y - floor(bounds.min.y)),
      PIXELS_PER_METRE, PIXELS_PER_METRE, number_objects(&writer));
  write_map_properties(&writer);
  g_string_append(out, "  \"layers\": [");
  int layers = 0;
  for (const Kind *const *kind = mode->kinds; *kind; kind++)
    if (!(*kind)->since || level_next(job->level, *kind, SETTINGS_SLOT) != NO_SLOT)
      write_layer(&writer, *kind, ++layers);
  g_string_append_printf(out, "\n  ],\n  \"nextlayerid\": %d\n}\n", layers + 1);

  if (g_cancellable_set_error_if_cancelled(job->cancellable, error))
    return NULL;
  if (writer.with_hidden_data)
    export_job_note(job,
                    _("Tiled has no type for some of the data. It is kept as JSON, in the "
                      "property “%s”"),
                    REST_PROPERTY);
  return g_string_free_to_bytes(g_steal_pointer(&out));
}
