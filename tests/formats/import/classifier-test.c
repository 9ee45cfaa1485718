/* What names, properties and layers make of a thing. */
#include "base/mem.h"
#include "formats/import/names.h"
#include "maps.h"

static void test_names(void) {
  static const struct {
    const Kind *kind;
    const char *names;
  } cases[] = {
      {&player_kind,
       "PlayerStart|player_spawn|Spawn Point|spawnpoint|mainPlayer|level start|Player 1"},
      {&guard_kind,
       "Enemies|Guard 2|Snake_Enemy|enemy-bat|EnemySpawn|enemyspawnpoint|shadow monster|"
       "guard_at_gate|guard in room|guard behind door|blocking guard|Spawn point for enemy"},
      {&obstacle_kind,
       "Collisions|walls_blocking|collision-line|Stone Walls|WALLS|wallslayer|"
       "floor_collision|BGCollision|water_blocking|non-walkable|Copy of Walls|Inside walls|"
       "Tiles with collision|Walls and obstacles|Trees & Walls|collision_enemies|Collision Path"},
      {&treasure_kind, "CHEST|Gold|CoinEntity|coin_on_wall"},
      {&key_kind, "gold key|key_gold|DoorKey|Key to room 2|Key in chest"},
      {&door_kind, "KeyDoor|door_red|door_no_key|SolidDoor"},
      {&area_kind, "TriggerArea|Safe zone|treasure room|collision_trigger|PlayerKillZone"},
      {&exit_kind, "exit_zone"},
      {&field_kind, "treasure-field|TreasureFields"},
      {NULL, "wallpaper|monkey|keyboard|s|12|water_nonblocking|water_non_blocking|Wall_shadows|"
             "shadow walls|NoCollision|not solid|Above Player|wall torch|guard_path|npc_spawn|"
             "gold floor|Walls and floor|start button|Teleport to room|巡逻兵|Floor+Walls|"
             "Walls & Doors|Enemies and items|Without collision|Walls over player|Wall Details|"
             "enemy_vision|player_bounds|Door Mat|Objects on walls|&|note|Notes|picture"},
  };
  Vocabulary vocabulary = vocabulary_make(&default_import_profile);
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_auto(GStrv) names = g_strsplit(cases[i].names, "|", -1);
    for (char **name = names; *name; name++)
      if (name_meaning(&vocabulary, *name).kind != cases[i].kind)
        g_test_fail_printf("“%s” has the wrong kind", *name);
  }
  vocabulary_clear(&vocabulary);
}

static void test_manual_has_every_word(void) {
  g_autoptr(GFile) file =
      g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "../docs/import.md", NULL));
  g_autofree char *manual = test_file_contents(file);
  g_auto(GStrv) lines = g_strsplit(manual, "\n", -1);
  gboolean is_in_table = FALSE;
  const WordRow *next = default_import_profile.words;
  for (char **line = lines; *line; line++) {
    gboolean is_header = g_str_equal(*line, "| Meaning | Words |");
    is_in_table = is_header || (is_in_table && **line == '|');
    if (!is_in_table || is_header || g_str_has_prefix(*line, "| ---"))
      continue;
    const WordRow *row = next->words ? next : common_words;
    next = row + 1;
    g_auto(GStrv) cells = g_strsplit(*line, "|", -1);
    g_autoptr(GString) words = g_string_new(cells[2]);
    g_string_replace(words, ",", "", 0);
    g_assert_cmpstr(words->str, ==, row->words);
    g_autofree char *kind = g_strdup_printf(" `%s`", row->kind ? row->kind->name : "");
    g_assert_cmpint(g_str_has_prefix(cells[1], kind), ==, row->kind != NULL);
  }
  g_assert_null(next->words);
  g_assert_cmpint(next[-1].role, ==, VALUE_NO);
}

static double solid_area(const char *map, const char *kinds) {
  g_autoptr(Imported) got = import_text(map, kinds);
  return area_of_kind(got->level, &obstacle_kind);
}

#define SAYS(property) "<properties><property " property "/></properties>"
#define ONE_TILE(attributes, content)                                                              \
  "<layer " attributes " width='1' height='1'>" content "<data encoding='csv'>1</data></layer>"
