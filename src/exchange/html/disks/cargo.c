#include "exchange/html/carrier.h"
#include "sim/disks/disks.h"

static void carry_flight(Carrier *carrier, Flight *flight) {
  carry_point(carrier, &flight->origin);
  carry_point(carrier, &flight->velocity);
  carry(carrier, flight->gravity);
  carry(carrier, flight->size);
  carry(carrier, flight->colour);
  carry(carrier, flight->points);
}

static void carry_trial(Carrier *carrier, Volley *trial) {
  carry(carrier, trial->first_flight);
  carry(carrier, trial->flight_count);
  carry(carrier, trial->pause);
  carry(carrier, trial->round);
  carry(carrier, trial->number);
  carry(carrier, trial->round_length);
}

static void carry_launcher(Carrier *carrier, Launcher *launcher) {
  carry_point(carrier, &launcher->position);
  carry_point(carrier, &launcher->facing);
}

static void carry_plan(Carrier *carrier, DisksPlan *plan) {
  carry_polygon(carrier, &plan->field.outline);
  carry_point(carrier, &plan->field.box.min);
  carry_point(carrier, &plan->field.box.max);
  carry(carrier, plan->target_score);
  carry_array(carrier, plan->flights, carry_flight);
  carry_array(carrier, plan->trials, carry_trial);
  carry_array(carrier, plan->launchers, carry_launcher);
}

static void write_world(Carrier *carrier, World *world) {
  carry_plan(carrier, &((DisksWorld *)world)->plan);
}

static World *read_world(Carrier *carrier) {
  DisksPlan plan = {0};
  carry_plan(carrier, &plan);
  return &disks_world_new(&plan)->world;
}

const Cargo disks_cargo = {write_world, read_world};
