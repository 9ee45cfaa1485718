#include "modes/patrol/scene/noise-front.h"

#include "base/angle.h"

/* A frame can afford no more, so in a thicket the front leaves out the farthest detours. */
enum { MAX_CORNERS = 400, MAX_SOURCES = 64, MIN_STEPS = 12, MAX_STEPS = 160 };

#define CLEARANCE 0.01
#define STEP_LENGTH 0.45

typedef ARRAY(NoiseSource) Corners;

static bool is_open(const Noise *noise, Vec2 from, Vec2 to) {
  return !noise->world->sound_navigator ||
         collision_cast_ray(&noise->world->collision, (Segment){from, to}, MASK_AIR).solid ==
             NO_SOLID;
}

static void add_end(Corners *corners, Vec2 end, Vec2 outwards, double radius, NoiseSource limit) {
  for (int side = -1; side <= 1; side += 2) {
    Vec2 place = vec2_along(vec2_along(end, outwards, radius), vec2_left(outwards), side * radius);
    bool is_wanted = vec2_distance(place, limit.place) < limit.travelled;
    for (int i = 0; is_wanted && i < corners->count; i++)
      is_wanted = vec2_distance(corners->items[i].place, place) > CLEARANCE / 2;
    if (is_wanted)
      array_push(corners, (NoiseSource){.place = place, .travelled = limit.travelled});
  }
}

static Corners find_corners(const CollisionWorld *collision, Vec2 centre, double range) {
  Corners corners = {0};
  NoiseSource limit = {.place = centre, .travelled = range};
  GridQuery query = grid_query(&collision->solid_grid, box_around(centre, range));
  for (int i = 0; corners.count < MAX_CORNERS && grid_next(&query, &i);) {
    const Solid *solid = &collision->solids.items[i];
    Segment line = solid->line;
    if (!(solid->mask & MASK_AIR) || (solid->gate != NO_GATE && collision->gates_open[solid->gate]))
      continue;
    Vec2 along = vec2_equal(line.a, line.b) ? vec2(1, 0) : vec2_unit(vec2_sub(line.b, line.a));
    add_end(&corners, line.b, along, real_max(solid->radius, 0) + CLEARANCE, limit);
    add_end(&corners, line.a, vec2_scale(along, -1), real_max(solid->radius, 0) + CLEARANCE, limit);
  }
  return corners;
}

Noise noise_new(const PatrolWorld *world, Vec2 place, double range) {
  Noise noise = {.world = world};
  array_push(&noise.sources, (NoiseSource){.place = place});
  if (!world->sound_navigator)
    return noise;
  Corners corners = find_corners(&world->collision, place, range);
  while (corners.count && noise.sources.count < MAX_SOURCES) {
    NoiseSource from = noise.sources.items[noise.sources.count - 1];
    int nearest = 0;
    for (int i = 0; i < corners.count; i++) {
      NoiseSource *corner = &corners.items[i];
      double travelled = from.travelled + vec2_distance(from.place, corner->place);
      if (travelled < corner->travelled && is_open(&noise, from.place, corner->place))
        corner->travelled = travelled;
      if (corner->travelled < corners.items[nearest].travelled)
        nearest = i;
    }
    if (corners.items[nearest].travelled >= range)
      break;
    array_push(&noise.sources, corners.items[nearest]);
    corners.items[nearest] = corners.items[--corners.count];
  }
  array_free(&corners);
  return noise;
}

void noise_clear(Noise *noise) {
  array_free(&noise->sources);
}

static bool is_on_front(const Noise *noise, int source, Vec2 place, double distance) {
  if (!box_contains(noise->world->def.bounds, place))
    return false;
  for (int i = 0; i < noise->sources.count; i++) {
    NoiseSource other = noise->sources.items[i];
    if (i != source && other.travelled + vec2_distance(other.place, place) < distance - 1e-9 &&
        is_open(noise, other.place, place))
      return false;
  }
  return is_open(noise, noise->sources.items[source].place, place);
}

/* Where an arc ends, between a bearing that is on it and one that is not. */
static Vec2 find_end(const Noise *noise, int source, double distance, double on, double off) {
  NoiseSource from = noise->sources.items[source];
  for (int halvings = 0; halvings < 3; halvings++) {
    double middle = (on + off) / 2;
    Vec2 place = vec2_along(from.place, angle_direction(middle), distance - from.travelled);
    *(is_on_front(noise, source, place, distance) ? &on : &off) = middle;
  }
  return vec2_along(from.place, angle_direction(on), distance - from.travelled);
}

static void trace_arcs(const Noise *noise, int source, double distance, NoiseFront *front) {
  NoiseSource from = noise->sources.items[source];
  double radius = distance - from.travelled;
  int steps =
      (int)real_clamp(360 * RADIANS_PER_DEGREE * radius / STEP_LENGTH, MIN_STEPS, MAX_STEPS);
  Vec2 previous = {0, 0};
  bool was_on = false;
  for (int i = 0; i <= steps; i++) {
    double bearing = 360.0 * i / steps;
    double before = 360.0 * (i - 1) / steps;
    Vec2 place = vec2_along(from.place, angle_direction(bearing), radius);
    bool is_on = is_on_front(noise, source, place, distance);
    if (i > 0 && (is_on || was_on)) {
      Segment piece = {was_on ? previous : find_end(noise, source, distance, bearing, before),
                       is_on ? place : find_end(noise, source, distance, before, bearing)};
      if (!vec2_equal(piece.a, piece.b))
        array_push(front, piece);
    }
    previous = place;
    was_on = is_on;
  }
}

void noise_trace_front(const Noise *noise, double distance, NoiseFront *front) {
  for (int i = 0; i < noise->sources.count && noise->sources.items[i].travelled < distance; i++)
    trace_arcs(noise, i, distance, front);
}
