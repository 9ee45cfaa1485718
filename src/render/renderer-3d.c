#include "render/renderer-3d.h"

#include "render/framebuffer.h"
#include "render/light-map.h"

enum { SAMPLES = 4 };

/* The scene's shader has a variant for each set of these. */
enum { VARIANT_TILED = 1 << 0, VARIANT_LIT = 1 << 1, VARIANTS = 4 };

typedef struct {
  GLuint vertex_array, buffer;
  int first[LAYER_COUNT], count[LAYER_COUNT];
} Uploaded;

struct Renderer3D {
  GLuint programs[VARIANTS];
  LightMap *light_map;
  Uploaded scenery, frame;
  Scene scratch;
  const ModeRenderer *renderer;
  GHashTable *looks;

  /* For smooth edges. A software renderer can't afford them. */
  Framebuffer smooth;
};

static void uploaded_init(Uploaded *uploaded) {
  glGenVertexArrays(1, &uploaded->vertex_array);
  glGenBuffers(1, &uploaded->buffer);
  glBindVertexArray(uploaded->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, uploaded->buffer);
  shader_attribute(0, 3, GL_FLOAT, sizeof(MeshVertex), offsetof(MeshVertex, position));
  shader_attribute(1, 4, GL_UNSIGNED_BYTE, sizeof(MeshVertex), offsetof(MeshVertex, colour));
}

static void uploaded_clear(Uploaded *uploaded) {
  glDeleteVertexArrays(1, &uploaded->vertex_array);
  glDeleteBuffers(1, &uploaded->buffer);
}

/* Leaves the scene empty, ready to be built again. */
static void upload(Uploaded *uploaded, Scene *scene, GLenum usage) {
  int total = 0;
  for (int layer = 0; layer < LAYER_COUNT; layer++) {
    uploaded->first[layer] = total;
    uploaded->count[layer] = scene->layers[layer].count;
    total += scene->layers[layer].count;
  }
  glBindBuffer(GL_ARRAY_BUFFER, uploaded->buffer);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(total * sizeof(MeshVertex)), NULL, usage);
  for (int layer = 0; layer < LAYER_COUNT; layer++) {
    Mesh *mesh = &scene->layers[layer];
    glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)(uploaded->first[layer] * sizeof(MeshVertex)),
                    (GLsizeiptr)(mesh->count * sizeof(MeshVertex)), mesh->items);
    mesh->count = 0;
  }
}

static gboolean load_shaders(Renderer3D *renderer_3d, GError **error) {
  static const char *const defines[VARIANTS] = {[0] = "",
                                                [VARIANT_TILED] = "#define TILED\n",
                                                [VARIANT_LIT] = "#define LIT\n",
                                                [VARIANT_TILED | VARIANT_LIT] =
                                                    "#define TILED\n#define LIT\n"};
  for (int i = 0; i < VARIANTS; i++) {
    renderer_3d->programs[i] = shader_load("scene", defines[i], error);
    if (!renderer_3d->programs[i])
      return FALSE;
  }
  renderer_3d->light_map = light_map_new(renderer_3d->smooth.samples > 0, error);
  return renderer_3d->light_map != NULL;
}

static void delete_programs(Renderer3D *renderer_3d) {
  for (int i = 0; i < VARIANTS; i++)
    glDeleteProgram(renderer_3d->programs[i]);
}

