#include "support/heists.h"

#define PICK(rand, ...)                                                                            \
  ((const char *[]){                                                                               \
      __VA_ARGS__})[g_rand_int_range((rand), 0, COUNT_OF(((const char *[]){__VA_ARGS__})))]

typedef struct {
  GString *text;
  GRand *rand;
  int last_id;
} Draft;

static int roll(Draft *draft, int least, int most) {
  return g_rand_int_range(draft->rand, least, most + 1);
}

static void add_triggers(Draft *draft, const char *moment) {
  g_string_append(draft->text, "'triggers': [");
  for (int i = 0; i < 3; i++) {
    g_string_append_printf(draft->text, "%s{'on': '%s'", i ? ", " : "",
                           PICK(draft->rand, moment, moment, "alarm"));
    g_string_append_printf(draft->text, ", 'do': '%s'",
                           PICK(draft->rand, "open-door", "shut-door", "turn-on", "turn-off",
                                "alert-guard", "raise-alarm", "add-score"));
    g_string_append_printf(draft->text, ", 'tag': '%s'", PICK(draft->rand, "a", "b"));
    g_string_append_printf(draft->text, ", %s}",
                           PICK(draft->rand, "'delay': 0", "'delay': 1.5", "'once': true"));
  }
  g_string_append(draft->text, "]");
}

/* With no corners it is a point. Numbers are in tenths, so that the text suits every locale. */
static void add(Draft *draft, const char *kind, int corners, const char *members,
                const char *moment) {
  int x = roll(draft, -80, 80);
  int y = roll(draft, -80, 80);
  g_string_append_printf(draft->text, ", {'id': %d, 'kind': '%s', ", ++draft->last_id, kind);
  g_string_append_printf(
      draft->text, corners ? "'points': [[%de-1, %de-1]" : "'position': [%de-1, %de-1]", x, y);
  for (int i = 1; i < corners; i++) {
    int size = roll(draft, 10, 40);
    g_string_append_printf(draft->text, ", [%de-1, %de-1]", x + (i == 1 ? size : -5),
                           y + (i == 1 ? roll(draft, -9, 9) : size));
  }
  g_string_append_printf(draft->text, "%s%s%s", corners ? "]" : "", members, moment ? ", " : "");
  if (moment)
    add_triggers(draft, moment);
  g_string_append_c(draft->text, '}');
}

static void add_one_of_each(Draft *draft) {
  const char *barrier = PICK(draft->rand, "solid", "glass", "curtain", "low");
  const char *tag = PICK(draft->rand, "a", "b");
  int heading = roll(draft, 0, 359);
  g_autofree char *solid = g_strdup_printf(", 'barrier': '%s'", barrier);
  g_autofree char *tagged = g_strdup_printf(", 'tags': ['%s']", tag);
  g_autofree char *door =
      g_strdup_printf("%s%s, 'manual': %s", solid, tagged, PICK(draft->rand, "true", "false"));
  g_autofree char *camera = g_strdup_printf("%s, 'heading': %d, 'sweep': 120", tagged, heading);
  g_autofree char *guard = g_strdup_printf(
      "%s, 'notice_time': %d, 'field_of_view': 150, 'sense_radius': 6, 'hearing_radius': 6, "
      "'shout_radius': 6, 'memory': 1, 'answers_alarm': %s, 'route': {'type': 'random', 'offset': "
      "%d}",
      tagged, heading % 3, heading % 2 ? "true" : "false", heading % 7);
  add(draft, "wall", 2, solid, NULL);
  add(draft, "obstacle", 3, solid, NULL);
  add(draft, "door", 2, door, NULL);
  add(draft, "area", 3, ", 'dark': true", "enter");
  add(draft, "light", 0, tagged, NULL);
  add(draft, "camera", 0, camera, "spot");
  add(draft, "guard", 0, guard, "spot");
  add(draft, "treasure", 0, ", 'optional': true, 'score': 5", "collect");
  for (int i = 0; i < 3; i++)
    add(draft, "switch", 0, "", "use");
}

Level *test_random_heist(GRand *rand) {
  g_autoptr(GString) members =
      g_string_new("'bounds': [-10, -10, 10, 10], 'rules': {'throws': 9, 'alarm_time': 3");
  g_string_append_printf(members, ", 'dark': %s", PICK(rand, "true", "false"));
  g_string_append_printf(members, ", 'hearing': '%s'}, ",
                         PICK(rand, "through-walls", "around-walls"));
  add_triggers(&(Draft){.text = members, .rand = rand}, "start");
  g_autoptr(GString) entities = g_string_new("{'id': 1, 'kind': 'player', 'position': [0, 0]}");
  Draft draft = {.text = entities, .rand = rand, .last_id = 1};
  for (int i = 0; i < 4; i++)
    add_one_of_each(&draft);
  return test_level(g_string_append_c(members, ',')->str, entities->str);
}

Input test_random_heist_input(GRand *rand, const PatrolWorld *patrol, Input before) {
  Input input = input_held(before);
  if (g_rand_int_range(rand, 0, 25) == 0) {
    input = test_random_input(rand);
    input.crouch = g_rand_int_range(rand, 0, 4) == 0;
  }
  input.use = g_rand_int_range(rand, 0, 10) == 0;
  if (g_rand_int_range(rand, 0, 150) == 0)
    input.throw_at = aim_at_place(angle_direction(g_rand_int_range(rand, 0, 360)));
  input.unseen = false;
  for (int i = 0; i < patrol->def.guards.count; i++)
    input.unseen |=
        vec2_distance(patrol_guard_body(patrol, i)->position, patrol->player->body.position) < 1.3;
  return input;
}
