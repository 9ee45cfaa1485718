#include "modes/patrol/bot/traits.h"

LevelTraits level_traits_of(const PatrolWorld *patrol) {
  const PatrolDef *def = &patrol->def;
  LevelTraits traits = {0};
  for (int i = 0; i < patrol->collision.solids.count; i++) {
    CollisionMask mask = patrol->collision.solids.items[i].mask;
    traits.has_low_barriers |= (mask & MASK_LOW_SIGHT) && !(mask & MASK_SIGHT);
  }
  for (int i = 0; i < def->treasures.count; i++)
    traits.has_wired_pickups |= def->treasures.items[i].triggers.count > 0;
  for (int i = 0; i < def->keys.count; i++)
    traits.has_wired_pickups |= def->keys.items[i].triggers.count > 0;

  traits.needs_stealth = traits.has_low_barriers || lighting_has_dark(&patrol->lighting) ||
                         def->cameras.count > 0 || def->switches.count > 0 ||
                         def->player.params.throws > 0;
  for (int i = 0; i < def->guards.count; i++)
    traits.needs_stealth |= def->guards.items[i].params.notice_time > 0;
  for (int i = 0; i < def->triggers.count; i++)
    traits.needs_stealth |= def->triggers.items[i].delay_ticks > 0;
  return traits;
}
