#include "runtime/catalogue.h"

#define LARGEST_SEED 9007199254740991.0

enum { HASH_DIGITS = 64 };

static void serialize_value(Archive *archive, CatalogueValue *value) {
  serialize_count(archive, value->name);
  serialize(archive, value->type, PROWL_VALUE_FLAG, PROWL_VALUE_JSON);
  serialize(archive, value->number, -INFINITY, INFINITY);
}

static void serialize_entity(Archive *archive, CatalogueEntity *entity) {
  serialize_link(archive, entity->id);
  serialize_count(archive, entity->kind);
  serialize_count(archive, entity->name);
  serialize_count(archive, entity->type);
  serialize_count(archive, entity->key);
  serialize(archive, entity->shape, PROWL_SHAPE_NONE, PROWL_SHAPE_POLYGON);
  serialize(archive, entity->colour, 0, 0xffffff);
  serialize_flag(archive, entity->is_solid);
  serialize_point(archive, &entity->position);
  serialize(archive, entity->heading, -MAX_DEGREES, MAX_DEGREES);
  serialize(archive, entity->radius, 0, MAX_METRES);
  serialize(archive, entity->thickness, 0, MAX_METRES);
  serialize(archive, entity->height, 0, MAX_METRES);
  serialize_polygon(archive, &entity->points, 0);
  serialize_count(archive, entity->first_value);
  serialize_count(archive, entity->property_count);
  serialize_count(archive, entity->member_count);
}

static bool is_text(const Catalogue *catalogue, double text) {
  return text >= 0 && text < catalogue->texts.count;
}

/* It goes into replays as it is. */
static bool is_hash(const char *text) {
  int length = 0;
  while ((text[length] >= '0' && text[length] <= '9') ||
         (text[length] >= 'a' && text[length] <= 'f'))
    length++;
  return length == HASH_DIGITS && !text[length];
}

static bool has_sound_references(const Catalogue *catalogue) {
  bool is_sound = is_text(catalogue, catalogue->mode) && is_text(catalogue, catalogue->briefing) &&
                  is_text(catalogue, catalogue->level_hash) && catalogue->entities.count > 0;
  for (int i = 0; is_sound && i < catalogue->values.count; i++) {
    const CatalogueValue *value = &catalogue->values.items[i];
    is_sound = is_text(catalogue, value->name) &&
               (!catalogue_value_is_text(value) || is_text(catalogue, value->number));
  }
  for (int i = 0; is_sound && i < catalogue->entities.count; i++) {
    const CatalogueEntity *entity = &catalogue->entities.items[i];
    is_sound = is_text(catalogue, entity->kind) && is_text(catalogue, entity->name) &&
               is_text(catalogue, entity->type) && is_text(catalogue, entity->key) &&
               (int64_t)entity->first_value + entity->property_count + entity->member_count <=
                   catalogue->values.count;
  }
  return is_sound && is_hash(catalogue_text(catalogue, catalogue->level_hash));
}

void catalogue_serialize(Archive *archive, Catalogue *catalogue) {
  serialize_count(archive, catalogue->mode);
  serialize_count(archive, catalogue->briefing);
  serialize_count(archive, catalogue->level_hash);
  serialize(archive, catalogue->seed, -LARGEST_SEED, LARGEST_SEED);
  serialize_point(archive, &catalogue->bounds.min);
  serialize_point(archive, &catalogue->bounds.max);
  serialize_bytes(archive, &catalogue->texts.items, &catalogue->texts.count);
  serialize_array(archive, catalogue->values, serialize_value);
  serialize_array(archive, catalogue->entities, serialize_entity);
  archive_require(archive, has_sound_references(catalogue), "the list of entities");
}

void catalogue_clear(Catalogue *catalogue) {
  for (int i = 0; i < catalogue->entities.count; i++)
    free(catalogue->entities.items[i].points.points);
  array_free(&catalogue->texts);
  array_free(&catalogue->values);
  array_free(&catalogue->entities);
}
