#include "render/pen.h"

#include "base/angle.h"
#include "base/mem.h"
#include "render/shader.h"

#define DASH 6.0
#define DASH_PERIOD 11.0
#define STRIPE_PERIOD 8.0
#define CHEVRON 6.0
#define SOLID 1e6 /* a radius that no fill reaches the edge of */
#define HAIR 1e-3 /* in pixels, and far more than any rounding error */

typedef struct {
  float x, y, u, v;
  float half_length, radius, rim;
  Colour colour;
} Vertex;

typedef struct {
  double half_length, radius, rim;
} Capsule;

struct Pen {
  GLuint program, vertex_array, buffer;
  ARRAY(Vertex) vertices;
  ARRAY(int) corners;
  Viewport view;
  int scale;
  double opacity, boldness;
};

Pen *pen_new(GError **error) {
  GLuint program = shader_load("pen", "", error);
  if (!program)
    return NULL;
  Pen *pen = g_new0(Pen, 1);
  pen->program = program;
  glGenVertexArrays(1, &pen->vertex_array);
  glGenBuffers(1, &pen->buffer);
  glBindVertexArray(pen->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, pen->buffer);
  shader_attribute(0, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, x));
  shader_attribute(1, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, u));
  shader_attribute(2, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, half_length));
  shader_attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, colour));
  return pen;
}

void pen_free(Pen *pen) {
  glDeleteProgram(pen->program);
  glDeleteVertexArrays(1, &pen->vertex_array);
  glDeleteBuffers(1, &pen->buffer);
  array_free(&pen->vertices);
  array_free(&pen->corners);
  g_free(pen);
}

void pen_begin(Pen *pen, const Viewport *view, int scale) {
  pen->view = (Viewport){view->centre, view->zoom * scale, vec2_scale(view->size, scale)};
  pen->scale = scale;
  pen->opacity = 1;
  pen->boldness = 1;
  pen->vertices.count = 0;
}

void pen_finish(Pen *pen, Colour background) {
  pen_finish_at(pen, vec2(0, 0), &background);
}

void pen_finish_at(Pen *pen, Vec2 corner, const Colour *background) {
  int width = (int)round(pen->view.size.x);
  int height = (int)round(pen->view.size.y);
  glViewport((int)corner.x, (int)corner.y, width, height);
  glScissor((int)corner.x, (int)corner.y, width, height);
  glEnable(GL_SCISSOR_TEST);
  if (background) {
    glClearColor(background->red / 255.0F, background->green / 255.0F, background->blue / 255.0F,
                 1);
    glClear(GL_COLOR_BUFFER_BIT);
  }
  glDisable(GL_DEPTH_TEST);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glUseProgram(pen->program);
  glUniform2f(glGetUniformLocation(pen->program, "size"), (float)pen->view.size.x,
              (float)pen->view.size.y);
  glBindVertexArray(pen->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, pen->buffer);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(pen->vertices.count * sizeof(Vertex)),
               pen->vertices.items, GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, pen->vertices.count);
  glDisable(GL_SCISSOR_TEST);
}

void pen_set_boldness(Pen *pen, double boldness) {
  pen->boldness = boldness;
}

void pen_set_opacity(Pen *pen, double opacity) {
  pen->opacity = opacity;
}

static Vec2 to_device(const Pen *pen, Vec2 place) {
  return viewport_to_screen(&pen->view, place);
}
static Segment line_to_device(const Pen *pen, Segment line) {
  return (Segment){to_device(pen, line.a), to_device(pen, line.b)};
}
static Box screen(const Pen *pen, double margin) {
  return box_grow((Box){{0, 0}, pen->view.size}, margin);
}

static void add_vertex(Pen *pen, Vec2 point, Vec2 local, Capsule shape, Colour colour) {
  array_push(&pen->vertices, (Vertex){(float)point.x, (float)point.y, (float)local.x,
                                      (float)local.y, (float)shape.half_length, (float)shape.radius,
                                      (float)shape.rim, colour_fade(colour, pen->opacity)});
}

static void add_capsule(Pen *pen, Segment line, double radius, double rim, Colour colour) {
  static const Vec2 corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};
  double reach = radius + rim / 2 + 0.5;
  if (!segment_clip(&line, screen(pen, reach)))
    return;
  colour = colour_fade(colour, pen->boldness);
  Capsule shape = {vec2_distance(line.a, line.b) / 2, radius, rim};
  Vec2 along = shape.half_length > 0 ? vec2_unit(vec2_sub(line.b, line.a)) : vec2(1, 0);
  for (int i = 0; i < COUNT_OF(corners); i++) {
    Vec2 local = {corners[i].x * (shape.half_length + reach), corners[i].y * reach};
    add_vertex(pen, vec2_add(vec2_lerp(line.a, line.b, 0.5), vec2_rotate(local, along)), local,
               shape, colour);
  }
}

/* Ties are common, and the bias keeps rounding errors from deciding them. */
static Vec2 to_pixel(Vec2 point, double centre) {
  return vec2(floor(point.x - centre + 0.5 + HAIR) + centre,
              floor(point.y - centre + 0.5 + HAIR) + centre);
}

