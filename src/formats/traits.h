/* What the exporters know of a kind beyond its descriptor. A kind needs no entry: its shape, and
 * whether it is solid, are enough to export it. */
#pragma once

#include "formats/job.h"

typedef enum { SYMBOL_DOT, SYMBOL_FIGURE, SYMBOL_GEM, SYMBOL_KEY, SYMBOL_FLAG } Symbol;

typedef struct {
  const Kind *kind;
  guint32 colour; /* 0xRRGGBB */
  Symbol symbol;  /* of a point, on a map */
  gboolean is_pickup;

  /* All optional. */
  /* Whether baking would replace something that the seed decides. */
  gboolean (*is_random)(const Entity *entity);
  /* Replaces what is random in the entities of this kind, which it may change in place. */
  gboolean (*bake)(Level *level, const ExportJob *job, GError **error);
  /* The line that a baked entity walks, ending where it began if it loops. To be freed. */
  Polygon (*route)(const Entity *entity);
  /* What each entity of this kind sees at the start, as an array of Cone, or NULL. */
  MUST_CHECK GArray *(*sights)(const Level *level, GError **error);
  /* The lines that other things follow from entities of this kind, as an array of Polygon. */
  GArray *(*ways)(const Level *baked);
  /* A solid that starts out of the way. */
  gboolean (*is_open)(const Entity *entity);
  /* A polygon to hide in. */
  gboolean (*is_cover)(const Entity *entity);
} Traits;

/* The member in which a baked entity has the id of the field that scattered it. */
#define BAKED_FROM_FIELD "from_field"

#define SOLID_COLOUR 0x3d3846
#define FLOOR_COLOUR 0xfdfcfa

Traits traits_of(const Mode *mode, const Kind *kind);

/* No points if it stays where it is. To be released with free(). */
Polygon traits_route(const Traits *traits, const Entity *entity);

/* Notes that the export shows one seed, if the level has anything that another would change. */
void traits_note_seed(const ExportJob *job);

/* An array that frees its polygons' points. */
GArray *polygon_array_new(void);

/* Each game's entries, ending with a zeroed one. */
#define DECLARE_TRAITS(name) extern const Traits name##_traits[];
PROWL_MODES(DECLARE_TRAITS)
