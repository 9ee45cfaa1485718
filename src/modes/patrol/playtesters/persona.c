#include "modes/patrol/playtesters/persona.h"

/* Apart from the streams of the level's entities. */
enum { STREAM_PERSONA = 1000 };

static const struct {
  Persona usual;
  double share_with_tools;
} skills[SKILL_COUNT] = {
    [SKILL_NOVICE] = {{.perception_ticks = 14,
                       .max_hand_ticks = 14,
                       .foresight = 1.2,
                       .memory = 0,
                       .caution = 0.6,
                       .patience = 6},
                      0.2},
    [SKILL_AVERAGE] = {{.perception_ticks = 10,
                        .max_hand_ticks = 10,
                        .foresight = 2,
                        .memory = 150,
                        .caution = 1,
                        .patience = 12},
                       0.6},
    [SKILL_EXPERT] = {{.perception_ticks = 7,
                       .max_hand_ticks = 6,
                       .foresight = 3,
                       .memory = MAX_MEMORY - 10,
                       .caution = 1,
                       .patience = 12},
                      1},
};

Persona persona_new(double seed, Skill skill, int number) {
  Persona persona = skills[skill].usual;
  persona.rng = rng_stream((int64_t)seed, number, STREAM_PERSONA);
  persona.perception_ticks += rng_int(&persona.rng, -2, 2);
  persona.foresight *= rng_real(&persona.rng, 0.8, 1.2);
  persona.caution *= rng_real(&persona.rng, 0.5, 1.5);
  persona.patience *= rng_real(&persona.rng, 0.5, 1.5);
  persona.uses_tools = rng_real(&persona.rng, 0, 1) < skills[skill].share_with_tools;
  persona.taste = rng_next(&persona.rng);
  return persona;
}
