#include "stream.h"

typedef struct {
  FILE *file;
  bool is_reading;
} Stream;

/* Writes the items and returns them, or reads as many into new memory. */
static void *carry(Stream stream, void *items, int count, size_t size) {
  if (stream.is_reading)
    items = mem_alloc(count, size);
  if (count > 0 && (stream.is_reading ? fread(items, size, count, stream.file)
                                      : fwrite(items, size, count, stream.file)) != (size_t)count)
    exit(EXIT_FAILURE);
  return items;
}

#define carry_array(stream, array)                                                                 \
  ((array).items = carry((stream), (array).items, (array).count, sizeof *(array).items),           \
   (array).capacity = (array).count)

static void carry_polygon(Stream stream, Polygon *polygon) {
  polygon->points = carry(stream, polygon->points, polygon->count, sizeof(Vec2));
}

static void carry_parts(Stream stream, Script *script) {
  PatrolPlan *plan = &script->plan;
  script->inputs = carry(stream, script->inputs, script->input_count, sizeof(Input));
  carry_array(stream, plan->walls);
  carry_array(stream, plan->obstacles);
  carry_array(stream, plan->doors);
  carry_array(stream, plan->zones);
  carry_array(stream, plan->triggers);
  carry_array(stream, plan->guards);
  carry_array(stream, plan->legs);
  carry_array(stream, plan->treasures);
  carry_array(stream, plan->keys);
  carry_array(stream, plan->fields);
  for (int i = 0; i < plan->walls.count; i++)
    carry_polygon(stream, &plan->walls.items[i].line);
  for (int i = 0; i < plan->obstacles.count; i++)
    carry_polygon(stream, &plan->obstacles.items[i]);
  for (int i = 0; i < plan->zones.count; i++)
    carry_polygon(stream, &plan->zones.items[i].outline);
  for (int i = 0; i < plan->fields.count; i++)
    carry_polygon(stream, &plan->fields.items[i].outline);
}

void script_write(Script *script, FILE *file) {
  Stream stream = {file, false};
  carry(stream, script, 1, sizeof *script);
  carry_parts(stream, script);
}

Script script_read(FILE *file) {
  Script script;
  if (fread(&script, sizeof script, 1, file) != 1)
    exit(EXIT_FAILURE);
  carry_parts((Stream){file, true}, &script);
  /* No rule reads a trigger's text. */
  for (int i = 0; i < script.plan.triggers.count; i++)
    script.plan.triggers.items[i].text = NULL;
  return script;
}
