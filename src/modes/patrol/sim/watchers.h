/* Guards and cameras alike. The watchers are the guards and then the cameras, numbered together. */
#pragma once

#include "modes/patrol/sim/state.h"

static inline int patrol_watcher_count(const PatrolWorld *self) {
  return self->def.guards.count + self->def.cameras.count;
}

/* Its index among the cameras. Negative for a guard. */
static inline int patrol_watcher_camera(const PatrolWorld *self, int watcher) {
  return watcher - self->def.guards.count;
}

static inline int32_t patrol_watcher_id(const PatrolWorld *self, int watcher) {
  int camera = patrol_watcher_camera(self, watcher);
  return camera < 0 ? self->def.guards.items[watcher].id : self->def.cameras.items[camera].id;
}

static inline Span patrol_watcher_triggers(const PatrolWorld *self, int watcher) {
  int camera = patrol_watcher_camera(self, watcher);
  return camera < 0 ? self->def.guards.items[watcher].triggers
                    : self->def.cameras.items[camera].triggers;
}

/* Whether it is awake, or on. */
static inline bool patrol_watcher_is_active(const PatrolWorld *self, int watcher) {
  int camera = patrol_watcher_camera(self, watcher);
  return camera < 0 ? patrol_guard(self, watcher)->state != GUARD_ASLEEP
                    : patrol_camera_is_on(self, camera);
}

static inline Sight patrol_watcher_sight(const PatrolWorld *self, int watcher) {
  int camera = patrol_watcher_camera(self, watcher);
  return camera < 0 ? patrol_guard_sight(self, watcher) : patrol_camera_sight(self, camera);
}

static inline double patrol_watcher_suspicion(const PatrolWorld *self, int watcher) {
  int camera = patrol_watcher_camera(self, watcher);
  return camera < 0 ? patrol_guard(self, watcher)->suspicion : self->cameras[camera].suspicion;
}
