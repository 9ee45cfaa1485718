#include "formats/import/import-context.h"

#include "io/error.h"

static const struct {
  int max;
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

ImportContext import_context_begin(const ImportJob *job) {
  ImportContext context = {.job = job ? *job : (ImportJob){0}};
  context.job.scale = context.job.scale > 0 ? context.job.scale : 1;
  context.job.profile = context.job.profile ? context.job.profile : &default_import_profile;
  if (context.job.progress)
    g_atomic_int_set(context.job.progress, 0);
  return context;
}

gboolean import_context_end(ImportContext *context, const char *source, GError **error) {
  if (import_context_ok(context)) {
    import_context_progress(context, 0, 1000, 1);
    return TRUE;
  }
  g_propagate_prefixed_error(error, g_steal_pointer(&context->error), "%s: ", source);
  return FALSE;
}

gboolean import_context_ok(ImportContext *context) {
  return !context->error &&
         !g_cancellable_set_error_if_cancelled(context->job.cancellable, &context->error);
}

void import_context_progress(ImportContext *context, int from, int to, double share) {
  int now = from + (int)((to - from) * share);
  if (context->job.progress && now > g_atomic_int_get(context->job.progress))
    g_atomic_int_set(context->job.progress, now);
}

gboolean import_context_spend(ImportContext *context, Cost cost, double amount) {
  context->spent[cost] += amount;
  if (context->spent[cost] > limits[cost].max)
    import_context_refuse(context, PROWL_FILE_ERROR, PROWL_FILE_ERROR_LIMIT,
                          _(limits[cost].message), limits[cost].max);
  return !context->error;
}

gboolean import_context_spend_members(ImportContext *context, Members members) {
  size_t bytes = members.count * sizeof(Member);
  for (int i = 0; i < members.count; i++)
    bytes += strlen(members.items[i].name) + strlen(members.items[i].value);
  return import_context_spend(context, COST_PROPERTY_BYTES, (double)bytes);
}

void import_context_refuse(ImportContext *context, GQuark domain, int code, const char *format,
                           ...) {
  va_list arguments;
  va_start(arguments, format);
  if (!context->error)
    context->error = g_error_new_valist(domain, code, format, arguments);
  va_end(arguments);
}

void import_context_fail(ImportContext *context, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (!context->error)
    context->error =
        g_error_new_valist(PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT, format, arguments);
  va_end(arguments);
}

void import_context_prefix_error(ImportContext *context, const char *format, ...) {
  if (!context->error)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *place = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_prefix_error(&context->error, "%s: ", place);
}

GError *import_context_recover(ImportContext *context) {
  gboolean is_final = g_error_matches(context->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  for (int i = 0; i < COST_COUNT; i++)
    is_final |= context->spent[i] > limits[i].max;
  return is_final ? NULL : g_steal_pointer(&context->error);
}

Vec2 import_context_point(ImportContext *context, Vec2 point) {
  if (fabs(point.x) <= LIMIT_COORDINATE && fabs(point.y) <= LIMIT_COORDINATE)
    return tidy_point(point);
  import_context_refuse(context, PROWL_FILE_ERROR, PROWL_FILE_ERROR_LIMIT,
                        _("a point lies beyond the limit of %d m from the origin"),
                        (int)LIMIT_COORDINATE);
  return vec2(0, 0);
}

Polygon import_context_polygon(ImportContext *context, int count) {
  if (count > LIMIT_POINTS)
    import_context_refuse(context, PROWL_FILE_ERROR, PROWL_FILE_ERROR_LIMIT,
                          _("a shape has %d points, and the limit is %d"), count, LIMIT_POINTS);
  count = CLAMP(count, 1, LIMIT_POINTS);
  import_context_spend(context, COST_POINTS, count);
  return (Polygon){mem_alloc(count, sizeof(Vec2)), count};
}

gboolean import_context_spend_json(ImportContext *context, const char *text, gsize length) {
  gsize values = 0;
  for (gsize i = 0; i < length; i++)
    values += (text[i] == ',') + (text[i] == '[') + 2 * (text[i] == '{');
  return import_context_spend(context, COST_VALUES, (double)values);
}
