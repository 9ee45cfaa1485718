#include "exchange/export/wording.h"

Wording wording_begin(const ExportJob *job) {
  locale_t plain = job->translates ? NULL : newlocale(LC_ALL_MASK, "C", NULL);
  return plain ? uselocale(plain) : NULL;
}

void wording_end(Wording before) {
  freelocale(uselocale(before));
}
