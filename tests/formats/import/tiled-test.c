/* Reading Tiled maps. The maps are 3 m high, so pixel (x, y) lies at (x / 16, 3 - y / 16). */
#include <locale.h>
#include <zstd.h>

#include "base/mem.h"
#include "maps.h"

static void test_shapes(void) {
  g_autoptr(Imported) got = import_text(
      TMX_OBJECTS(
          "<object id='1' name='Player' x='8' y='8' width='16' height='8'/>"
          "<object id='2' type='wall' x='16' y='16' width='32' height='8' rotation='90'/>"
          "<object id='3' class='wall' x='0' y='48'><polyline points='0,0 32,-16 64,0'/></object>"
          "<object id='4' type='Trigger' x='16' y='0'><polygon points='0,0 16,0 0,32'/></object>"
          "<object id='5' name='Well' x='32' y='16' width='32' height='16'><ellipse/></object>"
          "<object id='6' x='4' y='4' width='32' height='8'><text>Keep &lt;out&gt;</text></object>"
          "<object id='7' type='coin' x='56' y='40'><point/></object>"
          "<object id='8' type='door' x='48' y='0' width='4' height='32'/>"),
      "");
  const Level *level = got->level;
  assert_at(level_settings(level)->bounds.min, 0, 0);
  assert_at(level_settings(level)->bounds.max, 4, 3);
  assert_at(((const Entity *)entity_with_id(level, 1, &player_kind))->position, 1, 2.25);
  assert_frame(entity_with_id(level, 2, &obstacle_kind), 0.5, 0, 1, 2);
  assert_frame(entity_with_id(level, 3, &wall_kind), 0, 0, 4, 1);
  assert_frame(entity_with_id(level, 4, &area_kind), 1, 1, 2, 3);
  const Entity *well = entity_with_id(level, 5, &marker_kind);
  assert_frame(well, 2, 1, 4, 2);
  g_assert_cmpfloat_with_epsilon(fabs(polygon_signed_area(well->points)), G_PI / 2, 0.03);
  g_assert_cmpstr(well->name, ==, "Well");
  g_assert_cmpstr(property_of(entity_with_id(level, 6, &marker_kind), "text"), ==, "Keep <out>");
  assert_at(((const Entity *)entity_with_id(level, 7, &treasure_kind))->position, 3.5, 0.5);
  const Entity *door = entity_with_id(level, 8, &door_kind);
  assert_frame(door, 3.125, 1, 3.125, 3);
  assert_near(door->thickness, 0.25);
  assert_contains(got->report, "“Well”, 1 object: marker\n“Things”, 1 object: marker\n");
}

static void test_offsets_add_up(void) {
  g_autoptr(Imported) got = import_text(
      TMX("<group offsetx='16' offsety='8'><group offsetx='8'><objectgroup offsety='8'>"
          "<object id='1' x='0' y='0'/></objectgroup>" TMX_CSV(
              "Walls", "1,0,0,0,0,0,0,0,0,0,0,0") "</group></group><imagelayer name='Sky'/>"),
      "");
  assert_at(((const Entity *)entity_with_id(got->level, 1, &marker_kind))->position, 1.5, 2);
  assert_frame(entity_with_id(got->level, 2, &obstacle_kind), 1.5, 1.5, 2.5, 2.5);
  assert_contains(got->report, "“Sky”, an image: left out");
}

static void assert_is_the_ell(const char *map) {
  g_autoptr(Imported) got = import_text(map, "");
  const Entity *ell = entity_with_id(got->level, 1, &obstacle_kind);
  g_assert_cmpint(count_of_kind(got->level, NULL), ==, 1);
  g_assert_cmpint(ell->points.count, ==, 6);
  assert_frame(ell, 0, 0, 3, 3);
  assert_near(area_of_kind(got->level, &obstacle_kind), 5);
  g_assert_true(is_in_obstacle(got->level, vec2(0.5, 0.5)));
  g_assert_false(is_in_obstacle(got->level, vec2(2.5, 2.5)));
}