Renderer3D *renderer_3d_new(GError **error) {
  Renderer3D *renderer_3d = g_new0(Renderer3D, 1);
  if (!strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") || g_getenv("PROWL_SMOOTH_EDGES"))
    renderer_3d->smooth.samples = SAMPLES;
  if (!load_shaders(renderer_3d, error)) {
    delete_programs(renderer_3d);
    g_free(renderer_3d);
    return NULL;
  }
  uploaded_init(&renderer_3d->scenery);
  uploaded_init(&renderer_3d->frame);
  return renderer_3d;
}

static void release_scratch(Renderer3D *renderer_3d) {
  for (int layer = 0; layer < LAYER_COUNT; layer++)
    array_free(&renderer_3d->scratch.layers[layer]);
}

void renderer_3d_free(Renderer3D *renderer_3d) {
  delete_programs(renderer_3d);
  light_map_free(renderer_3d->light_map);
  g_clear_pointer(&renderer_3d->looks, g_hash_table_unref);
  framebuffer_clear(&renderer_3d->smooth);
  uploaded_clear(&renderer_3d->scenery);
  uploaded_clear(&renderer_3d->frame);
  release_scratch(renderer_3d);
  g_free(renderer_3d);
}

void renderer_3d_set_world(Renderer3D *renderer_3d, const Level *level, const World *world) {
  renderer_3d->renderer = mode_renderer_of(level->mode);
  g_clear_pointer(&renderer_3d->looks, g_hash_table_unref);
  renderer_3d->looks = level_index_looks(level);
  renderer_3d->renderer->build_scenery(level, world, &renderer_3d->scratch);
  upload(&renderer_3d->scenery, &renderer_3d->scratch, GL_STATIC_DRAW);
  light_map_forget(renderer_3d->light_map);
  release_scratch(renderer_3d);
}

/* What all the layers of a frame are drawn with. */
typedef struct {
  const Camera *camera;
  gboolean has_light_map;
  float glow[3];
} Pass;

static void use_program(const Renderer3D *renderer_3d, int variant, const Pass *pass) {
  const Camera *camera = pass->camera;
  GLuint program = renderer_3d->programs[variant];
  /* Dusk must not be taken for the dark that hides the player. */
  double dusk = pass->has_light_map ? 0.5 : 1.5;
  if (renderer_3d->renderer && renderer_3d->renderer->is_daylit)
    dusk = 0;
  graphene_matrix_t matrix = camera_matrix(camera);
  float rows[16];
  graphene_matrix_to_float(&matrix, rows);
  glUseProgram(program);
  glUniformMatrix4fv(glGetUniformLocation(program, "camera"), 1, GL_FALSE, rows);
  glUniform3f(glGetUniformLocation(program, "lantern"), (float)camera->focus.x,
              (float)camera->focus.y, (float)(sqrt(dusk) / camera->distance));
  float share = dusk > 0 ? (float)(1.5 / dusk) : 0;
  glUniform3f(glGetUniformLocation(program, "glow"), share * pass->glow[0], share * pass->glow[1],
              share * pass->glow[2]);
  if (variant & VARIANT_LIT)
    light_map_use(renderer_3d->light_map, program);
}

static void draw_part(const Uploaded *part, Layer layer) {
  glBindVertexArray(part->vertex_array);
  glDrawArrays(GL_TRIANGLES, part->first[layer], part->count[layer]);
}

static void draw_layer(const Renderer3D *renderer_3d, Layer layer) {
  draw_part(&renderer_3d->scenery, layer);
  draw_part(&renderer_3d->frame, layer);
}

/* Blends a layer so that no pixel takes it twice. */
static void draw_layer_once(const Renderer3D *renderer_3d, Layer layer) {
  glStencilFunc(GL_NOTEQUAL, (GLint)layer, 0xff);
  glEnable(GL_STENCIL_TEST);
  draw_layer(renderer_3d, layer);
  glDisable(GL_STENCIL_TEST);
}

/* Solids go first, so that the floor behind them is never shaded. */
static void draw_opaque(const Renderer3D *renderer_3d, const Uploaded *part, const Pass *pass) {
  int lit = pass->has_light_map ? VARIANT_LIT : 0;
  use_program(renderer_3d, lit, pass);
  draw_part(part, LAYER_SOLIDS);
  use_program(renderer_3d, lit | VARIANT_TILED, pass);
  draw_part(part, LAYER_FLOOR);
}

static void begin_picture(const Renderer3D *renderer_3d, const Pass *pass) {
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
  draw_opaque(renderer_3d, &renderer_3d->scenery, pass);
}

static void finish_picture(const Renderer3D *renderer_3d, const Pass *pass) {
  draw_opaque(renderer_3d, &renderer_3d->frame, pass);
  use_program(renderer_3d, 0, pass);
  GLint tint = glGetUniformLocation(renderer_3d->programs[0], "tint");
  glEnable(GL_BLEND);
  glDepthMask(GL_FALSE);
  draw_layer_once(renderer_3d, LAYER_SHADOWS);
  draw_layer(renderer_3d, LAYER_DECALS);
  glDepthFunc(GL_GREATER);
  glUniform4f(tint, 0.16F, 0.5F, 1, 0.85F);
  draw_layer_once(renderer_3d, LAYER_HERO);
  glUniform4f(tint, 0, 0, 0, 0);

  glDisable(GL_BLEND);
  glDepthMask(GL_TRUE);
  glDepthFunc(GL_LESS);
  draw_layer(renderer_3d, LAYER_HERO);
  draw_layer(renderer_3d, LAYER_FIGURES);
}

void renderer_3d_draw(Renderer3D *renderer_3d, const Moment *moment, int scale) {
  const Camera *camera = moment->camera;
  int width = (int)camera->size.x * scale;
  int height = (int)camera->size.y * scale;
  GLint target = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
  Colour glow = renderer_3d->renderer->glow ? renderer_3d->renderer->glow(moment) : (Colour){0};
  Pass pass = {.camera = camera,
               .has_light_map =
                   light_map_update(renderer_3d->light_map, renderer_3d->renderer, moment),
               .glow = {(float)glow.red / 255, (float)glow.green / 255, (float)glow.blue / 255}};
  if (renderer_3d->smooth.samples)
    framebuffer_bind(&renderer_3d->smooth, width, height);
  else
    glBindFramebuffer(GL_FRAMEBUFFER, target);
  glViewport(0, 0, width, height);
  begin_picture(renderer_3d, &pass);
  /* The scenery is drawn while the rest is being built. */
  glFlush();
  Moment dressed = *moment;
  dressed.looks = renderer_3d->looks;
  renderer_3d->renderer->build_frame(&dressed, &renderer_3d->scratch);
  upload(&renderer_3d->frame, &renderer_3d->scratch, GL_STREAM_DRAW);
  finish_picture(renderer_3d, &pass);
  if (renderer_3d->smooth.samples) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
  }
}

