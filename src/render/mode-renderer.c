#include "render/mode-renderer.h"

#define DECLARE(name) extern const ModeRenderer name##_renderer;
PROWL_MODES(DECLARE)

#define ADDRESS(name) &name##_renderer,
static const ModeRenderer *const renderers[] = {PROWL_MODES(ADDRESS)};

const ModeRenderer *mode_renderer_of(const Mode *mode) {
  return renderers[mode_index(mode)];
}