static gsize pack(const char *compression, const void *data, gsize size, guchar *out, gsize room) {
  if (g_str_equal(compression, "zstd"))
    return ZSTD_compress(out, room, data, size, 1);
  memcpy(out, data, size);
  g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(
      *compression == 'g' ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 6);
  gsize taken = 0;
  if (*compression)
    g_converter_convert(G_CONVERTER(zlib), data, size, out, room, G_CONVERTER_INPUT_AT_END, &taken,
                        &size, NULL);
  return size;
}

#define JSON_MAP(layer)                                                                            \
  "{'type': 'map', 'width': 4, 'height': 3, 'tilewidth': 16, 'tileheight': 16, 'layers': ["        \
  "{'type': 'tilelayer', 'name': 'Collision', 'width': 4, 'height': 3, " layer "}]}"

/* The second tile is flipped, and the last cell of its row holds only flags. */
static void test_encodings(void) {
  assert_is_the_ell(TMX(TMX_CSV("Collision", "1,0,0,0,\r\n2147483649,0,0,268435456,\r\n1,2,3,0")));
  assert_is_the_ell(JSON_MAP("'data': [1, 0, 0, 0, 2147483649, 0, 0, 268435456, 1, 2, 3, 0]"));
  assert_is_the_ell(TMX("<layer name='Collision' width='4' height='3'><data><tile gid='1'/><tile/>"
                        "<tile/><tile/><tile gid='1'/><tile/><tile/><tile gid='0'/><tile gid='1'/>"
                        "<tile gid='2'/><tile gid='3'/><tile/></data></layer>"));
  const guchar cells[48] = {
      [0] = 1, [16] = 1, [19] = 0x80, [31] = 0x10, [32] = 1, [36] = 2, [40] = 3};
  static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
  for (int i = 0; i < COUNT_OF(compressions); i++) {
    guchar packed[200];
    g_autofree char *data =
        g_base64_encode(packed, pack(compressions[i], cells, sizeof cells, packed, sizeof packed));
    g_autofree char *tmx =
        g_strdup_printf(TMX("<layer name='Collision' width='4' height='3'><data encoding='base64' "
                            "compression='%s'>\n   %s\n</data></layer>"),
                        compressions[i], data);
    g_autofree char *json = g_strdup_printf(
        JSON_MAP("'encoding': 'base64', 'compression': '%s', 'data': '%s'"), compressions[i], data);
    assert_is_the_ell(tmx);
    assert_is_the_ell(json);
  }
}

static void test_chunks(void) {
  g_autoptr(Imported) got =
      import_text("<map orientation='orthogonal' infinite='1' width='4' height='3' tilewidth='8' "
                  "tileheight='8'><layer name='walls'><data encoding='csv'>"
                  "<chunk x='-2' y='-2' width='2' height='2'>0,0,1,1</chunk>"
                  "<chunk x='0' y='-2' width='2' height='2'>0,0,1,0</chunk></data></layer>"
                  "<layer name='empty' width='4' height='3'><data encoding='csv'/></layer></map>",
                  "");
  g_assert_cmpint(count_of_kind(got->level, NULL), ==, 1);
  assert_frame(entity_with_id(got->level, 1, &obstacle_kind), -2, 3, 1, 4);
  assert_at(level_settings(got->level)->bounds.min, -2, 3);
}

