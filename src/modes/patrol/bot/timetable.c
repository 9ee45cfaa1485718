#include "modes/patrol/bot/timetable.h"

#include "base/angle.h"
#include "modes/patrol/sim/watchers.h"

enum { MAX_POSES = 1 << 20, LOOKS_PER_WORK = 8, WORK_PER_RAY = 2 };

/* A place that is seen counts as seen for this long, which saves most of the rays. */
enum { GLANCE_TICKS = 6 };

/* In metres. A run is played with rounded inputs, and a moving player touches all along a step. */
#define SIGHT_MARGIN 1e-3
#define TOUCH_MARGIN 0.02

typedef struct {
  Vec2 eye, facing;
} Pose;

typedef struct {
  Sight sight;   /* it has no range if the watcher is asleep or off */
  double cosine; /* of half its field of view */
  double touch;  /* how near it catches the player; 0 for a camera */
  double hearing;
  double top_step; /* the furthest that it goes in a tick */
  Box reach;
  int blocker; /* the solid that last hid something from it */
  Pose *poses;
} Track;

struct Timetable {
  const PatrolWorld *patrol;
  SearchMonitor *monitor;
  int end;
  ARRAY(Track) tracks;
  bool *is_unsafe; /* working memory, for each tick */
  gint64 looks;    /* not yet counted as work */
};

static Track track_new(const PatrolWorld *patrol, int watcher, int ticks) {
  Track track = {.sight = patrol_watcher_sight(patrol, watcher),
                 .reach = box_empty(),
                 .blocker = NO_SOLID,
                 .poses = g_new(Pose, ticks + 1)};
  bool is_active = patrol_watcher_is_active(patrol, watcher);
  track.sight.seeks_croucher = false;
  track.sight.range = is_active ? track.sight.range + SIGHT_MARGIN : 0;
  track.cosine = angle_direction(real_min(track.sight.field_of_view, 360) / 2).x;
  if (patrol_watcher_camera(patrol, watcher) < 0) {
    const GuardDef *def = &patrol->def.guards.items[watcher];
    track.touch = def->radius + patrol->def.player.radius + TOUCH_MARGIN;
    track.hearing = is_active ? def->params.hearing_radius : 0;
  }
  return track;
}

static void note_poses(Timetable *timetable) {
  int tick = timetable->end;
  for (int i = 0; i < timetable->tracks.count; i++) {
    Track *track = &timetable->tracks.items[i];
    Sight sight = patrol_watcher_sight(timetable->patrol, i);
    track->poses[tick] = (Pose){sight.eye, sight.facing};
    track->top_step =
        real_max(track->top_step, vec2_distance(sight.eye, track->poses[MAX(0, tick - 1)].eye));
    track->reach = box_include(track->reach, sight.eye);
  }
}

Timetable *timetable_new(PatrolWorld *patrol, int ticks, SearchMonitor *monitor) {
  int watchers = patrol_watcher_count(patrol);
  ticks = MIN(ticks, MAX_POSES / MAX(1, watchers));
  Timetable *timetable = g_new(Timetable, 1);
  *timetable =
      (Timetable){.patrol = patrol, .monitor = monitor, .is_unsafe = g_new(bool, ticks + 1)};
  for (int i = 0; i < watchers; i++)
    array_push(&timetable->tracks, track_new(patrol, i, ticks));

  World *world = &patrol->world;
  g_autofree void *now = g_malloc(world->state_size);
  world_save(world, now);
  note_poses(timetable);
  while (timetable->end < ticks && world->status->verdict.outcome == OUTCOME_RUNNING &&
         !search_monitor_should_stop(monitor)) {
    search_monitor_tick(monitor, patrol, (Input){.unseen = true});
    timetable->end++;
    note_poses(timetable);
  }
  world_restore(world, now);
  return timetable;
}

void timetable_free(Timetable *timetable) {
  for (int i = 0; i < timetable->tracks.count; i++)
    g_free(timetable->tracks.items[i].poses);
  array_free(&timetable->tracks);
  g_free(timetable->is_unsafe);
  g_free(timetable);
}

int timetable_end(const Timetable *timetable) {
  return timetable->end;
}

static void count_looks(Timetable *timetable) {
  timetable->looks += timetable->tracks.count;
  timetable->monitor->work += timetable->looks / LOOKS_PER_WORK;
  timetable->looks %= LOOKS_PER_WORK;
}

