#include "io/locale.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>

#include "io/json-text.h"

/* A build folder's catalogues come first, and then those of an installation that was moved. */
static char *find_catalogues(void) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname(program ? program : "/");
  static const char *const places[] = {"../po", "../share/locale"};
  for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
    g_autofree char *path = g_canonicalize_filename(places[i], folder);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
      return g_steal_pointer(&path);
  }
  return g_strdup(PROWL_LOCALE_DIR);
}

void locale_set_up(void) {
  setlocale(LC_ALL, "");
  /* The plain C locale would turn every name and quotation mark beyond ASCII into "?". */
  if (g_str_equal(setlocale(LC_CTYPE, NULL), "C"))
    setlocale(LC_CTYPE, "C.UTF-8");
  g_autofree char *catalogues = find_catalogues();
  bindtextdomain(GETTEXT_PACKAGE, catalogues);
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
