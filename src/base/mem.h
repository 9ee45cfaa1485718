/* Allocation and growable arrays for the layers that may use only libc. */
#pragma once

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Zeroed memory. Like GLib, these abort when there is none left. */
void *mem_alloc(size_t count, size_t size);
void *mem_reserve(void *items, int *capacity, int needed, size_t size);

#define ARRAY(Type)                                                                                \
  struct {                                                                                         \
    Type *items;                                                                                   \
    int count, capacity;                                                                           \
  }

#define array_reserve(array, needed)                                                               \
  ((array)->items =                                                                                \
       mem_reserve((array)->items, &(array)->capacity, (needed), sizeof *(array)->items))

#define array_push(array, ...)                                                                     \
  (array_reserve(array, (array)->count + 1), (array)->items[(array)->count++] = (__VA_ARGS__))

#define array_free(array)                                                                          \
  (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)
