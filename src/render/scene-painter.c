#include "render/scene-painter.h"

#include "render/light-map.h"
#include "render/mesh-buffer.h"

/* The scene's shader has a variant for each set of these. */
enum { VARIANT_TILED = 1 << 0, VARIANT_LIT = 1 << 1, VARIANTS = 4 };

typedef struct {
  MeshBuffer buffer;
  int first[LAYER_COUNT], count[LAYER_COUNT];
} Uploaded;

struct ScenePainter {
  GLuint programs[VARIANTS];
  LightMap *light_map;
  Uploaded scenery, frame;
  Scene scratch;
  const ModeScene *scene;
};

static void upload(Uploaded *uploaded, const Scene *scene, GLenum usage) {
  for (int layer = 0, total = 0; layer < LAYER_COUNT; total += uploaded->count[layer++]) {
    uploaded->first[layer] = total;
    uploaded->count[layer] = scene->layers[layer].count;
  }
  mesh_buffer_fill(&uploaded->buffer, scene->layers, LAYER_COUNT, usage);
}

/* Leaves the scratch empty, ready to be built again. */
static void upload_frame(ScenePainter *self) {
  upload(&self->frame, &self->scratch, GL_STREAM_DRAW);
  for (int layer = 0; layer < LAYER_COUNT; layer++)
    self->scratch.layers[layer].count = 0;
}

static bool load_shaders(ScenePainter *self, bool is_smooth, ShaderLoader loader) {
  static const char *const defines[VARIANTS] = {[0] = "",
                                                [VARIANT_TILED] = "#define TILED\n",
                                                [VARIANT_LIT] = "#define LIT\n",
                                                [VARIANT_TILED | VARIANT_LIT] =
                                                    "#define TILED\n#define LIT\n"};
  for (int i = 0; i < VARIANTS; i++) {
    self->programs[i] = loader.load("scene", defines[i], loader.data);
    if (!self->programs[i])
      return false;
  }
  self->light_map = light_map_new(is_smooth, loader);
  return self->light_map != NULL;
}

static void delete_programs(ScenePainter *self) {
  for (int i = 0; i < VARIANTS; i++)
    glDeleteProgram(self->programs[i]);
}

ScenePainter *scene_painter_new(bool is_smooth, ShaderLoader loader) {
  ScenePainter *self = mem_alloc(1, sizeof *self);
  if (!load_shaders(self, is_smooth, loader)) {
    delete_programs(self);
    free(self);
    return NULL;
  }
  self->scenery.buffer = mesh_buffer_new();
  self->frame.buffer = mesh_buffer_new();
  return self;
}

void scene_painter_free(ScenePainter *self) {
  delete_programs(self);
  light_map_free(self->light_map);
  mesh_buffer_free(&self->scenery.buffer);
  mesh_buffer_free(&self->frame.buffer);
  scene_clear(&self->scratch);
  free(self);
}

void scene_painter_set_scenery(ScenePainter *self, const ModeScene *scene, const Scene *scenery) {
  self->scene = scene;
  upload(&self->scenery, scenery, GL_STATIC_DRAW);
  light_map_forget(self->light_map);
}

/* What all the layers of a frame are drawn with. */
typedef struct {
  const Camera *camera;
  bool has_light_map;
  float glow[3];
} Pass;

static void use_program(const ScenePainter *self, int variant, const Pass *pass) {
  const Camera *camera = pass->camera;
  GLuint program = self->programs[variant];
  /* Dusk must not be taken for the dark that hides the player. */
  double dusk = pass->has_light_map ? 0.5 : 1.5;
  if (self->scene && self->scene->is_daylit)
    dusk = 0;
  float matrix[16];
  camera_matrix(camera, matrix);
  glUseProgram(program);
  glUniformMatrix4fv(glGetUniformLocation(program, "camera"), 1, GL_FALSE, matrix);
  glUniform3f(glGetUniformLocation(program, "lantern"), (float)camera->focus.x,
              (float)camera->focus.y, (float)(sqrt(dusk) / camera->distance));
  float share = dusk > 0 ? (float)(1.5 / dusk) : 0;
  glUniform3f(glGetUniformLocation(program, "glow"), share * pass->glow[0], share * pass->glow[1],
              share * pass->glow[2]);
  if (variant & VARIANT_LIT)
    light_map_use(self->light_map, program);
}

