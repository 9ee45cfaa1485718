#include "app/canvas/picture-file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "io/disk.h"
#include "io/error.h"
#include "io/portal.h"

enum { CHUNK_BYTES = 1 << 16, KEPT_BYTES = LIMIT_KEPT_PICTURE_MIB << 20 };

#define SHRINKING 0.75
#define PAPER_WHITE 0xffffff

typedef struct {
  double most_pixels;
  int largest_side;
  gboolean is_too_large, was_shrunk;
} Sizing;

/* Other formats may refer to further files, so a level holds only these. */
static const char *find_kept_format(GBytes *bytes) {
  gsize size = 0;
  const char *start = g_bytes_get_data(bytes, &size);
  if (size >= 4 && memcmp(start, "\x89PNG", 4) == 0)
    return "png";
  return size >= 3 && memcmp(start, "\xff\xd8\xff", 3) == 0 ? "jpeg" : NULL;
}

/* A size of nothing stops the loader before it allocates any. */
static void on_size_known(GdkPixbufLoader *loader, int width, int height, Sizing *sizing) {
  double share = (double)sizing->largest_side / MAX(width, height);
  sizing->is_too_large = (double)width * height > sizing->most_pixels;
  sizing->was_shrunk = share < 1;
  if (sizing->is_too_large)
    gdk_pixbuf_loader_set_size(loader, 0, 0);
  else if (sizing->was_shrunk)
    gdk_pixbuf_loader_set_size(loader, MAX((int)round(width * share), 1),
                               MAX((int)round(height * share), 1));
}

/* Upright, as a camera meant it. */
static GdkPixbuf *load(GBytes *bytes, Sizing *sizing, GError **error) {
  const char *format = find_kept_format(bytes);
  g_autoptr(GdkPixbufLoader) loader =
      format ? gdk_pixbuf_loader_new_with_type(format, error) : gdk_pixbuf_loader_new();
  if (!loader)
    return NULL;
  g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_known), sizing);
  gsize size = 0;
  const guchar *data = g_bytes_get_data(bytes, &size);
  gboolean ok = TRUE;
  for (gsize done = 0; ok && !sizing->is_too_large && done < size; done += CHUNK_BYTES)
    ok = gdk_pixbuf_loader_write(loader, data + done, MIN(CHUNK_BYTES, size - done), NULL);
  ok = gdk_pixbuf_loader_close(loader, NULL) && ok && gdk_pixbuf_loader_get_pixbuf(loader);
  if (sizing->is_too_large)
    g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_LIMIT,
                _("the picture has more than the limit of %.0f million pixels"),
                floor(sizing->most_pixels / 1e6));
  else if (!ok)
    g_set_error_literal(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                        _("the picture is damaged, or of an unknown format"));
  else
    return gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader));
  return NULL;
}

static GBytes *encode(GdkPixbuf *pixbuf, const char *format, GError **error) {
  char *data = NULL;
  gsize size = 0;
  return gdk_pixbuf_save_to_buffer(pixbuf, &data, &size, format, error, NULL)
             ? g_bytes_new_take(data, size)
             : NULL;
}

/* PNG keeps a drawing sharp. What is too large for that is a photograph. */
static GBytes *shrink(GdkPixbuf *pixbuf, gboolean is_photograph, GError **error) {
  GBytes *bytes = is_photograph ? NULL : encode(pixbuf, "png", NULL);
  for (int step = 0; !bytes || g_bytes_get_size(bytes) > KEPT_BYTES; step++) {
    double share = pow(SHRINKING, step);
    g_autoptr(GdkPixbuf) opaque = gdk_pixbuf_composite_color_simple(
        pixbuf, MAX((int)(gdk_pixbuf_get_width(pixbuf) * share), 1),
        MAX((int)(gdk_pixbuf_get_height(pixbuf) * share), 1), GDK_INTERP_BILINEAR, 255, 8,
        PAPER_WHITE, PAPER_WHITE);
    g_clear_pointer(&bytes, g_bytes_unref);
    bytes = encode(opaque, "jpeg", error);
    if (!bytes)
      return NULL;
  }
  return bytes;
}