/* Tile 0 is solid, tile 1 has a solid north half, and tile 2 is a coin. */
static void test_tilesets_and_templates(void) {
  write_map_file("sets/stone.tsj",
                 "{'type': 'tileset', 'tilewidth': 16, 'tileheight': 16, 'image': 'gone.png', "
                 "'tiles': [{'id': 0, 'objectgroup': {'objects': [{'width': 16, 'height': 16}]}}, "
                 "{'id': 1, 'objectgroup': {'objects': [{'width': 16, 'height': 8}]}}, "
                 "{'id': 2, 'type': 'coin', 'properties': [{'name': 'worth', 'value': 5}]}]}");
  write_map_file("sets/prize.tx",
                 "<template><tileset firstgid='1' source='stone.tsj'/><object name='Prize' gid='3' "
                 "width='16' height='16'><properties><property name='metal' value='tin'/>"
                 "<property name='size' value='big'/></properties></object></template>");
  g_autoptr(Imported) got = import_text(
      TMX("<tileset firstgid='10' source='sets\\stone.tsj'/>" TMX_CSV(
          "Ground",
          "10,10,0,20, 0,0,12,20, 11,11,0,1073741835") "<objectgroup>"
                                                       "<object id='1' template='sets/prize.tx' "
                                                       "x='16' y='32'><properties>"
                                                       "<property name='metal' "
                                                       "value='gold'/></properties></object></"
                                                       "objectgroup>"),
      "");
  const Entity *prize = entity_with_id(got->level, 1, &treasure_kind);
  assert_at(prize->position, 1.5, 1.5);
  g_assert_cmpstr(prize->name, ==, "Prize");
  g_assert_cmpstr(property_of(prize, "metal"), ==, "gold");
  g_assert_cmpstr(property_of(prize, "size"), ==, "big");
  g_assert_cmpstr(property_of(prize, "worth"), ==, "5");
  assert_at(((const Entity *)entity_with_id(got->level, 2, &treasure_kind))->position, 2.5, 1.5);
  g_assert_cmpint(count_of_kind(got->level, &obstacle_kind), ==, 3);
  assert_near(area_of_kind(got->level, &obstacle_kind), 3.5);
  g_assert_true(is_in_obstacle(got->level, vec2(1.5, 0.75)));
  g_assert_true(is_in_obstacle(got->level, vec2(3.5, 0.25)));
  assert_contains(got->report, "“Ground”, 2 tiles: left out");
  assert_contains(got->report, "“Ground”, 5 tiles: obstacle");
}

static void test_properties(void) {
  g_assert_nonnull(setlocale(LC_NUMERIC, "de_DE.UTF-8"));
  g_autoptr(Imported) got = import_text(
      TMX("<properties><property name='music' type='file' value='a.ogg'/></properties>"
          "<objectgroup name='Things'><properties><property name='z' type='int' value='2'/>"
          "</properties><object id='1' name='&lt;/script&gt; a/b:&quot;c&quot; 巡逻兵' type='Lamp' "
          "x='1.6'><properties><property name='lit' type='bool' value='true'/>"
          "<property name='glow' type='float' value='0.1'/><property name='note'>one\ntwo"
          "</property><property name='bulb' type='class'><properties><property name='watts' "
          "type='int' value='40'/></properties></property></properties></object></objectgroup>"),
      "");
  g_assert_nonnull(setlocale(LC_NUMERIC, "C"));
  g_autofree char *text = level_to_text(got->level);
  assert_contains(text, "\"properties\": {\"Things/z\": 2, \"music\": \"a.ogg\"}");
  assert_contains(text, "\"name\": \"</script> a/b:\\\"c\\\" 巡逻兵\", \"position\": [0.1, 3], "
                        "\"properties\": {\"bulb\": {\"watts\": 40}, \"class\": \"Lamp\", "
                        "\"glow\": 0.1, \"lit\": true, \"note\": \"one\\ntwo\"}");
}

#define LINK(id) "<property name='to" #id "' type='object' value='" #id "'/>"
#define LINKED(attributes, links)                                                                  \
  "<object " attributes "><properties>" links "</properties></object>"

