#include "modes/crossing/checks/graph.h"

#include "modes/crossing/bot/states.h"
#include "modes/crossing/play/builder.h"

/* Past these, labels and edges would hide what they are about. */
enum { MAX_LABELS_IN_A_ROW = 3, MAX_STATES_WITH_EDGES = 80 };

typedef struct {
  const Puzzle *puzzle;
  Distances from_start;
  GArray *states;
  Vec2 places[MAX_OF_A_PARTY + 1][MAX_OF_A_PARTY + 1][2];
  int rows, widest;
} Graph;

static Vec2 *place_of(Graph *graph, PuzzleState state) {
  return &graph->places[state.waiting.priests][state.waiting.devils][state.boat];
}

static void list_states(Graph *graph) {
  for (int priests = graph->puzzle->everyone.priests; priests >= 0; priests--)
    for (int devils = graph->puzzle->everyone.devils; devils >= 0; devils--)
      for (Side boat = SIDE_START; boat <= SIDE_FAR; boat++) {
        PuzzleState state = {{priests, devils}, boat};
        graph->rows = MAX(graph->rows, distances_get(&graph->from_start, state) + 1);
        if (distances_get(&graph->from_start, state) != UNREACHABLE)
          g_array_append_val(graph->states, state);
      }
}

/* A row for each number of crossings from the start. */
static void lay_out(Graph *graph) {
  g_autofree int *widths = g_new0(int, graph->rows + 1);
  for (guint i = 0; i < graph->states->len; i++) {
    PuzzleState state = g_array_index(graph->states, PuzzleState, i);
    int row = distances_get(&graph->from_start, state);
    *place_of(graph, state) = vec2(widths[row]++, row);
    graph->widest = MAX(graph->widest, widths[row]);
  }
  for (guint i = 0; i < graph->states->len; i++) {
    Vec2 *place = place_of(graph, g_array_index(graph->states, PuzzleState, i));
    *place = vec2(0.44 + 0.9 * (place->x - (widths[(int)place->y] - 1) / 2.0) / graph->widest,
                  (place->y + 0.5) / graph->rows);
  }
}

static void add_edge(Diagram *diagram, Graph *graph, PuzzleState from, Party load, Ink ink) {
  diagram_add(diagram, (Mark){.shape = MARK_LINE,
                              .ink = ink,
                              .from = *place_of(graph, from),
                              .to = *place_of(graph, state_after(from, load))});
}

static void add_edges(Diagram *diagram, Graph *graph, PuzzleState present, Party aboard) {
  for (guint i = 0; graph->states->len <= MAX_STATES_WITH_EDGES && i < graph->states->len; i++) {
    PuzzleState state = g_array_index(graph->states, PuzzleState, i);
    for (Party load = {0, 0};
         state.boat == SIDE_START && state_next_load(graph->puzzle, state, &load);)
      add_edge(diagram, graph, state, load, INK_FAINT);
  }
  Distances to_goal = distances_to_goal(graph->puzzle);
  while (distances_get(&to_goal, present) > 0) {
    aboard = state_best_load(graph->puzzle, &to_goal, present, aboard);
    add_edge(diagram, graph, present, aboard, INK_ACCENT);
    present = state_after(present, aboard);
  }
}

static void add_nodes(Diagram *diagram, Graph *graph) {
  for (guint i = 0; i < graph->states->len; i++) {
    PuzzleState state = g_array_index(graph->states, PuzzleState, i);
    Vec2 place = *place_of(graph, state);
    diagram_add(diagram, (Mark){.shape = MARK_DOT,
                                .ink = state_is_goal(graph->puzzle, state) ? INK_GOOD : INK_PLAIN,
                                .from = place});
    if (graph->widest <= MAX_LABELS_IN_A_ROW)
      diagram_add(diagram, (Mark){.shape = MARK_TEXT,
                                  .ink = INK_PLAIN,
                                  .from = vec2(place.x + 0.13, place.y),
                                  .text = g_strdup_printf("%d·%d", state.waiting.priests,
                                                          state.waiting.devils)});
  }
}

Diagram *crossing_draw_states(const CrossingWorld *world) {
  Diagram *diagram = diagram_new(_("States"), _("Priests·devils on the start bank, a row for each "
                                                "crossing. The thick line is the best path."));
  g_autoptr(GArray) states = g_array_new(FALSE, FALSE, sizeof(PuzzleState));
  g_autofree Graph *graph = g_new0(Graph, 1);
  graph->puzzle = &world->def.puzzle;
  graph->from_start = distances_from_start(graph->puzzle);
  graph->states = states;
  list_states(graph);
  lay_out(graph);
  diagram->rows = graph->rows;

  PuzzleState present = state_of(world);
  gboolean is_in_graph = distances_get(&graph->from_start, present) != UNREACHABLE;
  add_edges(diagram, graph,
            is_in_graph ? present : (PuzzleState){graph->puzzle->everyone, SIDE_START},
            crossing_count_aboard(world));
  add_nodes(diagram, graph);
  if (is_in_graph)
    diagram_add(diagram,
                (Mark){.shape = MARK_RING, .ink = INK_ACCENT, .from = *place_of(graph, present)});
  return diagram;
}
