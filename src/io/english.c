#include "io/english.h"

English english_begin(gboolean is_wanted) {
  locale_t plain = is_wanted ? newlocale(LC_ALL_MASK, "C", NULL) : NULL;
  return plain ? uselocale(plain) : NULL;
}

void english_end(English before) {
  freelocale(uselocale(before));
}
