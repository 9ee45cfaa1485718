#include "formats/html/archive.h"
#include "modes/patrol/sim/patrol.h"

static void serialize_player(Archive *archive, PlayerDef *player) {
  serialize(archive, player->id);
  serialize_point(archive, &player->position);
  serialize(archive, player->heading);
  serialize(archive, player->radius);
  serialize_params(archive, player->params);
  serialize(archive, player->controls);
}

static void serialize_span(Archive *archive, Span *span) {
  serialize(archive, span->first);
  serialize(archive, span->count);
}

static void serialize_index(Archive *archive, int32_t *index) {
  serialize(archive, *index);
}

static void serialize_obstacle(Archive *archive, ObstacleDef *obstacle) {
  serialize_polygon(archive, &obstacle->outline);
  serialize(archive, obstacle->mask);
}

static void serialize_light(Archive *archive, LightDef *light) {
  serialize(archive, light->id);
  serialize_point(archive, &light->position);
  serialize(archive, light->radius);
  serialize(archive, light->on);
}

static void serialize_camera(Archive *archive, CameraDef *camera) {
  serialize(archive, camera->id);
  serialize_point(archive, &camera->position);
  serialize(archive, camera->heading);
  serialize_params(archive, camera->params);
  serialize(archive, camera->on);
  serialize_span(archive, &camera->triggers);
}

static void serialize_switch(Archive *archive, SwitchDef *lever) {
  serialize(archive, lever->id);
  serialize_point(archive, &lever->position);
  serialize_span(archive, &lever->triggers);
}

static void serialize_wall(Archive *archive, WallDef *wall) {
  serialize_polygon(archive, &wall->line);
  serialize(archive, wall->thickness);
  serialize(archive, wall->mask);
}

static void serialize_door(Archive *archive, DoorDef *door) {
  serialize(archive, door->id);
  serialize_point(archive, &door->line.a);
  serialize_point(archive, &door->line.b);
  serialize(archive, door->thickness);
  serialize(archive, door->key);
  serialize(archive, door->mask);
  serialize(archive, door->open);
  serialize(archive, door->is_manual);
}

static void serialize_zone(Archive *archive, ZoneDef *zone) {
  serialize(archive, zone->id);
  serialize_polygon(archive, &zone->outline);
  serialize(archive, zone->is_cover);
  serialize(archive, zone->is_exit);
  serialize(archive, zone->is_dark);
  serialize_span(archive, &zone->triggers);
}

static void serialize_trigger(Archive *archive, TriggerDef *trigger) {
  serialize(archive, trigger->owner);
  serialize(archive, trigger->moment);
  serialize(archive, trigger->effect);
  serialize(archive, trigger->once);
  serialize(archive, trigger->delay_ticks);
  serialize(archive, trigger->target);
  serialize_span(archive, &trigger->tagged);
  serialize(archive, trigger->tag_hash);
  serialize(archive, trigger->points);
  serialize_text(archive, &trigger->text);
}

static void serialize_guard(Archive *archive, GuardDef *guard) {
  serialize(archive, guard->id);
  serialize_point(archive, &guard->position);
  serialize(archive, guard->heading);
  serialize(archive, guard->radius);
  serialize_params(archive, guard->params);
  serialize(archive, guard->resume);
  serialize(archive, guard->asleep);
  serialize(archive, guard->answers_alarm);
  serialize(archive, guard->area);
  serialize(archive, guard->first_leg);
  serialize(archive, guard->leg_count);
  serialize(archive, guard->has_path);
  serialize_point(archive, &guard->path_start);
  serialize(archive, guard->sweep);
  serialize(archive, guard->sweep_ticks);
  serialize(archive, guard->offset_ticks);
  serialize_span(archive, &guard->triggers);
}

static void serialize_leg(Archive *archive, Leg *leg) {
  serialize_point(archive, &leg->step);
  serialize(archive, leg->wait_ticks);
  serialize(archive, leg->facing);
}

static void serialize_pickup(Archive *archive, PickupDef *pickup) {
  serialize(archive, pickup->id);
  serialize_point(archive, &pickup->position);
  serialize(archive, pickup->radius);
  serialize(archive, pickup->kind);
  serialize(archive, pickup->is_optional);
  serialize(archive, pickup->points);
  serialize_span(archive, &pickup->triggers);
}

/* The fields stay behind: a world has already scattered them into its treasures. */
static void serialize_def(Archive *archive, PatrolDef *def) {
  serialize(archive, def->seed);
  serialize_point(archive, &def->bounds.min);
  serialize_point(archive, &def->bounds.max);
  serialize_player(archive, &def->player);
  serialize_point(archive, &def->level_start);
  serialize(archive, def->has_exit);
  serialize(archive, def->is_dark);
  serialize(archive, def->hearing);
  serialize_params(archive, def->rules);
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
}

static void write_world(Archive *archive, World *world) {
  serialize_def(archive, &((PatrolWorld *)world)->def);
}

static World *read_world(Archive *archive) {
  PatrolDef def = {0};
  serialize_def(archive, &def);
  return &patrol_world_new(&def, NULL)->world;
}

const Serializer patrol_serializer = {write_world, read_world};
