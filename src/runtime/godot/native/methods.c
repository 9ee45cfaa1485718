/* A function that gives a struct sets the properties of its first argument instead. */
#include "methods.h"

#include <stdio.h>

#define GODOT (call->native->godot)
#define GAME (call->native->game)

static const Variant nil;

static const Variant *argument(const Call *call, int index) {
  return index < call->count ? call->args[index] : &nil;
}

static double real(const Call *call, int index) {
  return variant_number(GODOT, argument(call, index));
}

static int32_t whole(const Call *call, int index) {
  double number = real(call, index);
  return number >= INT32_MIN && number <= INT32_MAX ? (int32_t)number : INT32_MIN;
}

static bool flag(const Call *call, int index) {
  return real(call, index) != 0;
}

static Bytes bytes(const Call *call, int index) {
  return variant_bytes(GODOT, argument(call, index));
}

#define VARIANT(value)                                                                             \
  _Generic((value), const char *: variant_from_text, char *: variant_from_text, bool: variant_from_flag, double: variant_from_real, ProwlVec2: variant_from_point, default: variant_from_int)(GODOT, value)
#define GIVE(name, variant) variant_give(GODOT, argument(call, 0), name, variant)
#define COPY(member) GIVE(#member, VARIANT(it.member))

static Variant give_error(const Call *call, ProwlError it) {
  COPY(code), COPY(message);
  return nil;
}

static Variant open_game(const Call *call) {
  Bytes file = bytes(call, 1);
  ProwlError error = {0};
  prowl_game_close(GAME);
  GAME = prowl_game_open(file.data, file.size, &error);
  return give_error(call, error);
}

static Variant restore(const Call *call) {
  Bytes saved = bytes(call, 1);
  ProwlError error = {0};
  prowl_game_restore(GAME, saved.data, saved.size, &error);
  return give_error(call, error);
}

static Variant save(const Call *call) {
  Bytes buffer = bytes(call, 0);
  return VARIANT((int64_t)prowl_game_save(GAME, buffer.data, buffer.size));
}

static Variant replay(const Call *call) {
  Bytes buffer = bytes(call, 0);
  return VARIANT((int64_t)prowl_game_replay(GAME, buffer.data, buffer.size));
}

static Variant step(const Call *call) {
  ProwlInput input = {.move_x = real(call, 0),
                      .move_y = real(call, 1),
                      .aim_x = real(call, 2),
                      .aim_y = real(call, 3),
                      .pick = whole(call, 4),
                      .sprint = flag(call, 5),
                      .crouch = flag(call, 6),
                      .unseen = flag(call, 7),
                      .use = flag(call, 8),
                      .throw_decoy = flag(call, 9),
                      .shoot = flag(call, 10)};
  prowl_game_step(GAME, &input);
  return nil;
}

static Variant restart(const Call *call) {
  prowl_game_restart(GAME);
  return nil;
}

static Variant state_hash(const Call *call) {
  char digits[17];
  snprintf(digits, sizeof digits, "%016llx", (unsigned long long)prowl_game_hash(GAME));
  return variant_from_text(GODOT, digits);
}

static Variant give_triangles(const Call *call, ProwlTriangles it) {
  return variant_from_points(GODOT, it.corners, it.corner_count);
}

static Variant cone(const Call *call) {
  return give_triangles(call, prowl_game_cone(GAME, whole(call, 0), real(call, 1)));
}

static Variant light_pool(const Call *call) {
  return give_triangles(call, prowl_game_light_pool(GAME, whole(call, 0)));
}

static Variant give_value(const Call *call, ProwlValue it) {
  COPY(name), COPY(text), COPY(number), COPY(type);
  return nil;
}

static Variant property(const Call *call) {
  return give_value(call, prowl_game_property(GAME, whole(call, 1), whole(call, 2)));
}

static Variant member(const Call *call) {
  return give_value(call, prowl_game_member(GAME, whole(call, 1), whole(call, 2)));
}

static Variant record(const Call *call) {
  return VARIANT(prowl_game_record(GAME, whole(call, 0)));
}

static Variant place_player(const Call *call) {
  return VARIANT(prowl_game_place_player(GAME, real(call, 0), real(call, 1)));
}

