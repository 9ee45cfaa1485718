#include "render/look.h"

#define DECLARE(name) extern const Look name##_look;
PROWL_MODES(DECLARE)

#define ADDRESS(name) &name##_look,
static const Look *const looks[] = {PROWL_MODES(ADDRESS)};

const Look *look_of(const Mode *mode) {
  return looks[mode_index(mode)];
}