void renderer_3d_warm_up(Renderer3D *renderer_3d) {
  Camera camera = {.size = {1, 1}, .pitch = 60, .distance = 10};
  for (int layer = 0; layer < LAYER_COUNT; layer++)
    mesh_flat_ring(&renderer_3d->scratch.layers[layer], vec2(0, 0), 0, 20, 0, SHADOW_COLOUR);
  upload(&renderer_3d->frame, &renderer_3d->scratch, GL_STREAM_DRAW);
  SceneLight light = {0};
  mesh_flat_ring(&light.shades, vec2(0, 0), 0, 1, 0, SHADOW_COLOUR);
  mesh_flat_ring(&light.pools, vec2(0, 0), 0, 1, 0, SHADOW_COLOUR);
  light_map_draw(renderer_3d->light_map, box_around(vec2(0, 0), 0.1), &light);
  light_map_forget(renderer_3d->light_map);
  framebuffer_bind(&renderer_3d->smooth, 1, 1);
  glViewport(0, 0, 1, 1);
  for (gboolean is_lit = FALSE; is_lit <= TRUE; is_lit++) {
    Pass pass = {.camera = &camera, .has_light_map = is_lit};
    begin_picture(renderer_3d, &pass);
    finish_picture(renderer_3d, &pass);
  }
  glFinish();
}
