#include "formats/html/view.h"

#include "modes/patrol/formats/web-security.h"
#include "modes/patrol/sim/using.h"

/* The window shows at least this many metres each way, or else the whole level. */
#define MIN_SHOWN 32.0

static const Colour floor_colour = 0x2b3140ff, wall_colour = 0xaab3c5ff, cover_colour = 0x2f7d5b90,
                    exit_colour = 0x57e38960, door_colour = 0xcd8f4fff, gem_colour = 0xf8e45cff,
                    bonus_colour = 0xc8d0dcff, player_colour = 0x62a0eaff,
                    guard_colour = 0xf66151ff, sleeper_colour = 0x9a7f86ff,
                    glass_colour = 0x8fd3f470, curtain_colour = 0xc061cbb0,
                    shadow_colour = 0x14171fff;

static Colour key_colour(int key) {
  static const Colour colours[] = {0xffa348ff, 0xdc8addff, 0x5bd8d2ff, 0x8ff0a4ff};
  return colours[key % COUNT_OF(colours)];
}

static Box frame(const World *world, double blend) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  Box level = box_grow(self->def.bounds, 0.5);
  Vec2 half = {real_min(box_size(level).x, MIN_SHOWN) / 2,
               real_min(box_size(level).y, MIN_SHOWN) / 2};
  Vec2 player = body_shown_at(&self->player->body, blend);
  Vec2 centre = {real_clamp(player.x, level.min.x + half.x, level.max.x - half.x),
                 real_clamp(player.y, level.min.y + half.y, level.max.y - half.y)};
  return (Box){vec2_sub(centre, half), vec2_add(centre, half)};
}

static void paint_zones(const PatrolDef *def, const Picture *picture) {
  for (int i = 0; i < def->zones.count; i++) {
    const ZoneDef *zone = &def->zones.items[i];
    if (!(zone->is_cover || zone->is_exit) ||
        !picture_shows(picture, polygon_box(zone->outline), 0))
      continue;
    paint_fill(zone->outline.points, zone->outline.count,
               zone->is_exit ? exit_colour : cover_colour);
    Vec2 centre = polygon_centre(zone->outline);
    for (int ring = 1; zone->is_exit && ring <= 3; ring++)
      paint_ring(centre.x, centre.y, ring * 0.25, 0xd5ffe0ff);
    paint_name(centre.x, centre.y + (zone->is_exit ? 0.8 : 0), zone->id);
  }
}

static Colour barrier_colour(CollisionMask mask, Colour solid) {
  if (mask == MASK_ALL)
    return solid;
  if (mask & MASK_SIGHT)
    return curtain_colour;
  return mask & MASK_LOW_SIGHT ? colour_faded(solid, 0.45) : glass_colour;
}

static void paint_solids(const PatrolWorld *self, const Picture *picture) {
  const PatrolDef *def = &self->def;
  for (int i = 0; i < def->doors.count; i++) {
    const DoorDef *door = &def->doors.items[i];
    Colour colour = door->key == NO_INDEX ? door_colour : key_colour(door->key);
    if (picture_shows(picture, box_between(door->line.a, door->line.b), door->thickness))
      paint_line((Vec2[]){door->line.a, door->line.b}, 2, door->thickness,
                 self->door_open[i] ? colour_faded(colour, 0.2)
                                    : barrier_colour(door->mask, colour));
  }
  for (int i = 0; i < def->obstacles.count; i++) {
    Polygon outline = def->obstacles.items[i].outline;
    if (picture_shows(picture, polygon_box(outline), 0))
      paint_fill(outline.points, outline.count,
                 barrier_colour(def->obstacles.items[i].mask, wall_colour));
  }
  for (int i = 0; i < def->walls.count; i++) {
    const WallDef *wall = &def->walls.items[i];
    if (picture_shows(picture, polygon_box(wall->line), wall->thickness))
      paint_line(wall->line.points, wall->line.count, wall->thickness,
                 barrier_colour(wall->mask, wall_colour));
  }
}

