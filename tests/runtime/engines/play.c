/* Usage: play LEVEL.prowlrun ROWS
 * Plays the rows that `prepare` writes, and prints all that the library tells as JSON. It is both C
 * and C++. */
#include <inttypes.h>
#include <prowl/prowl.h>
#include <stdio.h>
#include <stdlib.h>

static void put_text(const char *text) {
  putchar('"');
  for (; *text; text++)
    printf((unsigned char)*text < ' ' || *text == '"' || *text == '\\' ? "\\u%04x" : "%c", *text);
  putchar('"');
}

static void put_points(const ProwlVec2 *points, int count) {
  putchar('[');
  for (int i = 0; i < count; i++)
    printf("%s[%.17g,%.17g]", i ? "," : "", points[i].x, points[i].y);
  putchar(']');
}

#define NAME(name) printf("\"%s\":", name)
#define TEXT(member) NAME(#member), put_text(it.member), putchar(',')
#define NUMBER(member) NAME(#member), printf("%.17g,", (double)it.member)
#define FLAG(member) NAME(#member), printf("%s,", it.member ? "true" : "false")
#define POINT(member) NAME(#member), printf("[%.17g,%.17g],", it.member.x, it.member.y)
/* JSON takes no comma after the last member. */
#define LAST(member) NAME(#member), printf("%d}", (int)it.member)
#define LIST(name, count, item)                                                                    \
  NAME(name), putchar('[');                                                                        \
  for (int i = 0; i < (count); i++)                                                                \
    printf(i ? ",{" : "{"), item;                                                                  \
  printf("],")

static void put_info(ProwlInfo it) {
  TEXT(mode), TEXT(name), TEXT(briefing), TEXT(level_hash), NUMBER(seed), POINT(bounds_min);
  POINT(bounds_max), NUMBER(format_version), LAST(rules_version);
}

static void put_status(ProwlStatus it) {
  TEXT(reason), NUMBER(outcome), NUMBER(cause), NUMBER(tick), NUMBER(score), NUMBER(recorded_ticks);
  NUMBER(treasures_left), NUMBER(throws_left), NUMBER(sightings), NUMBER(alarms), NUMBER(usable);
  NUMBER(alarm_ticks_left), FLAG(is_lit), NUMBER(crossings), NUMBER(ticks_left), LAST(round);
}

static void put_event(ProwlEvent it) {
  TEXT(name), TEXT(text), NUMBER(tick), POINT(position), NUMBER(entity), LAST(id);
}

static void put_actor(ProwlActor it, ProwlTriangles cone) {
  NAME("cone"), put_points(cone.corners, cone.corner_count), putchar(',');
  TEXT(kind), TEXT(state), POINT(position), POINT(facing), NUMBER(height), NUMBER(radius);
  NUMBER(suspicion), NUMBER(colour), NUMBER(entity), LAST(id);
}

static void put_door(ProwlDoor it) {
  POINT(from), POINT(to), NUMBER(thickness), FLAG(is_open), FLAG(is_locked), NUMBER(entity),
      LAST(id);
}

static void put_light(ProwlLight it, ProwlTriangles pool) {
  NAME("pool"), put_points(pool.corners, pool.corner_count), putchar(',');
  POINT(position), NUMBER(radius), FLAG(is_on), NUMBER(entity), LAST(id);
}

static void put_pickup(ProwlPickup it) {
  TEXT(kind), POINT(position), NUMBER(radius), FLAG(is_optional), FLAG(is_collected);
  NUMBER(entity), LAST(id);
}

static void put_value(ProwlValue it) {
  TEXT(name), TEXT(text), NUMBER(number), LAST(type);
}

static void put_entity(const ProwlGame *game, int entity) {
  ProwlEntity it = prowl_game_entity(game, entity);
  LIST("properties", it.property_count, put_value(prowl_game_property(game, entity, i)));
  LIST("members", it.member_count, put_value(prowl_game_member(game, entity, i)));
  NAME("points"), put_points(it.points, it.point_count), putchar(',');
  TEXT(kind), TEXT(name), TEXT(type), TEXT(key), NUMBER(shape), NUMBER(colour), POINT(position);
  NUMBER(heading), NUMBER(radius), NUMBER(thickness), NUMBER(height), FLAG(is_solid), LAST(id);
}

static void put_state(ProwlGame *game) {
  putchar('{');
  LIST("events", prowl_game_event_count(game), put_event(prowl_game_event(game, i)));
  LIST("actors", prowl_game_actor_count(game),
       put_actor(prowl_game_actor(game, i, 0.25), prowl_game_cone(game, i, 0.25)));
  LIST("doors", prowl_game_door_count(game), put_door(prowl_game_door(game, i)));
  LIST("lights", prowl_game_light_count(game),
       put_light(prowl_game_light(game, i), prowl_game_light_pool(game, i)));
  LIST("pickups", prowl_game_pickup_count(game), put_pickup(prowl_game_pickup(game, i)));
  NAME("status"), putchar('{'), put_status(prowl_game_status(game)), printf("},");
}

/* Shows the state after each tick that has an event. */
static void play_row(ProwlGame *game, char *row) {
  double n[21];
  for (int i = 0; i < 21; i++)
    n[i] = strtod(row, &row);
  if (n[12] != 0)
    prowl_game_place_player(game, n[13], n[14]);
  if (n[15] != 0)
    prowl_game_make_noise(game, n[16], n[17], n[18]);
  if (n[19] != 0)
    prowl_game_fire_trigger(game, (int32_t)n[20], (int)n[19] - 1);
  ProwlInput input = {n[1],      n[2],      n[3],      n[4],       (int32_t)n[5], n[6] != 0,
                      n[7] != 0, n[8] != 0, n[9] != 0, n[10] != 0, n[11] != 0};
  for (int tick = 0; tick < (int)n[0]; tick++) {
    prowl_game_step(game, &input);
    input.pick = input.use = input.throw_decoy = input.shoot = false;
    if (prowl_game_event_count(game))
      put_state(game);
  }
}

int main(int argc, char **argv) {
  static char bytes[1 << 20];
  FILE *level = argc == 3 ? fopen(argv[1], "rb") : NULL;
  FILE *rows = level ? fopen(argv[2], "r") : NULL;
  ProwlGame *game =
      rows ? prowl_game_open(bytes, fread(bytes, 1, sizeof bytes, level), NULL) : NULL;
  if (!game)
    return 1;
  prowl_game_record(game, PROWL_MAX_RECORDED_TICKS);
  printf("{\"info\":{"), put_info(prowl_game_info(game)), putchar(',');
  LIST("entities", prowl_game_entity_count(game), put_entity(game, i));
  printf("\"states\":[");
  for (char row[512]; fgets(row, sizeof row, rows);)
    play_row(game, row);
  printf("null],\"hash\":\"%016" PRIx64 "\"}\n", prowl_game_hash(game));
  prowl_game_close(game);
  return 0;
}