/* As sight_senses(), but most places are ruled out before any ray is cast. */
static bool sees(Timetable *timetable, Track *track, const Pose *pose, Vec2 place) {
  const CollisionWorld *collision = &timetable->patrol->collision;
  Segment ray = {pose->eye, place};
  Vec2 offset = vec2_sub(place, pose->eye);
  double distance = vec2_length(offset);
  if (distance > track->sight.range ||
      vec2_dot(offset, pose->facing) < distance * track->cosine - SIGHT_MARGIN ||
      (track->blocker != NO_SOLID &&
       segment_crosses(ray, collision->solids.items[track->blocker].line)))
    return false;
  timetable->monitor->work += WORK_PER_RAY;
  int solid = collision_cast_ray(collision, ray, MASK_SIGHT).solid;
  if (solid != NO_SOLID) {
    track->blocker = solid;
    return false;
  }
  track->sight.eye = pose->eye;
  return sight_is_exposed(&track->sight, collision, place);
}

static bool pose_equal(const Pose *a, const Pose *b) {
  return vec2_equal(a->eye, b->eye) && vec2_equal(a->facing, b->facing);
}

static void mark_unsafe(Timetable *timetable, Track *track, Vec2 place, bool is_in_cover) {
  double range = real_max(track->touch, is_in_cover ? 0 : track->sight.range);
  if (!box_contains(box_grow(track->reach, range), place))
    return;
  int end = timetable->end;
  for (int tick = 1, until = 0; tick <= end; tick = until) {
    const Pose *pose = &track->poses[tick];
    double distance = vec2_distance(pose->eye, place);
    timetable->looks++;
    if (distance > range) {
      until = tick + 1 + (int)real_min(end, (distance - range) / real_max(track->top_step, 1e-9));
      continue;
    }
    bool is_unsafe =
        distance < track->touch || (!is_in_cover && sees(timetable, track, pose, place));
    until = tick + 1;
    while (until <= end &&
           ((is_unsafe && until < tick + GLANCE_TICKS) || pose_equal(pose, &track->poses[until])))
      until++;
    timetable->looks += (until - tick) / LOOKS_PER_WORK;
    if (is_unsafe)
      memset(timetable->is_unsafe + tick, true, until - tick);
  }
}

static int find_next(const Timetable *timetable, int tick, bool is_unsafe) {
  const bool *found = memchr(timetable->is_unsafe + tick, is_unsafe, timetable->end + 1 - tick);
  return found ? (int)(found - timetable->is_unsafe) : timetable->end + 1;
}

void timetable_list_safe(Timetable *timetable, Vec2 place, IntervalList *intervals) {
  bool is_in_cover = collision_is_in_cover(&timetable->patrol->collision, place);
  memset(timetable->is_unsafe, false, timetable->end + 1);
  for (int i = 0; i < timetable->tracks.count; i++)
    mark_unsafe(timetable, &timetable->tracks.items[i], place, is_in_cover);
  count_looks(timetable);
  for (int tick = 0; tick <= timetable->end;) {
    int after = find_next(timetable, tick, true);
    array_push(intervals, (Interval){.first = tick, .last = after - 1});
    tick = find_next(timetable, after, false);
  }
}

bool timetable_is_safe(Timetable *timetable, Segment way, Interval when) {
  int ticks = when.last - when.first;
  double length = vec2_distance(way.a, way.b);
  count_looks(timetable);
  for (int i = 0; i < timetable->tracks.count; i++) {
    Track *track = &timetable->tracks.items[i];
    if (vec2_distance(track->poses[when.first].eye, way.a) >
        real_max(track->touch, track->sight.range) + length + ticks * track->top_step)
      continue;
    timetable->looks += ticks;
    for (int step = 1; step <= ticks; step++) {
      const Pose *pose = &track->poses[when.first + step];
      Segment stride = {vec2_lerp(way.a, way.b, (step - 1.0) / ticks),
                        vec2_lerp(way.a, way.b, (double)step / ticks)};
      if (segment_point_distance(stride, pose->eye) < track->touch ||
          sees(timetable, track, pose, stride.b))
        return false;
    }
  }
  return true;
}

bool timetable_is_deaf(Timetable *timetable, Vec2 place, double margin, int tick) {
  if (timetable->patrol->longest_hearing == 0)
    return true;
  count_looks(timetable);
  for (int i = 0; i < timetable->tracks.count; i++) {
    const Track *track = &timetable->tracks.items[i];
    if (track->hearing > 0 &&
        vec2_distance(track->poses[tick].eye, place) < track->hearing + margin)
      return false;
  }
  return true;
}
