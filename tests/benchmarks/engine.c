#include "benchmarks/engine.h"

#include "sim/world.h"

static void take_next_step(const Engine *engine, EngineGuard *guard) {
  Vec2 step = guard->steps[guard->next_step++ % guard->step_count];
  guard->ticks_left = ticks_from_seconds(vec2_length(step) / guard->speed);
  guard->has_touched = FALSE;
  engine->set_velocity(guard->body, vec2_scale(vec2_unit(step), guard->speed));
}

int engine_tick(const Engine *engine, void *space, EngineScene *scene, Vec2 player) {
  engine->step(space, 1.0 / TICKS_PER_SECOND);
  int sensing = 0;
  for (EngineGuard *guard = scene->guards; guard < scene->guards + scene->guard_count; guard++) {
    scene->contacts += guard->has_touched;
    if (guard->has_touched || --guard->ticks_left <= 0)
      take_next_step(engine, guard);
    guard->position = engine->position(guard->body);
    Vec2 offset = vec2_sub(player, guard->position);
    sensing += vec2_dot(offset, offset) <= guard->sense_radius * guard->sense_radius &&
               !engine->is_hidden(space, (Segment){guard->position, player});
  }
  return sensing;
}
