#include "formats/gltf/glb.h"

#include "base/mem.h"
#include "io/json-text.h"
#include "model/transform.h"

#define SHORTEST_SIDE 1e-6 /* one shorter has no direction to speak of */

enum { MODE_LINE_STRIP = 3, MODE_TRIANGLES = 4 };
enum { TYPE_UINT32 = 5125, TYPE_FLOAT = 5126, TARGET_VERTICES = 34962, TARGET_INDICES = 34963 };
enum { WORD = 4, HEADER_SIZE = 3 * WORD, CHUNK_HEADER_SIZE = 2 * WORD };

typedef struct {
  float xyz[3], normal[3], uv[2];
} Vertex;

enum { VERTEX_SIZE = sizeof(Vertex) };

void glb_init(Glb *glb) {
  *glb = (Glb){.nodes.text = g_string_new(NULL),
               .meshes.text = g_string_new(NULL),
               .materials.text = g_string_new(NULL),
               .accessors.text = g_string_new(NULL),
               .lights.text = g_string_new(NULL),
               .primitives = g_string_new(NULL),
               .vertices = g_array_new(FALSE, FALSE, sizeof(Vertex)),
               .indices = g_array_new(FALSE, FALSE, sizeof(guint32))};
}

void glb_clear(Glb *glb) {
  g_string_free(glb->nodes.text, TRUE);
  g_string_free(glb->meshes.text, TRUE);
  g_string_free(glb->materials.text, TRUE);
  g_string_free(glb->accessors.text, TRUE);
  g_string_free(glb->lights.text, TRUE);
  g_string_free(glb->primitives, TRUE);
  g_array_unref(glb->vertices);
  g_array_unref(glb->indices);
}

GString *glb_list_add(GlbList *list, const char *name) {
  json_text_string(g_string_append(list->text, list->count++ ? ",\n{\"name\": " : "{\"name\": "),
                   name);
  return list->text;
}