static void test_security_needs_a_choice(void) {
  const char *map = TMX_OBJECTS(LINKED(
      "id='1' type='switch'",
      LINK(2) LINK(
          3)) "<object id='2' type='light'/>"
              "<object id='3' type='door' width='16' height='2'/><object id='4' type='camera'/>");
  g_autoptr(Imported) plain = import_text(map, "");
  g_assert_cmpint(count_of_kind(plain->level, &marker_kind), ==, 3);

  g_autoptr(Imported) chosen = import_text(map, "switch=switch light=light camera=camera");
  const SwitchEntity *lever = entity_with_id(chosen->level, 1, &switch_kind);
  const Trigger *triggers = lever->triggers.items;
  g_assert_cmpint(lever->triggers.count, ==, 2);
  g_assert_true(triggers[0].moment == ON_USE && triggers[0].effect == DO_TURN_OFF &&
                triggers[0].target == 2);
  g_assert_true(triggers[1].effect == DO_OPEN_DOOR && triggers[1].target == 3);
  g_assert_false(((const DoorEntity *)entity_with_id(chosen->level, 3, &door_kind))->open);
  g_assert_cmpint(count_of_kind(chosen->level, &camera_kind), ==, 1);
}

static void test_links(void) {
  g_autoptr(Imported) got = import_text(
      TMX_OBJECTS("<object id='1' name='beat' x='16' y='16'><polyline points='0,0 32,0 "
                  "32,16'/></object>" LINKED("id='2' type='guard' x='16' y='16'", LINK(1) LINK(3))
                      LINKED("id='3' type='room' width='64' height='48'", LINK(4))
                          LINKED("id='4' type='door' width='16' height='2'",
                                 LINK(5) LINK(9)) "<object id='5' type='key'/><object id='6' "
                                                  "type='gate' width='16' height='2'/>"
                                                  "<object id='7' type='enemy'><polygon "
                                                  "points='0,0 16,0 0,16'/></object>" LINKED(
                                                      "id='8' type='guard'",
                                                      "<property name='Patrol' value='beat'/>")),
      "");
  const GuardEntity *guard = entity_with_id(got->level, 2, &guard_kind);
  g_assert_cmpint(guard->area, ==, 3);
  g_assert_cmpint(guard->route.type, ==, ROUTE_PATH);
  g_assert_cmpint(guard->route.repeat, ==, REPEAT_REVERSE);
  g_assert_cmpint(guard->route.steps.count, ==, 2);
  assert_at(guard->route.steps.points[1], 0, -1);
  const AreaEntity *room = entity_with_id(got->level, 3, &area_kind);
  g_assert_cmpint(((const Trigger *)room->triggers.items)->target, ==, 4);
  const DoorEntity *door = entity_with_id(got->level, 4, &door_kind);
  g_assert_cmpint(door->key, ==, 5);
  g_assert_false(door->open);
  g_assert_cmpstr(property_of(door, "to9"), ==, "9");
  g_assert_true(((const DoorEntity *)entity_with_id(got->level, 6, &door_kind))->open);
  assert_contains(got->report, "Doors that start open, having no key or trigger: 1");
  guard = entity_with_id(got->level, 7, &guard_kind);
  g_assert_cmpint(guard->route.repeat, ==, REPEAT_LOOP);
  assert_at(guard->entity.position, 0, 3);
  guard = entity_with_id(got->level, 8, &guard_kind);
  assert_at(guard->route.steps.points[0], 1, -1);
}

static void assert_links_hold(const char *map) {
  g_autoptr(Imported) got = import_text(map, "");
  const AreaEntity *area = entity_with_id(got->level, 1, &area_kind);
  g_assert_cmpint(area->triggers.count, ==, 2);
  g_assert_cmpstr(property_of(area, "opens"), ==, "[2, 3]");
  const DoorEntity *door = entity_with_id(got->level, 2, &door_kind);
  g_assert_cmpint(door->key, ==, 4);
  g_assert_false(door->open);
  const GuardEntity *guard = entity_with_id(got->level, 5, &guard_kind);
  g_assert_cmpint(guard->route.steps.count, ==, 2);
  assert_at(guard->route.steps.points[0], 0, -2);
  assert_at(guard->route.steps.points[1], 1, 2);
}

