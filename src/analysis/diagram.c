#include "analysis/diagram.h"

static void mark_clear(gpointer mark) {
  g_free(((Mark *)mark)->text);
}

Diagram *diagram_new(const char *title, const char *key) {
  Diagram *diagram = g_new(Diagram, 1);
  *diagram = (Diagram){.title = title,
                       .key = key,
                       .summary_ink = INK_PLAIN,
                       .marks = g_array_new(FALSE, FALSE, sizeof(Mark))};
  g_array_set_clear_func(diagram->marks, mark_clear);
  return diagram;
}

void diagram_free(Diagram *diagram) {
  g_array_unref(diagram->marks);
  g_free(diagram->summary);
  g_free(diagram);
}

void diagram_add(Diagram *diagram, Mark mark) {
  g_array_append_val(diagram->marks, mark);
}
