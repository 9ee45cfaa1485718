/* Meson links this to learn whether clang has a linker and a C library for WebAssembly. */
#include <stdlib.h>

int main(void) {
  return EXIT_SUCCESS;
}
