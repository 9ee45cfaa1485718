/* The level that an import is making, and fitting any shape to any kind. */
#pragma once

#include "formats/import/classifier.h"
#include "formats/import/import-context.h"

/* A door, and the rectangle that it was drawn as. */
typedef struct {
  Entity *door;
  Vec2 corners[4];
} Doorway;

typedef struct {
  ImportContext context;
  const MapLevel *map;
  Classifier classifier;
  Level *level;
  GPtrArray *made; /* the entity of each object, or NULL */
  GHashTable *taken_ids;
  gint32 last_spare_id;
  GPtrArray *notes;
  int added_solids; /* collision shapes of tile objects that became obstacles of their own */
  gboolean has_player;
  const MapName *extra_player; /* of tiles that would have made another */
  ARRAY(Doorway) doorways;
} Conversion;

/* A wall with an area is an obstacle, and an obstacle with none is a wall. */
const Kind *kind_for_form(const ImportProfile *profile, const Kind *kind, MapShape shape);
Entity *entity_from_shape(Conversion *conversion, const Kind *kind, MapShape shape);
/* Parallel to side 0 or 1, at a share of the way to the opposite one. */
Segment rectangle_chord(const Vec2 corners[4], int side, double depth);
/* Leaves a door that wasn't drawn as a line for convert_doors() to lay. */
void conversion_note_doorway(Conversion *conversion, Entity *entity, MapShape shape);
/* From where it stands, along a line and back or round a polygon. */
void conversion_set_route(Conversion *conversion, Entity *entity, MapShape route);

/* Adds an entity that no object stands for, under a new id. */
Entity *conversion_add(Conversion *conversion, const Kind *kind, MapShape shape);
