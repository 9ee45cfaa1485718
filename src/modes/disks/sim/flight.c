#include "modes/disks/sim/flight.h"

Vec2 flight_place(const Flight *flight, double ticks) {
  double seconds = ticks / TICKS_PER_SECOND;
  Vec2 place = vec2_along(flight->origin, flight->velocity, seconds);
  return vec2(place.x, place.y - flight->gravity * seconds * seconds / 2);
}

static bool is_lost_to(Box box, const Flight *flight, Vec2 place, int age) {
  double climb = flight->velocity.y - flight->gravity * age / TICKS_PER_SECOND;
  return (place.x > box.max.x && flight->velocity.x >= 0) ||
         (place.x < box.min.x && flight->velocity.x <= 0) || (place.y < box.min.y && climb <= 0) ||
         (place.y > box.max.y && climb >= 0 && flight->gravity == 0);
}

bool flight_advance(const Flight *flight, const Playfield *field, FlightProgress *progress) {
  Vec2 place = flight_place(flight, ++progress->age);
  if (progress->age >= LONGEST_FLIGHT)
    return true;
  if (!box_contains(field->box, place) || !polygon_contains(field->outline, place))
    return progress->entered || is_lost_to(field->box, flight, place, progress->age);
  if (!progress->entered)
    progress->entered = progress->age;
  return false;
}

FlightProgress flight_trace(const Flight *flight, const Playfield *field) {
  FlightProgress progress = {0, 0};
  while (!flight_advance(flight, field, &progress)) {
  }
  return progress;
}