static void draw_part(const Uploaded *part, Layer layer) {
  glBindVertexArray(part->buffer.vertex_array);
  glDrawArrays(GL_TRIANGLES, part->first[layer], part->count[layer]);
}

static void draw_layer(const ScenePainter *self, Layer layer) {
  draw_part(&self->scenery, layer);
  draw_part(&self->frame, layer);
}

/* Blends a layer so that no pixel takes it twice. */
static void draw_layer_once(const ScenePainter *self, Layer layer) {
  glStencilFunc(GL_NOTEQUAL, (GLint)layer, 0xff);
  glEnable(GL_STENCIL_TEST);
  draw_layer(self, layer);
  glDisable(GL_STENCIL_TEST);
}

/* Solids go first, so that the floor behind them is never shaded. */
static void draw_opaque(const ScenePainter *self, const Uploaded *part, const Pass *pass) {
  int lit = pass->has_light_map ? VARIANT_LIT : 0;
  use_program(self, lit, pass);
  draw_part(part, LAYER_SOLIDS);
  use_program(self, lit | VARIANT_TILED, pass);
  draw_part(part, LAYER_FLOOR);
}

static void begin_picture(const ScenePainter *self, const Pass *pass) {
  glDepthMask(GL_TRUE);
  glClearColor(0.07F + pass->glow[0] / 2, 0.075F + pass->glow[1] / 2, 0.125F + pass->glow[2] / 2,
               1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glDisable(GL_BLEND);
  glDepthFunc(GL_LESS);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
  draw_opaque(self, &self->scenery, pass);
}

static void finish_picture(const ScenePainter *self, const Pass *pass) {
  draw_opaque(self, &self->frame, pass);
  use_program(self, 0, pass);
  GLint tint = glGetUniformLocation(self->programs[0], "tint");
  glEnable(GL_BLEND);
  glDepthMask(GL_FALSE);
  draw_layer_once(self, LAYER_SHADOWS);
  draw_layer(self, LAYER_DECALS);
  glDepthFunc(GL_GREATER);
  glUniform4f(tint, 0.16F, 0.5F, 1, 0.85F);
  draw_layer_once(self, LAYER_HERO);
  glUniform4f(tint, 0, 0, 0, 0);

  glDisable(GL_BLEND);
  glDepthMask(GL_TRUE);
  glDepthFunc(GL_LESS);
  draw_layer(self, LAYER_HERO);
  draw_layer(self, LAYER_FIGURES);
}

void scene_painter_draw(ScenePainter *self, const Moment *moment, GLuint framebuffer, int width,
                        int height) {
  Colour glow = self->scene->glow ? self->scene->glow(moment) : (Colour){0};
  Pass pass = {.camera = moment->camera,
               .has_light_map = light_map_update(self->light_map, self->scene, moment),
               .glow = {(float)glow.red / 255, (float)glow.green / 255, (float)glow.blue / 255}};
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, width, height);
  begin_picture(self, &pass);
  /* The scenery is drawn while the rest is being built. */
  glFlush();
  self->scene->build_frame(moment, &self->scratch);
  upload_frame(self);
  finish_picture(self, &pass);
}

void scene_painter_warm_up(ScenePainter *self, GLuint framebuffer) {
  Camera camera = {.size = {1, 1}, .pitch = 60, .distance = 10};
  for (int layer = 0; layer < LAYER_COUNT; layer++)
    mesh_flat_ring(&self->scratch.layers[layer], vec2(0, 0), 0, 20, 0, SHADOW_COLOUR);
  upload_frame(self);
  SceneLight light = {0};
  mesh_flat_ring(&light.shades, vec2(0, 0), 0, 1, 0, SHADOW_COLOUR);
  mesh_flat_ring(&light.pools, vec2(0, 0), 0, 1, 0, SHADOW_COLOUR);
  light_map_draw(self->light_map, box_around(vec2(0, 0), 0.1), &light);
  light_map_forget(self->light_map);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, 1, 1);
  for (int is_lit = 0; is_lit <= 1; is_lit++) {
    Pass pass = {.camera = &camera, .has_light_map = is_lit};
    begin_picture(self, &pass);
    finish_picture(self, &pass);
  }
  glFinish();
}
