#include "exchange/import/intake.h"

#include "exchange/tiled/tiled.h"
#include "io/disk.h"
#include "io/error.h"
#include "io/json-source.h"

static const struct {
  int most;
  const char *message;
} limits[COST_COUNT] = {
    [COST_BYTES] = {LIMIT_FILE_MIB << 20, N_("the map’s files pass the limit of %d bytes")},
    [COST_VALUES] = {12000000, N_("the map’s files pass the limit of %d values")},
    [COST_CELLS] = {1 << 26, N_("the tile layers pass the limit of %d cells")},
    [COST_RUNS] = {4000000, N_("the solid tiles pass the limit of %d separate stretches")},
    [COST_OBJECTS] = {500000, N_("the map passes the limit of %d objects")},
    [COST_POINTS] = {4000000, N_("the shapes pass the limit of %d points in all")},
    [COST_PROPERTY_BYTES] = {128 << 20, N_("the names and properties pass the limit of %d bytes")},
};

Intake intake_begin(const ImportJob *job) {
  Intake intake = {.job = job ? *job : (ImportJob){0}};
  intake.job.scale = intake.job.scale > 0 ? intake.job.scale : 1;
  if (intake.job.progress)
    g_atomic_int_set(intake.job.progress, 0);
  return intake;
}

gboolean intake_end(Intake *intake, const char *source, GError **error) {
  if (intake_goes_on(intake)) {
    intake_progress(intake, 0, 1000, 1);
    return TRUE;
  }
  g_propagate_prefixed_error(error, g_steal_pointer(&intake->error), "%s: ", source);
  return FALSE;
}

gboolean intake_goes_on(Intake *intake) {
  return !intake->error &&
         !g_cancellable_set_error_if_cancelled(intake->job.cancellable, &intake->error);
}

void intake_progress(Intake *intake, int from, int to, double share) {
  int now = from + (int)((to - from) * share);
  if (intake->job.progress && now > g_atomic_int_get(intake->job.progress))
    g_atomic_int_set(intake->job.progress, now);
}

gboolean intake_spend(Intake *intake, Cost cost, double amount) {
  intake->spent[cost] += amount;
  if (intake->spent[cost] > limits[cost].most)
    intake_refuse(intake, PROWL_FILE_ERROR, PROWL_FILE_ERROR_LIMIT, _(limits[cost].message),
                  limits[cost].most);
  return !intake->error;
}

gboolean intake_spend_members(Intake *intake, Members members) {
  size_t bytes = members.count * sizeof(Member);
  for (int i = 0; i < members.count; i++)
    bytes += strlen(members.items[i].name) + strlen(members.items[i].value);
  return intake_spend(intake, COST_PROPERTY_BYTES, (double)bytes);
}

void intake_refuse(Intake *intake, GQuark domain, int code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (!intake->error)
    intake->error = g_error_new_valist(domain, code, format, arguments);
  va_end(arguments);
}

void intake_fail(Intake *intake, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (!intake->error)
    intake->error =
        g_error_new_valist(PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT, format, arguments);
  va_end(arguments);
}

void intake_place(Intake *intake, const char *format, ...) {
  if (!intake->error)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *place = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_prefix_error(&intake->error, "%s: ", place);
}

GError *intake_set_aside(Intake *intake) {
  gboolean is_final = g_error_matches(intake->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  for (int i = 0; i < COST_COUNT; i++)
    is_final |= intake->spent[i] > limits[i].most;
  return is_final ? NULL : g_steal_pointer(&intake->error);
}

Vec2 intake_point(Intake *intake, Vec2 point) {
  if (fabs(point.x) <= LIMIT_COORDINATE && fabs(point.y) <= LIMIT_COORDINATE)
    return tidy_point(point);
  intake_refuse(intake, PROWL_FILE_ERROR, PROWL_FILE_ERROR_LIMIT,
                _("a point lies beyond the limit of %d m from the origin"), (int)LIMIT_COORDINATE);
  return vec2(0, 0);
}

Polygon intake_polygon(Intake *intake, int count) {
  if (count > LIMIT_POINTS)
    intake_refuse(intake, PROWL_FILE_ERROR, PROWL_FILE_ERROR_LIMIT,
                  _("a shape has %d points, and the limit is %d"), count, LIMIT_POINTS);
  count = CLAMP(count, 1, LIMIT_POINTS);
  intake_spend(intake, COST_POINTS, count);
  return (Polygon){mem_alloc(count, sizeof(Vec2)), count};
}

gboolean intake_spend_json(Intake *intake, const char *text, gsize length) {
  gsize values = 0;
  for (gsize i = 0; i < length; i++)
    values += (text[i] == ',') + (text[i] == '[') + 2 * (text[i] == '{');
  return intake_spend(intake, COST_VALUES, (double)values);
}

JsonObject *intake_parse(Intake *intake, GBytes *bytes) {
  gsize length = 0;
  const char *text = g_bytes_get_data(bytes, &length);
  if (!intake_goes_on(intake) || !intake_spend(intake, COST_BYTES, (double)length))
    return NULL;
  gsize start = 0;
  while (start < length && text[start] != '<' && text[start] != '{')
    start++;
  if (start < length && text[start] == '<')
    return tmx_parse(intake, text, length);
  return intake_spend_json(intake, text, length)
             ? json_source_parse(length ? text : "", length, "JSON", &intake->error)
             : NULL;
}

GFile *intake_name_file(Intake *intake, GFile *folder, const char *path) {
  g_autofree char *portable = g_strdelimit(g_strdup(path), "\\", '/');
  GFile *file = folder ? g_file_resolve_relative_path(folder, portable) : NULL;
  if (file && intake->inputs)
    g_ptr_array_add(intake->inputs, g_object_ref(file));
  return file;
}

JsonObject *intake_load(Intake *intake, GFile *folder, const char *path) {
  g_autoptr(GFile) file = intake_name_file(intake, folder, path);
  /* A pipe or a device might never end. */
  if (!file || g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    intake_refuse(intake, PROWL_IMPORT_ERROR, PROWL_IMPORT_ERROR_MISSING,
                  _("the file is missing or can’t be read"));
  g_autoptr(GBytes) bytes = intake->error ? NULL : disk_read(file, &intake->error);
  return bytes ? intake_parse(intake, bytes) : NULL;
}
