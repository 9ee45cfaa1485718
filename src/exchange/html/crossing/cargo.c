#include "exchange/html/carrier.h"
#include "sim/crossing/crossing.h"

static void carry_plan(Carrier *carrier, CrossingPlan *plan) {
  carry(carrier, plan->puzzle.everyone.priests);
  carry(carrier, plan->puzzle.everyone.devils);
  carry(carrier, plan->puzzle.seats);
  carry(carrier, plan->puzzle.goal);
  carry(carrier, plan->puzzle.safe_boat);
  carry(carrier, plan->time_limit);
  carry(carrier, plan->speed);
  for (Side side = SIDE_START; side <= SIDE_FAR; side++) {
    carry_point(carrier, &plan->moorings[side]);
    for (int i = 0; i < party_size(plan->puzzle.everyone); i++)
      carry_point(carrier, &plan->places[side][i]);
  }
  carry_array(carrier, plan->banks, carry_polygon);
}

static void write_world(Carrier *carrier, World *world) {
  carry_plan(carrier, &((CrossingWorld *)world)->plan);
}

static World *read_world(Carrier *carrier) {
  CrossingPlan plan = {0};
  carry_plan(carrier, &plan);
  return &crossing_world_new(&plan)->world;
}

const Cargo crossing_cargo = {write_world, read_world};