#define TILE(content) "<tileset firstgid='1'><tile id='0'>" content "</tile></tileset>"
#define SHAPE(content)                                                                             \
  "<objectgroup><object width='16' height='16'>" content "</object></objectgroup>"
#define BLOCK(attributes, content)                                                                 \
  "<object " attributes " width='16' height='16'>" content "</object>"
#define LAYER(name, content) "<objectgroup name='" name "'>" content "</objectgroup>"

/* Each way of saying yes or no, in each place where it can be said. */
static void test_properties(void) {
  static const char *const yeses[] = {
      "name='collides' type='bool' value='true'", "name='Collidable' value='True'",
      "name='is_solid' type='int' value='1'", "name='blocked' value=' YES '",
      "name='walkable' type='bool' value='false'"};
  static const char *const noes[] = {
      "name='collides' type='bool' value='false'", "name='Solid' value='FALSE'",
      "name='hasCollision' type='int' value='0'", "name='blocking' value='no'",
      "name='isSensor' type='bool' value='true'"};
  static const char *const plain[] = {
      TMX(TILE(SAYS("%s")) ONE_TILE("name='Rocks'", "")), TMX(ONE_TILE("name='Rocks'", SAYS("%s"))),
      TMX("<group>" SAYS("%s") ONE_TILE("name='Rocks'", "") "</group>"),
      TMX(LAYER("Props", BLOCK("", SAYS("%s")))),
      TMX(LAYER("Props", SAYS("%s") BLOCK("name='desk'", "")))};
  static const char *const solid[] = {
      TMX(TILE(SAYS("%s")) ONE_TILE("name='Walls'", "")),
      TMX(TILE(SAYS("%s") SHAPE("")) ONE_TILE("name='Rocks'", "")),
      TMX(TILE(SHAPE(SAYS("%s"))) ONE_TILE("name='Rocks'", "")),
      TMX(TILE(SHAPE("")) ONE_TILE("name='Rocks'", SAYS("%s"))),
      TMX(TILE(SHAPE("")) LAYER("Props", BLOCK("gid='1'", SAYS("%s")))),
      TMX(TILE(SHAPE(SAYS("%s"))) ONE_TILE("name='Walls'", "")),
      TMX(ONE_TILE("name='Walls'", SAYS("%s"))),
      TMX(LAYER("Collisions", BLOCK("", SAYS("%s")))),
      TMX(LAYER("Props", BLOCK("type='wall'", SAYS("%s"))))};
  for (int place = 0; place < COUNT_OF(plain) + COUNT_OF(solid); place++) {
    const char *format = place < COUNT_OF(plain) ? plain[place] : solid[place - COUNT_OF(plain)];
    g_autofree char *silent = g_strdup_printf(format, "name='colour' value='no'");
    assert_near(solid_area(silent, ""), place >= COUNT_OF(plain));
    for (int i = 0; i < COUNT_OF(yeses); i++) {
      g_autofree char *yes = g_strdup_printf(format, yeses[i]);
      g_autofree char *no = g_strdup_printf(format, noes[i]);
      assert_near(solid_area(yes, ""), 1);
      assert_near(solid_area(no, ""), 0);
    }
  }
}

static void test_own_word_outranks_the_layer(void) {
  const char *doorway =
      TMX(TILE(SAYS("name='collides' value='false'")) ONE_TILE("name='Rocks'", ""));
  assert_near(solid_area(doorway, "rocks=obstacle"), 0);
  g_autoptr(Imported) got = import_text(doorway, "rocks=obstacle");
  assert_contains(got->report, "“collides=false”, 1 tile: left out");
  assert_near(solid_area(TMX(LAYER("Props", SAYS("name='solid' value='no'")
                                                BLOCK("", SAYS("name='solid' value='yes'")))),
                         ""),
              1);
  assert_near(
      solid_area(TMX(LAYER("Props", BLOCK("", "<properties><property name='collides' value='1'/>"
                                              "<property name='sensor' value='1'/></properties>"))),
                 ""),
      0);
  assert_near(solid_area(TMX("<tileset firstgid='1'><tile id='0' type='floor'/></tileset>" ONE_TILE(
                             "name='Walls'", "")),
                         ""),
              0);
}

