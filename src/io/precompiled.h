/* Precompiled for the libraries under the window, since reading these is most of a build's time. */
#include <gio/gio.h>
#include <json-glib/json-glib.h>
