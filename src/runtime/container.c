#include "runtime/container.h"

#include "base/hash.h"
#include "runtime/error.h"
#include "sim/world.h"

enum { MAGIC_SIZE = 8, AT_FORMAT = 8, AT_RULES = 12, AT_SIZE = 16, AT_CHECKSUM = 24, WORD = 8 };

static uint64_t load(const uint8_t *bytes, size_t size) {
  uint64_t number = 0;
  for (size_t i = 0; i < size; i++)
    number |= (uint64_t)bytes[i] << 8 * i;
  return number;
}

static void store(uint8_t *bytes, size_t size, uint64_t number) {
  for (size_t i = 0; i < size; i++)
    bytes[i] = (uint8_t)(number >> 8 * i);
}

static uint64_t checksum(const uint8_t *file, size_t size) {
  uint64_t hash = 0;
  size_t at = 0;
  for (; at + WORD <= size; at += WORD)
    if (at != AT_CHECKSUM)
      hash = hash_int(hash, (int64_t)load(file + at, WORD));
  return hash_int(hash, (int64_t)load(file + at, size - at));
}

void container_seal(const char *magic, uint8_t *file, size_t size) {
  for (int i = 0; i < MAGIC_SIZE; i++)
    file[i] = (uint8_t)magic[i];
  store(file + AT_FORMAT, 4, RUNTIME_FORMAT_VERSION);
  store(file + AT_RULES, 4, RULES_VERSION);
  store(file + AT_SIZE, WORD, size - CONTAINER_HEADER_SIZE);
  store(file + AT_CHECKSUM, WORD, checksum(file, size));
}

static bool is_known(uint64_t version, int newest, const char *what, ProwlError *error) {
  if (version <= (uint64_t)newest)
    return true;
  TextWriter message = error_set(error, PROWL_ERROR_NEWER, "it needs version ");
  text_put_whole(&message, (int64_t)version);
  text_put(&message, what);
  text_put(&message, ", and this libprowl has version ");
  text_put_whole(&message, newest);
  return false;
}

static bool is_of_kind(const char *magic, const uint8_t *file, size_t size, ProwlError *error) {
  if (size == 0 || memcmp(file, magic, size < MAGIC_SIZE ? size : MAGIC_SIZE) == 0)
    return true;
  error_set(error, PROWL_ERROR_FORMAT,
            memcmp(magic, SAVE_MAGIC, MAGIC_SIZE) == 0
                ? "it is not a saved game"
                : "it is not a runtime file; make one with prowl-cli export --format runtime");
  return false;
}

static bool refuse_as_truncated(size_t size, ProwlError *error) {
  TextWriter message = error_set(error, PROWL_ERROR_TRUNCATED, "it is cut short after byte ");
  text_put_whole(&message, (int64_t)size);
  return false;
}

bool container_open(const char *magic, const uint8_t *file, size_t size, Container *container,
                    ProwlError *error) {
  size = file ? size : 0;
  if (!is_of_kind(magic, file, size, error))
    return false;
  if (size < CONTAINER_HEADER_SIZE)
    return refuse_as_truncated(size, error);
  if (!is_known(load(file + AT_FORMAT, 4), RUNTIME_FORMAT_VERSION, " of the format", error) ||
      !is_known(load(file + AT_RULES, 4), RULES_VERSION, " of the rules", error))
    return false;
  *container = (Container){.format_version = (int32_t)load(file + AT_FORMAT, 4),
                           .rules_version = (int32_t)load(file + AT_RULES, 4),
                           .checksum = load(file + AT_CHECKSUM, WORD),
                           .body = file + CONTAINER_HEADER_SIZE,
                           .body_size = size - CONTAINER_HEADER_SIZE};
  if (load(file + AT_SIZE, WORD) > container->body_size)
    return refuse_as_truncated(size, error);
  if (container->checksum == checksum(file, size))
    return true;
  error_set(error, PROWL_ERROR_DAMAGED, "it is damaged: its checksum doesn't match");
  return false;
}
