#include "render/renderer-3d.h"

#include "render/shader.h"

enum { SAMPLES = 4 };

typedef struct {
  GLuint vertex_array, buffer;
  int first[LAYER_COUNT], count[LAYER_COUNT];
} Uploaded;

struct Renderer3D {
  GLuint plain, tiled;
  Uploaded scenery, frame;
  Scene scratch;
  const ModeRenderer *renderer;

  /* For smooth edges. A software renderer can't afford them. */
  gboolean multisamples;
  GLuint framebuffer, renderbuffers[2];
  int width, height;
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

Renderer3D *renderer_3d_new(GError **error) {
  GLuint plain = shader_load("scene", "", error);
  GLuint tiled = plain ? shader_load("scene", "#define TILED\n", error) : 0;
  if (!tiled) {
    glDeleteProgram(plain);
    return NULL;
  }
  Renderer3D *renderer_3d = g_new0(Renderer3D, 1);
  renderer_3d->plain = plain;
  renderer_3d->tiled = tiled;
  renderer_3d->multisamples =
      !strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") || g_getenv("PROWL_SMOOTH_EDGES");
  uploaded_init(&renderer_3d->scenery);
  uploaded_init(&renderer_3d->frame);
  glGenFramebuffers(1, &renderer_3d->framebuffer);
  glGenRenderbuffers(2, renderer_3d->renderbuffers);
  return renderer_3d;
}

static void release_scratch(Renderer3D *renderer_3d) {
  for (int layer = 0; layer < LAYER_COUNT; layer++)
    array_free(&renderer_3d->scratch.layers[layer]);
}

void renderer_3d_free(Renderer3D *renderer_3d) {
  glDeleteProgram(renderer_3d->plain);
  glDeleteProgram(renderer_3d->tiled);
  glDeleteFramebuffers(1, &renderer_3d->framebuffer);
  glDeleteRenderbuffers(2, renderer_3d->renderbuffers);
  uploaded_clear(&renderer_3d->scenery);
  uploaded_clear(&renderer_3d->frame);
  release_scratch(renderer_3d);
  g_free(renderer_3d);
}

void renderer_3d_set_world(Renderer3D *renderer_3d, const Level *level, const World *world) {
  renderer_3d->renderer = mode_renderer_of(level->mode);
  renderer_3d->renderer->build_scenery(level, world, &renderer_3d->scratch);
  upload(&renderer_3d->scenery, &renderer_3d->scratch, GL_STATIC_DRAW);
  release_scratch(renderer_3d);
}

static void bind_own_framebuffer(Renderer3D *renderer_3d, int width, int height) {
  static const GLenum formats[][2] = {{GL_RGBA8, GL_COLOR_ATTACHMENT0},
                                      {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT}};
  glBindFramebuffer(GL_FRAMEBUFFER, renderer_3d->framebuffer);
  for (int i = 0; (width != renderer_3d->width || height != renderer_3d->height) && i < 2; i++) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderer_3d->renderbuffers[i]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, renderer_3d->multisamples ? SAMPLES : 0,
                                     formats[i][0], width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, formats[i][1], GL_RENDERBUFFER,
                              renderer_3d->renderbuffers[i]);
  }
  renderer_3d->width = width;
  renderer_3d->height = height;
}

static void use_program(const Renderer3D *renderer_3d, GLuint program, const Camera *camera) {
  double dusk = renderer_3d->renderer && renderer_3d->renderer->is_daylit ? 0 : 1.5;
  graphene_matrix_t matrix = camera_matrix(camera);
  float rows[16];
  graphene_matrix_to_float(&matrix, rows);
  glUseProgram(program);
  glUniformMatrix4fv(glGetUniformLocation(program, "camera"), 1, GL_FALSE, rows);
  glUniform3f(glGetUniformLocation(program, "lantern"), (float)camera->focus.x,
              (float)camera->focus.y, (float)(dusk / (camera->distance * camera->distance)));
}

static void draw_layer(const Renderer3D *renderer_3d, Layer layer) {
  const Uploaded *parts[] = {&renderer_3d->scenery, &renderer_3d->frame};
  for (int i = 0; i < COUNT_OF(parts); i++) {
    glBindVertexArray(parts[i]->vertex_array);
    glDrawArrays(GL_TRIANGLES, parts[i]->first[layer], parts[i]->count[layer]);
  }
}

/* Blends a layer so that no pixel takes it twice. */
static void draw_layer_once(const Renderer3D *renderer_3d, Layer layer) {
  glStencilFunc(GL_NOTEQUAL, (GLint)layer, 0xff);
  glEnable(GL_STENCIL_TEST);
  draw_layer(renderer_3d, layer);
  glDisable(GL_STENCIL_TEST);
}

static void draw_layers(const Renderer3D *renderer_3d, const Camera *camera) {
  glDepthMask(GL_TRUE);
  glClearColor(0.07F, 0.075F, 0.125F, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glDisable(GL_BLEND);
  glDepthFunc(GL_LESS);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
  use_program(renderer_3d, renderer_3d->tiled, camera);
  draw_layer(renderer_3d, LAYER_FLOOR);
  use_program(renderer_3d, renderer_3d->plain, camera);
  draw_layer(renderer_3d, LAYER_SOLIDS);

  GLint tint = glGetUniformLocation(renderer_3d->plain, "tint");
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
  renderer_3d->renderer->build_frame(moment, &renderer_3d->scratch);
  int width = (int)camera->size.x * scale;
  int height = (int)camera->size.y * scale;
  GLint target = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
  upload(&renderer_3d->frame, &renderer_3d->scratch, GL_STREAM_DRAW);
  if (renderer_3d->multisamples)
    bind_own_framebuffer(renderer_3d, width, height);
  glViewport(0, 0, width, height);
  draw_layers(renderer_3d, camera);
  if (renderer_3d->multisamples) {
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
  bind_own_framebuffer(renderer_3d, 1, 1);
  glViewport(0, 0, 1, 1);
  draw_layers(renderer_3d, &camera);
  glFinish();
}
