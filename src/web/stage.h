/* The 3D view, the HUD and the sounds of one of libprowl's games, for stage.js. */
#pragma once

#include "render/scene-painter.h"
#include "runtime/game.h"
#include "scene/aiming.h"
#include "scene/cues.h"

typedef struct {
  const World *world;
  const ModeScene *scene;
  const ModeHud *hud;
  Scene scenery;
  Looks looks;
  ScenePainter *painter; /* NULL while there is no GL context */

  Camera camera;
  bool has_settled; /* the camera has gone to where the game wants it */
  double *headings;
  Aiming aiming;
  CuePicker picker;
  Samples sounds[CUE_COUNT];
} Stage;

#pragma GCC visibility push(default)

/* stage.c. It lives as long as the module. */
Stage *stage_new(const ProwlGame *game);
/* In order of id. */
void stage_add_look(Stage *self, int32_t id, Hue colour, Outfit outfit, Ornament model);
/* Room for so many bytes of vertices, which the caller fills. */
MeshVertex *stage_reserve_scenery(Stage *self, Layer layer, size_t size);
bool stage_attach(Stage *self, bool is_smooth);
void stage_detach(Stage *self);
/* For when the world has jumped to another moment. */
void stage_reset(Stage *self);
/* In CSS pixels, and then the canvas's. */
void stage_draw(Stage *self, double width, double height, int columns, int rows, double blend,
                double seconds, double since_the_end, bool is_calm);

/* aim.c. Each tells the host the new aim. */
void stage_aim_at(Stage *self, double x, double y);
void stage_aim_nowhere(Stage *self);
/* The aim that is drawn stays as it is. */
void stage_aim_ahead(const Stage *self);
/* True for a click. */
bool stage_steer(Stage *self, double x, double y, bool is_pressed, double seconds);

/* report.c */
void stage_report_briefing(const Stage *self);
void stage_report_hud(const Stage *self);
/* After each tick. */
void stage_take_events(Stage *self);
/* Plays what has been taken since the last call. */
void stage_play_cues(Stage *self, double milliseconds);

#pragma GCC visibility pop
