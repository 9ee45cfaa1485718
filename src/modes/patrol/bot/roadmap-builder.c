#include "modes/patrol/bot/roadmap-builder.h"

#include "modes/patrol/bot/nodes.h"

static bool meets_door(const Roadmap *roadmap, const Grid *doors, Vec2 from, Vec2 to) {
  GridQuery query = grid_query(doors, box_grow(box_between(from, to), roadmap->radius));
  int door = 0;
  return grid_next(&query, &door);
}

static void add_edge(Roadmap *roadmap, int from, int to, RoadmapEdge edge) {
  edge.to = to;
  edge.next = roadmap->nodes.items[from].first_edge;
  roadmap->nodes.items[from].first_edge = roadmap->edges.count;
  array_push(&roadmap->edges, edge);
}

static void link_node(Roadmap *roadmap, const Grid *doors, int node) {
  Vec2 from = roadmap->nodes.items[node].position;
  GridQuery query = grid_query(&roadmap->grid, box_around(from, roadmap->max_edge));
  for (int other = 0; grid_next(&query, &other);) {
    Vec2 to = roadmap->nodes.items[other].position;
    double length = vec2_distance(from, to);
    if (other <= node || length > roadmap->max_edge || !roadmap_is_clear(roadmap, from, to))
      continue;
    RoadmapEdge edge = {.length = (float)length,
                        .penalty = (float)roadmap_penalty(roadmap, from, to),
                        .meets_door = meets_door(roadmap, doors, from, to)};
    add_edge(roadmap, node, other, edge);
    add_edge(roadmap, other, node, edge);
  }
}

Roadmap *roadmap_new(const PatrolWorld *patrol, SearchMonitor *monitor) {
  const PatrolDef *def = &patrol->def;
  Roadmap *roadmap = mem_alloc(1, sizeof *roadmap);
  roadmap->patrol = patrol;
  roadmap->traits = level_traits_of(patrol);
  roadmap->radius = def->player.radius;
  roadmap->passable = mem_alloc(def->doors.count, sizeof(bool));
  roadmap->collision = patrol->collision;
  roadmap->collision.gates_open = roadmap->passable;

  /* Edges run through every door, and are checked again when a way is wanted. */
  Grid doors = {0};
  for (int i = 0; i < def->doors.count; i++) {
    const DoorDef *door = &def->doors.items[i];
    roadmap->passable[i] = true;
    grid_put(&doors, i, box_grow(segment_box(door->line), door->thickness / 2));
  }
  nodes_lay_out(roadmap, monitor);
  for (int i = 0; i < roadmap->nodes.count && !search_monitor_should_stop(monitor); i++)
    link_node(roadmap, &doors, i);
  grid_clear(&doors);
  return roadmap;
}
