/* Writes text into a caller's buffer. printf() heeds the locale, and WebAssembly has none. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* With no buffer, it only measures. */
typedef struct {
  char *buffer;
  size_t size;
  size_t length; /* of all that was put, whether or not it fitted */
} TextWriter;

/* A buffer always ends with a zero. */
void text_put(TextWriter *writer, const char *text);
void text_put_whole(TextWriter *writer, int64_t number);
/* As a decimal, with no zeros at its end. */
void text_put_thousandths(TextWriter *writer, int32_t thousandths);
