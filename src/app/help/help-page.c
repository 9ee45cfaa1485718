#include "app/help/help-page.h"

#include "app/widgets/widgets.h"

/* A table's column is as narrow as its text if no cell has more characters than this. */
enum { MAX_UNWRAPPED_CHARS = 22 };

typedef struct {
  const GPtrArray *manual;
  const ManualPage *page;
} Source;

static void add_markup(const Source *source, GString *markup, const xmlNode *node);

static void add_inner_markup(const Source *source, GString *markup, const xmlNode *node) {
  for (const xmlNode *child = node->children; child; child = child->next)
    add_markup(source, markup, child);
}

/* A link to some other file of the source tree leads nowhere from here, so it is only text. */
static void add_link(const Source *source, GString *markup, const xmlNode *node) {
  g_autofree char *link = node_attribute(node, "href");
  g_autofree char *address =
      g_uri_peek_scheme(link) ? g_strdup(link) : manual_resolve(source->manual, source->page, link);
  g_autofree char *tag = address ? g_markup_printf_escaped("<a href=\"%s\">", address) : NULL;
  g_string_append(markup, tag ? tag : "");
  add_inner_markup(source, markup, node);
  g_string_append(markup, tag ? "</a>" : "");
}

static void add_markup(const Source *source, GString *markup, const xmlNode *node) {
  static const char *const styles[][2] = {
      {"code", "font_family='monospace' size='92%' insert_hyphens='false'"},
      {"em", "style='italic'"},
      {"strong", "weight='bold'"},
  };
  if (node->type == XML_TEXT_NODE) {
    g_autofree char *text = g_markup_escape_text((const char *)node->content, -1);
    g_string_append(markup, g_strdelimit(text, "\n", ' '));
  } else if (node_is(node, "br")) {
    g_string_append_c(markup, '\n');
  } else if (node_is(node, "a")) {
    add_link(source, markup, node);
  } else {
    const char *style = "";
    for (guint i = 0; i < G_N_ELEMENTS(styles); i++)
      style = node_is(node, styles[i][0]) ? styles[i][1] : style;
    g_string_append_printf(markup, "<span %s>", style);
    add_inner_markup(source, markup, node);
    g_string_append(markup, "</span>");
  }
}

static gboolean follow_link(GtkWidget *label, const char *address) {
  return !g_uri_peek_scheme(address) && gtk_widget_activate_action(label, "help.go", "s", address);
}

static GtkWidget *text_new(const char *markup, GtkAccessibleRole role) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "accessible-role", role, "xalign", 0.0, "yalign",
                                  0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_label_set_markup(GTK_LABEL(label), markup);
  g_signal_connect(label, "activate-link", G_CALLBACK(follow_link), NULL);
  return label;
}

static GtkWidget *node_label_new(const Source *source, const xmlNode *node,
                                 GtkAccessibleRole role) {
  g_autoptr(GString) markup = g_string_new(NULL);
  add_inner_markup(source, markup, node);
  return text_new(markup->str, role);
}

static GtkWidget *heading_new(const Source *source, const xmlNode *node) {
  static const char *const classes[] = {"title-1", "title-3", "heading"};
  g_autofree char *id = node_attribute(node, "id");
  GtkWidget *label = node_label_new(source, node, GTK_ACCESSIBLE_ROLE_HEADING);
  gtk_widget_set_name(label, id);
  gtk_widget_add_css_class(label, classes[MIN(node_heading_level(node), 3) - 1]);
  return label;
}

static GtkWidget *code_new(const Source *source, const xmlNode *node) {
  g_autofree char *text = node_text(node);
  g_autofree char *markup =
      g_markup_printf_escaped("<span insert_hyphens='false'>%s</span>", g_strchomp(text));
  GtkWidget *label = text_new(markup, GTK_ACCESSIBLE_ROLE_LABEL);
  g_object_set(label, "selectable", TRUE, "css-classes",
               (const char *[]){"card", "monospace", "code", NULL}, NULL);
  return label;
}

static GtkWidget *picture_new(const Source *source, const xmlNode *node) {
  g_autofree char *name = node_attribute(node, "src");
  g_autofree char *description = node_attribute(node, "alt");
  g_autofree char *path = g_strconcat(MANUAL_FOLDER, name, NULL);
  GtkWidget *picture = gtk_picture_new_for_resource(path);
  g_object_set(picture, "alternative-text", description, "content-fit", GTK_CONTENT_FIT_SCALE_DOWN,
               NULL);
  return picture;
}

static void gather_rows(const xmlNode *node, GPtrArray *rows) {
  for (xmlNode *child = node->children; child; child = child->next)
    if (node_is(child, "tr"))
      g_ptr_array_add(rows, child);
    else
      gather_rows(child, rows);
}

