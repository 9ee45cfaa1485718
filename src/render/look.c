#include "render/look.h"

#define SUPPLIED_OPACITY 0.45

#define DECLARE(name) extern const Look name##_look;
PROWL_MODES(DECLARE)

#define ADDRESS(name) &name##_look,
static const Look *const looks[] = {PROWL_MODES(ADDRESS)};

const Look *look_of(const Mode *mode) {
  return looks[mode_index(mode)];
}

void look_draw_supplied(const PlanView *plan, const Level *whole, PlanPass pass) {
  const Level *level = prowl_editor_get_level(plan->editor);
  const Look *look = look_of(level->mode);
  if (look->draw_backdrop && pass == PASS_GROUND)
    look->draw_backdrop(plan, whole);
  pen_set_opacity(plan->pen, SUPPLIED_OPACITY);
  for (int slot = level_slot_count(level); slot < level_slot_count(whole); slot++)
    look->draw_entity(plan, level_get(whole, slot), pass);
  pen_set_opacity(plan->pen, 1);
}
