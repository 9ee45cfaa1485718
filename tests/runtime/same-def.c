/* Each function works on a copy of the second definition. It compares what a pointer leads to, and
 * then gives the copy the first one's pointer, so that the structs themselves can be compared. */
#include "same-def.h"

#include "modes/crossing/sim/crossing.h"
#include "modes/disks/sim/disks.h"
#include "modes/patrol/sim/patrol.h"

#if __has_builtin(__builtin_clear_padding)
#define assert_same(a, b)                                                                          \
  G_STMT_START {                                                                                   \
    __builtin_clear_padding(&(a));                                                                 \
    __builtin_clear_padding(&(b));                                                                 \
    if (memcmp(&(a), &(b), sizeof(a)) != 0)                                                        \
      g_error("%s: a member doesn't reach the file", G_STRLOC);                                    \
  }                                                                                                \
  G_STMT_END
#else
#define assert_same(a, b) ((void)(a), (void)(b), g_test_skip("this compiler can't clear padding"))
#endif

/* `match_pointers` is a statement about the items `x` and `y`. */
#define match_array(a, b, match_pointers)                                                          \
  G_STMT_START {                                                                                   \
    g_assert_cmpint((a).count, ==, (b).count);                                                     \
    for (int i = 0; i < (a).count; i++) {                                                          \
      __auto_type x = (a).items[i];                                                                \
      __auto_type y = (b).items[i];                                                                \
      match_pointers;                                                                              \
      assert_same(x, y);                                                                           \
    }                                                                                              \
    (b) = (a);                                                                                     \
  }                                                                                                \
  G_STMT_END

static void match_polygon(Polygon a, Polygon *b) {
  g_assert_cmpmem(a.points, a.count * sizeof(Vec2), b->points, b->count * sizeof(Vec2));
  b->points = a.points;
}

static void match_text(char *a, char **b) {
  g_assert_cmpstr(a, ==, *b);
  *b = a;
}

static void match_patrol(PatrolDef a, PatrolDef b) {
  match_array(a.walls, b.walls, match_polygon(x.line, &y.line));
  match_array(a.obstacles, b.obstacles, match_polygon(x.outline, &y.outline));
  match_array(a.doors, b.doors, );
  match_array(a.zones, b.zones, match_polygon(x.outline, &y.outline));
  match_array(a.triggers, b.triggers, match_text(x.text, &y.text));
  match_array(a.tagged, b.tagged, );
  match_array(a.lights, b.lights, );
  match_array(a.cameras, b.cameras, );
  match_array(a.switches, b.switches, );
  match_array(a.guards, b.guards, );
  match_array(a.legs, b.legs, );
  match_array(a.treasures, b.treasures, );
  match_array(a.keys, b.keys, );
  /* These two are only for building. */
  b.fields = a.fields;
  b.interrupt = a.interrupt;
  assert_same(a, b);
}

static void match_crossing(CrossingDef a, CrossingDef b) {
  match_array(a.banks, b.banks, match_polygon(x, &y));
  assert_same(a, b);
}

static void match_disks(DisksDef a, DisksDef b) {
  match_polygon(a.field.outline, &b.field.outline);
  match_array(a.flights, b.flights, );
  match_array(a.trials, b.trials, );
  match_array(a.launchers, b.launchers, );
  assert_same(a, b);
}

void assert_same_def(const Mode *mode, const World *a, const World *b) {
  if (mode == mode_find("patrol"))
    match_patrol(((const PatrolWorld *)a)->def, ((const PatrolWorld *)b)->def);
  else if (mode == mode_find("crossing"))
    match_crossing(((const CrossingWorld *)a)->def, ((const CrossingWorld *)b)->def);
  else if (mode == mode_find("disks"))
    match_disks(((const DisksWorld *)a)->def, ((const DisksWorld *)b)->def);
  else
    g_error("%s has no comparison for the mode %s", __FILE__, mode->name);
}
