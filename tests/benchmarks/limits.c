/* What prowl-cli, whose path is the argument, takes to check levels on both sides of the limits. */
#include "benchmarks/measure.h"
#include "benchmarks/work.h"
#include "support/extremes.h"

enum { GOAL_SECONDS = 10, GOAL_MEBIBYTES = 1907 /* 2 GB */ };

typedef struct {
  const char *label;
  Level *(*make)(int count);
  int count;
  const char *answer; /* a part of it */
} Case;

static Level *spiral_field(int corners) {
  Level *level = open_ground();
  ((FieldEntity *)add_shape(level, &field_kind, spiral_outline(corners)))->count = 1000;
  return level;
}

static const Case cases[] = {
    {"entities in furnished rooms", work_estate, 500000, "no problems"},
    {"corners of a spiral field", spiral_field, 20000, "no problems"},
    {"guards on one spot", guard_heap, 2000, "[no-goal]"},
    {"walls through one point", wall_star, 1000, "[no-goal]"},
    {"doors in a chain", door_chain, 10000, "no problems"},
    {"fields inside a block", buried_fields, 1000, "[unreachable]"},
    {"guards on one spot", guard_heap, 100000, "[too-intricate]"},
    {"walls through one point", wall_star, 20000, "[too-intricate]"},
    {"fields inside a block", buried_fields, 100000, "[too-intricate]"},
};

/* Frees the text. */
static void check(const char *cli, int count, const char *label, char *text, const char *answer) {
  g_autoptr(Scratch) folder = scratch_new();
  scratch_write(folder, "level", text);
  g_autofree char *message = NULL;
  Cost cost = measure_attempt(folder, (const char *const[]){cli, "check", "level", NULL}, &message);
  if (!strstr(message, answer))
    g_error("%d %s: expected %s, not %.300s", count, label, answer, message);
  g_print("  %7d %-28s %5.2f s %5.0f MiB  %s", count, label, cost.seconds, cost.mebibytes, answer);
  if (strstr(message, "limit of"))
    g_print(" (goal: %s)",
            measure_verdict(cost.seconds < GOAL_SECONDS && cost.mebibytes < GOAL_MEBIBYTES));
  g_print("\n");
}

static char *level_with_list(const char *name, const char *item, int count) {
  g_autofree char *items = repeated(item, count);
  return g_strdelimit(
      g_strdup_printf("{'format': 'prowl-level', 'version': 1, 'mode': 'patrol', '%s': [%s]}", name,
                      items),
      "'", '"');
}

int main(int argc, char **argv) {
  g_assert_cmpint(argc, ==, 2);
  g_autofree char *cli = g_canonicalize_filename(argv[1], NULL);
  g_print("Opening and checking. The goal for a refusal is %d s and 2 GB\n", GOAL_SECONDS);
  for (const Case *row = cases; row < cases + COUNT_OF(cases); row++) {
    g_autoptr(Level) level = row->make(row->count);
    check(cli, row->count, row->label, level_to_text(level), row->answer);
  }
  check(cli, 1500000, "entities",
        level_with_list("entities", "{'id':%d,'kind':'guard','position':[0,0]}", 1500000),
        "limit of 500000");
  /* Nothing takes more of json-glib's memory for each value. */
  check(cli, 2249000, "empty objects", level_with_list("later", "{}", 2249000), "[no-player]");
  return 0;
}
