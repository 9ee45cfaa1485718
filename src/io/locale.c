#include "io/locale.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>

#include "io/json-text.h"

void locale_set_up(void) {
  setlocale(LC_ALL, "");
  /* The plain C locale would turn every name and quotation mark beyond ASCII into "?". */
  if (g_str_equal(setlocale(LC_CTYPE, NULL), "C"))
    setlocale(LC_CTYPE, "C.UTF-8");
  bindtextdomain(GETTEXT_PACKAGE, PROWL_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}

gboolean locale_parse_number(const char *text, double *value) {
  g_autoptr(GString) plain = g_string_new(text);
  g_string_replace(plain, ",", ".", 0);
  g_string_replace(plain, nl_langinfo(RADIXCHAR), ".", 0);
  g_string_replace(plain, "−", "-", 0);
  const char *start = g_strstrip(plain->str);
  char *end = NULL;
  *value = g_ascii_strtod(start, &end);
  return *start && !*end && isfinite(*value);
}

char *locale_format_number(double value) {
  GString *text = g_string_new(NULL);
  json_text_number(text, value);
  g_string_replace(text, ".", nl_langinfo(RADIXCHAR), 1);
  return g_string_free(text, FALSE);
}
