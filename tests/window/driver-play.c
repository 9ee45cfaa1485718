/* Playing, in ways that owe nothing to the frame rate. */
#include "window/driver.h"

int driver_tick(Driver *self) {
  return prowl_session_get_tick(driver_session(self));
}

Vec2 driver_player_place(Driver *self) {
  const World *world = prowl_session_get_world(driver_session(self));
  return world->class->actor(world, 0).position;
}

void driver_play_paused(Driver *self) {
  driver_key(self, "F5 p");
  g_assert_nonnull(driver_session(self));
  g_assert_true(prowl_session_is_paused(driver_session(self)));
  for (int ticks = driver_tick(self); ticks > 0; ticks -= TICKS_PER_SECOND)
    xdotool("key BackSpace");
  g_assert_cmpint(driver_tick(self), ==, 0);
}

Outcome driver_hold_to_the_end(Driver *self, const char *key) {
  xdotool("keydown %s key p", key);
  wait_until(prowl_session_get_outcome(driver_session(self)) != OUTCOME_RUNNING);
  xdotool("keyup %s", key);
  return prowl_session_get_outcome(driver_session(self));
}

void driver_step_holding(Driver *self, const char *key, int ticks) {
  int before = driver_tick(self);
  xdotool("keydown %s key --repeat %d period keyup %s", key, ticks, key);
  g_assert_cmpint(driver_tick(self), ==, before + ticks);
}
