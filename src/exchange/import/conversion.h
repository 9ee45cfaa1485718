/* The second step of an import, shared by the files that carry it out. */
#pragma once

#include "exchange/import/intake.h"
#include "model/patrol/kinds.h"

typedef struct {
  Intake intake;
  const MapLevel *map;
  GHashTable *choices;
  Level *level;
  GPtrArray *made; /* the entity of each object, or NULL */
  GHashTable *taken_ids;
  gint32 last_spare_id;
  GPtrArray *notes;
  int added_solids; /* collision shapes of tile objects that became obstacles of their own */
} Conversion;

/* What something becomes, and the name that decides it or else stands for it. */
typedef struct {
  const Kind *kind;
  const MapName *name;
  GroupSort sort;
  gboolean is_fallback; /* nothing gave it a kind */
} Ruling;

/* groups.c */
Ruling ruling_for_object(const MapLevel *map, const MapObject *object, GHashTable *choices);
Ruling ruling_for_tile(const MapLevel *map, const MapGrid *grid, const MapTile *tile,
                       GHashTable *choices);

/* shaping.c. A wall with an area is an obstacle, and an obstacle with none is a wall. */
const Kind *kind_for_form(const Kind *kind, MapShape shape);
Entity *entity_from_shape(Intake *intake, const Kind *kind, MapShape shape);
/* From where the guard stands, along a line and back or round a polygon. */
void guard_follow(Intake *intake, Entity *guard, MapShape route);

/* convert.c. Adds an entity that no object stands for, under a new id. */
Entity *conversion_add(Conversion *conversion, const Kind *kind, MapShape shape);

/* cells.c, links.c and report.c */
void convert_cells(Conversion *conversion);
void convert_links(Conversion *conversion);
void report_write(const Conversion *conversion, GPtrArray *report);
