/* A short run of each fuzz target with fixed mutations, so that the targets keep working. */
#include "fuzz/mutate.h"
#include "fuzz/targets.h"

enum { MUTANTS = 60 };

static void test_target(gconstpointer data) {
  const FuzzTarget *target = data;
  g_autoptr(GPtrArray) seeds = target->list_seeds();
  g_assert_cmpuint(seeds->len, >=, 2);
  for (guint i = 0; i < seeds->len; i++)
    g_assert_true(target->run(seeds->pdata[i]));

  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  int accepted = 0;
  for (guint i = 0; i < MUTANTS; i++) {
    GBytes *seed = seeds->pdata[i % seeds->len];
    GString *text = g_string_new_len(g_bytes_get_data(seed, NULL), (gssize)g_bytes_get_size(seed));
    if (target->is_binary)
      text->str[g_rand_int(rand) % text->len] ^= (char)(4 << g_rand_int_range(rand, 0, 5));
    else
      mutate_text(text, rand);
    g_autoptr(GBytes) mutant = g_string_free_to_bytes(text);
    accepted += target->run(mutant);
  }
  /* Mutants that never loaded would exercise only the parser. */
  g_assert_cmpint(accepted, >, MUTANTS / 4);

  g_autoptr(GBytes) nothing = g_bytes_new(NULL, 0);
  g_assert_false(target->run(nothing));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (int i = 0; fuzz_target_at(i); i++) {
    g_autofree char *path = g_strconcat("/fuzz/", fuzz_target_at(i)->name, NULL);
    g_test_add_data_func(path, fuzz_target_at(i), test_target);
  }
  return g_test_run();
}