static Variant make_noise(const Call *call) {
  return VARIANT(prowl_game_make_noise(GAME, real(call, 0), real(call, 1), real(call, 2)));
}

static Variant fire_trigger(const Call *call) {
  return VARIANT(prowl_game_fire_trigger(GAME, whole(call, 0), whole(call, 1)));
}

static Variant info(const Call *call) {
  ProwlInfo it = prowl_game_info(GAME);
  COPY(mode), COPY(name), COPY(briefing), COPY(level_hash), COPY(seed), COPY(bounds_min),
      COPY(bounds_max), COPY(format_version), COPY(rules_version);
  return nil;
}

static Variant status(const Call *call) {
  ProwlStatus it = prowl_game_status(GAME);
  COPY(reason), COPY(outcome), COPY(cause), COPY(tick), COPY(score), COPY(recorded_ticks),
      COPY(treasures_left), COPY(throws_left), COPY(sightings), COPY(alarms),
      COPY(alarm_ticks_left), COPY(usable), COPY(is_lit), COPY(crossings), COPY(ticks_left),
      COPY(round);
  return nil;
}

static Variant event(const Call *call) {
  ProwlEvent it = prowl_game_event(GAME, whole(call, 1));
  COPY(name), COPY(text), COPY(tick), COPY(id), COPY(entity), COPY(position);
  return nil;
}

static Variant actor(const Call *call) {
  ProwlActor it = prowl_game_actor(GAME, whole(call, 1), real(call, 2));
  COPY(kind), COPY(state), COPY(id), COPY(entity), COPY(position), COPY(facing), COPY(height),
      COPY(radius), COPY(suspicion);
  GIVE("rgb", VARIANT(it.colour));
  return nil;
}

static Variant door(const Call *call) {
  ProwlDoor it = prowl_game_door(GAME, whole(call, 1));
  COPY(id), COPY(entity), COPY(from), COPY(to), COPY(thickness), COPY(is_open), COPY(is_locked);
  return nil;
}

static Variant light(const Call *call) {
  ProwlLight it = prowl_game_light(GAME, whole(call, 1));
  COPY(id), COPY(entity), COPY(position), COPY(radius), COPY(is_on);
  return nil;
}

static Variant pickup(const Call *call) {
  ProwlPickup it = prowl_game_pickup(GAME, whole(call, 1));
  COPY(kind), COPY(id), COPY(entity), COPY(position), COPY(radius), COPY(is_optional),
      COPY(is_collected);
  return nil;
}

static Variant entity(const Call *call) {
  ProwlEntity it = prowl_game_entity(GAME, whole(call, 1));
  COPY(kind), COPY(name), COPY(type), COPY(key), COPY(id), COPY(shape), COPY(position),
      COPY(heading), COPY(radius), COPY(thickness), COPY(height), COPY(is_solid),
      COPY(property_count), COPY(member_count);
  GIVE("rgb", VARIANT(it.colour));
  GIVE("points", variant_from_points(GODOT, it.points, it.point_count));
  return nil;
}

#define COUNTER(thing)                                                                             \
  static Variant thing##_count(const Call *call) {                                                 \
    return VARIANT(prowl_game_##thing##_count(GAME));                                              \
  }
COUNTER(event)
COUNTER(actor)
COUNTER(door)
COUNTER(light)
COUNTER(pickup)
COUNTER(entity)

#define METHOD(function)                                                                           \
  { .name = #function, .run = function }
const Method native_methods[] = {
    {.name = "open", .run = open_game, .needs_no_game = true},
    METHOD(restore),
    METHOD(save),
    METHOD(replay),
    METHOD(step),
    METHOD(restart),
    METHOD(state_hash),
    METHOD(cone),
    METHOD(light_pool),
    METHOD(property),
    METHOD(member),
    METHOD(record),
    METHOD(place_player),
    METHOD(make_noise),
    METHOD(fire_trigger),
    METHOD(info),
    METHOD(status),
    METHOD(event),
    METHOD(actor),
    METHOD(door),
    METHOD(light),
    METHOD(pickup),
    METHOD(entity),
    METHOD(event_count),
    METHOD(actor_count),
    METHOD(door_count),
    METHOD(light_count),
    METHOD(pickup_count),
    METHOD(entity_count),
    {0},
};
