#include "app/application.h"
#include "io/locale.h"

int main(int argc, char **argv) {
  locale_set_up();
  g_set_application_name("Prowl");
  g_autoptr(ProwlApplication) application = prowl_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
