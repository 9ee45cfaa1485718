/* One web page that plays a level or a project: src/web/page.html, filled with its style, its
 * script and the PageData of src/web/data.js. */
#include "formats/html/mission.h"
#include "formats/html/pack.h"
#include "io/english.h"
#include "io/json-text.h"
#include "page-resources.h"

#define PARTS "/app/prowl/Prowl/page/"

const char *export_html_refuse(const Level *level) {
  return export_refuse_unplayable(level);
}

static GBytes *load_part(const char *folder, const char *name) {
  g_autofree char *path = g_strconcat(PARTS, folder, name, NULL);
  return g_resource_lookup_data(page_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static JsonObject *list_files(void) {
  JsonObject *files = json_object_new();
  g_auto(GStrv) names = g_resource_enumerate_children(page_get_resource(), PARTS "files",
                                                      G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  for (char **name = names; *name; name++) {
    g_autoptr(GBytes) file = load_part("files/", *name);
    json_object_set_string_member(files, *name, g_bytes_get_data(file, NULL));
  }
  return files;
}

/* The keys are gettext's own, in which \004 ends a context. */
static JsonObject *translate_words(void) {
  JsonObject *words = json_object_new();
  g_autoptr(GBytes) template = load_part("", "words.pot");
  g_autoptr(GRegex) entry =
      g_regex_new("^(?:msgctxt \"(.+)\"\n)?msgid \"(.+)\"$", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(entry, g_bytes_get_data(template, NULL), 0, &match);
       g_match_info_matches(match); g_match_info_next(match, NULL)) {
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    g_autofree char *escaped = g_strconcat(parts[1], *parts[1] ? "\004" : "", parts[2], NULL);
    g_autofree char *key = g_strcompress(escaped);
    if (!g_str_equal(gettext(key), key))
      json_object_set_string_member(words, key, gettext(key));
  }
  return words;
}

static void append_data(GString *page, const ExportJob *job, JsonArray *missions) {
  g_auto(English) english = english_begin(!job->translates);
  g_autoptr(JsonObject) data = json_object_new();
  g_autoptr(GBytes) wasm = load_part("", "page.wasm");
  const char *title =
      job->project
          ? job->project->def->name
          : json_object_get_string_member(json_array_get_object_element(missions, 0), "title");
  json_object_set_string_member(data, "title", title && *title ? title : _("Untitled"));
  /* Translators: the BCP 47 tag of your language, such as zh-CN. */
  json_object_set_string_member(data, "language", C_("language tag", "en"));
  json_object_set_boolean_member(data, "isCampaign", job->project != NULL);
  json_object_set_array_member(data, "missions", json_array_ref(missions));
  json_object_set_member(data, "wasm",
                         pack_bytes(g_bytes_get_data(wasm, NULL), g_bytes_get_size(wasm)));
  json_object_set_object_member(data, "files", list_files());
  json_object_set_object_member(data, "words", translate_words());

  g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), data);
  g_autoptr(GString) text = g_string_new(NULL);
  json_text_node(text, node);
  /* Only a "<" can end a script element, or start a comment in one. */
  for (const char *c = text->str; *c; c++)
    if (*c == '<')
      g_string_append(page, "\\u003c");
    else
      g_string_append_c(page, *c);
}

static gboolean add_mission(ExportJob *job, gpointer missions, GError **error) {
  JsonObject *mission = mission_to_json(job, error);
  if (mission)
    json_array_add_object_element(missions, mission);
  return mission != NULL;
}

GBytes *export_html(ExportJob *job, GError **error) {
  g_autoptr(JsonArray) missions = json_array_new();
  if (!(job->project
            ? export_job_visit_missions(job, export_html_refuse, add_mission, missions, error)
            : add_mission(job, missions, error)))
    return NULL;

  /* Every second piece names a file to put there. The level's text is never searched for more. */
  g_autoptr(GBytes) frame = load_part("", "page.html");
  g_auto(GStrv) pieces = g_strsplit(g_bytes_get_data(frame, NULL), "@", -1);
  GString *page = g_string_new(NULL);
  for (int i = 0; pieces[i]; i++) {
    g_autoptr(GBytes) part = i % 2 ? load_part("", pieces[i]) : NULL;
    if (i % 2 && g_str_equal(pieces[i], "data"))
      append_data(page, job, missions);
    else
      g_string_append(page, part ? g_bytes_get_data(part, NULL) : pieces[i]);
  }
  return g_string_free_to_bytes(page);
}
