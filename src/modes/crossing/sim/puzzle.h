/* The river crossing as a puzzle: who may be left with whom. */
#pragma once

#include <stdbool.h>

enum { MAX_OF_A_PARTY = 50, MAX_FIGURES = 2 * MAX_OF_A_PARTY, MAX_SEATS = 50 };

typedef enum { SIDE_START, SIDE_FAR } Side;
typedef enum { GOAL_PRIESTS, GOAL_EVERYONE } Goal;

typedef struct {
  int priests, devils;
} Party;

typedef struct {
  Party everyone;
  int seats;
  Goal goal;
  bool safe_boat;
} Puzzle;

static inline int party_size(Party party) {
  return party.priests + party.devils;
}
static inline bool party_is_safe(Party party) {
  return party.priests == 0 || party.priests >= party.devils;
}
static inline Party party_without(Party party, Party part) {
  return (Party){party.priests - part.priests, party.devils - part.devils};
}
