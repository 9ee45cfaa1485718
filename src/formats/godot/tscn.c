#include "formats/godot/tscn.h"

#include "io/json-text.h"
#include "sim/world.h"

void tscn_clear(Tscn *scene) {
  g_string_free(scene->resources, TRUE);
  g_string_free(scene->nodes, TRUE);
}

void tscn_begin_node(Tscn *scene, const char *name, const char *type, const char *parent,
                     const char *group) {
  GString *out = scene->nodes;
  json_text_string(g_string_append(out, "\n[node name="), name);
  json_text_string(g_string_append(out, " type="), type);
  if (parent)
    json_text_string(g_string_append(out, " parent="), parent);
  if (group)
    g_string_append_printf(out, " groups=[\"%s\"]", group);
  g_string_append(out, "]\n");
}

void tscn_begin_resource(Tscn *scene, const char *property, const char *type) {
  const char *quote = scene->is_godot_3 ? "" : "\"";
  int id = ++scene->resource_count;
  g_string_append_printf(scene->resources, "\n[sub_resource type=\"%s\" id=%s%d%s]\n", type, quote,
                         id, quote);
  g_string_append_printf(scene->nodes, "%s = SubResource(%s%d%s)\n", property, quote, id, quote);
}

static GString *begin_property(GString *out, const char *property) {
  g_string_append(out, property);
  return g_string_append(out, " = ");
}

static void append_pixels(GString *out, Vec2 vector) {
  json_text_number(out, tidy(vector.x * PIXELS_PER_METRE));
  json_text_number(g_string_append(out, ", "), tidy(-vector.y * PIXELS_PER_METRE));
}

void tscn_length(GString *out, const char *property, double metres) {
  json_text_number(begin_property(out, property), tidy(metres * PIXELS_PER_METRE));
  g_string_append_c(out, '\n');
}

void tscn_vector(GString *out, const char *property, Vec2 vector) {
  append_pixels(g_string_append(begin_property(out, property), "Vector2("), vector);
  g_string_append(out, ")\n");
}

static void append_array(const Tscn *scene, GString *out, Polygon points, const char *lead) {
  g_string_append(out, scene->is_godot_3 ? "PoolVector2Array(" : "PackedVector2Array(");
  for (int i = 0; i < points.count; i++) {
    g_string_append(out, i ? ", " : "");
    append_pixels(g_string_append(out, lead), points.points[i]);
  }
  g_string_append(out, ")\n");
}

void tscn_points(Tscn *scene, const char *property, Polygon points) {
  append_array(scene, begin_property(scene->nodes, property), points, "");
}

void tscn_colour(Tscn *scene, const char *property, guint32 colour, double opacity) {
  GString *out = g_string_append(begin_property(scene->nodes, property), "Color(");
  for (int shift = 16; shift >= 0; shift -= 8) {
    json_text_number(out, round((colour >> shift & 0xff) / 0.255) / 1000);
    g_string_append(out, ", ");
  }
  json_text_number(out, opacity);
  g_string_append(out, ")\n");
}

void tscn_place(Tscn *scene, Vec2 position, double heading) {
  tscn_vector(scene->nodes, "position", position);
  if (heading == 0)
    return;
  json_text_number(begin_property(scene->nodes, "rotation"), -heading * RADIANS_PER_DEGREE);
  g_string_append_c(scene->nodes, '\n');
}

void tscn_curve(Tscn *scene, Polygon points) {
  tscn_begin_resource(scene, "curve", "Curve2D");
  /* Each point comes after its two handles, which a straight line has no use for. */
  append_array(scene, g_string_append(scene->resources, "_data = {\n\"points\": "), points,
               "0, 0, 0, 0, ");
  g_string_append(scene->resources, "}\n");
  if (!scene->is_godot_3)
    g_string_append_printf(scene->resources, "point_count = %d\n", points.count);
}

GBytes *tscn_to_bytes(const Tscn *scene) {
  GString *out = g_string_new(NULL);
  g_string_printf(out, "[gd_scene load_steps=%d format=%d]\n", scene->resource_count + 1,
                  scene->is_godot_3 ? 2 : 3);
  g_string_append(out, scene->resources->str);
  g_string_append(out, scene->nodes->str);
  return g_string_free_to_bytes(out);
}
