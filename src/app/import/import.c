#include "app/window-private.h"

void window_import(ProwlWindow *self, GFile *file) {
  window_toast(self, "unwritten");
}
