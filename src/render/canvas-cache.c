#include "render/canvas-cache.h"

#include "render/canvas-level.h"
#include "render/canvas-overlay.h"
#include "render/gl-painter.h"
#include "render/picture-painter.h"

#include <epoxy/gl.h>

typedef struct {
  GLuint framebuffer, renderbuffer;
} Sheet;

struct CanvasCache {
  Sheet front, back; /* two, because a blit can't overlap itself */
  Vec2 size;         /* like every size and point here, in device pixels */
  Vec2 origin;       /* where the level's origin is on the front sheet */
  double zoom;
  int scale;
  gboolean is_drawn, is_overview;
  Box damage; /* in metres */
  ConeStore *cones;
};

static Sheet sheet_new(void) {
  Sheet sheet = {0};
  glGenFramebuffers(1, &sheet.framebuffer);
  glGenRenderbuffers(1, &sheet.renderbuffer);
  return sheet;
}

static void sheet_clear(Sheet *sheet) {
  glDeleteFramebuffers(1, &sheet->framebuffer);
  glDeleteRenderbuffers(1, &sheet->renderbuffer);
}

static void sheet_resize(Sheet *sheet, Vec2 size) {
  glBindRenderbuffer(GL_RENDERBUFFER, sheet->renderbuffer);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, (int)size.x, (int)size.y);
  glBindFramebuffer(GL_FRAMEBUFFER, sheet->framebuffer);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                            sheet->renderbuffer);
}

CanvasCache *canvas_cache_new(void) {
  CanvasCache *self = g_new0(CanvasCache, 1);
  self->front = sheet_new();
  self->back = sheet_new();
  self->cones = cone_store_new();
  return self;
}

void canvas_cache_free(CanvasCache *self) {
  sheet_clear(&self->front);
  sheet_clear(&self->back);
  cone_store_free(self->cones);
  g_free(self);
}

void canvas_cache_forget(CanvasCache *self) {
  self->is_drawn = FALSE;
}

void canvas_cache_forget_level(CanvasCache *self) {
  canvas_cache_forget(self);
  cone_store_forget(self->cones, NULL);
}

void canvas_cache_forget_region(CanvasCache *self, Box region) {
  self->damage =
      box_union(self->damage, box_union(region, cone_store_forget(self->cones, &region)));
}

static Box whole(const CanvasCache *self) {
  return (Box){{0, 0}, self->size};
}

/* Copies the front sheet, moved, and leaves `target` bound. GL counts rows from the bottom. */
static void copy_front(const CanvasCache *self, GLuint target, Vec2 shift) {
  Vec2 up = {shift.x, -shift.y};
  Box to = box_intersection(whole(self), (Box){up, vec2_add(self->size, up)});
  Box from = {vec2_sub(to.min, up), vec2_sub(to.max, up)};
  glBindFramebuffer(GL_READ_FRAMEBUFFER, self->front.framebuffer);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
  glBlitFramebuffer((int)from.min.x, (int)from.min.y, (int)from.max.x, (int)from.max.y,
                    (int)to.min.x, (int)to.min.y, (int)to.max.x, (int)to.max.y, GL_COLOR_BUFFER_BIT,
                    GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, target);
}

static Vec2 to_level(const CanvasCache *self, Vec2 point) {
  double pixel = 1 / (self->zoom * self->scale);
  return vec2((point.x - self->origin.x) * pixel, (self->origin.y - point.y) * pixel);
}

static Vec2 to_sheet(const CanvasCache *self, Vec2 place) {
  return vec2_along(self->origin, vec2(place.x, -place.y), self->zoom * self->scale);
}

static CanvasView begin_part(const CanvasCache *self, const CanvasView *canvas, Box part) {
  CanvasView view = *canvas;
  view.view = (Viewport){to_level(self, box_centre(part)), self->zoom,
                         vec2_scale(box_size(part), 1.0 / self->scale)};
  view.is_overview = self->is_overview;
  gl_painter_begin(view.painter, &view.view, self->scale, view.palette->boldness);
  return view;
}

