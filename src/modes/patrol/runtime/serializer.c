#include "modes/patrol/runtime/serializer.h"

#include "modes/patrol/sim/patrol.h"

/* No level goes beyond these. */
#define MIN_RADIUS 0.01
#define MAX_RADIUS 100
#define MAX_RANGE 10000
#define MAX_PARAM 1e6
#define MIN_SWEEP_TIME 0.1
enum { MAX_TARGETS = WORK_BUDGET_STEPS / 100 };

static bool is_sound_sight(double range, double field_of_view) {
  return range <= MAX_RANGE && field_of_view <= 360;
}

static void serialize_player(Archive *archive, PlayerDef *player) {
  serialize_link(archive, player->id);
  serialize_point(archive, &player->position);
  serialize(archive, player->heading, -MAX_DEGREES, MAX_DEGREES);
  serialize(archive, player->radius, MIN_RADIUS, MAX_RADIUS);
  serialize_params(archive, player->params, 0, MAX_PARAM);
  serialize_flag(archive, player->controls);
}

static void serialize_span(Archive *archive, Span *span) {
  serialize_count(archive, span->first);
  serialize_count(archive, span->count);
}

static void serialize_index(Archive *archive, int32_t *index) {
  serialize_count(archive, *index);
}

static void serialize_obstacle(Archive *archive, ObstacleDef *obstacle) {
  serialize_polygon(archive, &obstacle->outline, 3);
  serialize(archive, obstacle->mask, 1, MASK_ALL);
}

static void serialize_light(Archive *archive, LightDef *light) {
  serialize_link(archive, light->id);
  serialize_point(archive, &light->position);
  serialize(archive, light->radius, 0, MAX_RANGE);
  serialize_flag(archive, light->on);
}

static void serialize_camera(Archive *archive, CameraDef *camera) {
  serialize_link(archive, camera->id);
  serialize_point(archive, &camera->position);
  serialize(archive, camera->heading, -MAX_DEGREES, MAX_DEGREES);
  serialize_params(archive, camera->params, 0, MAX_PARAM);
  archive_require(archive,
                  is_sound_sight(camera->params.sense_radius, camera->params.field_of_view) &&
                      camera->params.sweep_time >= MIN_SWEEP_TIME,
                  "a camera's sight");
  serialize_flag(archive, camera->on);
  serialize_span(archive, &camera->triggers);
}

static void serialize_switch(Archive *archive, SwitchDef *lever) {
  serialize_link(archive, lever->id);
  serialize_point(archive, &lever->position);
  serialize_span(archive, &lever->triggers);
}

static void serialize_wall(Archive *archive, WallDef *wall) {
  serialize_polygon(archive, &wall->line, 2);
  serialize(archive, wall->thickness, 0, MAX_RADIUS);
  serialize(archive, wall->mask, 1, MASK_ALL);
}

static void serialize_door(Archive *archive, DoorDef *door) {
  serialize_link(archive, door->id);
  serialize_point(archive, &door->line.a);
  serialize_point(archive, &door->line.b);
  serialize(archive, door->thickness, 0, MAX_RADIUS);
  serialize_link(archive, door->key);
  serialize(archive, door->mask, 1, MASK_ALL);
  serialize_flag(archive, door->open);
  serialize_flag(archive, door->is_manual);
}

static void serialize_zone(Archive *archive, ZoneDef *zone) {
  serialize_link(archive, zone->id);
  serialize_polygon(archive, &zone->outline, 3);
  serialize_flag(archive, zone->is_cover);
  serialize_flag(archive, zone->is_exit);
  serialize_flag(archive, zone->is_dark);
  serialize_span(archive, &zone->triggers);
}

static void serialize_trigger(Archive *archive, TriggerDef *trigger) {
  serialize_link(archive, trigger->owner);
  serialize(archive, trigger->moment, ON_ENTER, ON_START);
  serialize(archive, trigger->effect, DO_OPEN_DOOR, DO_RAISE_ALARM);
  serialize_flag(archive, trigger->once);
  serialize_count(archive, trigger->delay_ticks);
  serialize_link(archive, trigger->target);
  serialize_span(archive, &trigger->tagged);
  serialize(archive, trigger->tag_hash, 0, UINT32_MAX);
  serialize(archive, trigger->points, -MAX_PARAM, MAX_PARAM);
  serialize_text(archive, &trigger->text);
}

static void serialize_guard(Archive *archive, GuardDef *guard) {
  serialize_link(archive, guard->id);
  serialize_point(archive, &guard->position);
  serialize(archive, guard->heading, -MAX_DEGREES, MAX_DEGREES);
  serialize(archive, guard->radius, MIN_RADIUS, MAX_RADIUS);
  serialize_params(archive, guard->params, 0, MAX_PARAM);
  archive_require(archive, is_sound_sight(guard->params.sense_radius, guard->params.field_of_view),
                  "a guard's sight");
  serialize_flag(archive, guard->resume);
  serialize_flag(archive, guard->asleep);
  serialize_flag(archive, guard->answers_alarm);
  serialize_link(archive, guard->area);
  serialize_count(archive, guard->first_leg);
  serialize_count(archive, guard->leg_count);
  serialize_flag(archive, guard->has_path);
  archive_require(archive, !guard->has_path || guard->leg_count > 0, "guard->leg_count");
  serialize_point(archive, &guard->path_start);
  serialize(archive, guard->sweep, 0, 360);
  serialize_count(archive, guard->sweep_ticks);
  serialize_count(archive, guard->offset_ticks);
  serialize_span(archive, &guard->triggers);
}

