#include "support/extremes.h"

#include "base/angle.h"

static Polygon blank_outline(int count) {
  return (Polygon){mem_alloc(count, sizeof(Vec2)), count};
}

static Vec2 polar(double radius, double degrees) {
  return tidy_point(vec2_scale(angle_direction(degrees), radius));
}

Polygon circle_outline(int count, double radius) {
  Polygon outline = blank_outline(count);
  for (int i = 0; i < count; i++)
    outline.points[i] = polar(radius, 360.0 * i / count);
  return outline;
}

Polygon spiral_outline(int count) {
  Polygon outline = blank_outline(count);
  for (int i = 0; i < count / 2; i++) {
    outline.points[i] = polar(7 + i / 4.0, 15.0 * i);
    outline.points[count - 1 - i] = polar(5 + i / 4.0, 15.0 * i);
  }
  return outline;
}

Polygon comb_outline(int count) {
  Polygon outline = blank_outline(count);
  for (int i = 0; i < count - 2; i++)
    outline.points[i] = vec2(i / 2.0, i % 2 ? 101 : 1);
  outline.points[count - 2] = vec2((count - 3) / 2.0, 0);
  return outline;
}

Level *open_ground(void) {
  Level *level = level_new(mode_find("patrol"));
  level_add(level, &player_kind, vec2(-20, -20));
  return level;
}

Entity *add_shape(Level *level, const Kind *kind, Polygon outline) {
  Entity *entity = level_add(level, kind, vec2(0, 0));
  entity->points = outline;
  return entity;
}

Entity *add_square(Level *level, const Kind *kind, Box box) {
  Polygon outline = blank_outline(4);
  box_corners(box, outline.points);
  return add_shape(level, kind, outline);
}

static Entity *add_line(Level *level, const Kind *kind, Vec2 from, Vec2 to) {
  return add_shape(level, kind, polygon_copy((Polygon){(Vec2[]){from, to}, 2}));
}

Level *guard_heap(int count) {
  Level *level = open_ground();
  for (int i = 0; i < count; i++)
    ((GuardEntity *)level_add(level, &guard_kind, vec2(7, 9)))->route.type = ROUTE_RANDOM;
  return level;
}

Level *door_chain(int count) {
  Level *level = open_ground();
  ((Settings *)level_edit_settings(level))->bounds = (Box){{-22, -22}, {3.0 * count + 3, -18}};
  for (int i = 0; i < count; i++) {
    gint32 key = level_add(level, &key_kind, vec2(3 * i + 1, -20))->id;
    Entity *door = add_line(level, &door_kind, vec2(3 * i + 2.5, -22), vec2(3 * i + 2.5, -18));
    ((DoorEntity *)door)->key = key;
  }
  level_add(level, &treasure_kind, vec2(3 * count + 1, -20));
  return level;
}

Level *buried_fields(int count) {
  Level *level = open_ground();
  add_square(level, &obstacle_kind, box_around(vec2(0, 0), 10));
  for (int i = 0; i < count; i++)
    ((FieldEntity *)add_square(level, &field_kind, box_around(vec2(0, 0), 2)))->count = 1;
  return level;
}

Level *wall_star(int count) {
  Level *level = open_ground();
  for (int i = 0; i < count; i++)
    add_line(level, &wall_kind, polar(10, 180.0 * i / count), polar(-10, 180.0 * i / count));
  return level;
}

char *repeated(const char *item, int count) {
  GString *text = g_string_new(NULL);
  gboolean is_numbered = strstr(item, "%d") != NULL;
  for (int i = 0; i < count; i++) {
    if (i)
      g_string_append_c(text, ',');
    if (is_numbered)
      g_string_append_printf(text, item, i);
    else
      g_string_append(text, item);
  }
  return g_string_free(text, FALSE);
}
