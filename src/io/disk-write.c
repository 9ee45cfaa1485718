/* Writing a file so that neither its contents nor its links and rights can be lost.
 * g_file_replace() puts a half-written file in place of the old one when the disk fills, and
 * g_file_set_contents() drops the group, the owner and the attributes. */
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <linux/limits.h>
#include <stdlib.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "io/disk.h"
#include "io/portal.h"

enum { MAX_LINKS = 40 };

typedef struct {
  const char *bytes;
  gsize length;
} Contents;

static gboolean fail_with(int code, GError **error) {
  g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(code), g_strerror(code));
  return FALSE;
}

/* Closes the descriptor. */
static gboolean fill(int descriptor, Contents contents, GError **error) {
  int code = 0;
  for (gsize done = 0; !code && done < contents.length;) {
    gssize count = write(descriptor, contents.bytes + done, contents.length - done);
    if (count >= 0)
      done += (gsize)count;
    else if (errno != EINTR)
      code = errno;
  }
  if (!code && fsync(descriptor) != 0 && errno != EINVAL) /* a pipe can't be synchronized */
    code = errno;
  if (close(descriptor) != 0 && !code)
    code = errno;
  return !code || fail_with(code, error);
}

/* The room is claimed first, so that a full disk leaves the file as it was. */
static gboolean overwrite(const char *path, const GStatBuf *old, Contents contents) {
  int descriptor = g_open(path, O_WRONLY | O_CLOEXEC, 0);
  if (descriptor < 0)
    return FALSE;
  off_t length = (off_t)contents.length;
  if (length > old->st_size &&
      posix_fallocate(descriptor, old->st_size, length - old->st_size) != 0) {
    G_GNUC_UNUSED int ignored = ftruncate(descriptor, old->st_size); /* it may have got a part */
    close(descriptor);
    return FALSE;
  }
  return fill(descriptor, contents, NULL) && truncate(path, length) == 0;
}

/* N for /dev/fd/N under any name of that folder, and otherwise -1. */
static int descriptor_named(const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *real = realpath(folder, NULL);
  g_autofree char *own = realpath("/dev/fd", NULL);
  gint64 number = -1;
  if (own && g_strcmp0(real, own) == 0)
    g_ascii_string_to_signed(name, 10, 0, G_MAXINT, &number, NULL);
  return (int)number;
}

/* Unlike realpath(), this follows a link to a file that is yet to be made, and stops at a
 * descriptor. */
static char *follow_links(const char *path) {
  char *target = g_strdup(path);
  char *link = NULL;
  for (int i = 0;
       i < MAX_LINKS && descriptor_named(target) < 0 && (link = g_file_read_link(target, NULL));
       i++) {
    g_autofree char *folder = g_path_get_dirname(target);
    g_free(target);
    target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    g_free(link);
  }
  return target;
}

/* Access control lists are among them. */
static void copy_attributes(const char *path, int descriptor) {
  g_autofree char *names = g_malloc(XATTR_LIST_MAX);
  g_autofree char *value = g_malloc(XATTR_SIZE_MAX);
  fremovexattr(descriptor, "system.posix_acl_access"); /* the folder may have handed one down */
  gssize end = listxattr(path, names, XATTR_LIST_MAX);
  for (gssize at = 0; at < end; at += (gssize)strlen(names + at) + 1) {
    gssize length = getxattr(path, names + at, value, XATTR_SIZE_MAX);
    if (length >= 0)
      fsetxattr(descriptor, names + at, value, (gsize)length, 0);
  }
}

/* FALSE if the user may not give a file to the old one's group. */
static gboolean copy_rights(const char *path, const GStatBuf *old, int descriptor) {
  GStatBuf made;
  copy_attributes(path, descriptor);
  gboolean has_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                       fchown(descriptor, (uid_t)-1, old->st_gid) == 0 ||
                       (fstat(descriptor, &made) == 0 && made.st_gid == old->st_gid);
  fchmod(descriptor, old->st_mode & (has_group ? 07777 : 0707));
  return has_group;
}

/* A rename outlasts a power cut only after this, and a saved level's draft is deleted next. */
static void sync_folder(const char *path) {
  int descriptor = g_open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (descriptor < 0)
    return;
  fsync(descriptor);
  close(descriptor);
}

/* An atomic save: writes a copy beside the file, synchronizes it and renames it over the file, so
 * that a crash leaves one whole version. `old` is NULL for a new file. */
static gboolean replace(const char *path, const GStatBuf *old, Contents contents, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *copy = g_build_filename(folder, ".prowl-XXXXXX", NULL);
  int descriptor = g_mkstemp_full(copy, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);
  if (descriptor < 0)
    return fail_with(errno, error);
  gboolean has_group = !old || copy_rights(path, old, descriptor);
  gboolean is_written = fill(descriptor, contents, error);
  /* Without the group, only the old file itself keeps it. The copy stands by in case that fails. */
  if (is_written && (has_group || !overwrite(path, old, contents))) {
    if (g_rename(copy, path) == 0) {
      sync_folder(folder);
      return TRUE;
    }
    is_written = fail_with(errno, error);
  }
  g_unlink(copy);
  return is_written;
}

static gboolean write_stream(int descriptor, Contents contents, GError **error) {
  return descriptor < 0 ? fail_with(errno, error) : fill(descriptor, contents, error);
}

static gboolean write_path(const char *path, Contents contents, GError **error) {
  g_autofree char *target = follow_links(path);
  /* Whoever opened it may be appending to a log, or may read the result through it. */
  int inherited = descriptor_named(target);
  if (inherited >= 0)
    return write_stream(fcntl(inherited, F_DUPFD_CLOEXEC, 0), contents, error);
  GStatBuf old;
  gboolean exists = g_stat(path, &old) == 0;
  if (exists ? g_access(path, W_OK) != 0 : errno != ENOENT)
    return fail_with(errno, error);
  /* A pipe, a device, or a file with no name that another process has open. */
  if (exists && (!S_ISREG(old.st_mode) || old.st_nlink == 0))
    return write_stream(g_open(path, O_WRONLY | O_TRUNC | O_NOCTTY | O_CLOEXEC, 0), contents,
                        error);
  return replace(target, exists ? &old : NULL, contents, error);
}

gboolean disk_write(GFile *file, const char *contents, gsize length, GError **error) {
  const char *path = g_file_peek_path(file);
  if (path ? write_path(path, (Contents){.bytes = contents, .length = length}, error)
           : fail_with(ENOTSUP, error))
    return TRUE;
  g_autofree char *name = portal_name_file(file);
  g_prefix_error(error, "%s: ", name);
  return FALSE;
}

static gboolean find_regular(GFile *file, GStatBuf *status) {
  const char *path = g_file_peek_path(file);
  return path && g_stat(path, status) == 0 && S_ISREG(status->st_mode);
}

/* The portal may hand one file over twice, each time with another inode. */
static gboolean have_same_host_path(GFile *a, GFile *b) {
  g_autoptr(GFile) folder = portal_find_folder(a);
  g_autofree char *name = portal_name_file(a);
  g_autofree char *other = portal_name_file(b);
  return folder && g_str_equal(name, other);
}

GFile *disk_find_replaced(GFile *output, GFile *const *inputs, guint count) {
  GStatBuf written;
  GStatBuf read;
  for (guint i = 0; i < count && find_regular(output, &written); i++)
    if (inputs[i] && find_regular(inputs[i], &read) &&
        ((read.st_dev == written.st_dev && read.st_ino == written.st_ino) ||
         have_same_host_path(output, inputs[i])))
      return inputs[i];
  return NULL;
}