#define JSON_LINKS(member)                                                                         \
  "{'type': 'map', 'tilewidth': 16, 'tileheight': 16, 'layers': [{'type': 'objectgroup', "         \
  "'objects': ["                                                                                   \
  "{'id': 1, 'type': 'area', 'properties': [{'name': 'opens', 'type': 'list', 'value': ["          \
  "{'type': 'object', 'value': 2}, {'type': 'object', 'value': 3}]}]}, "                           \
  "{'id': 2, 'type': 'door', 'properties': [{'name': 'lock', 'type': 'class', 'propertytype': "    \
  "'Lock', "                                                                                       \
  "'value': {'" member "': 4}}]}, {'id': 3, 'type': 'door'}, {'id': 4, 'type': 'key'}, "           \
  "{'id': 5, 'type': 'guard', 'properties': [{'name': 'ai', 'type': 'class', 'value': {'round': [" \
  "{'type': 'object', 'value': 7}, {'type': 'object', 'value': 6}]}}]}, {'id': 6, 'x': 16}, "      \
  "{'id': 7, 'y': 32}]}]}"

static void test_links_in_lists_and_classes(void) {
  assert_links_hold(TMX_OBJECTS(
      "<object id='1' type='area'><properties><property name='opens' type='list'><item "
      "type='object' "
      "value='2'/><item type='object' value='3'/></property></properties></object>"
      "<object id='2' type='door'><properties><property name='lock' type='class'><properties>"
      "<property name='needs' type='object' "
      "value='4'/></properties></property></properties></object>"
      "<object id='3' type='door'/><object id='4' type='key'/><object id='5' "
      "type='guard'><properties>"
      "<property name='waypoint1' type='object' value='7'/><property name='waypoint2' "
      "type='object' "
      "value='6'/></properties></object><object id='6' name='b' x='16'/><object id='7' name='a' "
      "y='32'/>"));
  assert_links_hold(JSON_LINKS("key"));
  g_autoptr(Imported) number = import_text(JSON_LINKS("needs"), "");
  g_assert_cmpint(((const DoorEntity *)entity_with_id(number->level, 2, &door_kind))->key, ==,
                  NO_ENTITY);
  write_map_file("game.tiled-project", "{'propertyTypes': [{'name': 'Lock', 'members': [{'name': "
                                       "'needs', 'type': 'object', 'value': 0}]}]}");
  assert_links_hold(JSON_LINKS("needs"));
}

static void test_class_defaults(void) {
  write_map_file(
      "game.tiled-project",
      "{'folders': ['maps'], 'objectTypesFile': 'types.xml', 'propertyTypes': ["
      "{'name': 'door', 'members': [{'name': 'locked', 'type': 'bool', 'value': true}]}, "
      "{'name': 'Hard', 'members': [{'name': 'solid', 'type': 'bool', 'value': true}]}]}");
  write_map_file("types.xml", "<objecttypes><objecttype name='gate'><property name='locked' "
                              "type='bool' default='true'/></objecttype></objecttypes>");
  const char *map =
      TMX("<tileset firstgid='1'><tile id='0' type='Hard'/></tileset>"
          "<layer class='Hard' width='1' height='1'><data encoding='csv'>2</data></layer>"
          "<layer width='2' height='1'><data encoding='csv'>2,1</data></layer>"
          "<objectgroup><object id='1' type='door'/><object id='2' type='door'><properties>"
          "<property name='locked' type='bool' value='false'/></properties></object>"
          "<object id='3' type='gate'/></objectgroup>");
  static const char *const paths[] = {"maps/inner/yard.tmx", "other/yard.tmx"};
  for (int is_outside = 0; is_outside < 2; is_outside++) {
    write_map_file(paths[is_outside], map);
    g_autoptr(GFile) file = test_file(paths[is_outside], NULL);
    g_autoptr(Imported) got = import_path(g_file_peek_path(file), "");
    for (int id = 1; id <= 3; id++)
      g_assert_cmpint(((const DoorEntity *)entity_with_id(got->level, id, &door_kind))->open, ==,
                      is_outside || id == 2);
    assert_near(area_of_kind(got->level, &obstacle_kind), is_outside ? 0 : 2);
  }
}

