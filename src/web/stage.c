#include "web/stage.h"

#include "web/host.h"

#define DECLARE(name)                                                                              \
  extern const ModeScene name##_scene;                                                             \
  extern const ModeHud name##_hud;
PROWL_MODES(DECLARE)

#define ROW(name) {#name, &name##_scene, &name##_hud},
static const struct {
  const char *name;
  const ModeScene *scene;
  const ModeHud *hud;
} modes[] = {PROWL_MODES(ROW)};

Stage *stage_new(const ProwlGame *game) {
  int mode = 0;
  while (mode + 1 < COUNT_OF(modes) && mode_runtime_find(modes[mode].name) != game->mode)
    mode++;
  Stage *self = mem_alloc(1, sizeof *self);
  *self = (Stage){.world = game->world,
                  .scene = modes[mode].scene,
                  .hud = modes[mode].hud,
                  .headings = mem_alloc(game->world->actor_count, sizeof(double))};
  stage_reset(self);
  return self;
}

void stage_add_look(Stage *self, int32_t id, Hue colour, Outfit outfit, Ornament model) {
  array_push(&self->looks, (Look){id, colour, outfit, model});
}

MeshVertex *stage_reserve_scenery(Stage *self, Layer layer, size_t size) {
  Mesh *mesh = &self->scenery.layers[layer];
  mesh->count = (int)(size / sizeof(MeshVertex));
  return array_reserve(mesh, mesh->count);
}

static GLuint load_shader(const char *name, const char *defines, void *data) {
  return host_load_shader(name, defines);
}

bool stage_attach(Stage *self, bool is_smooth) {
  self->painter = scene_painter_new(is_smooth, (ShaderLoader){.load = load_shader});
  if (self->painter)
    scene_painter_set_scenery(self->painter, self->scene, &self->scenery);
  return self->painter != NULL;
}

void stage_detach(Stage *self) {
  if (self->painter)
    scene_painter_free(self->painter);
  self->painter = NULL;
}

void stage_reset(Stage *self) {
  for (int i = 0; i < self->world->actor_count; i++)
    self->headings[i] = NAN;
  self->has_settled = false;
  self->aiming = (Aiming){0};
  self->picker = (CuePicker){0};
}

static void report_callouts(const Stage *self, const Moment *moment) {
  Callouts callouts = {0};
  self->scene->add_callouts(moment, &callouts);
  for (int i = 0; i < callouts.count; i++) {
    const Callout *callout = &callouts.items[i];
    host_add_callout((int)callout->style, callout->pixel.x, callout->pixel.y, callout->value,
                     callout->text, callout->opacity);
  }
  array_free(&callouts);
}

void stage_draw(Stage *self, double width, double height, int columns, int rows, double blend,
                double seconds, double since_the_end, bool is_calm) {
  self->camera.size = vec2(width, height);
  /* An upright screen steps back, or a guard could see the player from outside the picture. */
  self->camera.zoom = real_clamp(1.15 * height / real_max(width, 1), 1, 2);
  CameraAim aim = self->scene->aim_camera(self->world, blend);
  camera_update(&self->camera, &aim, is_calm || !self->has_settled ? INFINITY : seconds);
  self->has_settled = true;
  Moment moment = {.world = self->world,
                   .blend = blend,
                   .seconds = (self->world->status->tick + blend) / TICKS_PER_SECOND,
                   .since_the_end = since_the_end,
                   .turn_share = moment_turn_share(seconds),
                   .headings = self->headings,
                   .camera = &self->camera,
                   .overlays = OVERLAY_VISION,
                   .inspected = NO_ENTITY,
                   .aim = self->aiming.aim,
                   .is_calm = is_calm,
                   .looks = &self->looks};
  if (self->painter)
    scene_painter_draw(self->painter, &moment, 0, columns, rows);
  if (self->scene->add_callouts)
    report_callouts(self, &moment);
}
