#include "render/painter.h"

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

struct Painter2D {
  GLuint program, vertex_array, buffer;
  ARRAY(Vertex) vertices;
  ARRAY(int) corners;
  Viewport view;
  int scale;
  double opacity, boldness;
};

Painter2D *painter_new(GError **error) {
  GLuint program = shader_load("painter", "", error);
  if (!program)
    return NULL;
  Painter2D *painter = g_new0(Painter2D, 1);
  painter->program = program;
  glGenVertexArrays(1, &painter->vertex_array);
  glGenBuffers(1, &painter->buffer);
  glBindVertexArray(painter->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
  shader_attribute(0, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, x));
  shader_attribute(1, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, u));
  shader_attribute(2, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, half_length));
  shader_attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, colour));
  return painter;
}

void painter_free(Painter2D *painter) {
  glDeleteProgram(painter->program);
  glDeleteVertexArrays(1, &painter->vertex_array);
  glDeleteBuffers(1, &painter->buffer);
  array_free(&painter->vertices);
  array_free(&painter->corners);
  g_free(painter);
}

void painter_begin(Painter2D *painter, const Viewport *view, int scale) {
  painter->view = (Viewport){view->centre, view->zoom * scale, vec2_scale(view->size, scale)};
  painter->scale = scale;
  painter->opacity = 1;
  painter->boldness = 1;
  painter->vertices.count = 0;
}

void painter_finish(Painter2D *painter, Colour background) {
  painter_finish_at(painter, vec2(0, 0), &background);
}

void painter_finish_at(Painter2D *painter, Vec2 corner, const Colour *background) {
  int width = (int)round(painter->view.size.x);
  int height = (int)round(painter->view.size.y);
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
  glUseProgram(painter->program);
  glUniform2f(glGetUniformLocation(painter->program, "size"), (float)painter->view.size.x,
              (float)painter->view.size.y);
  glBindVertexArray(painter->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(painter->vertices.count * sizeof(Vertex)),
               painter->vertices.items, GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, painter->vertices.count);
  glDisable(GL_SCISSOR_TEST);
}

void painter_set_boldness(Painter2D *painter, double boldness) {
  painter->boldness = boldness;
}

void painter_set_opacity(Painter2D *painter, double opacity) {
  painter->opacity = opacity;
}

static Vec2 to_device(const Painter2D *painter, Vec2 place) {
  return viewport_to_screen(&painter->view, place);
}
static Segment line_to_device(const Painter2D *painter, Segment line) {
  return (Segment){to_device(painter, line.a), to_device(painter, line.b)};
}
static Box screen(const Painter2D *painter, double margin) {
  return box_grow((Box){{0, 0}, painter->view.size}, margin);
}

static void add_vertex(Painter2D *painter, Vec2 point, Vec2 local, Capsule shape, Colour colour) {
  array_push(&painter->vertices,
             (Vertex){(float)point.x, (float)point.y, (float)local.x, (float)local.y,
                      (float)shape.half_length, (float)shape.radius, (float)shape.rim,
                      colour_fade(colour, painter->opacity)});
}

static void add_capsule(Painter2D *painter, Segment line, double radius, double rim,
                        Colour colour) {
  static const Vec2 corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};
  double reach = radius + rim / 2 + 0.5;
  if (!segment_clip(&line, screen(painter, reach)))
    return;
  colour = colour_fade(colour, painter->boldness);
  Capsule shape = {vec2_distance(line.a, line.b) / 2, radius, rim};
  Vec2 along = shape.half_length > 0 ? vec2_unit(vec2_sub(line.b, line.a)) : vec2(1, 0);
  for (int i = 0; i < COUNT_OF(corners); i++) {
    Vec2 local = {corners[i].x * (shape.half_length + reach), corners[i].y * reach};
    add_vertex(painter, vec2_add(vec2_lerp(line.a, line.b, 0.5), vec2_rotate(local, along)), local,
               shape, colour);
  }
}

/* Ties are common, and the bias keeps rounding errors from deciding them. */
static Vec2 to_pixel(Vec2 point, double centre) {
  return vec2(floor(point.x - centre + 0.5 + HAIR) + centre,
              floor(point.y - centre + 0.5 + HAIR) + centre);
}

/* A level or upright stroke is moved to cover whole pixels, which keeps its edges crisp. */
static void add_stroke(Painter2D *painter, Segment line, double width, Colour colour) {
  width = real_max(round(width * painter->scale), 1);
  double centre = fmod(width, 2) / 2;
  if (fabs(line.a.x - line.b.x) < HAIR || fabs(line.a.y - line.b.y) < HAIR)
    line = (Segment){to_pixel(line.a, centre), to_pixel(line.b, centre)};
  add_capsule(painter, line, width / 2, 0, colour);
}

