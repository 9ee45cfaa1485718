#include "benchmarks/work.h"

#include "io/json-text.h"
#include "io/record-writer.h"

enum { PIXELS = 32 };

typedef struct {
  GString *text;
  int last_id;
} Draft;

static G_GNUC_PRINTF(3, 4) int add(Draft *draft, const char *kind, const char *members, ...) {
  const char *separator = draft->last_id++ ? "," : "";
  g_string_append_printf(draft->text, "%s{'id': %d, 'kind': '%s', ", separator, draft->last_id,
                         kind);
  va_list arguments;
  va_start(arguments, members);
  g_string_append_vprintf(draft->text, members, arguments);
  va_end(arguments);
  g_string_append_c(draft->text, '}');
  return draft->last_id;
}

static Level *finish(Draft *draft, int south, int east, int north) {
  g_autofree char *bounds = g_strdup_printf("'bounds': [0, %d, %d, %d],", south, east, north);
  g_autofree char *entities = g_string_free(draft->text, FALSE);
  return test_level(bounds, entities);
}

static void add_wall(Draft *draft, double x, double y, double to_x, double to_y) {
  add(draft, "wall", "'points': [[%g, %g], [%g, %g]], 'thickness': 0.4", x, y, to_x, to_y);
}

static int add_square(Draft *draft, const char *kind, double x, double y, double size) {
  return add(draft, kind, "'name': '%s %d', 'points': [[%g, %g], [%g, %g], [%g, %g], [%g, %g]]",
             kind, draft->last_id + 1, x, y, x + size, y, x + size, y + size, x, y + size);
}

int work_columns(int rooms) {
  int columns = (int)ceil(sqrt(rooms));
  while (rooms % columns)
    columns++;
  return columns;
}

static Vec2 room_corner(int room, int columns) {
  div_t place = div(room, columns);
  return vec2(place.rem * ROOM_SIZE, place.quot * ROOM_SIZE);
}

Level *work_rooms(int rooms) {
  Draft draft = {g_string_new(NULL), 0};
  int columns = work_columns(rooms);
  add(&draft, "player", "'position': [1, -1]");
  for (int room = 0; room < rooms; room++) {
    Vec2 at = room_corner(room, columns);
    add_wall(&draft, at.x, at.y, at.x + ROOM_SIZE, at.y);
    add_wall(&draft, at.x, at.y, at.x, at.y + ROOM_SIZE);
    int area = add_square(&draft, "area", at.x, at.y, ROOM_SIZE);
    add(&draft, "guard", "'position': [%g, %g], 'area': %d, 'route': {'type': 'random'}", at.x + 5,
        at.y + 2, area);
  }
  return finish(&draft, -2, columns * ROOM_SIZE, rooms / columns * ROOM_SIZE);
}

Level *work_secure_rooms(int rooms) {
  Draft draft = {g_string_new(NULL), 0};
  int columns = work_columns(rooms);
  add(&draft, "player", "'position': [1, -1]");
  for (int room = 0; room < rooms; room++) {
    Vec2 at = room_corner(room, columns);
    add(&draft, "wall", "'points': [[%g, %g], [%g, %g]], 'barrier': 'glass'", at.x, at.y,
        at.x + ROOM_SIZE, at.y);
    add_wall(&draft, at.x, at.y, at.x, at.y + ROOM_SIZE);
    add_square(&draft, "area", at.x, at.y, ROOM_SIZE);
    add(&draft, "guard",
        "'position': [%g, %g], 'notice_time': 60, 'sense_radius': 7, 'route': {'type': 'random'}",
        at.x + 5, at.y + 2);
    add(&draft, "light", "'position': [%g, %g]", at.x + 5, at.y + 2);
    add(&draft, "camera", "'position': [%g, %g], 'heading': 270, 'sweep': 90, 'notice_time': 60",
        at.x + 5, at.y + 5);
  }
  g_autofree char *members = g_strdup_printf(
      "'bounds': [0, -2, %d, %d], 'rules': {'dark': true, 'hearing': 'around-walls'},",
      columns * ROOM_SIZE, rooms / columns * ROOM_SIZE);
  g_autofree char *entities = g_string_free(draft.text, FALSE);
  return test_level(members, entities);
}

/* Each of these two adds four entities, and returns the id of the room's area. */
typedef int (*ShellFunc)(Draft *draft, Vec2 at);

