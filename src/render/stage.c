#include "render/stage.h"

#include "render/shader.h"

enum { SAMPLES = 4 };

typedef struct {
  GLuint vertex_array, buffer;
  int first[LAYER_COUNT], count[LAYER_COUNT];
} Uploaded;

struct Stage {
  GLuint plain, tiled;
  Uploaded scenery, frame;
  Scene scratch;
  const Look *look;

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

Stage *stage_new(GError **error) {
  GLuint plain = shader_load("stage", "", error);
  GLuint tiled = plain ? shader_load("stage", "#define TILED\n", error) : 0;
  if (!tiled) {
    glDeleteProgram(plain);
    return NULL;
  }
  Stage *stage = g_new0(Stage, 1);
  stage->plain = plain;
  stage->tiled = tiled;
  stage->multisamples =
      !strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") || g_getenv("PROWL_SMOOTH_EDGES");
  uploaded_init(&stage->scenery);
  uploaded_init(&stage->frame);
  glGenFramebuffers(1, &stage->framebuffer);
  glGenRenderbuffers(2, stage->renderbuffers);
  return stage;
}

static void release_scratch(Stage *stage) {
  for (int layer = 0; layer < LAYER_COUNT; layer++)
    array_free(&stage->scratch.layers[layer]);
}

void stage_free(Stage *stage) {
  glDeleteProgram(stage->plain);
  glDeleteProgram(stage->tiled);
  glDeleteFramebuffers(1, &stage->framebuffer);
  glDeleteRenderbuffers(2, stage->renderbuffers);
  uploaded_clear(&stage->scenery);
  uploaded_clear(&stage->frame);
  release_scratch(stage);
  g_free(stage);
}

void stage_set_world(Stage *stage, const Look *look, const World *world) {
  stage->look = look;
  look->build_scenery(world, &stage->scratch);
  upload(&stage->scenery, &stage->scratch, GL_STATIC_DRAW);
  release_scratch(stage);
}

static void bind_own_framebuffer(Stage *stage, int width, int height) {
  static const GLenum formats[][2] = {{GL_RGBA8, GL_COLOR_ATTACHMENT0},
                                      {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT}};
  glBindFramebuffer(GL_FRAMEBUFFER, stage->framebuffer);
  for (int i = 0; (width != stage->width || height != stage->height) && i < 2; i++) {
    glBindRenderbuffer(GL_RENDERBUFFER, stage->renderbuffers[i]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, stage->multisamples ? SAMPLES : 0,
                                     formats[i][0], width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, formats[i][1], GL_RENDERBUFFER,
                              stage->renderbuffers[i]);
  }
  stage->width = width;
  stage->height = height;
}

static void use_program(const Stage *stage, GLuint program, const Camera *camera) {
  double dusk = stage->look && stage->look->is_daylit ? 0 : 1.5;
  graphene_matrix_t matrix = camera_matrix(camera);
  float rows[16];
  graphene_matrix_to_float(&matrix, rows);
  glUseProgram(program);
  glUniformMatrix4fv(glGetUniformLocation(program, "camera"), 1, GL_FALSE, rows);
  glUniform3f(glGetUniformLocation(program, "lantern"), (float)camera->focus.x,
              (float)camera->focus.y, (float)(dusk / (camera->distance * camera->distance)));
}

static void draw_layer(const Stage *stage, Layer layer) {
  const Uploaded *parts[] = {&stage->scenery, &stage->frame};
  for (int i = 0; i < COUNT_OF(parts); i++) {
    glBindVertexArray(parts[i]->vertex_array);
    glDrawArrays(GL_TRIANGLES, parts[i]->first[layer], parts[i]->count[layer]);
  }
}

/* Blends a layer so that no pixel takes it twice. */
static void draw_layer_once(const Stage *stage, Layer layer) {
  glStencilFunc(GL_NOTEQUAL, (GLint)layer, 0xff);
  glEnable(GL_STENCIL_TEST);
  draw_layer(stage, layer);
  glDisable(GL_STENCIL_TEST);
}

static void draw_layers(const Stage *stage, const Camera *camera) {
  glDepthMask(GL_TRUE);
  glClearColor(0.07F, 0.075F, 0.125F, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glDisable(GL_BLEND);
  glDepthFunc(GL_LESS);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
  use_program(stage, stage->tiled, camera);
  draw_layer(stage, LAYER_FLOOR);
  use_program(stage, stage->plain, camera);
  draw_layer(stage, LAYER_SOLIDS);

  GLint tint = glGetUniformLocation(stage->plain, "tint");
  glEnable(GL_BLEND);
  glDepthMask(GL_FALSE);
  draw_layer_once(stage, LAYER_SHADOWS);
  draw_layer(stage, LAYER_DECALS);
  glDepthFunc(GL_GREATER);
  glUniform4f(tint, 0.16F, 0.5F, 1, 0.85F);
  draw_layer_once(stage, LAYER_HERO);
  glUniform4f(tint, 0, 0, 0, 0);

  glDisable(GL_BLEND);
  glDepthMask(GL_TRUE);
  glDepthFunc(GL_LESS);
  draw_layer(stage, LAYER_HERO);
  draw_layer(stage, LAYER_FIGURES);
}

void stage_draw(Stage *stage, const Moment *moment, int scale) {
  const Camera *camera = moment->camera;
  stage->look->build_frame(moment, &stage->scratch);
  int width = (int)camera->size.x * scale;
  int height = (int)camera->size.y * scale;
  GLint target = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
  upload(&stage->frame, &stage->scratch, GL_STREAM_DRAW);
  if (stage->multisamples)
    bind_own_framebuffer(stage, width, height);
  glViewport(0, 0, width, height);
  draw_layers(stage, camera);
  if (stage->multisamples) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
  }
}

void stage_warm_up(Stage *stage) {
  Camera camera = {.size = {1, 1}, .pitch = 60, .distance = 10};
  for (int layer = 0; layer < LAYER_COUNT; layer++)
    mesh_flat_ring(&stage->scratch.layers[layer], vec2(0, 0), 0, 20, 0, SHADOW_COLOUR);
  upload(&stage->frame, &stage->scratch, GL_STREAM_DRAW);
  bind_own_framebuffer(stage, 1, 1);
  glViewport(0, 0, 1, 1);
  draw_layers(stage, &camera);
  glFinish();
}