/* A level or upright stroke is moved to cover whole pixels, which keeps its edges crisp. */
static void add_stroke(Pen *pen, Segment line, double width, Colour colour) {
  width = real_max(round(width * pen->scale), 1);
  double centre = fmod(width, 2) / 2;
  if (fabs(line.a.x - line.b.x) < HAIR || fabs(line.a.y - line.b.y) < HAIR)
    line = (Segment){to_pixel(line.a, centre), to_pixel(line.b, centre)};
  add_capsule(pen, line, width / 2, 0, colour);
}

void pen_line(Pen *pen, Segment line, double width, Colour colour) {
  add_stroke(pen, line_to_device(pen, line), width, colour);
}

void pen_dashes(Pen *pen, Segment line, double width, Colour colour) {
  Segment whole = line_to_device(pen, line);
  /* Two shapes that share an edge run opposite ways along it, and their dashes should agree. */
  if (line.a.x > line.b.x || (line.a.x == line.b.x && line.a.y < line.b.y))
    whole = (Segment){whole.b, whole.a};
  Segment seen = whole;
  if (!segment_clip(&seen, screen(pen, (width + 2) * pen->scale)))
    return;
  Vec2 along = vec2_unit(vec2_sub(whole.b, whole.a));
  double period = DASH_PERIOD * pen->scale;
  double end = vec2_distance(whole.a, seen.b);
  double length = vec2_distance(whole.a, whole.b);
  for (gint64 dash = (gint64)(vec2_distance(whole.a, seen.a) / period); (double)dash * period < end;
       dash++) {
    double from = (double)dash * period;
    add_stroke(pen,
               (Segment){vec2_along(whole.a, along, from),
                         vec2_along(whole.a, along, real_min(from + DASH * pen->scale, length))},
               width, colour);
  }
}

void pen_outline(Pen *pen, Polygon outline, gboolean is_closed, double width, Colour colour) {
  for (int i = 0; i < outline.count - !is_closed; i++)
    pen_line(pen, polygon_edge(outline, i), width, colour);
}

void pen_dashed_outline(Pen *pen, Polygon outline, double width, Colour colour) {
  for (int i = 0; i < outline.count; i++)
    pen_dashes(pen, polygon_edge(outline, i), width, colour);
}

void pen_chevron(Pen *pen, Vec2 tip, Vec2 direction, double width, Colour colour) {
  Vec2 back = vec2_scale(vec2_unit(direction), -CHEVRON * pen->scale / pen->view.zoom);
  for (int side = -1; side <= 1; side += 2)
    pen_line(pen, (Segment){tip, vec2_add(tip, vec2_rotate(back, angle_direction(38.0 * side)))},
             width, colour);
}

void pen_disc(Pen *pen, Vec2 centre, double radius, Colour colour) {
  add_capsule(pen, line_to_device(pen, (Segment){centre, centre}), radius * pen->scale, 0, colour);
}

void pen_ring(Pen *pen, Vec2 centre, double radius, double width, Colour colour) {
  add_capsule(pen, line_to_device(pen, (Segment){centre, centre}), radius * pen->scale,
              width * pen->scale, colour);
}

/* `across` is zero for a solid triangle, else the direction in which stripes follow each other. */
static void add_triangle(Pen *pen, const Vec2 places[3], Vec2 across, Colour colour) {
  gboolean is_solid = across.x == 0 && across.y == 0;
  Capsule shape = {0, is_solid ? SOLID : -STRIPE_PERIOD * pen->scale, is_solid ? 0 : pen->scale};
  double phase = is_solid ? 0 : fmod(vec2_dot(to_device(pen, vec2(0, 0)), across), shape.radius);
  for (int i = 0; i < 3; i++) {
    Vec2 point = to_device(pen, places[i]);
    add_vertex(pen, point, vec2(0, vec2_dot(point, across) - phase), shape, colour);
  }
}

void pen_triangle(Pen *pen, Vec2 a, Vec2 b, Vec2 c, Colour colour) {
  add_triangle(pen, (Vec2[]){a, b, c}, vec2(0, 0), colour);
}

static void add_polygon(Pen *pen, Polygon polygon, Vec2 across, Colour colour) {
  array_reserve(&pen->corners, 3 * polygon.count);
  const int *corner = pen->corners.items;
  for (int left = polygon_triangulate(polygon, pen->corners.items); left > 0; left--, corner += 3)
    add_triangle(
        pen,
        (Vec2[]){polygon.points[corner[0]], polygon.points[corner[1]], polygon.points[corner[2]]},
        across, colour);
}

void pen_fill(Pen *pen, Polygon polygon, Colour colour) {
  add_polygon(pen, polygon, vec2(0, 0), colour);
}
void pen_hatch(Pen *pen, Polygon polygon, double degrees, Colour colour) {
  add_polygon(pen, polygon, angle_direction(degrees), colour);
}

void pen_fill_box(Pen *pen, Box box, Colour colour) {
  Vec2 corners[4];
  box = box_intersection(box, viewport_box(&pen->view));
  if (box_is_empty(box))
    return;
  box_corners(box, corners);
  pen_triangle(pen, corners[0], corners[1], corners[2], colour);
  pen_triangle(pen, corners[0], corners[2], corners[3], colour);
}