static int add_drawn_shell(Draft *draft, Vec2 at) {
  add(draft, "wall", "'points': [[%g, %g], [%g, %g], [%g, %g]], 'thickness': 0.4", at.x + 4, at.y,
      at.x, at.y, at.x, at.y + 4);
  add_wall(draft, at.x + 6, at.y, at.x + ROOM_SIZE, at.y);
  add_wall(draft, at.x, at.y + 6, at.x, at.y + ROOM_SIZE);
  return add_square(draft, "area", at.x, at.y, ROOM_SIZE);
}

static int add_room_shell(Draft *draft, Vec2 at) {
  int room = add_square(draft, "room", at.x, at.y, ROOM_SIZE);
  add(draft, "opening", "'position': [%g, %g]", at.x + 5, at.y);
  add(draft, "opening", "'position': [%g, %g]", at.x, at.y + 5);
  add(draft, "opening", "'position': [%g, %g], 'width': 1, 'barrier': 'glass'", at.x + 2, at.y);
  return room;
}

static void add_furniture(Draft *draft, Vec2 at, int area, gboolean has_player, GRand *rand) {
  double shift = g_rand_int_range(rand, 0, 50) / 100.0;
  add_square(draft, "obstacle", at.x + 4 + shift, at.y + 4, 1.5);
  add_square(draft, "obstacle", at.x + 8 + shift, at.y + 8, 1);
  add(draft, "guard",
      "'position': [%g, %g], 'area': %d, 'speed': 1.5, 'sense_radius': 2.5, 'field_of_view': 120, "
      "'route': {'type': 'polygon', 'steps': [[4, 0], [0, 4], [-4, 0], [0, -4]]}",
      at.x + 3, at.y + 3, area);
  add(draft, "guard", "'position': [%g, %g], 'area': %d, 'route': {'type': 'random'}", at.x + 8,
      at.y + 2 + shift, area);
  add(draft, "treasure", "'position': [%g, %g], 'properties': {'loot': 'gold', 'value': %d}",
      at.x + 1.5 + shift, at.y + 8.5, g_rand_int_range(rand, 1, 500));
  add(draft, has_player ? "player" : "marker", "'position': [%g, %g]", at.x + 1, at.y + 1);
}

static Level *estate_new(int entities, ShellFunc add_shell) {
  Draft draft = {g_string_new(NULL), 0};
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  int rooms = entities / ESTATE_ROOM_ENTITIES;
  int columns = work_columns(rooms);
  for (int room = 0; room < rooms; room++) {
    Vec2 at = room_corner(room, columns);
    add_furniture(&draft, at, add_shell(&draft, at), room == 0, rand);
  }
  return finish(&draft, 0, columns * ROOM_SIZE, rooms / columns * ROOM_SIZE);
}

Level *work_estate(int entities) {
  return estate_new(entities, add_drawn_shell);
}

Level *work_estate_of_rooms(int entities) {
  return estate_new(entities, add_room_shell);
}

/* A depth-first walk. Each cell but the first is given the cell that it was entered from. */
static int *carve(int across, GRand *rand) {
  int *entered_from = g_new0(int, across *across);
  for (int cell = 0; cell < across * across; cell++)
    entered_from[cell] = cell ? NO_INDEX : 0;
  for (int cell = 0, left = across * across - 1; left > 0;) {
    int around[] = {cell % across ? cell - 1 : NO_INDEX, (cell + 1) % across ? cell + 1 : NO_INDEX,
                    cell - across, cell + across};
    int fresh[4];
    int count = 0;
    for (int i = 0; i < 4; i++)
      if (around[i] >= 0 && around[i] < across * across && entered_from[around[i]] == NO_INDEX)
        fresh[count++] = around[i];
    int next = count ? fresh[g_rand_int_range(rand, 0, count)] : entered_from[cell];
    if (count) {
      entered_from[next] = cell;
      left--;
    }
    cell = next;
  }
  return entered_from;
}

static Vec2 cell_centre(int cell, int across) {
  div_t place = div(cell, across);
  return vec2((place.rem + 0.5) * MAZE_CELL, (place.quot + 0.5) * MAZE_CELL);
}

