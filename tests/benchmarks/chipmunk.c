#include <chipmunk/chipmunk.h>

#include "benchmarks/engine.h"

enum { WALL = 1, GUARD = 2, HASH_CELLS_PER_SHAPE = 10 };

static const char *const settings[] = {"its default tree", "a hash of 2 m cells",
                                       "a hash of 5 m cells", "a hash of 10 m cells", NULL};
static const double cell_sizes[] = {0, 2, 5, 10};

static cpBool note_contact(cpArbiter *arbiter, cpSpace *space, cpDataPointer data) {
  CP_ARBITER_GET_BODIES(arbiter, guard, other);
  ((EngineGuard *)cpBodyGetUserData(guard))->has_touched = TRUE;
  return cpTrue;
}

static void add_shape(cpSpace *space, cpShape *shape, int category) {
  cpShapeSetCollisionType(shape, category);
  cpShapeSetFilter(shape, cpShapeFilterNew(CP_NO_GROUP, category, CP_ALL_CATEGORIES));
  cpSpaceAddShape(space, shape);
}

static cpVect to_chipmunk(Vec2 v) {
  return cpv(v.x, v.y);
}

static void *build(EngineScene *scene, int setting) {
  cpSpace *space = cpSpaceNew();
  cpSpaceSetIterations(space, 1);
  if (cell_sizes[setting] > 0)
    cpSpaceUseSpatialHash(space, cell_sizes[setting],
                          HASH_CELLS_PER_SHAPE * (scene->wall_count + scene->guard_count));
  cpSpaceAddWildcardHandler(space, GUARD)->beginFunc = note_contact;
  for (const EngineWall *wall = scene->walls; wall < scene->walls + scene->wall_count; wall++)
    add_shape(space,
              cpSegmentShapeNew(cpSpaceGetStaticBody(space), to_chipmunk(wall->line.a),
                                to_chipmunk(wall->line.b), wall->radius),
              WALL);
  for (EngineGuard *guard = scene->guards; guard < scene->guards + scene->guard_count; guard++) {
    guard->body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
    cpBodySetPosition(guard->body, to_chipmunk(guard->position));
    cpBodySetUserData(guard->body, guard);
    add_shape(space, cpCircleShapeNew(guard->body, guard->radius, cpvzero), GUARD);
  }
  return space;
}

static void step(void *space, double seconds) {
  cpSpaceStep(space, seconds);
}

static Vec2 position(void *body) {
  cpVect place = cpBodyGetPosition(body);
  return vec2(place.x, place.y);
}

static void set_velocity(void *body, Vec2 velocity) {
  cpBodySetVelocity(body, to_chipmunk(velocity));
}

static gboolean is_hidden(void *space, Segment line) {
  return cpSpaceSegmentQueryFirst(space, to_chipmunk(line.a), to_chipmunk(line.b), 0,
                                  cpShapeFilterNew(CP_NO_GROUP, CP_ALL_CATEGORIES, WALL),
                                  NULL) != NULL;
}

static void list_shape(cpShape *shape, void *shapes) {
  g_ptr_array_add(shapes, shape);
}

static void free_space(void *space, EngineScene *scene) {
  g_autoptr(GPtrArray) shapes = g_ptr_array_new_with_free_func((GDestroyNotify)cpShapeFree);
  cpSpaceEachShape(space, list_shape, shapes);
  cpSpaceFree(space);
  for (int i = 0; i < scene->guard_count; i++)
    cpBodyFree(scene->guards[i].body);
}

const Engine chipmunk_engine = {"Chipmunk", settings,     build,     step,
                                position,   set_velocity, is_hidden, free_space};
