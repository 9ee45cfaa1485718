/* A kind of entity, described once: its fields, its look, and its part in each layer. Only the
 * members up to `type` are needed. Without the rest, a kind is shown, saved and exported by its
 * shape. A mode's kinds are in its `kinds`, which may use every layer that needs no display. */
#pragma once

#include "model/field.h"
#include "model/transform.h"
#include "scene/model.h"
#include "scene/palette.h"
#include "scene/scene.h"
#include "sim/sight.h"

typedef struct Entity Entity;
typedef struct Level Level;
typedef struct Drawing Drawing;
typedef struct CheckContext CheckContext;
typedef struct _ProwlDocument ProwlDocument;
typedef struct _ProwlEditor ProwlEditor;

typedef enum {
  SHAPE_NONE,
  SHAPE_POINT,   /* `position`, and `points` if it has an outline as well */
  SHAPE_LINE,    /* `points`, open */
  SHAPE_POLYGON, /* `points`, closed */
} Shape;

/* How much it matters that the player can get to one. */
typedef enum {
  VISIT_NEVER,
  VISIT_OPTIONAL,
  VISIT_USEFUL, /* it helps towards a win */
  VISIT_ANY,    /* a win takes one of them */
  VISIT_EVERY,  /* a win takes all of them */
} Visit;

/* Each pass draws every entity before the next begins. */
typedef enum { PASS_GROUND, PASS_ROUTES, PASS_BODY } DrawPass;

typedef struct {
  Vec2 position;
  double heading;
} Stance;

typedef struct Kind Kind;

struct Kind {
  const char *name;
  const char *label, *plural, *help; /* marked for translation */
  const char *icon;
  Shape shape;
  RecordType type;

  int since;        /* the version of the format that brought it, if not the first */
  const Kind *base; /* a link to that kind may point at this one too */
  gboolean is_unique;
  gboolean is_solid;
  gboolean is_inert;   /* it has no part in play, nor in fitting the bounds */
  gboolean is_pickup;  /* it is taken by touch */
  gboolean is_actor;   /* it walks, so its circle needs room */
  gboolean is_in_wall; /* it is a part of the wall that it lies on */
  /* It is inert, and in no import or export. A mode lists such kinds last. */
  gboolean is_editor_only;
  /* What a solid stops, if not everything. */
  CollisionMask (*mask)(const Entity *entity);
  /* A solid that starts out of the way, and a polygon to hide in. */
  gboolean (*is_open)(const Entity *entity);
  gboolean (*is_cover)(const Entity *entity);
  /* What it senses at the start. FALSE if nothing. */
  gboolean (*sight)(const Entity *entity, ProwlDocument *document, Sight *sight);
  /* Adds the darkness that it makes at the start, or its lamp if that is on. */
  void (*add_lighting)(const Entity *entity, Lighting *lighting);
  /* Where it is as the game starts, if that may be elsewhere than its position and heading say. */
  Stance (*stance)(const Entity *entity, const Level *level);
  /* The line that it walks, ending where it began if it loops. To be released with free(). */
  Polygon (*route)(const Entity *entity, const Level *level);
  /* What it takes up beyond its own shape. */
  Box (*extent)(const Entity *entity, const Level *level);
  /* How many treasures it scatters. */
  int (*scatter_count)(const Entity *entity);

  /* Playing. Adds the entity to the mode's definition of a world. */
  void (*build)(const Entity *entity, gpointer def);

  /* Drawing, on the canvas and on maps alike. */
  Hue hue;
  gboolean is_landmark; /* it is drawn in full however much is in view */
  double icon_radius;   /* in metres, of one that has no body */
  void (*draw)(const Drawing *drawing, const Entity *entity, DrawPass pass);
  /* What would clutter the canvas if it showed for any but the selection. */
  void (*draw_selected)(const Drawing *drawing, const Entity *entity);
  /* The legend's word for one that looks unlike the rest, marked for translation, or NULL. */
  const char *(*variant)(const Entity *entity);
  /* How far round its position it draws. */
  double (*aura)(const Entity *entity);
  /* On a map, the lines that other things follow from the entities of this kind. */
  void (*draw_ways)(const Drawing *drawing);
  /* In 3D and in glTF: what it is made of, and what stands in it, as an array of Furnishing. FALSE
   * if it has no look of its own, but the material is set even so. */
  gboolean (*material)(const Entity *entity, Material *material);
  GArray *(*furnish)(const Entity *entity);
  PickupModel pickup_model;

  /* Checking. */
  Visit visit;
  /* Reports the problems of all the entities of this kind. */
  void (*check)(CheckContext *context);

  /* Editing. */
  char key; /* of its tool, if the mode's toolbox doesn't list one */
  /* The canvas doesn't pick one that is locked, though the outline does. */
  gboolean (*is_locked)(const Entity *entity);
  void (*transform)(Entity *entity, const Transform *transform);
  /* Keeps fields that depend on each other in step after one was edited. */
  void (*edited)(Entity *entity, const Entity *before, const Level *level);
  /* Called inside the transaction, after the user has dragged it from `before`. */
  void (*dropped)(ProwlEditor *editor, int slot, const Entity *before);
  /* Puts one that is being placed or dragged on the face of the wall at `aim`, if there is one. */
  void (*mount)(ProwlEditor *editor, Entity *entity, Vec2 aim);
  void (*add_handles)(GArray *handles, const Entity *entity, const Level *level, double pixel);
  /* A caption to show near `place`, or NULL. */
  char *(*caption)(const Entity *entity, const Level *level, Vec2 *place);

  /* Exporting. Whether baking would replace something that the seed decides. */
  gboolean (*is_random)(const Entity *entity);
  /* Replaces what is random in the entities of this kind, which it may change in place. It adds
   * a sentence to `notes` for whatever it leaves out. */
  gboolean (*bake)(Level *level, GPtrArray *notes, GError **error);
};

/* The members in which a baked entity has the id of the field that scattered it, or of the room,
 * wall or opening that it is a piece of. */
#define BAKED_FROM_FIELD "from_field"
#define BAKED_FROM_ENTITY "from_entity"

static inline gboolean kind_is_a(const Kind *kind, const Kind *other) {
  return other && (kind == other || kind->base == other);
}

/* Whether a link in a record may point at it. */
static inline gboolean kind_suits_link(const Kind *kind, const Field *link, const void *record) {
  const char *wanted = link->link_kind(record);
  return g_strcmp0(kind->name, wanted) == 0 ||
         (kind->base && g_strcmp0(kind->base->name, wanted) == 0);
}

/* Its colour on paper, as 0xRRGGBB. */
static inline guint32 kind_rgb(const Kind *kind) {
  return colour_to_rgb(palette_hue(palette_get(FALSE, FALSE), kind->hue));
}
