/* Maps that can't be imported. */
#include <zstd.h>

#include "base/mem.h"
#include "io/error.h"
#include "maps.h"

static void assert_refused(const char *map, const char *words) {
  g_autoptr(GError) error = import_error(map);
  assert_contains(error->message, words);
}

static void test_says_where_and_why(void) {
  static const char *const cases[][2] = {
      {"", "empty"},
      {"{'format': 'prowl-level'}", "this is a Prowl level, which opens without importing"},
      {"{'cars': 2}", "Prowl imports Tiled maps (.tmx, .tmj, .json) and LDtk projects"},
      {"GIF89a\x01<\x02", "Prowl imports Tiled maps"},
      {"<tileset tilewidth='8'/>", "this is a tileset or a template"},
      {"<map orientation='isometric'/>", "the map is isometric, and only orthogonal"},
      {"<map orientation='staggered'/>", "the map is staggered"},
      {"{'type': 'map', 'orientation': 'hexagonal'}", "the map is hexagonal"},
      {"<map orientation='orthogonal' tilewidth='0'/>", "“tilewidth” must be 1 or more"},
      {"<map>\n<layer>\n</map>", "line 3: "},
      {"{'type': 'map',\n'layers': [}", "line 2: "},
      {TMX_OBJECTS("<object id='4' x='1,5'/>"), "layer “Things”: object 4: “x” must be a number"},
      {TMX_OBJECTS("<object id='4' x='nan'/>"), "“x” must be a number"},
      {TMX_OBJECTS("<object id='4' x='1e9'/>"), "object 4: a point lies beyond the limit"},
      {TMX_OBJECTS("<object><polygon points='0,0 a,1'/></object>"), "point 2 of “polygon”"},
      {TMX(TMX_CSV("Floor", "1,2,3")), "layer “Floor”: the tile data doesn’t hold the 12 tiles"},
      {TMX(TMX_CSV("Floor", "1,-2,3")), "item 2 of the tile data"},
      {TMX("<layer width='1' height='1'><data encoding='base64' compression='lzma'>AAAA</data>"
           "</layer>"),
       "“lzma” is not zlib, gzip or zstd"},
      {TMX("<properties><property name='prowl.mode' value='chess'/></properties>"), "“chess”"},
      {"{'jsonVersion': '1.5.3', 'levels': []}", "the project has no levels"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++)
    assert_refused(cases[i][0], cases[i][1]);
}

#define ONE_TILE TMX_CSV("a", "1,0,0,0,0,0,0,0,0,0,0,0")

static void test_missing_files_are_named(void) {
  g_autoptr(GError) error =
      import_error(TMX("<tileset firstgid='1' source='art/stone.tsx'/>" ONE_TILE));
  g_assert_error(error, PROWL_IMPORT_ERROR, PROWL_IMPORT_ERROR_MISSING);
  assert_contains(error->message, "tileset “art/stone.tsx”: the file is missing");
  assert_refused(TMX_OBJECTS("<object id='1' template='lamp.tx'/>"), "template “lamp.tx”: ");
  write_map_file("lamp.tx",
                 "<template><tileset firstgid='1' source='b.tsx'/><object gid='1'/></template>");
  assert_refused(TMX_OBJECTS("<object id='1' template='lamp.tx'/>"),
                 "yard.map: tileset “b.tsx”: the file is missing");
  assert_refused(TMX("<tileset firstgid='1' source='yard.map'/>" ONE_TILE), "other kind");
}

static void test_what_is_not_needed(void) {
  write_map_file("torn.tsx", "<tileset");
  write_map_file("plain.tx",
                 "<template><tileset firstgid='1' source='b.tsx'/><object/></template>");
  write_map_file("torn.tiled-project", "{");
  g_autoptr(Imported) got = import_text(
      TMX("<tileset firstgid='1' tilewidth='16'/><tileset firstgid='5' source='gone.tsx'/>"
          "<tileset firstgid='9' source='torn.tsx'/><layer name='Blank' width='4' height='3'/>"
          "<layer name='Sky' parallaxx='0' width='1' height='1'><data encoding='csv'>5</data>"
          "</layer><objectgroup><object id='1' template='plain.tx'><properties><property name='n' "
          "type='int' value='many'/></properties></object></objectgroup>" TMX_CSV(
              "Walls", "4,0,0,0,0,0,0,0,0,0,0,0")),
      "");
  assert_near(area_of_kind(got->level, &obstacle_kind), 1);
  g_assert_cmpstr(property_of(entity_with_id(got->level, 1, &marker_kind), "n"), ==, "many");
  static const char *const notes[] = {"tileset “gone.tsx” is missing", "“torn.tsx”", "“b.tsx”",
                                      "project “torn.tiled-project” can’t be read"};
  for (int i = 0; i < COUNT_OF(notes); i++)
    assert_contains(got->report, notes[i]);

  g_autoptr(Imported) json = import_text("{'type': 'map', 'tilewidth': 8, 'tileheight': 8, "
                                         "'layers': [{'name': 'Fog', 'type': 'mist'}]}",
                                         "");
  assert_contains(json->report, "“Fog”, a layer of the unknown type “mist”: left out");
}

static void test_other_level_is_missing(void) {
  write_map_file(
      "two.ldtk",
      "{'jsonVersion': '1.5.3', 'levels': [{'identifier': 'A', 'pxWid': 16, 'pxHei': 16, "
      "'layerInstances': []}, {'identifier': 'B', 'externalRelPath': 'b.ldtkl'}]}");
  g_autoptr(GFile) source = test_file("two.ldtk", NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(MapFile) file = import_read(source, NULL, &error);
  g_assert_no_error(error);
  imported_free(import_level(file, 0, ""));
  g_assert_null(import_convert(file, 1, NULL, NULL, NULL, &error));
  assert_contains(error->message, "level “b.ldtkl”: the file is missing");
}

/* As in a sandbox, the map is seen apart from its neighbours. */
static void test_home_is_found(void) {
  const char *map = TMX("<tileset firstgid='1' source='../art/stone.tsx'/>" ONE_TILE);
  write_map_file("portal/yard.tmx", map);
  write_map_file("game/yard.tmx", "another map");
  write_map_file("game/data/maps/yard.tmx", map);
  write_map_file("game/data/art/stone.tsx", "<tileset tilewidth='16'/>");
  g_autoptr(GFile) source = test_file("portal/yard.tmx", NULL);
  g_autoptr(GFile) game = test_file("game", NULL);
  g_autoptr(GFile) art = test_file("game/data/art", NULL);
  g_autoptr(GFile) found = import_find_folder(source, game, NULL);
  g_autoptr(GFile) default_value = import_find_folder(source, art, NULL);
  g_assert_true(g_file_equal(default_value, art));
  g_assert_null(import_read(source, NULL, NULL));
  g_autoptr(MapFile) file = import_read(source, &(ImportJob){.folder = found}, NULL);
  g_assert_nonnull(file);
}

static void test_no_entities(void) {
  g_autoptr(GFile) note = test_file("note.txt", "private words");
  g_autoptr(GFile) dtd = test_file("outside.dtd", "<!ENTITY e 'private words'>");
  g_autofree char *inside = g_strdup_printf(
      "<!DOCTYPE map [<!ENTITY e SYSTEM '%s'>]>" TMX_OBJECTS("<object><text>&e;</text></object>"),
      g_file_peek_path(note));
  g_autofree char *outside =
      g_strdup_printf("<!DOCTYPE map SYSTEM '%s'>" TMX_OBJECTS("<object><text>&e;</text></object>"),
                      g_file_peek_path(dtd));
  assert_refused(inside, "may not declare XML entities");
  assert_refused(outside, "Entity 'e' not defined");
}

static char *layer_of_zeros(int side, const char *compression, const void *packed, gsize size) {
  g_autofree char *data = g_base64_encode(packed, size);
  return g_strdup_printf("<layer width='%d' height='%d'><data encoding='base64' "
                         "compression='%s'>%s</data></layer>",
                         side, side, compression, data);
}

static void assert_layer_refused(const char *layer, const char *words) {
  g_autofree char *map = g_strdup_printf(TMX("%s"), layer);
  assert_refused(map, words);
}

static void test_unpacking_is_limited(void) {
  enum { ZEROS = 4 << 20 };
  g_autofree char *zeros = g_malloc0(ZEROS);
  guchar packed[8192];
  gsize size = ZSTD_compress(packed, sizeof packed, zeros, ZEROS, 1);
  g_autofree char *zstd = layer_of_zeros(2, "zstd", packed, size);
  g_autofree char *vast = layer_of_zeros(100000, "zstd", packed, size);
  g_autoptr(GZlibCompressor) compressor = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 6);
  gsize taken = 0;
  g_assert_cmpint(g_converter_convert(G_CONVERTER(compressor), zeros, ZEROS, packed, sizeof packed,
                                      G_CONVERTER_INPUT_AT_END, &taken, &size, NULL),
                  ==, G_CONVERTER_FINISHED);
  g_autofree char *zlib = layer_of_zeros(2, "zlib", packed, size);
  assert_layer_refused(zstd, "doesn’t hold the 4 tiles");
  assert_layer_refused(zlib, "doesn’t hold the 4 tiles");
  assert_layer_refused(vast, "pass the limit of 67108864 cells");
}

static void test_nesting_is_limited(void) {
  g_autoptr(GString) groups = g_string_new(NULL);
  for (int i = 0; i < 1000; i++)
    g_string_append(g_string_prepend(groups, "<group>"), "</group>");
  assert_layer_refused(groups->str, "nested deeper than the limit");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/refusals/say-where-and-why", test_says_where_and_why);
  g_test_add_func("/refusals/missing-files-are-named", test_missing_files_are_named);
  g_test_add_func("/refusals/what-is-not-needed", test_what_is_not_needed);
  g_test_add_func("/refusals/other-level-is-missing", test_other_level_is_missing);
  g_test_add_func("/refusals/found-is-found", test_home_is_found);
  g_test_add_func("/refusals/no-entities", test_no_entities);
  g_test_add_func("/refusals/unpacking-is-limited", test_unpacking_is_limited);
  g_test_add_func("/refusals/nesting-is-limited", test_nesting_is_limited);
  return g_test_run();
}