static void test_named_objects_take_their_layers_kind(void) {
  g_autoptr(Imported) got = import_text(
      TMX(LAYER("Collisions",
                BLOCK("id='1' name='desk'", "") BLOCK(
                    "id='2' type='collision'",
                    "") "<object id='3' type='fence'><polyline points='0,0 0,16'/></object><object "
                        "id='4' name='hint'/>" BLOCK("id='5' name='player'", ""))
              LAYER("Obstacles", BLOCK("id='6' name='health'", "") BLOCK("id='7' name='coin'", ""))
                  LAYER("Enemies",
                        "<object id='8' name='Bob'>" SAYS(
                            "name='path' value='beat'") "</object>"
                                                        "<object id='9' name='beat'><polyline "
                                                        "points='0,0 16,0'/></object><object "
                                                        "id='10' name='spawn 1'/>")),
      "");
  const Kind *const kinds[] = {&obstacle_kind, &obstacle_kind, &wall_kind,     &marker_kind,
                               &player_kind,   &marker_kind,   &treasure_kind, &guard_kind,
                               &marker_kind,   &guard_kind};
  for (int i = 0; i < COUNT_OF(kinds); i++)
    entity_with_id(got->level, i + 1, kinds[i]);
  g_assert_cmpint(
      ((const GuardEntity *)entity_with_id(got->level, 8, &guard_kind))->route.steps.count, ==, 1);
  const Entity *block = entity_with_id(got->level, 2, &obstacle_kind);
  g_assert_null(block->name);
  g_assert_cmpstr(property_of(block, "class"), ==, "collision");
}

static void test_class_outranks_name(void) {
  g_autoptr(Imported) got =
      import_text(TMX_OBJECTS("<object id='1' type='RedDoor' name='room 2'/>"
                              "<object id='2' type='DoorTrigger' name='door 1'/>"
                              "<object id='3' type='spawn' name='enemy'/>"
                              "<object id='4' type='decoration' name='wall 4'/>"),
                  "");
  const Kind *const kinds[] = {&door_kind, &area_kind, &guard_kind, &marker_kind};
  for (int i = 0; i < COUNT_OF(kinds); i++)
    entity_with_id(got->level, i + 1, kinds[i]);
}

#define COLLIDES SAYS("name='collides' type='bool' value='true'")

static void test_what_collides_is_not_always_a_wall(void) {
  g_autoptr(Imported) got = import_text(
      TMX(LAYER("Enemies", BLOCK("id='1' name='Zombie'", COLLIDES)) LAYER(
          "Doors", BLOCK("id='2'", COLLIDES)) LAYER("Flying enemies", COLLIDES BLOCK("id='3'", ""))
              LAYER("Room 1", BLOCK("id='4' name='desk'", COLLIDES))
                  LAYER("Collisions", BLOCK("id='5'", "<text>Widen this</text>"))),
      "");
  const Kind *const kinds[] = {&guard_kind, &door_kind, &guard_kind, &obstacle_kind, &marker_kind};
  for (int i = 0; i < COUNT_OF(kinds); i++)
    entity_with_id(got->level, i + 1, kinds[i]);
}

static void test_solid_tiles_stay_solid(void) {
  assert_near(solid_area(TMX(TILE(COLLIDES) ONE_TILE("name='Room 1'", "")), ""), 1);
  assert_near(solid_area(TMX(TILE(SHAPE("")) ONE_TILE("name='Zone 2'", "")), ""), 1);
  assert_near(solid_area(TMX(TILE(COLLIDES) ONE_TILE("name='Doors'", "")), ""), 0);
  const char *before_tiled_1_2 =
      "{'type': 'map', 'tilewidth': 8, 'tileheight': 8, 'tilesets': [{'firstgid': 1, "
      "'tileproperties': {'1': {'collides': true}, '2': {'collides': false}}}], 'layers': "
      "[{'type': 'tilelayer', 'name': 'World', 'width': 4, 'height': 1, 'data': [1, 2, 2, 3]}]}";
  assert_near(solid_area(before_tiled_1_2, ""), 2);
}

