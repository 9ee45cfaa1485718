#include "app/help/manual.h"

#include <libxml/HTMLparser.h>

#define SUFFIX ".html"

/* Any other page follows these, by its title. */
static const char *const first_pages[] = {"tutorial.md", "editor.md",      "playtest.md",
                                          "rules.md",    "import.md",      "export.md",
                                          "cli.md",      "level-format.md"};

gboolean node_is(const xmlNode *node, const char *tag) {
  return node && node->type == XML_ELEMENT_NODE && g_str_equal((const char *)node->name, tag);
}

int node_heading_level(const xmlNode *node) {
  const char *tag = node->type == XML_ELEMENT_NODE ? (const char *)node->name : "";
  return tag[0] == 'h' && g_ascii_isdigit(tag[1]) ? g_ascii_digit_value(tag[1]) : 0;
}

static char *take_string(xmlChar *string) {
  char *copy = g_strdup(string ? (const char *)string : "");
  xmlFree(string);
  return copy;
}

char *node_text(const xmlNode *node) {
  return take_string(xmlNodeGetContent(node));
}
char *node_attribute(const xmlNode *node, const char *name) {
  return take_string(xmlGetProp(node, (const xmlChar *)name));
}

static void section_free(gpointer data) {
  g_autofree ManualSection *section = data;
  g_free(section->address);
  g_free(section->title);
  g_free(section->text);
}

static void add_section(ManualPage *page, const xmlNode *heading) {
  g_autofree char *id = node_attribute(heading, "id");
  GString *text = g_string_new(NULL);
  for (const xmlNode *node = heading->next; node && !node_heading_level(node); node = node->next) {
    g_autofree char *part = node_text(node);
    g_string_append(text, part);
  }
  ManualSection *section = g_new(ManualSection, 1);
  *section = (ManualSection){.address = g_strconcat(page->address, "#", id, NULL),
                             .title = node_text(heading),
                             .text = g_string_free(text, FALSE)};
  g_ptr_array_add(page->sections, section);
}

static void page_free(gpointer data) {
  g_autofree ManualPage *page = data;
  g_free(page->address);
  g_free(page->title);
  xmlFreeDoc(page->document);
  g_ptr_array_unref(page->sections);
}

static ManualPage *load_page(const char *name) {
  g_autofree char *path = g_strconcat(MANUAL_FOLDER, name, NULL);
  g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, NULL);
  g_autofree char *html = g_strconcat("<body>", g_bytes_get_data(bytes, NULL), NULL);
  ManualPage *page = g_new(ManualPage, 1);
  page->address = g_strdup_printf("%.*s.md", (int)(strlen(name) - strlen(SUFFIX)), name);
  page->document = htmlReadDoc((const xmlChar *)html, NULL, "UTF-8",
                               HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING);
  page->body = xmlLastElementChild(xmlDocGetRootElement(page->document));
  page->sections = g_ptr_array_new_with_free_func(section_free);
  for (const xmlNode *node = page->body->children; node; node = node->next)
    if (node_heading_level(node))
      add_section(page, node);
  page->title = g_strdup(page->sections->len ? ((ManualSection *)page->sections->pdata[0])->title
                                             : page->address);
  return page;
}

static int rank_of(const ManualPage *page) {
  guint rank = 0;
  while (rank < G_N_ELEMENTS(first_pages) && !g_str_equal(first_pages[rank], page->address))
    rank++;
  return (int)rank;
}

static int compare_pages(gconstpointer a, gconstpointer b) {
  const ManualPage *one = *(ManualPage *const *)a;
  const ManualPage *other = *(ManualPage *const *)b;
  int order = rank_of(one) - rank_of(other);
  return order ? order : strcmp(one->title, other->title);
}

GPtrArray *manual_load(void) {
  GPtrArray *manual = g_ptr_array_new_with_free_func(page_free);
  g_auto(GStrv) names = g_resources_enumerate_children(MANUAL_FOLDER, 0, NULL);
  for (char **name = names; *name; name++)
    if (g_str_has_suffix(*name, SUFFIX))
      g_ptr_array_add(manual, load_page(*name));
  g_ptr_array_sort(manual, compare_pages);
  return manual;
}

const ManualPage *manual_find(const GPtrArray *manual, const char *address) {
  g_autofree char *name = g_strndup(address, strcspn(address, "#"));
  for (guint i = 0; i < manual->len; i++)
    if (g_str_equal(((ManualPage *)manual->pdata[i])->address, name))
      return manual->pdata[i];
  return NULL;
}

char *manual_resolve(const GPtrArray *manual, const ManualPage *from, const char *link) {
  if (*link == '#')
    return g_strconcat(from->address, link, NULL);
  return manual_find(manual, link) ? g_strdup(link) : NULL;
}
