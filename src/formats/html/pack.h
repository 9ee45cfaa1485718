/* Bytes in the page's JSON. */
#pragma once

#include <json-glib/json-glib.h>

/* A string: the bytes in zlib's format, and that in Base64. */
JsonNode *pack_bytes(gconstpointer bytes, gsize size);
