/* The functions that libFuzzer calls. PROWL_FUZZ_TARGET names the target. */
#include <stdint.h>
#include <string.h>

#include "fuzz/mutate.h"
#include "fuzz/targets.h"

enum { MAX_MUTATIONS = 3, BYTE_MUTATION_ODDS = 5 };

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

static const FuzzTarget *chosen_target(void) {
  const FuzzTarget *target = fuzz_target_find(g_getenv("PROWL_FUZZ_TARGET"));
  if (!target)
    g_error("PROWL_FUZZ_TARGET must be level, replay, project, tiled, ldtk or runtime");
  return target;
}

/* Puts the seeds into the corpus, if a folder is the last argument. */
int LLVMFuzzerInitialize(const int *argc, char ***argv) {
  g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  const char *corpus = (*argv)[*argc - 1];
  if (!g_file_test(corpus, G_FILE_TEST_IS_DIR))
    return 0;
  g_autoptr(GPtrArray) seeds = chosen_target()->list_seeds();
  for (guint i = 0; i < seeds->len; i++) {
    g_autofree char *path = g_strdup_printf("%s/seed-%u", corpus, i);
    g_assert_true(g_file_set_contents(path, g_bytes_get_data(seeds->pdata[i], NULL),
                                      (gssize)g_bytes_get_size(seeds->pdata[i]), NULL));
  }
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autoptr(GBytes) input = g_bytes_new_static(data, size);
  chosen_target()->run(input);
  return 0;
}

static size_t hand_back(const GString *text, uint8_t *data, size_t room) {
  memcpy(data, text->str, MIN(text->len, room));
  return MIN(text->len, room);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
  if (seed % BYTE_MUTATION_ODDS == 0 || chosen_target()->is_binary)
    return LLVMFuzzerMutate(data, size, room);
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
  for (int left = g_rand_int_range(rand, 0, MAX_MUTATIONS); left >= 0; left--)
    mutate_text(text, rand);
  return hand_back(text, data, room);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second,
                                 size_t second_size, uint8_t *out, size_t room, unsigned seed) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  g_autoptr(GString) text = g_string_new_len((const char *)first, (gssize)first_size);
  g_autoptr(GString) donor = g_string_new_len((const char *)second, (gssize)second_size);
  mutate_graft(text, donor, rand);
  return hand_back(text, out, room);
}
