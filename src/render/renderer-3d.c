#include "render/renderer-3d.h"

#include "play/game.h"
#include "render/framebuffer.h"
#include "render/scene-painter.h"
#include "render/shader.h"

enum { SAMPLES = 4 };

struct Renderer3D {
  ScenePainter *painter;
  Looks looks;
  /* For smooth edges. A software renderer can't afford them. */
  Framebuffer smooth;
};

static GLuint load_shader(const char *name, const char *defines, void *error) {
  return shader_load(name, defines, error);
}

Renderer3D *renderer_3d_new(GError **error) {
  gboolean is_smooth =
      !strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") || g_getenv("PROWL_SMOOTH_EDGES");
  ScenePainter *painter = scene_painter_new(is_smooth, (ShaderLoader){load_shader, error});
  if (!painter)
    return NULL;
  Renderer3D *renderer_3d = g_new(Renderer3D, 1);
  *renderer_3d = (Renderer3D){.painter = painter, .smooth.samples = is_smooth ? SAMPLES : 0};
  return renderer_3d;
}

void renderer_3d_free(Renderer3D *renderer_3d) {
  scene_painter_free(renderer_3d->painter);
  array_free(&renderer_3d->looks);
  framebuffer_clear(&renderer_3d->smooth);
  g_free(renderer_3d);
}

void renderer_3d_set_world(Renderer3D *renderer_3d, const Level *level, const World *world) {
  array_free(&renderer_3d->looks);
  renderer_3d->looks = level_list_looks(level);
  Scene scenery = {0};
  game_of(level->mode)->build_scenery(level, world, &scenery);
  scene_painter_set_scenery(renderer_3d->painter, mode_renderer_of(level->mode)->scene, &scenery);
  scene_clear(&scenery);
}

void renderer_3d_draw(Renderer3D *renderer_3d, const Moment *moment, int scale) {
  int width = (int)moment->camera->size.x * scale;
  int height = (int)moment->camera->size.y * scale;
  Moment dressed = *moment;
  dressed.looks = &renderer_3d->looks;
  GLint target = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
  if (!renderer_3d->smooth.samples) {
    scene_painter_draw(renderer_3d->painter, &dressed, target, width, height);
    return;
  }
  framebuffer_bind(&renderer_3d->smooth, width, height);
  scene_painter_draw(renderer_3d->painter, &dressed, renderer_3d->smooth.name, width, height);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
  glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, target);
}

void renderer_3d_warm_up(Renderer3D *renderer_3d) {
  framebuffer_bind(&renderer_3d->smooth, 1, 1);
  scene_painter_warm_up(renderer_3d->painter, renderer_3d->smooth.name);
}
