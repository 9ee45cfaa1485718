#include "modes/patrol/sim/cameras.h"

#include <string.h>

#include "modes/patrol/sim/suspicion.h"
#include "modes/patrol/sim/triggers.h"

void cameras_init(PatrolWorld *self) {
  const PatrolDef *def = &self->def;
  self->cameras = world_add_state(&self->world, def->cameras.count, sizeof(SecurityCamera));
  self->must_film = mem_alloc(def->cameras.count, sizeof(bool));
  for (int i = 0; i < def->cameras.count; i++) {
    const CameraDef *camera = &def->cameras.items[i];
    self->device_on[patrol_def_camera_device(def, i)] = camera->on;
    grid_put(&self->camera_grid, i, box_around(camera->position, camera->params.sense_radius));
  }
}

static void watch(PatrolWorld *self, int index) {
  const CameraDef *def = &self->def.cameras.items[index];
  SecurityCamera *camera = &self->cameras[index];
  if (!patrol_camera_is_on(self, index)) {
    *camera = (SecurityCamera){0};
    return;
  }
  Vec2 player = self->player->body.position;
  Sight sight = sight_in_light(patrol_camera_sight(self, index), self->is_player_lit);
  if (self->player->is_unseen || !sight_senses(&sight, &self->collision, player)) {
    camera->suspicion = suspicion_drain(camera->suspicion);
    camera->has_spotted &= camera->suspicion > 0.5;
    return;
  }

  bool was_calm = camera->suspicion == 0;
  camera->suspicion = suspicion_fill(camera->suspicion, self, &sight, def->params.notice_time);
  if (camera->suspicion < 1) {
    if (was_calm)
      patrol_publish(self, EVENT_GUARD_SUSPICIOUS, def->id);
    return;
  }
  if (!camera->has_spotted)
    suspicion_report_sighting(self, def->id, def->triggers);
  camera->has_spotted = true;
  triggers_raise_alarm(self, def->id, player);
}

void cameras_watch(PatrolWorld *self) {
  if (self->def.cameras.count == 0)
    return;
  GridQuery query = grid_query(&self->camera_grid, box_around(self->player->body.position, 0));
  for (int camera = 0; grid_next(&query, &camera);)
    self->must_film[camera] = true;
  const bool *end = self->must_film + self->def.cameras.count;
  for (bool *flag = self->must_film; (flag = memchr(flag, true, end - flag)); flag++) {
    int camera = (int)(flag - self->must_film);
    watch(self, camera);
    *flag = self->cameras[camera].suspicion > 0;
  }
}
