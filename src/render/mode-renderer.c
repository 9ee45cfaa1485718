#include "render/mode-renderer.h"

#define SUPPLIED_OPACITY 0.45

#define DECLARE(name) extern const ModeRenderer name##_renderer;
PROWL_MODES(DECLARE)

#define ADDRESS(name) &name##_renderer,
static const ModeRenderer *const renderers[] = {PROWL_MODES(ADDRESS)};

const ModeRenderer *mode_renderer_of(const Mode *mode) {
  return renderers[mode_index(mode)];
}

void mode_renderer_draw_supplied(const CanvasView *canvas, const Level *whole, CanvasPass pass) {
  const Level *level = prowl_editor_get_level(canvas->editor);
  const ModeRenderer *renderer = mode_renderer_of(level->mode);
  if (renderer->draw_backdrop && pass == PASS_GROUND)
    renderer->draw_backdrop(canvas, whole);
  painter_set_opacity(canvas->painter, SUPPLIED_OPACITY);
  for (int slot = level_slot_count(level); slot < level_slot_count(whole); slot++)
    renderer->draw_entity(canvas, level_get(whole, slot), pass);
  painter_set_opacity(canvas->painter, 1);
}