static void test_locked_by_name(void) {
  g_autoptr(Imported) got = import_text(
      TMX_OBJECTS("<object id='1' name='Locked door'/><object id='2' type='LockedDoor' name='a'/>"
                  "<object id='3' name='Unlocked door'/><object id='4' type='LockedDoor'>" SAYS(
                      "name='locked' value='no'") "</object>"),
      "");
  for (int id = 1; id <= 4; id++)
    g_assert_cmpint(((const DoorEntity *)entity_with_id(got->level, id, &door_kind))->open, ==,
                    id > 2);
}

#define GROUP(attributes, content) "<group " attributes ">" content "</group>"

static void test_groups(void) {
  assert_near(
      solid_area(TMX(GROUP("name='Walls'", GROUP("name='North'", ONE_TILE("name='Stone'", "")))),
                 ""),
      1);
  assert_near(solid_area(TMX(GROUP("class='Solid'", LAYER("Desks", BLOCK("name='oak'", "")))), ""),
              1);
  assert_near(solid_area(TMX(GROUP("name='Walls'", ONE_TILE("name='Shadows'", ""))), ""), 0);
  g_autoptr(Imported) got =
      import_text(TMX(GROUP("name='Rocks'", ONE_TILE("name='Big'", ""))
                          GROUP("name='Room 1'", ONE_TILE("name='Paint'", ""))
                              GROUP("name='Draft'", LAYER("Things", "<object type='guard'/>"))),
                  "rocks=obstacle draft=none");
  g_assert_cmpint(count_of_kind(got->level, NULL), ==, 1);
  g_assert_cmpint(count_of_kind(got->level, &obstacle_kind), ==, 1);
  g_assert_null(strstr(got->report, "Nothing in this level is called"));
}

static void test_parallax_and_hidden(void) {
  const char *far = TMX(TILE(SHAPE("")) GROUP(
      "parallaxy='0.5'", ONE_TILE("name='Hills'", "") LAYER("Trees", BLOCK("gid='1'", ""))
                             LAYER("Walls", BLOCK("", ""))));
  g_autoptr(Imported) scenery = import_text(far, "");
  g_assert_cmpint(count_of_kind(scenery->level, &obstacle_kind), ==, 0);
  assert_contains(scenery->report, "not solid: “Hills”, “Trees”, “Walls”");
  assert_near(solid_area(far, "hills=obstacle"), 1);
  assert_near(
      solid_area(TMX(GROUP("parallaxx='0.5'", ONE_TILE("name='Walls' parallaxx='2'", ""))), ""), 1);

  g_autoptr(Imported) hidden =
      import_text(TMX(GROUP("visible='0'",
                            ONE_TILE("name='Collisions'", "") LAYER("a", "<object type='guard'/>"))
                          LAYER("b", "<object type='coin' visible='0'/><object type='key'/>")),
                  "");
  g_assert_cmpint(count_of_kind(hidden->level, NULL), ==, 4);
  assert_contains(hidden->report, "imported all the same: “guard”, “coin”\n");
}

static void test_one_player(void) {
  g_autoptr(Imported) got = import_text(
      TMX(LAYER("a", "<object id='1' name='Spawn Point'/><object id='2' name='player' visible='0'/>"
                     "<object id='3' name='Hero'/><object id='4' name='Hero'/>")
              ONE_TILE("name='Start'", "")),
      "");
  entity_with_id(got->level, 3, &player_kind);
  g_assert_cmpint(count_of_kind(got->level, &marker_kind), ==, 4);
  assert_contains(got->report,
                  "other starts became markers: “Spawn Point”, “player”, “Hero”, “Start”");
  g_autoptr(Imported) chosen = import_text(
      TMX_OBJECTS("<object id='1' name='player'/><object id='2' name='Ann'/>"), "ann=player");
  entity_with_id(chosen->level, 1, &marker_kind);
  entity_with_id(chosen->level, 2, &player_kind);
}

static void test_no_walls(void) {
  const char *map = TMX(ONE_TILE("name='Ground'", "") ONE_TILE("name='Rocks'", ""));
  g_autoptr(Imported) got = import_text(map, "");
  assert_contains(got->report, "Nothing is solid: choose “obstacle” for the layer that has the "
                               "walls, among “Ground”, “Rocks”\n");
  g_autoptr(Imported) chosen = import_text(map, "rocks=obstacle");
  g_assert_null(strstr(chosen->report, "Nothing is solid"));
}