static void serialize_leg(Archive *archive, Leg *leg) {
  serialize_point(archive, &leg->step);
  serialize_count(archive, leg->wait_ticks);
  serialize(archive, leg->facing, NAN, NAN);
  archive_require(archive, !(fabs(leg->facing) > MAX_DEGREES), "leg->facing");
}

static void serialize_pickup(Archive *archive, PickupDef *pickup) {
  serialize_link(archive, pickup->id);
  serialize_point(archive, &pickup->position);
  serialize(archive, pickup->radius, MIN_RADIUS, MAX_RADIUS);
  serialize(archive, pickup->model, 0, UINT8_MAX);
  serialize(archive, pickup->hue, 0, UINT8_MAX);
  serialize_flag(archive, pickup->is_optional);
  serialize(archive, pickup->points, -MAX_PARAM, MAX_PARAM);
  serialize_span(archive, &pickup->triggers);
}

static bool fits(Span span, int count) {
  return span.first <= count - span.count;
}

static bool has_sound_targets(const PatrolDef *def) {
  const int counts[TARGET_TYPES] = {[TARGET_DOOR] = def->doors.count,
                                    [TARGET_GUARD] = def->guards.count,
                                    [TARGET_DEVICE] = patrol_def_device_count(def)};
  int seen = 0;
  for (int i = 0; i < def->triggers.count; i++) {
    const TriggerDef *trigger = &def->triggers.items[i];
    seen += trigger->tagged.count;
    if (!fits(trigger->tagged, def->tagged.count) || seen > MAX_TARGETS)
      return false;
    for (int nth = 0; nth < trigger_target_count(trigger); nth++)
      if (trigger_target(def, trigger, nth) >= counts[effect_target_type(trigger->effect)])
        return false;
  }
  return true;
}

/* Notes a fault unless a claim about `item` holds for each of an array's. */
#define require_each(archive, array, claim)                                                        \
  for (int i = 0; i < (array).count; i++) {                                                        \
    const __typeof__(*(array).items) *item = &(array).items[i];                                    \
    archive_require((archive), (claim), "a link in " #array);                                      \
  }

static void check_links(Archive *archive, const PatrolDef *def) {
  int triggers = def->triggers.count;
  archive_require(archive, fits(def->level_triggers, triggers) && has_sound_targets(def),
                  "a link in def->triggers");
  require_each(archive, def->doors, item->key < def->keys.count);
  require_each(archive, def->zones, fits(item->triggers, triggers));
  require_each(archive, def->cameras, fits(item->triggers, triggers));
  require_each(archive, def->switches, fits(item->triggers, triggers));
  require_each(archive, def->treasures, fits(item->triggers, triggers));
  require_each(archive, def->keys, fits(item->triggers, triggers));
  require_each(archive, def->guards,
               fits(item->triggers, triggers) && item->area < def->zones.count &&
                   fits((Span){item->first_leg, item->leg_count}, def->legs.count));
}

/* The fields stay behind: a world has already scattered them into its treasures. */
static void serialize_def(Archive *archive, PatrolDef *def) {
  serialize(archive, def->seed, -0x1p53, 0x1p53);
  serialize_point(archive, &def->bounds.min);
  serialize_point(archive, &def->bounds.max);
  serialize_player(archive, &def->player);
  serialize_point(archive, &def->level_start);
  serialize_flag(archive, def->has_exit);
  serialize_flag(archive, def->is_dark);
  serialize_flag(archive, def->hearing);
  serialize_params(archive, def->rules, -MAX_PARAM, MAX_PARAM);
  serialize_span(archive, &def->level_triggers);
  serialize_array(archive, def->walls, serialize_wall);
  serialize_array(archive, def->obstacles, serialize_obstacle);
  serialize_array(archive, def->doors, serialize_door);
  serialize_array(archive, def->zones, serialize_zone);
  serialize_array(archive, def->triggers, serialize_trigger);
  serialize_array(archive, def->tagged, serialize_index);
  serialize_array(archive, def->lights, serialize_light);
  serialize_array(archive, def->cameras, serialize_camera);
  serialize_array(archive, def->switches, serialize_switch);
  serialize_array(archive, def->guards, serialize_guard);
  serialize_array(archive, def->legs, serialize_leg);
  serialize_array(archive, def->treasures, serialize_pickup);
  serialize_array(archive, def->keys, serialize_pickup);
  check_links(archive, def);
}

void patrol_write(Archive *archive, World *world) {
  serialize_def(archive, &((PatrolWorld *)world)->def);
}

World *patrol_read(Archive *archive) {
  PatrolDef def = {0};
  serialize_def(archive, &def);
  if (archive->fault) {
    patrol_def_clear(&def);
    return NULL;
  }
  PatrolWorld *world = patrol_world_new(&def, &(WorkBudget){0});
  return archive_require(archive, world, "the level's complexity") ? &world->world : NULL;
}
