#include "render/gl-painter.h"

#include "base/mem.h"
#include "render/shader.h"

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

typedef struct {
  Painter2D base;
  GLuint program, vertex_array, buffer;
  ARRAY(Vertex) vertices;
  ARRAY(int) corners;
  Viewport view;
  int scale;
  double boldness;
} GlPainter;

void gl_painter_begin(Painter2D *base, const Viewport *view, int scale, double boldness) {
  GlPainter *painter = (GlPainter *)base;
  base->zoom = view->zoom;
  painter->view = (Viewport){view->centre, view->zoom * scale, vec2_scale(view->size, scale)};
  painter->scale = scale;
  base->opacity = 1;
  painter->boldness = boldness;
  painter->vertices.count = 0;
}

void gl_painter_finish(Painter2D *base, Vec2 corner, const Colour *background) {
  const GlPainter *painter = (GlPainter *)base;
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

static Vec2 to_device(const GlPainter *painter, Vec2 place) {
  return viewport_to_screen(&painter->view, place);
}
static Segment line_to_device(const GlPainter *painter, Segment line) {
  return (Segment){to_device(painter, line.a), to_device(painter, line.b)};
}
static Box screen(const GlPainter *painter, double margin) {
  return box_grow((Box){{0, 0}, painter->view.size}, margin);
}

static void add_vertex(GlPainter *painter, Vec2 point, Vec2 local, Capsule shape, Colour colour) {
  array_push(&painter->vertices,
             (Vertex){(float)point.x, (float)point.y, (float)local.x, (float)local.y,
                      (float)shape.half_length, (float)shape.radius, (float)shape.rim,
                      colour_fade(colour, painter->base.opacity)});
}

static void add_capsule(GlPainter *painter, Segment line, double radius, double rim,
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
static void add_stroke(GlPainter *painter, Segment line, double width, Colour colour) {
  width = real_max(round(width * painter->scale), 1);
  double centre = fmod(width, 2) / 2;
  if (fabs(line.a.x - line.b.x) < HAIR || fabs(line.a.y - line.b.y) < HAIR)
    line = (Segment){to_pixel(line.a, centre), to_pixel(line.b, centre)};
  add_capsule(painter, line, width / 2, 0, colour);
}

static void add_dashes(GlPainter *painter, Segment line, double width, Colour colour) {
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
    add_stroke(painter,
               (Segment){vec2_along(whole.a, along, from),
                         vec2_along(whole.a, along,
                                    real_min(from + DASH_LENGTH * painter->scale, length))},
               width, colour);
  }
}

static void stroke(Painter2D *base, Polygon line, LineStyle style) {
  GlPainter *painter = (GlPainter *)base;
  for (int i = 0; i < line.count - !style.is_closed; i++)
    if (style.is_dashed)
      add_dashes(painter, polygon_edge(line, i), style.width, style.colour);
    else
      add_stroke(painter, line_to_device(painter, polygon_edge(line, i)), style.width,
                 style.colour);
}

static void circle(Painter2D *base, Vec2 centre, double radius, double width, Colour colour) {
  GlPainter *painter = (GlPainter *)base;
  add_capsule(painter, line_to_device(painter, (Segment){centre, centre}), radius * painter->scale,
              width * painter->scale, colour);
}

/* `across` is zero for a solid triangle, else the direction in which stripes follow each other. */
static void add_triangle(GlPainter *painter, const Vec2 places[3], Vec2 across, Colour colour) {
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

static void hatch(Painter2D *base, Polygon polygon, Vec2 across, Colour colour) {
  GlPainter *painter = (GlPainter *)base;
  if (polygon.count == 3) {
    add_triangle(painter, polygon.points, across, colour);
    return;
  }
  array_reserve(&painter->corners, 3 * polygon.count);
  const int *corner = painter->corners.items;
  for (int left = polygon_triangulate(polygon, painter->corners.items); left > 0;
       left--, corner += 3)
    add_triangle(
        painter,
        (Vec2[]){polygon.points[corner[0]], polygon.points[corner[1]], polygon.points[corner[2]]},
        across, colour);
}

static void fill(Painter2D *base, Polygon polygon, Colour colour) {
  hatch(base, polygon, vec2(0, 0), colour);
}

static void cone(Painter2D *base, const Cone *shape, Colour inside, Colour edge) {
  for (int i = 0; i < shape->triangles.count; i++)
    add_triangle((GlPainter *)base, shape->triangles.items[i].corners, vec2(0, 0), inside);
  for (int i = 0; i < shape->outlines.count; i++)
    painter_outline(base, shape->outlines.items[i], TRUE, 1, edge);
}

Painter2D *gl_painter_new(GError **error) {
  static const PainterClass class = {
      .stroke = stroke, .circle = circle, .fill = fill, .hatch = hatch, .cone = cone};
  GLuint program = shader_load("painter", "", error);
  if (!program)
    return NULL;
  GlPainter *painter = g_new0(GlPainter, 1);
  painter->base.class = &class;
  painter->program = program;
  glGenVertexArrays(1, &painter->vertex_array);
  glGenBuffers(1, &painter->buffer);
  glBindVertexArray(painter->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
  shader_attribute(0, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, x));
  shader_attribute(1, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, u));
  shader_attribute(2, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, half_length));
  shader_attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, colour));
  return &painter->base;
}

void gl_painter_free(Painter2D *base) {
  GlPainter *painter = (GlPainter *)base;
  glDeleteProgram(painter->program);
  glDeleteVertexArrays(1, &painter->vertex_array);
  glDeleteBuffers(1, &painter->buffer);
  array_free(&painter->vertices);
  array_free(&painter->corners);
  g_free(painter);
}