void painter_line(Painter2D *painter, Segment line, double width, Colour colour) {
  add_stroke(painter, line_to_device(painter, line), width, colour);
}

void painter_dashes(Painter2D *painter, Segment line, double width, Colour colour) {
  Segment whole = line_to_device(painter, line);
  /* Two shapes that share an edge run opposite ways along it, and their dashes should agree. */
  if (line.a.x > line.b.x || (line.a.x == line.b.x && line.a.y < line.b.y))
    whole = (Segment){whole.b, whole.a};
  Segment seen = whole;
  if (!segment_clip(&seen, screen(painter, (width + 2) * painter->scale)))
    return;
  Vec2 along = vec2_unit(vec2_sub(whole.b, whole.a));
  double period = DASH_PERIOD * painter->scale;
  double end = vec2_distance(whole.a, seen.b);
  double length = vec2_distance(whole.a, whole.b);
  for (gint64 dash = (gint64)(vec2_distance(whole.a, seen.a) / period); (double)dash * period < end;
       dash++) {
    double from = (double)dash * period;
    add_stroke(
        painter,
        (Segment){vec2_along(whole.a, along, from),
                  vec2_along(whole.a, along, real_min(from + DASH * painter->scale, length))},
        width, colour);
  }
}

void painter_outline(Painter2D *painter, Polygon outline, gboolean is_closed, double width,
                     Colour colour) {
  for (int i = 0; i < outline.count - !is_closed; i++)
    painter_line(painter, polygon_edge(outline, i), width, colour);
}

void painter_dashed_outline(Painter2D *painter, Polygon outline, double width, Colour colour) {
  for (int i = 0; i < outline.count; i++)
    painter_dashes(painter, polygon_edge(outline, i), width, colour);
}

void painter_chevron(Painter2D *painter, Vec2 tip, Vec2 direction, double width, Colour colour) {
  Vec2 back = vec2_scale(vec2_unit(direction), -CHEVRON * painter->scale / painter->view.zoom);
  for (int side = -1; side <= 1; side += 2)
    painter_line(painter,
                 (Segment){tip, vec2_add(tip, vec2_rotate(back, angle_direction(38.0 * side)))},
                 width, colour);
}

void painter_disc(Painter2D *painter, Vec2 centre, double radius, Colour colour) {
  add_capsule(painter, line_to_device(painter, (Segment){centre, centre}), radius * painter->scale,
              0, colour);
}

void painter_ring(Painter2D *painter, Vec2 centre, double radius, double width, Colour colour) {
  add_capsule(painter, line_to_device(painter, (Segment){centre, centre}), radius * painter->scale,
              width * painter->scale, colour);
}

/* `across` is zero for a solid triangle, else the direction in which stripes follow each other. */
static void add_triangle(Painter2D *painter, const Vec2 places[3], Vec2 across, Colour colour) {
  gboolean is_solid = across.x == 0 && across.y == 0;
  Capsule shape = {0, is_solid ? SOLID : -STRIPE_PERIOD * painter->scale,
                   is_solid ? 0 : painter->scale};
  double phase =
      is_solid ? 0 : fmod(vec2_dot(to_device(painter, vec2(0, 0)), across), shape.radius);
  for (int i = 0; i < 3; i++) {
    Vec2 point = to_device(painter, places[i]);
    add_vertex(painter, point, vec2(0, vec2_dot(point, across) - phase), shape, colour);
  }
}

void painter_triangle(Painter2D *painter, Vec2 a, Vec2 b, Vec2 c, Colour colour) {
  add_triangle(painter, (Vec2[]){a, b, c}, vec2(0, 0), colour);
}

static void add_polygon(Painter2D *painter, Polygon polygon, Vec2 across, Colour colour) {
  array_reserve(&painter->corners, 3 * polygon.count);
  const int *corner = painter->corners.items;
  for (int left = polygon_triangulate(polygon, painter->corners.items); left > 0;
       left--, corner += 3)
    add_triangle(
        painter,
        (Vec2[]){polygon.points[corner[0]], polygon.points[corner[1]], polygon.points[corner[2]]},
        across, colour);
}

void painter_fill(Painter2D *painter, Polygon polygon, Colour colour) {
  add_polygon(painter, polygon, vec2(0, 0), colour);
}
void painter_hatch(Painter2D *painter, Polygon polygon, double degrees, Colour colour) {
  add_polygon(painter, polygon, angle_direction(degrees), colour);
}

void painter_fill_box(Painter2D *painter, Box box, Colour colour) {
  Vec2 corners[4];
  box = box_intersection(box, viewport_box(&painter->view));
  if (box_is_empty(box))
    return;
  box_corners(box, corners);
  painter_triangle(painter, corners[0], corners[1], corners[2], colour);
  painter_triangle(painter, corners[0], corners[2], corners[3], colour);
}
