/* The drawing of the state graph. */
#include "modes/crossing/checks/analysis.h"

/* Past these, labels and edges would hide what they are about. */
enum { MAX_LABELS_IN_A_ROW = 3, MAX_STATES_WITH_EDGES = 80 };

typedef struct {
  const Puzzle *puzzle;
  Distances from_start;
  GArray *stands;
  Vec2 places[MAX_OF_A_PARTY + 1][MAX_OF_A_PARTY + 1][2];
  int rows, widest;
} Graph;

static Vec2 *place_of(Graph *graph, Stand stand) {
  return &graph->places[stand.waiting.priests][stand.waiting.devils][stand.boat];
}

static void list_stands(Graph *graph) {
  for (int priests = graph->puzzle->everyone.priests; priests >= 0; priests--)
    for (int devils = graph->puzzle->everyone.devils; devils >= 0; devils--)
      for (Side boat = SIDE_START; boat <= SIDE_FAR; boat++) {
        Stand stand = {{priests, devils}, boat};
        graph->rows = MAX(graph->rows, distances_get(&graph->from_start, stand) + 1);
        if (distances_get(&graph->from_start, stand) != NO_WAY)
          g_array_append_val(graph->stands, stand);
      }
}

/* A row for each number of crossings from the start. */
static void lay_out(Graph *graph) {
  g_autofree int *widths = g_new0(int, graph->rows + 1);
  for (guint i = 0; i < graph->stands->len; i++) {
    Stand stand = g_array_index(graph->stands, Stand, i);
    int row = distances_get(&graph->from_start, stand);
    *place_of(graph, stand) = vec2(widths[row]++, row);
    graph->widest = MAX(graph->widest, widths[row]);
  }
  for (guint i = 0; i < graph->stands->len; i++) {
    Vec2 *place = place_of(graph, g_array_index(graph->stands, Stand, i));
    *place = vec2(0.44 + 0.9 * (place->x - (widths[(int)place->y] - 1) / 2.0) / graph->widest,
                  (place->y + 0.5) / graph->rows);
  }
}

static void add_edge(Diagram *diagram, Graph *graph, Stand from, Party load, Ink ink) {
  diagram_add(diagram, (Mark){MARK_LINE, ink, *place_of(graph, from),
                              *place_of(graph, stand_after(from, load)), NULL});
}

static void add_edges(Diagram *diagram, Graph *graph, Stand present, Party aboard) {
  for (guint i = 0; graph->stands->len <= MAX_STATES_WITH_EDGES && i < graph->stands->len; i++) {
    Stand stand = g_array_index(graph->stands, Stand, i);
    for (Party load = {0, 0};
         stand.boat == SIDE_START && stand_next_load(graph->puzzle, stand, &load);)
      add_edge(diagram, graph, stand, load, INK_FAINT);
  }
  Distances to_goal = distances_to_goal(graph->puzzle);
  while (distances_get(&to_goal, present) > 0) {
    aboard = stand_best_load(graph->puzzle, &to_goal, present, aboard);
    add_edge(diagram, graph, present, aboard, INK_ACCENT);
    present = stand_after(present, aboard);
  }
}

static void add_nodes(Diagram *diagram, Graph *graph) {
  for (guint i = 0; i < graph->stands->len; i++) {
    Stand stand = g_array_index(graph->stands, Stand, i);
    Vec2 place = *place_of(graph, stand);
    diagram_add(diagram,
                (Mark){MARK_DOT, stand_is_goal(graph->puzzle, stand) ? INK_GOOD : INK_PLAIN,
                       .from = place});
    if (graph->widest <= MAX_LABELS_IN_A_ROW)
      diagram_add(diagram, (Mark){MARK_TEXT, INK_PLAIN, vec2(place.x + 0.13, place.y),
                                  .text = g_strdup_printf("%d·%d", stand.waiting.priests,
                                                          stand.waiting.devils)});
  }
}

Diagram *crossing_draw_states(const CrossingWorld *world) {
  Diagram *diagram = diagram_new(_("States"), _("Priests·devils on the start bank, a row for each "
                                                "crossing. The thick line is the best path."));
  g_autoptr(GArray) stands = g_array_new(FALSE, FALSE, sizeof(Stand));
  g_autofree Graph *graph = g_new0(Graph, 1);
  graph->puzzle = &world->def.puzzle;
  graph->from_start = distances_from_start(graph->puzzle);
  graph->stands = stands;
  list_stands(graph);
  lay_out(graph);
  diagram->rows = graph->rows;

  Stand present = stand_of(world);
  gboolean is_in_graph = distances_get(&graph->from_start, present) != NO_WAY;
  add_edges(diagram, graph, is_in_graph ? present : (Stand){graph->puzzle->everyone, SIDE_START},
            crossing_count_aboard(world));
  add_nodes(diagram, graph);
  if (is_in_graph)
    diagram_add(diagram, (Mark){MARK_RING, INK_ACCENT, .from = *place_of(graph, present)});
  return diagram;
}