Level *work_maze(int across, int guards, GArray *way) {
  Draft draft = {g_string_new(NULL), 0};
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autofree int *from = carve(across, rand);
  int cells = across * across;
  add(&draft, "player", "'position': [%g, %g]", MAZE_CELL / 2.0, MAZE_CELL / 2.0);
  for (int cell = 0; cell < cells; cell++) {
    Box box = box_around(cell_centre(cell, across), MAZE_CELL / 2.0);
    if (cell % across && from[cell] != cell - 1 && from[cell - 1] != cell)
      add_wall(&draft, box.min.x, box.min.y, box.min.x, box.max.y);
    if (cell >= across && from[cell] != cell - across && from[cell - across] != cell)
      add_wall(&draft, box.min.x, box.min.y, box.max.x, box.min.y);
  }
  for (int guard = 0; guard < guards; guard++) {
    Vec2 at = cell_centre(g_rand_int_range(rand, 1, cells), across);
    double aside = g_rand_double_range(rand, -0.8, 0.8);
    add(&draft, "guard", "'position': [%.2f, %.2f], 'hearing_radius': 1000, 'resume': 'here'",
        at.x + aside, at.y + g_rand_double_range(rand, -0.8, 0.8));
  }
  for (int cell = cells - 1, is_last = FALSE; !is_last; is_last = cell == 0, cell = from[cell]) {
    Vec2 centre = cell_centre(cell, across);
    g_array_prepend_val(way, centre);
  }
  return finish(&draft, 0, across * MAZE_CELL, across * MAZE_CELL);
}

static void append_property(GString *tmx, const char *name, const char *type, const char *value) {
  g_autofree char *property = g_markup_printf_escaped(
      "<property name=\"%s\" type=\"%s\" value=\"%s\"/>", name, type, value);
  g_string_append(tmx, property);
}

static void append_properties(GString *tmx, const Entity *entity) {
  const RecordType *type = &entity->kind->type;
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    gboolean is_plain = field->type == FIELD_NUMBER || field->type == FIELD_LINK;
    if ((!is_plain && field->type != FIELD_GROUP) || !record_field_is_saved(type, field, entity))
      continue;
    g_autoptr(GString) value = g_string_new(NULL);
    field_write_value(value, field, entity);
    append_property(tmx, field->name,
                    field->type == FIELD_LINK ? "object" : (is_plain ? "float" : "string"),
                    value->str);
  }
  for (int i = 0; i < entity->properties.count; i++) {
    const Member *member = &entity->properties.items[i];
    append_property(tmx, member->name, member->type == MEMBER_TEXT ? "string" : "int",
                    member->value);
  }
}

static void append_object(GString *tmx, const Entity *entity, double north) {
  Vec2 origin = entity->points.count ? entity->points.points[0] : entity->position;
  g_string_append_printf(tmx, "<object id=\"%d\" name=\"%s\" type=\"%s\" x=\"%g\" y=\"%g\">",
                         entity->id, entity->name ? entity->name : "", entity->kind->name,
                         origin.x * PIXELS, (north - origin.y) * PIXELS);
  append_properties(g_string_append(tmx, "<properties>"), entity);
  g_string_append(tmx, "</properties>");
  if (entity->points.count)
    g_string_append(tmx, entity->kind->shape == SHAPE_LINE ? "<polyline points=\""
                                                           : "<polygon points=\"");
  for (int i = 0; i < entity->points.count; i++) {
    Vec2 offset = vec2_scale(vec2_sub(entity->points.points[i], origin), PIXELS);
    g_string_append_printf(tmx, "%s%g,%g", i ? " " : "", offset.x, 0 - offset.y);
  }
  g_string_append(tmx, entity->points.count ? "\"/></object>\n" : "<point/></object>\n");
}

char *work_as_tmx(const Level *level) {
  Box bounds = level_bounds(level);
  GString *tmx = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  g_string_append_printf(tmx,
                         "<map version=\"1.8\" orientation=\"orthogonal\" width=\"%g\" "
                         "height=\"%g\" tilewidth=\"%d\" tileheight=\"%d\">\n"
                         "<objectgroup id=\"1\" name=\"Objects\">\n",
                         bounds.max.x, bounds.max.y, PIXELS, PIXELS);
  LEVEL_FOR_EACH (slot, level, NULL)
    append_object(tmx, level_get(level, slot), bounds.max.y);
  return g_string_free(g_string_append(tmx, "</objectgroup>\n</map>\n"), FALSE);
}