static void test_figures_stand_on_their_feet(void) {
  g_autoptr(Imported) got = import_text(
      TMX_OBJECTS("<object id='1' type='guard' gid='1' x='16' y='48' width='16' height='32'/>"
                  "<object id='2' type='guard' gid='1' x='16' y='16' width='16' height='32' "
                  "rotation='90'/>"),
      "");
  assert_at(((const Entity *)entity_with_id(got->level, 1, &guard_kind))->position, 1.5, 0.5);
  assert_at(((const Entity *)entity_with_id(got->level, 2, &guard_kind))->position, 2, 1.5);
}

static void test_scale(void) {
  write_map_file(
      "yard.tmx",
      TMX("<tileset firstgid='1'><tile id='1'><objectgroup><object width='16' height='8'/>"
          "</objectgroup></tile></tileset><objectgroup><object id='1' type='exit' x='16' y='16'/>"
          "</objectgroup>" TMX_CSV("Walls", "0,0,0,1,0,0,0,0,0,2,0,0")));
  g_autoptr(GFile) source = test_file("yard.tmx", NULL);
  g_autoptr(MapFile) file = import_read(source, &(ImportJob){.scale = 2}, NULL);
  g_autoptr(Imported) got = import_level(file, 0, "");
  assert_at(level_settings(got->level)->bounds.max, 8, 6);
  assert_frame(entity_with_id(got->level, 1, &exit_kind), 1, 3, 3, 5);
  assert_frame(entity_with_id(got->level, 2, &obstacle_kind), 6, 4, 8, 6);
  assert_frame(entity_with_id(got->level, 3, &obstacle_kind), 2, 1, 4, 2);
}

#define WALL_DOWN TMX_CSV("Walls", "0,1,0,0, 0,0,0,0, 0,1,0,0")
#define WALL_ACROSS TMX_CSV("Walls", "0,0,0,0, 1,0,1,1, 0,0,0,0")
#define DOOR(place) "<objectgroup><object type='door' " place "/></objectgroup>"
#define SQUARE "x='16' y='16' width='16' height='16'"

static void test_doors_span_their_gaps(void) {
  static const struct {
    const char *map;
    Box line;
  } cases[] = {
      {TMX(WALL_DOWN DOOR(SQUARE)), {{1.5, 1}, {1.5, 2}}},
      {TMX(WALL_ACROSS DOOR(SQUARE)), {{1, 1.5}, {2, 1.5}}},
      {TMX(WALL_DOWN DOOR("x='24' y='24'")), {{1.5, 1}, {1.5, 2}}},
      {TMX(WALL_DOWN TMX_CSV("Doors", "0,0,0,0, 0,1,0,0, 0,0,0,0")), {{1.5, 1}, {1.5, 2}}},
      /* It is deeper than wide, in a thick wall and as a tall picture. */
      {TMX(TMX_CSV("Walls", "0,1,1,0, 0,0,0,0, 0,1,1,0")
               DOOR("x='16' y='16' width='32' height='16'")),
       {{2, 1}, {2, 2}}},
      {TMX(WALL_ACROSS DOOR("gid='1' x='16' y='32' width='16' height='40'")),
       {{1, 1.625}, {2, 1.625}}},
      {TMX("<objectgroup name='Walls'><object x='24'><polyline points='0,0 0,16'/></object><object "
           "x='24'>"
           "<polyline points='0,32 0,48'/></object></objectgroup>" DOOR(SQUARE)),
       {{1.5, 1}, {1.5, 2}}},
      /* Three leaves in a row, of which the middle one touches no wall. */
      {TMX(DOOR(SQUARE) DOOR("x='16' width='16' height='16'")
               DOOR("x='16' y='32' width='16' height='16'")),
       {{1.5, 1}, {1.5, 2}}},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autoptr(Imported) got = import_text(cases[i].map, "");
    const Entity *door = level_get(got->level, level_next(got->level, &door_kind, SETTINGS_SLOT));
    Box line = cases[i].line;
    assert_frame(door, line.min.x, line.min.y, line.max.x, line.max.y);
    assert_near(door->thickness, 0.3);
  }
}

