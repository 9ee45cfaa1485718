#include "render/light-map.h"

#include "render/mesh-buffer.h"

/* The most that GLES 3.0 promises. */
enum { MAX_TEXELS = 2048 };

#define FINEST_TEXEL 0.025
#define MARGIN 1.0
/* How far in front of a wall its light is looked up, if the texels are fine enough. */
#define WALL_STEP 0.12

struct LightMap {
  GLuint program, framebuffer, texture;
  MeshBuffer buffer;
  uint64_t stamp; /* 0 if it holds nothing */
  Box region;
  double texel;
};

LightMap *light_map_new(bool is_smooth, ShaderLoader loader) {
  GLuint program = loader.load("light", "", loader.data);
  if (!program)
    return NULL;
  LightMap *self = mem_alloc(1, sizeof *self);
  self->program = program;
  self->buffer = mesh_buffer_new();
  glGenFramebuffers(1, &self->framebuffer);
  glGenTextures(1, &self->texture);
  glBindTexture(GL_TEXTURE_2D, self->texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, is_smooth ? GL_LINEAR : GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, is_smooth ? GL_LINEAR : GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return self;
}

void light_map_free(LightMap *self) {
  glDeleteProgram(self->program);
  mesh_buffer_free(&self->buffer);
  glDeleteFramebuffers(1, &self->framebuffer);
  glDeleteTextures(1, &self->texture);
  free(self);
}

void light_map_forget(LightMap *self) {
  self->stamp = 0;
}

static double texel_for(Box region) {
  return real_max(FINEST_TEXEL, real_max(box_size(region).x, box_size(region).y) / MAX_TEXELS);
}

static void set_region(const LightMap *self, GLuint program, const char *name) {
  Vec2 size = box_size(self->region);
  glUniform4f(glGetUniformLocation(program, name), (float)self->region.min.x,
              (float)self->region.min.y, (float)(1 / size.x), (float)(1 / size.y));
}

static void draw_mesh(const LightMap *self, Mesh *mesh) {
  mesh_buffer_fill(&self->buffer, mesh, 1, GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, mesh->count);
  array_free(mesh);
}

void light_map_draw(LightMap *self, Box region, SceneLight *light) {
  self->region = region;
  self->texel = texel_for(region);
  int width = (int)real_clamp(box_size(region).x / self->texel, 4, MAX_TEXELS);
  int height = (int)real_clamp(box_size(region).y / self->texel, 4, MAX_TEXELS);
  glBindTexture(GL_TEXTURE_2D, self->texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
  glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, self->texture, 0);
  glViewport(0, 0, width, height);
  glClearColor((float)light->ambient.red / 255, (float)light->ambient.green / 255,
               (float)light->ambient.blue / 255, 1);
  glClear(GL_COLOR_BUFFER_BIT);

  /* The outermost texels stand for all that is beyond, so they keep the ambient light. */
  glEnable(GL_SCISSOR_TEST);
  glScissor(1, 1, width - 2, height - 2);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  glDisable(GL_BLEND);
  glUseProgram(self->program);
  set_region(self, self->program, "region");
  draw_mesh(self, &light->shades);
  glEnable(GL_BLEND);
  glBlendEquation(GL_MAX);
  draw_mesh(self, &light->pools);
  glBlendEquation(GL_FUNC_ADD);
  glDisable(GL_SCISSOR_TEST);
}

bool light_map_update(LightMap *self, const ModeScene *scene, const Moment *moment) {
  uint64_t stamp = scene->light_stamp ? scene->light_stamp(moment->world) : 0;
  if (!stamp)
    return false;
  Box level = box_grow(scene->aim_camera(moment->world, 1).bounds, MARGIN);
  Box shown = camera_ground_box(moment->camera);
  Box needed = box_intersection(shown, level);
  if (box_is_empty(needed))
    needed = shown = level;
  Box region = box_intersection(box_grow(shown, box_size(shown).y / 2), level);
  if (stamp != self->stamp || !box_encloses(self->region, needed) ||
      self->texel > 1.5 * texel_for(region)) {
    SceneLight light = {0};
    scene->build_light(moment->world, region, &light);
    light_map_draw(self, region, &light);
    self->stamp = stamp;
  }
  return true;
}

void light_map_use(const LightMap *self, GLuint program) {
  Vec2 size = box_size(self->region);
  double step = real_max(WALL_STEP, 1.5 * self->texel);
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_2D, self->texture);
  set_region(self, program, "light_region");
  glUniform2f(glGetUniformLocation(program, "light_step"), (float)(step / size.x),
              (float)(step / size.y));
}
