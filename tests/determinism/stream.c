#include "stream.h"

typedef struct {
  FILE *file;
  bool is_reading;
} Stream;

/* Writes the items and returns them, or reads as many into new memory. */
static void *serialize(Stream stream, void *items, int count, size_t size) {
  if (stream.is_reading)
    items = mem_alloc(count, size);
  if (count > 0 && (stream.is_reading ? fread(items, size, count, stream.file)
                                      : fwrite(items, size, count, stream.file)) != (size_t)count)
    exit(EXIT_FAILURE);
  return items;
}

#define serialize_array(stream, array)                                                             \
  ((array).items = serialize((stream), (array).items, (array).count, sizeof *(array).items),       \
   (array).capacity = (array).count)

static void serialize_polygon(Stream stream, Polygon *polygon) {
  polygon->points = serialize(stream, polygon->points, polygon->count, sizeof(Vec2));
}

static void serialize_parts(Stream stream, Script *script) {
  PatrolDef *def = &script->def;
  script->inputs = serialize(stream, script->inputs, script->input_count, sizeof(Input));
  serialize_array(stream, def->walls);
  serialize_array(stream, def->obstacles);
  serialize_array(stream, def->doors);
  serialize_array(stream, def->zones);
  serialize_array(stream, def->triggers);
  serialize_array(stream, def->tagged);
  serialize_array(stream, def->lights);
  serialize_array(stream, def->cameras);
  serialize_array(stream, def->switches);
  serialize_array(stream, def->guards);
  serialize_array(stream, def->legs);
  serialize_array(stream, def->treasures);
  serialize_array(stream, def->keys);
  serialize_array(stream, def->fields);
  for (int i = 0; i < def->walls.count; i++)
    serialize_polygon(stream, &def->walls.items[i].line);
  for (int i = 0; i < def->obstacles.count; i++)
    serialize_polygon(stream, &def->obstacles.items[i].outline);
  for (int i = 0; i < def->zones.count; i++)
    serialize_polygon(stream, &def->zones.items[i].outline);
  for (int i = 0; i < def->fields.count; i++)
    serialize_polygon(stream, &def->fields.items[i].outline);
}

void script_write(Script *script, FILE *file) {
  Stream stream = {file, false};
  serialize(stream, script, 1, sizeof *script);
  serialize_parts(stream, script);
}

Script script_read(FILE *file) {
  Script script;
  if (fread(&script, sizeof script, 1, file) != 1)
    exit(EXIT_FAILURE);
  serialize_parts((Stream){file, true}, &script);
  /* No rule reads a trigger's text. */
  for (int i = 0; i < script.def.triggers.count; i++)
    script.def.triggers.items[i].text = NULL;
  return script;
}