static void test_choices(void) {
  g_autoptr(Imported) got = import_text(
      TMX(TMX_CSV("Grass",
                  "1,1,0,0,0,0,0,0,0,0,0,0") "<objectgroup name='Obstacles'>"
                                             "<object id='1' name='ZOMBIE'/><object id='2' "
                                             "type='Zombie'/><object id='3' name='Ärger'/>"
                                             "<object id='4' name='health'/><object id='5' "
                                             "width='8' height='8'/>"
                                             "<object id='6' name='coin'/></objectgroup>"),
      "zombie=guard äRGER=key grass=area coin=none ghost=guard");
  g_assert_cmpint(count_of_kind(got->level, &guard_kind), ==, 2);
  g_assert_cmpint(count_of_kind(got->level, &key_kind), ==, 1);
  g_assert_cmpint(count_of_kind(got->level, &marker_kind), ==, 1);
  g_assert_cmpint(count_of_kind(got->level, &obstacle_kind), ==, 1);
  assert_near(area_of_kind(got->level, &area_kind), 2);
  assert_contains(got->report, "“coin”, 1 object: left out");
  assert_contains(got->report, "Nothing in this level is called “ghost”");
  assert_contains(got->report, "Nothing became the player");
}

#define TRACED_MAP                                                                                 \
  TMX(TMX_CSV("walls", "1,1,1,1,0,0,0,0,0,0,0,0") "<objectgroup><object name='wall' x='2' y='2' "  \
                                                  "width='60' height='12'/></objectgroup>")

static void test_painted_walls(void) {
  g_autoptr(Imported) got = import_text(TRACED_MAP, "");
  g_autoptr(Imported) both = import_text(TRACED_MAP, "walls=obstacle");
  g_assert_cmpint(count_of_kind(got->level, &obstacle_kind), ==, 1);
  assert_contains(got->report, "“walls” is taken as artwork");
  g_assert_cmpint(count_of_kind(both->level, &obstacle_kind), ==, 2);
  g_assert_null(strstr(both->report, "artwork"));
}

static void test_old_maps(void) {
  g_autoptr(Imported) got =
      import_text("\uFEFF<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>\r\n" TMX_OBJECTS(
                      "<object name='a'/><object id='1' name='b'/><object id='1' name='c'/>"),
                  "");
  const char *const names[] = {"b", "a", "c"};
  for (int i = 0; i < 3; i++)
    g_assert_cmpstr(((const Entity *)entity_with_id(got->level, i + 1, &marker_kind))->name, ==,
                    names[i]);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/tiled/shapes", test_shapes);
  g_test_add_func("/tiled/offsets-add-up", test_offsets_add_up);
  g_test_add_func("/tiled/encodings", test_encodings);
  g_test_add_func("/tiled/chunks", test_chunks);
  g_test_add_func("/tiled/tilesets-and-templates", test_tilesets_and_templates);
  g_test_add_func("/tiled/properties", test_properties);
  g_test_add_func("/tiled/links", test_links);
  g_test_add_func("/tiled/security-needs-a-choice", test_security_needs_a_choice);
  g_test_add_func("/tiled/links-in-lists-and-classes", test_links_in_lists_and_classes);
  g_test_add_func("/tiled/class-defaults", test_class_defaults);
  g_test_add_func("/tiled/figures-stand-on-their-feet", test_figures_stand_on_their_feet);
  g_test_add_func("/tiled/scale", test_scale);
  g_test_add_func("/tiled/doors-span-their-gaps", test_doors_span_their_gaps);
  g_test_add_func("/tiled/choices", test_choices);
  g_test_add_func("/tiled/painted-walls", test_painted_walls);
  g_test_add_func("/tiled/old-maps", test_old_maps);
  return g_test_run();
}