typedef struct {
  Entity entity;
  double healing;
  gint32 door;
} PotionEntity;

static const char *links_to_door(const void *potion) {
  return door_kind.name;
}

static const Field potion_fields[] = {
    NAME_FIELD,
    POSITION_FIELD,
    {"healing", FIELD_NUMBER, offsetof(PotionEntity, healing), .default_value = 5, .max = 100},
    {"door", FIELD_LINK, offsetof(PotionEntity, door), .link_kind = links_to_door},
    PROPERTIES_FIELD,
};

/* Its name is also a word for a treasure, or for a thing with no kind, or is two words. */
static void test_new_kind(gconstpointer name) {
  Kind potion = {
      .name = name, .shape = SHAPE_POINT, .type = RECORD_TYPE(PotionEntity, potion_fields)};
  Mode mode = patrol_mode;
  mode.kinds = (const Kind *const[]){&door_kind, &marker_kind, &treasure_kind, &potion, NULL};
  ImportProfile profile = default_import_profile;
  profile.mode = &mode;
  ImportJob job = {.profile = &profile};
  g_autofree char *text = g_strdup_printf(
      TMX_OBJECTS("<object id='1' type='%ss' x='16' y='16'/><object id='2' name='flask'/>"
                  "<object id='3' type='door' width='32' height='4'>" SAYS(
                      "name='opener' type='object' value='1'") "</object>"),
      (const char *)name);
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(MapFile) file = import_read_bytes(bytes, "yard.tmx", &job, NULL);
  g_autoptr(GHashTable) choices = import_choices_new();
  import_choose(choices, "flask", mode_find_kind(import_level_mode(file, 0), name));
  g_autoptr(Level) level = import_convert(file, 0, choices, NULL, NULL, NULL);
  const PotionEntity *named = entity_with_id(level, 1, &potion);
  assert_at(named->entity.position, 1, 2);
  g_assert_cmpint(named->door, ==, 3);
  ((PotionEntity *)entity_with_id(level, 2, &potion))->healing = 42;

  g_autoptr(GBytes) exported = export_tiled(&(ExportJob){.level = level, .seed = NAN}, NULL);
  g_autoptr(MapFile) again = import_read_bytes(exported, "yard.tmj", &job, NULL);
  g_autoptr(Level) returned = import_convert(again, 0, NULL, NULL, NULL, NULL);
  g_autofree char *before = level_to_text(level);
  g_autofree char *after = level_to_text(returned);
  assert_contains(after, "\"healing\": 42");
  g_assert_cmpstr(after, ==, before);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/classifier/names", test_names);
  g_test_add_func("/classifier/manual-has-every-word", test_manual_has_every_word);
  g_test_add_func("/classifier/properties", test_properties);
  g_test_add_func("/classifier/own-word-outranks-the-layer", test_own_word_outranks_the_layer);
  g_test_add_func("/classifier/named-objects-take-their-layers-kind",
                  test_named_objects_take_their_layers_kind);
  g_test_add_func("/classifier/class-outranks-name", test_class_outranks_name);
  g_test_add_func("/classifier/what-collides-is-not-always-a-wall",
                  test_what_collides_is_not_always_a_wall);
  g_test_add_func("/classifier/solid-tiles-stay-solid", test_solid_tiles_stay_solid);
  g_test_add_func("/classifier/locked-by-name", test_locked_by_name);
  g_test_add_func("/classifier/groups", test_groups);
  g_test_add_func("/classifier/parallax-and-hidden", test_parallax_and_hidden);
  g_test_add_func("/classifier/one-player", test_one_player);
  g_test_add_func("/classifier/no-walls", test_no_walls);
  g_test_add_data_func("/classifier/new-kind/gem", "gem", test_new_kind);
  g_test_add_data_func("/classifier/new-kind/torch", "torch", test_new_kind);
  g_test_add_data_func("/classifier/new-kind/health-pack", "health-pack", test_new_kind);
  return g_test_run();
}
