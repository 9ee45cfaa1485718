#include "edit/editing.h"

#define DECLARE(name) extern const Editing name##_editing;
PROWL_MODES(DECLARE)

#define ADDRESS(name) &name##_editing,
static const Editing *const table[] = {PROWL_MODES(ADDRESS)};

const Editing *editing_of(const Mode *mode) {
  return table[mode_index(mode)];
}
