#include "app/project/search.h"

#include "app/widgets/widgets.h"
#include "edit/project-commands.h"

typedef struct {
  char *path, *title;
  Level *level;
} Source;

typedef struct {
  char *query;
  GArray *sources;
} Search;

static void source_clear(gpointer data) {
  Source *source = data;
  g_free(source->path);
  g_free(source->title);
  level_unref(source->level);
}

static void search_free(gpointer data) {
  g_autofree Search *search = data;
  g_free(search->query);
  g_array_unref(search->sources);
}

static void hit_clear(gpointer data) {
  SearchHit *hit = data;
  g_free(hit->path);
  g_free(hit->title);
  g_free(hit->detail);
}

static void add_line(GString *lines, const char *text) {
  if (text)
    g_string_append_c(g_string_append(lines, text), '\n');
}

static void add_texts(GString *lines, const RecordType *type, const void *record) {
  FOR_STORED_FIELDS (field, type) {
    const void *value = (const char *)record + field->offset;
    if (field->type == FIELD_TEXT)
      add_line(lines, *(char *const *)value);
    else if (field->type == FIELD_GROUP)
      add_texts(lines, field->record, value);
    else if (field->type == FIELD_NAMES)
      for (char *const *name = *(const GStrv *)value; name && *name; name++)
        add_line(lines, *name);
    else if (field->type == FIELD_LIST)
      for (int i = 0; i < ((const RecordList *)value)->count; i++)
        add_texts(lines, field->record, field_list_item(field, record, i));
  }
}

static char *list_texts(const Entity *entity) {
  GString *lines = g_string_new(NULL);
  add_line(lines, _(entity->kind->label));
  add_line(lines, entity->kind->name);
  add_texts(lines, &entity->kind->type, entity);
  for (int i = 0; i < entity->properties.count; i++)
    g_string_append_printf(lines, "%s: %s\n", entity->properties.items[i].name,
                           entity->properties.items[i].value);
  return g_string_free(lines, FALSE);
}

static char *describe(const Source *source, const Entity *entity, const char *title,
                      const char *texts, const char *query) {
  g_auto(GStrv) lines = g_strsplit(texts, "\n", -1);
  for (int i = 0; lines[i] && !text_matches(title, query); i++)
    if (text_matches(lines[i], query))
      return g_strdup_printf("%s · %s", source->title, lines[i]);
  return g_strjoin(" · ", source->title, entity->type_name, NULL);
}

static void search_level(GArray *hits, const Source *source, const char *query,
                         GCancellable *cancellable) {
  for (int slot = SETTINGS_SLOT;
       slot != NO_SLOT && hits->len < MAX_SEARCH_HITS && !g_cancellable_is_cancelled(cancellable);
       slot = level_next(source->level, NULL, slot)) {
    const Entity *entity = level_get(source->level, slot);
    g_autofree char *texts = list_texts(entity);
    if (!text_matches(texts, query))
      continue;
    SearchHit hit = {.path = g_strdup(source->path),
                     .slot = slot,
                     .icon = slot == SETTINGS_SLOT ? "prowl-layers-symbolic" : entity->kind->icon,
                     .title =
                         slot == SETTINGS_SLOT ? g_strdup(source->title) : entity_title(entity)};
    hit.detail = describe(source, entity, hit.title, texts, query);
    g_array_append_val(hits, hit);
  }
}

static gpointer run(gpointer input, GCancellable *cancellable, int *progress, GError **error) {
  const Search *search = input;
  GArray *hits = g_array_new(FALSE, FALSE, sizeof(SearchHit));
  g_array_set_clear_func(hits, hit_clear);
  for (guint i = 0; i < search->sources->len; i++)
    search_level(hits, &g_array_index(search->sources, Source, i), search->query, cancellable);
  return hits;
}

ProwlJob *search_job_new(void) {
  static const JobWork work = {
      .work = run, .free_input = search_free, .free_result = (GDestroyNotify)g_array_unref};
  return prowl_job_new(&work);
}

void search_job_start(ProwlJob *job, ProwlProject *project, const char *query) {
  Search search = {.query = g_strdup(query), .sources = g_array_new(FALSE, FALSE, sizeof(Source))};
  g_array_set_clear_func(search.sources, source_clear);
  g_autoptr(GPtrArray) paths = project_list_paths(prowl_project_get_def(project));
  for (guint i = 0; i < paths->len; i++) {
    ProwlDocument *document = project_find_document(project, paths->pdata[i]);
    if (!document)
      continue;
    Source source = {.path = g_strdup(paths->pdata[i]),
                     .title = project_dup_title_of(project, paths->pdata[i]),
                     .level = prowl_document_snapshot(document)};
    g_array_append_val(search.sources, source);
  }
  prowl_job_start(job, g_memdup2(&search, sizeof search));
}
