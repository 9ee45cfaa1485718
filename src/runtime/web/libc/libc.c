/* The little of libc that the simulation needs. The Flatpak's compiler has none for WebAssembly. */
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void abort(void) {
  __builtin_trap();
}

/* Halves go away from zero. Adding a half first would round twice. */
double round(double value) {
  double whole = __builtin_trunc(value);
  return __builtin_fabs(value - whole) >= 0.5 ? whole + __builtin_copysign(1, value) : whole;
}

int memcmp(const void *a, const void *b, size_t size) {
  const uint8_t *left = a;
  const uint8_t *right = b;
  for (size_t at = 0; at < size; at++)
    if (left[at] != right[at])
      return left[at] - right[at];
  return 0;
}

void *memchr(const void *memory, int byte, size_t size) {
  for (const uint8_t *at = memory; size > 0; at++, size--)
    if (*at == (uint8_t)byte)
      return (void *)at;
  return NULL;
}

size_t strlen(const char *text) {
  size_t length = 0;
  while (text[length])
    length++;
  return length;
}

int strcmp(const char *a, const char *b) {
  for (; *a && *a == *b; a++)
    b++;
  return (uint8_t)*a - (uint8_t)*b;
}

static void swap(char *a, char *b, size_t size) {
  for (size_t i = 0; i < size; i++) {
    char kept = a[i];
    a[i] = b[i];
    b[i] = kept;
  }
}

static void sift_down(char *items, size_t root, size_t count, size_t size,
                      int (*compare)(const void *, const void *)) {
  for (size_t child = 2 * root + 1; child < count; root = child, child = 2 * root + 1) {
    if (child + 1 < count && compare(items + child * size, items + (child + 1) * size) < 0)
      child++;
    if (compare(items + root * size, items + child * size) >= 0)
      return;
    swap(items + root * size, items + child * size, size);
  }
}

/* Heapsort. */
void qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
  for (size_t root = count / 2; root-- > 0;)
    sift_down(items, root, count, size, compare);
  while (count > 1) {
    count--;
    swap(items, (char *)items + count * size, size);
    sift_down(items, 0, count, size, compare);
  }
}