static double linear_from_srgb(guint32 byte) {
  double value = byte / 255.0;
  return tidy(value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
}

int glb_add_material(Glb *glb, const Material *material) {
  GString *out = glb_list_add(&glb->materials, material->name);
  g_string_append(out, ", \"pbrMetallicRoughness\": {\"baseColorFactor\": [");
  for (int shift = 16; shift >= 0; shift -= 8) {
    json_text_number(out, linear_from_srgb(material->colour >> shift & 0xff));
    g_string_append(out, ", ");
  }
  json_text_number(out, material->opacity);
  g_string_append(out, "], \"metallicFactor\": 0");
  if (material->roughness < 1)
    json_text_number(g_string_append(out, ", \"roughnessFactor\": "), material->roughness);
  g_string_append_printf(out, "}, \"alphaMode\": \"%s\"}",
                         material->opacity < 1 ? "BLEND" : "OPAQUE");
  return glb->materials.count - 1;
}

int glb_add_light(Glb *glb, const char *name, double range) {
  GString *out = glb_list_add(&glb->lights, name);
  json_text_number(g_string_append(out, ", \"type\": \"point\", \"range\": "), range);
  g_string_append_c(out, '}');
  return glb->lights.count - 1;
}

static guint32 next_vertex(const Glb *glb) {
  return glb->vertices->len - glb->mesh_vertex;
}

/* The normal is `outward` on the map, and `upward`. */
static void add_vertex(Glb *glb, Vec2 place, double height, Vec2 outward, double upward, Vec2 uv) {
  Vertex vertex = {{(float)place.x, (float)height, (float)(0 - place.y)},
                   {(float)outward.x, (float)upward, (float)(0 - outward.y)},
                   {(float)uv.x, (float)uv.y}};
  g_array_append_val(glb->vertices, vertex);
}

/* `upward` is 1 or -1. Seen from that side with north at the top, a texture is upright. */
static void add_level_vertices(Glb *glb, Polygon points, double height, double upward) {
  for (int i = 0; i < points.count; i++) {
    Vec2 on_map = vec2_add(glb->origin, points.points[i]);
    add_vertex(glb, points.points[i], height, vec2(0, 0), upward,
               vec2(upward * on_map.x, 0 - on_map.y));
  }
}

static void add_triangle(Glb *glb, gboolean is_flipped, guint32 a, guint32 b, guint32 c) {
  const guint32 corners[] = {a, is_flipped ? c : b, is_flipped ? b : c};
  g_array_append_vals(glb->indices, corners, 3);
}

void glb_add_line(Glb *glb, Polygon line, double height) {
  add_level_vertices(glb, line, height, 1);
}

void glb_add_flat(Glb *glb, Polygon outline, double height) {
  guint32 first = next_vertex(glb);
  add_level_vertices(glb, outline, height, 1);
  gboolean is_clockwise = polygon_signed_area(outline) < 0;
  g_autofree int *corners = g_new(int, (gsize)3 * outline.count);
  const int *corner = corners;
  for (int left = polygon_triangulate(outline, corners); left > 0; left--, corner += 3)
    add_triangle(glb, is_clockwise, first + corner[0], first + corner[1], first + corner[2]);
}

/* Seen from outside, the edge runs from left to right. */
static void add_side(Glb *glb, Segment edge, double height) {
  if (vec2_distance(edge.a, edge.b) < SHORTEST_SIDE)
    return;
  Vec2 along = vec2_unit(vec2_sub(edge.b, edge.a));
  guint32 first = next_vertex(glb);
  const Vec2 feet[] = {edge.a, edge.b, edge.b, edge.a};
  for (int i = 0; i < COUNT_OF(feet); i++) {
    double rise = i < 2 ? 0 : height;
    add_vertex(glb, feet[i], rise, vec2(along.y, -along.x), 0,
               vec2(vec2_dot(vec2_add(glb->origin, feet[i]), along), height - rise));
  }
  add_triangle(glb, FALSE, first, first + 1, first + 2);
  add_triangle(glb, FALSE, first, first + 2, first + 3);
}

void glb_add_prism(Glb *glb, Polygon outline, double height) {
  guint lid = glb->indices->len;
  glb_add_flat(glb, outline, height);
  /* The base is the lid again, facing down, so that the solid is closed. */
  add_level_vertices(glb, outline, 0, -1);
  for (guint end = glb->indices->len; lid < end; lid += 3) {
    const guint32 *top = &g_array_index(glb->indices, guint32, lid);
    add_triangle(glb, TRUE, top[0] + outline.count, top[1] + outline.count, top[2] + outline.count);
  }
  gboolean is_clockwise = polygon_signed_area(outline) < 0;
  for (int i = 0; i < outline.count; i++) {
    Segment edge = polygon_edge(outline, i);
    add_side(glb, is_clockwise ? (Segment){edge.b, edge.a} : edge, height);
  }
}

void glb_add_part(Glb *glb, const ModelPart *part) {
  Mesh mesh = {0};
  Joint root = joint_on_ground(vec2(0, 0), vec2(1, 0), 1);
  model_part_build(&mesh, &root, part);
  for (const MeshVertex *face = mesh.items; face < mesh.items + mesh.count; face += 3) {
    Vec3 normal = triangle_normal(face[0].position, face[1].position, face[2].position);
    guint32 first = next_vertex(glb);
    for (int i = 0; i < 3; i++) {
      Vec2 place = {face[i].position.x, face[i].position.y};
      add_vertex(glb, place, face[i].position.z, vec2(normal.x, normal.y), normal.z, place);
    }
    add_triangle(glb, FALSE, first, first + 1, first + 2);
  }
  array_free(&mesh);
}

static void append_extreme(GString *out, const Glb *glb, float (*pick)(float, float)) {
  for (int axis = 0; axis < 3; axis++) {
    float extreme = g_array_index(glb->vertices, Vertex, glb->mesh_vertex).xyz[axis];
    for (guint i = glb->mesh_vertex; i < glb->vertices->len; i++)
      extreme = pick(extreme, g_array_index(glb->vertices, Vertex, i).xyz[axis]);
    json_text_number(g_string_append(out, axis ? ", " : "["), extreme);
  }
  g_string_append_c(out, ']');
}

static GString *begin_accessor(Glb *glb, const char *type, int component, int view, gsize offset,
                               guint count) {
  GlbList *list = &glb->accessors;
  g_string_append_printf(list->text,
                         "%s{\"type\": \"%s\", \"componentType\": %d, \"bufferView\": %d, "
                         "\"byteOffset\": %" G_GSIZE_FORMAT ", \"count\": %u",
                         list->count++ ? ",\n" : "", type, component, view, offset, count);
  return list->text;
}

static GString *begin_attribute(Glb *glb, const char *type, gsize offset) {
  return begin_accessor(glb, type, TYPE_FLOAT, 0, (gsize)glb->mesh_vertex * VERTEX_SIZE + offset,
                        next_vertex(glb));
}

void glb_finish_primitive(Glb *glb, int material) {
  guint index_count = glb->indices->len - glb->mesh_index;
  GString *mesh = g_string_append(glb->primitives, glb->primitives->len ? ", " : "");
  int first = glb->accessors.count;
  g_string_append_printf(mesh,
                         "{\"attributes\": {\"POSITION\": %d, \"NORMAL\": %d, \"TEXCOORD_0\": %d}, "
                         "\"material\": %d, \"mode\": %d",
                         first, first + 1, first + 2, material,
                         index_count ? MODE_TRIANGLES : MODE_LINE_STRIP);
  GString *out = begin_attribute(glb, "VEC3", offsetof(Vertex, xyz));
  append_extreme(g_string_append(out, ", \"min\": "), glb, fminf);
  append_extreme(g_string_append(out, ", \"max\": "), glb, fmaxf);
  g_string_append_c(out, '}');
  g_string_append_c(begin_attribute(glb, "VEC3", offsetof(Vertex, normal)), '}');
  g_string_append_c(begin_attribute(glb, "VEC2", offsetof(Vertex, uv)), '}');
  if (index_count) {
    g_string_append_printf(mesh, ", \"indices\": %d", glb->accessors.count);
    begin_accessor(glb, "SCALAR", TYPE_UINT32, 1, (gsize)glb->mesh_index * WORD, index_count);
    g_string_append_c(out, '}');
  }
  g_string_append_c(mesh, '}');
  glb->mesh_vertex = glb->vertices->len;
  glb->mesh_index = glb->indices->len;
}

int glb_finish_mesh(Glb *glb, const char *name, int material) {
  glb_finish_primitive(glb, material);
  g_string_append_printf(glb_list_add(&glb->meshes, name), ", \"primitives\": [%s]}",
                         glb->primitives->str);
  g_string_truncate(glb->primitives, 0);
  return glb->meshes.count - 1;
}

static void append_word(GString *out, gsize value) {
  guint32 word = GUINT32_TO_LE((guint32)value);
  g_string_append_len(out, (const char *)&word, WORD);
}

/* The array's elements are words, which come back in the file's byte order. */
static guint8 *take_words(GArray *array) {
  gsize size = (gsize)array->len * g_array_get_element_size(array);
  guint8 *bytes = g_array_steal(array, NULL);
  for (gsize at = 0; at < size; at += WORD) {
    guint32 word = 0;
    memcpy(&word, bytes + at, WORD);
    word = GUINT32_TO_LE(word);
    memcpy(bytes + at, &word, WORD);
  }
  return bytes;
}

static void move_list(GString *json, const char *name, GlbList *list) {
  g_autoptr(GString) text = list->text;
  list->text = g_string_new(NULL);
  g_string_append_printf(json, ",\n\"%s\": [", name);
  g_string_append_c(g_string_append(json, text->str), ']');
}

/* The file grows around the vertices, which are most of it, so that they are never held twice. */
GBytes *glb_to_bytes(Glb *glb) {
  gsize vertex_size = (gsize)glb->vertices->len * VERTEX_SIZE;
  gsize index_size = (gsize)glb->indices->len * WORD;
  g_autoptr(GString) json = g_string_new(NULL);
  g_string_printf(
      json,
      "{\"asset\": {\"version\": \"2.0\", \"generator\": \"Prowl\"},\n"
      "\"scene\": 0, \"scenes\": [{\"nodes\": [%d]}],\n"
      "\"buffers\": [{\"byteLength\": %zu}],\n"
      "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": %zu, \"byteStride\": %d, \"target\": %d}, "
      "{\"buffer\": 0, \"byteOffset\": %zu, \"byteLength\": %zu, \"target\": %d}]",
      glb->nodes.count - 1, vertex_size + index_size, vertex_size, VERTEX_SIZE, TARGET_VERTICES,
      vertex_size, index_size, TARGET_INDICES);
  move_list(json, "materials", &glb->materials);
  move_list(json, "nodes", &glb->nodes);
  move_list(json, "meshes", &glb->meshes);
  move_list(json, "accessors", &glb->accessors);
  if (glb->lights.count)
    g_string_append_printf(json,
                           ",\n\"extensionsUsed\": [\"KHR_lights_punctual\"], "
                           "\"extensions\": {\"KHR_lights_punctual\": {\"lights\": [%s]}}",
                           glb->lights.text->str);
  g_string_append_c(json, '}');
  while (json->len % WORD)
    g_string_append_c(json, ' ');

  gsize total = HEADER_SIZE + 2 * CHUNK_HEADER_SIZE + json->len + vertex_size + index_size;
  if (total > G_MAXUINT32)
    return NULL;
  g_autoptr(GString) header = g_string_new("glTF");
  append_word(header, 2);
  append_word(header, total);
  append_word(header, json->len);
  g_string_append(header, "JSON");
  g_string_prepend_len(json, header->str, (gssize)header->len);
  append_word(json, vertex_size + index_size);
  g_string_append_len(json, "BIN", WORD);

  GByteArray *out = g_byte_array_new_take(take_words(glb->vertices), vertex_size);
  guint8 *indices = take_words(glb->indices);
  g_byte_array_append(out, indices, (guint)index_size);
  g_free(indices);
  g_byte_array_prepend(out, (const guint8 *)json->str, (guint)json->len);
  return g_byte_array_free_to_bytes(out);
}
