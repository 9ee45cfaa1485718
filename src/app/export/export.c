#include "app/window-private.h"

void window_export(ProwlWindow *self, gboolean is_again) {
  window_toast(self, "unwritten");
}
