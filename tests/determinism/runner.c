/* Plays the script in a file, and prints a hash of random routes and then one of the state after
 * each tick. */
#include <inttypes.h>

#include "modes/patrol/sim/patrol.h"
#include "routes.h"
#include "stream.h"

int main(int argc, char **argv) {
  FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
  if (!file)
    return EXIT_FAILURE;
  Script script = script_read(file);
  fclose(file);

  World *world = &patrol_world_new(&script.def, NULL)->world;
  printf("%016" PRIx64 "\n", hash_random_routes());
  for (int tick = 0; tick < script.input_count; tick++) {
    world_tick(world, script.inputs[tick]);
    printf("%016" PRIx64 "\n", world_hash(world));
  }
  world_free(world);
  free(script.inputs);
  return EXIT_SUCCESS;
}