/* Opening a pipe would wait for ever. */
static gboolean check_file(GFile *file, GError **error) {
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                        G_FILE_QUERY_INFO_NONE, NULL, error);
  if (!info)
    return FALSE;
  if (g_file_info_get_file_type(info) != G_FILE_TYPE_REGULAR)
    g_set_error_literal(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                        _("a picture must be an ordinary file"));
  else if (g_file_info_get_size(info) > (goffset)LIMIT_PICTURE_FILE_MIB << 20)
    g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_LIMIT,
                _("the picture is larger than the limit of %d MiB"), LIMIT_PICTURE_FILE_MIB);
  else
    return TRUE;
  return FALSE;
}

static KeptPicture *keep(GBytes *bytes, GError **error) {
  Sizing sizing = {LIMIT_PICTURE_MEGAPIXELS * 1e6, .largest_side = LIMIT_KEPT_PICTURE_SIDE};
  g_autoptr(GdkPixbuf) pixbuf = load(bytes, &sizing, error);
  if (!pixbuf)
    return NULL;
  const char *format = find_kept_format(bytes);
  g_autoptr(GBytes) kept = format && !sizing.was_shrunk && g_bytes_get_size(bytes) <= KEPT_BYTES
                               ? g_bytes_ref(bytes)
                               : shrink(pixbuf, g_strcmp0(format, "jpeg") == 0, error);
  if (!kept)
    return NULL;
  KeptPicture *picture = g_new0(KeptPicture, 1);
  picture->image = g_base64_encode(g_bytes_get_data(kept, NULL), g_bytes_get_size(kept));
  picture->pixels = vec2(gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf));
  return picture;
}

KeptPicture *picture_file_read(GFile *file, GError **error) {
  g_autofree char *path = portal_name_file(file);
  gboolean is_fit = check_file(file, error);
  g_autoptr(GBytes) bytes = is_fit ? disk_read(file, error) : NULL;
  KeptPicture *picture = bytes ? keep(bytes, error) : NULL;
  if (picture)
    picture->name = g_path_get_basename(path);
  else if (error && (*error)->domain != G_IO_ERROR) /* GIO names the file itself */
    g_prefix_error(error, "%s: ", path);
  return picture;
}

void kept_picture_free(KeptPicture *picture) {
  g_free(picture->name);
  g_free(picture->image);
  g_free(picture);
}

static GBytes *premultiply(const GdkPixbuf *pixbuf) {
  int channels = gdk_pixbuf_get_n_channels(pixbuf);
  int width = gdk_pixbuf_get_width(pixbuf);
  int height = gdk_pixbuf_get_height(pixbuf);
  gsize size = (gsize)width * height * 4;
  guint8 *pixels = g_malloc(size);
  guint8 *to = pixels;
  for (int y = 0; y < height; y++) {
    const guint8 *from =
        gdk_pixbuf_read_pixels(pixbuf) + (gsize)y * gdk_pixbuf_get_rowstride(pixbuf);
    for (int x = 0; x < width; x++, from += channels, to += 4) {
      to[3] = channels == 4 ? from[3] : 255;
      for (int i = 0; i < 3; i++)
        to[i] = (guint8)(from[i] * to[3] / 255);
    }
  }
  return g_bytes_new_take(pixels, size);
}

Bitmap *picture_decode(const char *image, int largest_side, GError **error) {
  gsize size = 0;
  guchar *data = g_base64_decode(image ? image : "", &size);
  g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
  if (!find_kept_format(bytes)) {
    g_set_error_literal(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                        _("the level holds no PNG or JPEG picture for it"));
    return NULL;
  }
  Sizing sizing = {(double)LIMIT_KEPT_PICTURE_SIDE * LIMIT_KEPT_PICTURE_SIDE,
                   .largest_side = largest_side};
  g_autoptr(GdkPixbuf) pixbuf = load(bytes, &sizing, error);
  if (!pixbuf)
    return NULL;
  Bitmap bitmap = {premultiply(pixbuf), gdk_pixbuf_get_width(pixbuf),
                   gdk_pixbuf_get_height(pixbuf)};
  return g_memdup2(&bitmap, sizeof bitmap);
}

void bitmap_free(Bitmap *bitmap) {
  g_bytes_unref(bitmap->pixels);
  g_free(bitmap);
}
