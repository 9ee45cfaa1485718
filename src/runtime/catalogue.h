/* What a runtime file says about its level, apart from what the simulation needs. */
#pragma once

#include "runtime/archive.h"
#include "runtime/public.h"

/* An offset into a catalogue's texts. */
typedef int32_t TextRef;

typedef struct {
  TextRef name;
  ProwlValueType type;
  double number; /* or a TextRef */
} CatalogueValue;

typedef struct {
  int32_t id;
  TextRef kind, name, type, key;
  ProwlShape shape;
  uint32_t colour;
  bool is_solid;
  Vec2 position;
  double heading, radius, thickness, height;
  Polygon points;
  /* Its properties, and then its members. */
  int32_t first_value, property_count, member_count;
} CatalogueEntity;

/* Owns its arrays and polygons, all from malloc(). */
typedef struct {
  TextRef mode, briefing, level_hash;
  double seed;
  Box bounds;
  ARRAY(char) texts; /* each ends with a zero */
  ARRAY(CatalogueValue) values;
  ARRAY(CatalogueEntity) entities; /* the level, and then the rest in order of id */
} Catalogue;

void catalogue_serialize(Archive *archive, Catalogue *catalogue);
void catalogue_clear(Catalogue *catalogue);

static inline const char *catalogue_text(const Catalogue *catalogue, TextRef text) {
  return catalogue->texts.items + text;
}
static inline bool catalogue_value_is_text(const CatalogueValue *value) {
  return value->type == PROWL_VALUE_TEXT || value->type == PROWL_VALUE_JSON;
}
