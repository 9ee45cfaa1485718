/* Segregated free lists, with four sizes to each power of two. Blocks are never split or joined:
 * a game allocates as it opens, and then asks for the same few sizes in each frame. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE_SIZE = 1 << 16, SMALLEST = 64, STEPS = 4, SIZES = 25 * STEPS };

typedef struct Block {
  _Alignas(16) struct Block *next_free;
  int size_class;
} Block;

/* malloc() has no argument to carry this in. Each game has an instance of the module to itself. */
static struct {
  Block *free[SIZES];
  char *unused, *end;
} heap;

static size_t size_of_class(int size_class) {
  return (size_t)(SMALLEST / STEPS * (STEPS + size_class % STEPS)) << size_class / STEPS;
}

/* New memory is zeroed. */
static Block *carve(size_t size) {
#ifdef __wasm__
  if (size > (size_t)(heap.end - heap.unused)) {
    size_t pages = size / PAGE_SIZE + 1;
    size_t first = __builtin_wasm_memory_grow(0, pages);
    if (first == SIZE_MAX)
      return NULL;
    heap.unused = heap.end ? heap.unused : (char *)(first * PAGE_SIZE);
    heap.end = (char *)((first + pages) * PAGE_SIZE);
  }
#endif
  heap.unused += size;
  return (Block *)(heap.unused - size);
}

void *calloc(size_t count, size_t size) {
  if (size && count > (size_of_class(SIZES - 1) - sizeof(Block)) / size)
    return NULL;
  int size_class = 0;
  while (size_of_class(size_class) < count * size + sizeof(Block))
    size_class++;
  Block *block = heap.free[size_class];
  if (block) {
    heap.free[size_class] = block->next_free;
    return __builtin_memset(block + 1, 0, count * size);
  }
  block = carve(size_of_class(size_class));
  if (!block)
    return NULL;
  block->size_class = size_class;
  return block + 1;
}

void *malloc(size_t size) {
  return calloc(size, 1);
}

void free(void *memory) {
  if (!memory)
    return;
  Block *block = (Block *)memory - 1;
  block->next_free = heap.free[block->size_class];
  heap.free[block->size_class] = block;
}

void *realloc(void *memory, size_t size) {
  size_t room = memory ? size_of_class(((Block *)memory - 1)->size_class) - sizeof(Block) : 0;
  if (memory && size <= room)
    return memory;
  void *grown = malloc(size);
  if (grown && memory) {
    __builtin_memcpy(grown, memory, room);
    free(memory);
  }
  return grown;
}
