/* What the exports to engines share: a baked level as a node for each kind, holding a node for
 * each of its entities. */
#pragma once

#include "formats/job.h"

#define SCENE_ROOT_NAME "Level"

/* An entity's node stands on its position, or in the middle of its shape, and faces its heading. */
typedef struct {
  const Entity *entity;
  const char *name; /* its kind and id, which no edit changes; unique in the scene */
  Vec2 origin;
  double heading;
  Polygon points, route; /* from the origin, with x along the heading */
  double light_range;    /* 0 unless it is a light that starts on */
} SceneNode;

typedef struct {
  void (*begin_kind)(void *writer, const Kind *kind);
  void (*add_node)(void *writer, const SceneNode *node);
} SceneVisitor;

/* Engines hang a programmer's changes on a node's name. The id of a scattered thing, or of a room's
 * wall, moves whenever the level gains an entity, so it goes by its place in its source. `uses`
 * counts each stem, and owns its keys. */
char *scene_name_node(const Entity *entity, GHashTable *uses);
Vec2 scene_origin(const Entity *entity);
/* Of a solid. */
double scene_height(const Entity *entity);

/* Skips the kinds that the level has none of. FALSE if the job was cancelled. */
gboolean scene_visit(const Level *baked, const ExportJob *job, const SceneVisitor *visitor,
                     void *writer, GError **error);

/* Says that the scene holds no behaviour, and which seed it shows. */
void scene_add_notes(const ExportJob *job);