static void fit_column(GtkGrid *grid, int column, int row_count) {
  long longest = 0;
  for (int row = 0; row < row_count; row++) {
    GtkWidget *cell = gtk_grid_get_child_at(grid, column, row);
    longest = MAX(longest, cell ? g_utf8_strlen(gtk_label_get_text(GTK_LABEL(cell)), -1) : 0);
  }
  gboolean wraps = longest > MAX_UNWRAPPED_CHARS;
  gboolean is_last = !gtk_grid_get_child_at(grid, column + 1, 0);
  for (int row = 0; row < row_count; row++)
    if (gtk_grid_get_child_at(grid, column, row))
      g_object_set(gtk_grid_get_child_at(grid, column, row), "wrap", wraps, "hexpand", is_last,
                   "max-width-chars", wraps ? (int)MIN(longest, 60) : -1, NULL);
}

static GtkWidget *table_new(const Source *source, const xmlNode *node) {
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "css-classes",
                               (const char *[]){"card", "table", NULL}, "hexpand", FALSE, NULL);
  g_autoptr(GPtrArray) rows = g_ptr_array_new();
  gather_rows(node, rows);
  for (int row = 0; row < (int)rows->len; row++) {
    int column = 0;
    for (xmlNode *cell = xmlFirstElementChild(rows->pdata[row]); cell;
         cell = xmlNextElementSibling(cell)) {
      GtkWidget *label = node_label_new(source, cell, GTK_ACCESSIBLE_ROLE_LABEL);
      widget_set_class(label, "heading", node_is(cell, "th"));
      gtk_grid_attach(grid, label, column++, row, 1, 1);
    }
  }
  for (int column = 0; gtk_grid_get_child_at(grid, column, 0); column++)
    fit_column(grid, column, (int)rows->len);
  return GTK_WIDGET(grid);
}

static GtkWidget *blocks_new(const Source *source, const xmlNode *node);

static GtkWidget *list_new(const Source *source, const xmlNode *node) {
  GtkGrid *grid =
      g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 9, "margin-start", 6, NULL);
  int row = 0;
  for (const xmlNode *item = node->children; item; item = item->next) {
    if (!node_is(item, "li"))
      continue;
    g_autofree char *mark = node_is(node, "ol") ? g_strdup_printf("%d.", row + 1) : g_strdup("•");
    gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", mark, "yalign", 0.0, NULL), 0, row,
                    1, 1);
    gtk_grid_attach(grid, blocks_new(source, item), 1, row++, 1, 1);
  }
  return GTK_WIDGET(grid);
}

/* NULL for what belongs in a line of text. */
static GtkWidget *block_new(const Source *source, const xmlNode *node) {
  static const struct {
    const char *tag;
    GtkWidget *(*create)(const Source *source, const xmlNode *node);
  } blocks[] = {
      {"blockquote", blocks_new}, {"img", picture_new}, {"ol", list_new}, {"p", blocks_new},
      {"pre", code_new},          {"table", table_new}, {"ul", list_new}};
  for (guint i = 0; i < G_N_ELEMENTS(blocks); i++)
    if (node_is(node, blocks[i].tag))
      return blocks[i].create(source, node);
  return node_heading_level(node) ? heading_new(source, node) : NULL;
}

static void end_paragraph(GtkBox *box, GString *markup) {
  if (*g_strstrip(markup->str))
    gtk_box_append(box, text_new(markup->str, GTK_ACCESSIBLE_ROLE_LABEL));
  g_string_truncate(markup, 0);
}

static GtkWidget *blocks_new(const Source *source, const xmlNode *node) {
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));
  g_autoptr(GString) markup = g_string_new(NULL);
  for (const xmlNode *child = node->children; child; child = child->next) {
    GtkWidget *block = block_new(source, child);
    if (block) {
      end_paragraph(box, markup);
      gtk_box_append(box, block);
    } else if (child->type != XML_COMMENT_NODE) {
      add_markup(source, markup, child);
    }
  }
  end_paragraph(box, markup);
  return GTK_WIDGET(box);
}

GtkWidget *help_page_new(const GPtrArray *manual, const ManualPage *page) {
  GtkWidget *view = blocks_new(&(Source){.manual = manual, .page = page}, page->body);
  gtk_widget_add_css_class(view, "help-page");
  return view;
}

GtkWidget *help_page_find_heading(GtkWidget *view, const char *address) {
  const char *anchor = strchr(address, '#');
  GtkWidget *block = anchor ? gtk_widget_get_first_child(view) : NULL;
  while (block && !g_str_equal(gtk_widget_get_name(block), anchor + 1))
    block = gtk_widget_get_next_sibling(block);
  return block;
}