static void draw_part(const CanvasCache *self, const CanvasView *canvas, Box part) {
  part = box_intersection(part, whole(self));
  if (part.min.x >= part.max.x || part.min.y >= part.max.y)
    return;
  CanvasView view = begin_part(self, canvas, part);
  Vec2 corner = vec2(part.min.x, self->size.y - part.max.y);
  glBindFramebuffer(GL_FRAMEBUFFER, self->front.framebuffer);
  canvas_draw_lighting(&view, self->cones);
  /* This lays the paper first, and leaves GL's viewport on the part. */
  gl_painter_finish(view.painter, corner, &view.palette->paper);
  if (view.pictures)
    picture_painter_draw(view.pictures, &view.view);
  view = begin_part(self, canvas, part);
  canvas_draw_level(&view, self->cones);
  gl_painter_finish(view.painter, corner, NULL);
}

static void scroll(CanvasCache *self, const CanvasView *canvas, Vec2 shift) {
  Sheet moved = self->back;
  copy_front(self, moved.framebuffer, shift);
  self->back = self->front;
  self->front = moved;
  Box kept = {shift, vec2_add(self->size, shift)};
  draw_part(self, canvas, (Box){{0, 0}, {kept.min.x, self->size.y}});
  draw_part(self, canvas, (Box){{kept.max.x, 0}, self->size});
  draw_part(self, canvas, (Box){{kept.min.x, 0}, {kept.max.x, kept.min.y}});
  draw_part(self, canvas, (Box){{kept.min.x, kept.max.y}, {kept.max.x, self->size.y}});
}

static void repair(const CanvasCache *self, const CanvasView *canvas) {
  CanvasView view = *canvas;
  view.is_overview = self->is_overview;
  Box damage =
      box_grow(self->damage, canvas_view_overhang(&view) + (self->is_overview ? 0 : GAP_REACH));
  Box part = box_between(to_sheet(self, damage.min), to_sheet(self, damage.max));
  draw_part(self, canvas,
            (Box){{floor(part.min.x), floor(part.min.y)}, {ceil(part.max.x), ceil(part.max.y)}});
}

/* What a mode supplies may depend on anything, and an edit may call for an overview. */
static gboolean can_repair(const CanvasCache *self, const CanvasView *canvas) {
  return box_is_empty(self->damage) || self->is_overview ||
         (!prowl_editor_get_level(canvas->editor)->mode->complete &&
          !canvas_view_is_crowded(canvas));
}

static void update(CanvasCache *self, const CanvasView *canvas, int scale) {
  Vec2 size = vec2_scale(canvas->view.size, scale);
  Vec2 origin = vec2_scale(viewport_to_screen(&canvas->view, vec2(0, 0)), scale);
  origin = vec2(round(origin.x), round(origin.y));
  Vec2 shift = vec2_sub(origin, self->origin);
  if (cone_store_is_full(self->cones))
    canvas_cache_forget_level(self);
  gboolean is_kept = self->is_drawn && vec2_equal(size, self->size) && scale == self->scale &&
                     canvas->view.zoom == self->zoom && fabs(shift.x) < size.x &&
                     fabs(shift.y) < size.y && can_repair(self, canvas);
  if (!vec2_equal(size, self->size)) {
    sheet_resize(&self->front, size);
    sheet_resize(&self->back, size);
  }
  self->size = size;
  self->origin = origin;
  self->zoom = canvas->view.zoom;
  self->scale = scale;

  if (!is_kept) {
    self->is_overview = canvas_view_is_crowded(canvas);
    draw_part(self, canvas, whole(self));
  } else if (!vec2_equal(shift, vec2(0, 0))) {
    scroll(self, canvas, shift);
  }
  if (is_kept && !box_is_empty(self->damage))
    repair(self, canvas);
  self->is_drawn = TRUE;
  self->damage = box_empty();
}

void canvas_cache_draw(CanvasCache *self, const CanvasView *canvas, int scale) {
  GLint target = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
  update(self, canvas, scale);
  copy_front(self, target, vec2(0, 0));
  CanvasView view = begin_part(self, canvas, whole(self));
  canvas_draw_overlay(&view);
  gl_painter_finish(view.painter, vec2(0, 0), NULL);
}