static void paint_key(Vec2 place, double radius, Colour colour) {
  static const Vec2 blade[] = {{-0.2, 0.14}, {1, 0.14},     {1, -0.5},
                               {0.65, -0.5}, {0.65, -0.14}, {-0.2, -0.14}};
  paint_shape(blade, COUNT_OF(blade), place, vec2(1, 0), vec2(radius, radius), colour);
  paint_disc(place.x - radius / 2, place.y, radius / 2, colour);
  paint_disc(place.x - radius / 2, place.y, radius / 5, floor_colour);
}

static void paint_pickups(const PatrolWorld *self, const Picture *picture) {
  static const Vec2 gem[] = {{0, -0.9}, {0.9, 0.2}, {0.5, 0.7}, {-0.5, 0.7}, {-0.9, 0.2}};
  for (int i = 0; i < self->def.treasures.count; i++) {
    const PickupDef *treasure = &self->def.treasures.items[i];
    if (factory_is_out(&self->treasures, i) &&
        picture_shows_point(picture, treasure->position, treasure->radius))
      paint_shape(gem, COUNT_OF(gem), treasure->position, vec2(1, 0),
                  vec2(treasure->radius, treasure->radius),
                  treasure->is_optional ? bonus_colour : gem_colour);
  }
  for (int i = 0; i < self->def.keys.count; i++) {
    const PickupDef *key = &self->def.keys.items[i];
    if (!factory_is_out(&self->keys, i) ||
        !picture_shows_point(picture, key->position, key->radius))
      continue;
    paint_key(key->position, key->radius, key_colour(i));
    paint_name(key->position.x, key->position.y + key->radius, key->id);
  }
}

static void paint_figure(Vec2 place, Vec2 facing, double radius, Colour colour) {
  static const Vec2 arrow[] = {{0.8, 0}, {-0.3, 0.5}, {-0.05, 0}, {-0.3, -0.5}};
  paint_disc(place.x, place.y, radius, colour);
  paint_shape(arrow, COUNT_OF(arrow), place, facing, vec2(radius, radius), shadow_colour);
}

static void paint_figures(const PatrolWorld *self, const Picture *picture) {
  for (int i = 0; i < self->def.guards.count; i++) {
    const GuardDef *def = &self->def.guards.items[i];
    const Body *body = patrol_guard_body(self, i);
    Vec2 place = body_shown_at(body, picture->blend);
    if (!picture_shows_point(picture, place, def->radius))
      continue;
    paint_figure(place, body->facing, def->radius,
                 patrol_guard(self, i)->state == GUARD_ASLEEP ? sleeper_colour : guard_colour);
    paint_name(place.x, place.y + def->radius, def->id);
  }
  const Player *player = self->player;
  Vec2 place = body_shown_at(&player->body, picture->blend);
  bool is_hidden = collision_is_in_cover(&self->collision, player->body.position) ||
                   !lighting_is_lit(&self->lighting, &self->collision, player->body.position);
  paint_figure(place, player->body.facing,
               self->def.player.radius * (player->is_crouching ? 0.7 : 1),
               colour_faded(player_colour, is_hidden ? 0.55 : 1));
  paint_ring(place.x, place.y, self->def.player.radius, 0xffffffff);
}

static void paint(const World *world, const Picture *picture) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  paint_box(self->def.bounds, floor_colour);
  web_paint_light(self, picture);
  paint_zones(&self->def, picture);
  web_paint_sights(self, picture);
  paint_solids(self, picture);
  web_paint_devices(self, picture);
  paint_pickups(self, picture);
  paint_figures(self, picture);
  web_paint_signs(self, picture);
}

static void count(const World *world, Vec2 *counters) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  (counters++)->x = world->status->score;
  if (self->required_treasures)
    (counters++)->x = self->tally->required_left;
  counters->x = self->def.keys.count - factory_count_out(&self->keys);
}

static Vec2 ahead(const World *world) {
  const Body *body = &((const PatrolWorld *)world)->player->body;
  return vec2_along(body->position, body->facing, THROW_RANGE);
}

static Gauges gauges(const World *world) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  return (Gauges){
      .throws_left = self->def.player.params.throws > 0 ? patrol_throws_left(self) : (double)NAN,
      .alarm_ticks = self->alarm->end_tick ? patrol_alarm_ticks_left(self) : (double)NAN};
}

const View patrol_view = {frame, paint, .count = count, .gauges = gauges, .ahead = ahead};
