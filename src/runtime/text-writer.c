#include "runtime/text-writer.h"

void text_put(TextWriter *writer, const char *text) {
  for (; *text; text++, writer->length++)
    if (writer->length + 1 < writer->size) {
      writer->buffer[writer->length] = *text;
      writer->buffer[writer->length + 1] = '\0';
    }
}

static void put_digit(TextWriter *writer, uint64_t digit) {
  text_put(writer, (char[]){(char)('0' + digit), '\0'});
}

static void put_digits(TextWriter *writer, uint64_t number) {
  if (number >= 10)
    put_digits(writer, number / 10);
  put_digit(writer, number % 10);
}

static uint64_t put_sign(TextWriter *writer, int64_t number) {
  text_put(writer, number < 0 ? "-" : "");
  return number < 0 ? -(uint64_t)number : (uint64_t)number;
}

void text_put_whole(TextWriter *writer, int64_t number) {
  put_digits(writer, put_sign(writer, number));
}

void text_put_thousandths(TextWriter *writer, int32_t thousandths) {
  uint64_t size = put_sign(writer, thousandths);
  put_digits(writer, size / 1000);
  text_put(writer, size % 1000 ? "." : "");
  for (size %= 1000; size; size = size % 100 * 10)
    put_digit(writer, size / 100);
}
