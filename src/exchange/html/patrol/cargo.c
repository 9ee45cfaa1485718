#include "exchange/html/carrier.h"
#include "sim/patrol/patrol.h"

static void carry_player(Carrier *carrier, PlayerPlan *player) {
  carry(carrier, player->id);
  carry_point(carrier, &player->position);
  carry(carrier, player->heading);
  carry(carrier, player->radius);
  carry(carrier, player->speed);
  carry(carrier, player->sprint_factor);
  carry(carrier, player->turn_speed);
  carry(carrier, player->controls);
}

static void carry_wall(Carrier *carrier, WallPlan *wall) {
  carry_polygon(carrier, &wall->line);
  carry(carrier, wall->thickness);
}

static void carry_door(Carrier *carrier, DoorPlan *door) {
  carry(carrier, door->id);
  carry_point(carrier, &door->line.a);
  carry_point(carrier, &door->line.b);
  carry(carrier, door->thickness);
  carry(carrier, door->key);
  carry(carrier, door->open);
}

static void carry_zone(Carrier *carrier, ZonePlan *zone) {
  carry(carrier, zone->id);
  carry_polygon(carrier, &zone->outline);
  carry(carrier, zone->is_cover);
  carry(carrier, zone->is_exit);
  carry(carrier, zone->first_trigger);
  carry(carrier, zone->trigger_count);
}

static void carry_trigger(Carrier *carrier, TriggerPlan *trigger) {
  carry(carrier, trigger->moment);
  carry(carrier, trigger->effect);
  carry(carrier, trigger->once);
  carry(carrier, trigger->target);
  carry(carrier, trigger->points);
  carry_text(carrier, &trigger->text);
}

static void carry_guard(Carrier *carrier, GuardPlan *guard) {
  carry(carrier, guard->id);
  carry_point(carrier, &guard->position);
  carry(carrier, guard->heading);
  carry(carrier, guard->radius);
  carry(carrier, guard->speed);
  carry(carrier, guard->chase_speed);
  carry(carrier, guard->sense_radius);
  carry(carrier, guard->field_of_view);
  carry(carrier, guard->hearing_radius);
  carry(carrier, guard->memory_ticks);
  carry(carrier, guard->resume);
  carry(carrier, guard->asleep);
  carry(carrier, guard->area);
  carry(carrier, guard->first_leg);
  carry(carrier, guard->leg_count);
  carry(carrier, guard->has_path);
  carry_point(carrier, &guard->path_start);
  carry(carrier, guard->sweep);
  carry(carrier, guard->sweep_ticks);
}

static void carry_leg(Carrier *carrier, Leg *leg) {
  carry_point(carrier, &leg->step);
  carry(carrier, leg->wait_ticks);
  carry(carrier, leg->facing);
}

static void carry_pickup(Carrier *carrier, PickupPlan *pickup) {
  carry(carrier, pickup->id);
  carry_point(carrier, &pickup->position);
  carry(carrier, pickup->radius);
}

/* The fields stay behind: a world has already scattered them into its treasures. */
static void carry_plan(Carrier *carrier, PatrolPlan *plan) {
  carry(carrier, plan->seed);
  carry_point(carrier, &plan->bounds.min);
  carry_point(carrier, &plan->bounds.max);
  carry_player(carrier, &plan->player);
  carry_point(carrier, &plan->level_start);
  carry(carrier, plan->has_exit);
  carry_array(carrier, plan->walls, carry_wall);
  carry_array(carrier, plan->obstacles, carry_polygon);
  carry_array(carrier, plan->doors, carry_door);
  carry_array(carrier, plan->zones, carry_zone);
  carry_array(carrier, plan->triggers, carry_trigger);
  carry_array(carrier, plan->guards, carry_guard);
  carry_array(carrier, plan->legs, carry_leg);
  carry_array(carrier, plan->treasures, carry_pickup);
  carry_array(carrier, plan->keys, carry_pickup);
}

static void write_world(Carrier *carrier, World *world) {
  carry_plan(carrier, &((PatrolWorld *)world)->plan);
}

static World *read_world(Carrier *carrier) {
  PatrolPlan plan = {0};
  carry_plan(carrier, &plan);
  return &patrol_world_new(&plan)->world;
}

const Cargo patrol_cargo = {write_world, read_world};
