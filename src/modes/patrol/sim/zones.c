#include "modes/patrol/sim/zones.h"

#include <assert.h>

#include "modes/patrol/sim/triggers.h"

void zones_set_inside(PatrolWorld *self, int index, bool inside) {
  const ZoneDef *zone = &self->def.zones.items[index];
  int change = inside - self->in_zone[index];
  self->in_zone[index] = inside;
  self->player->exit_count += zone->is_exit * change;
  assert(self->player->exit_count >= 0);
  if (zone->is_exit && inside)
    self->player->last_exit = zone->id;
}

static void cross_edge(PatrolWorld *self, int index, TriggerMoment moment) {
  const ZoneDef *zone = &self->def.zones.items[index];
  zones_set_inside(self, index, moment == ON_ENTER);
  if (!zone->is_exit)
    patrol_publish(self, moment == ON_ENTER ? EVENT_AREA_ENTERED : EVENT_AREA_LEFT, zone->id);
  else if (moment == ON_ENTER)
    patrol_publish(self, EVENT_EXIT_REACHED, zone->id);
  triggers_set_off(self, zone->triggers, moment);
}

/* Whether a move that starts and ends outside went through, as a sprint does a tripwire. */
static bool passes_through(Polygon outline, const Slide *slide) {
  for (int piece = 0; piece + 1 < slide->count; piece++) {
    Segment path = {slide->points[piece], slide->points[piece + 1]};
    Vec2 nudge = vec2_scale(vec2_unit(vec2_sub(path.b, path.a)), 1e-6);
    for (int i = 0; i < outline.count; i++)
      if (segment_crosses(path, polygon_edge(outline, i))) {
        Vec2 beyond = vec2_add(segment_bridge(path, polygon_edge(outline, i)).a, nudge);
        if (vec2_dot(vec2_sub(path.b, beyond), nudge) > 0 && polygon_contains(outline, beyond))
          return true;
      }
  }
  return false;
}

void zones_update(PatrolWorld *self, const Slide *slide) {
  Slide path = *slide;
  /* A jump starts elsewhere than its slide does. */
  Box box =
      box_include(polygon_box((Polygon){path.points, path.count}), self->player->body.previous);
  grid_list(&self->zone_grid, box, &self->nearby);
  Vec2 place = self->player->body.position;
  self->player->crossed_exit = false;

  /* All leaving comes before all entering, so that a walk from room to room reads in order. */
  for (int i = 0; i < self->nearby.count; i++) {
    int zone = self->nearby.items[i];
    Polygon outline = self->def.zones.items[zone].outline;
    if (polygon_contains(outline, place))
      continue;
    if (!self->in_zone[zone] && passes_through(outline, slide)) {
      cross_edge(self, zone, ON_ENTER);
      self->player->crossed_exit |= self->def.zones.items[zone].is_exit;
    }
    if (self->in_zone[zone])
      cross_edge(self, zone, ON_LEAVE);
  }
  for (int i = 0; i < self->nearby.count; i++) {
    int zone = self->nearby.items[i];
    if (!self->in_zone[zone] && polygon_contains(self->def.zones.items[zone].outline, place))
      cross_edge(self, zone, ON_ENTER);
  }
}
