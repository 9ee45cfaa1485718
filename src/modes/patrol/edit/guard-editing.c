/* New guards, their ties to areas, and the commands on their routes. */
#include "modes/patrol/edit/tools.h"

#define NEW_ROUTE_SIDE 4.0

typedef struct {
  Record record;
  int route;   /* RouteType */
  int is_tied; /* an index into `ties` */
} GuardOptions;

static const Choice routes[] = {{"none", .label = N_("Sentry")},
                                {"polygon", .label = N_("Polygon")},
                                {"random", .label = N_("Random")},
                                {0}};

static const Choice ties[] = {
    {"none", .label = N_("None")}, {"here", .label = N_("Where It Stands")}, {0}};

static const Field option_fields[] = {
    {"route", FIELD_CHOICE, offsetof(GuardOptions, route), .label = N_("Route"),
     .help = N_("The route that a new guard gets"), .default_value = ROUTE_POLYGON,
     .choices = routes},
    {"area", FIELD_CHOICE, offsetof(GuardOptions, is_tied), .label = N_("Area"),
     .help = N_("Whether a new guard keeps to the room or area that it is placed in"),
     .choices = ties},
};
const RecordType guard_options_type = RECORD_TYPE(GuardOptions, option_fields);

static gboolean is_being_dragged(ProwlEditor *editor, int slot) {
  return prowl_document_is_editing(prowl_editor_get_document(editor)) &&
         selection_has(prowl_editor_get_selection(editor), slot);
}

/* The smallest area round a place. Cover doesn't count: a guard tied to it could sense nothing. */
static const Entity *area_at(ProwlEditor *editor, Vec2 place) {
  const Entity *smallest = NULL;
  GridQuery query = prowl_editor_query(editor, box_around(place, 0));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *area = level_get(prowl_editor_get_level(editor), slot);
    if (entity_is_area(area) && !((const AreaEntity *)area)->cover &&
        !is_being_dragged(editor, slot) && polygon_contains(area->points, place) &&
        (!smallest ||
         fabs(polygon_signed_area(area->points)) < fabs(polygon_signed_area(smallest->points))))
      smallest = area;
  }
  return smallest;
}

/* The format's defaults are those of Nine Rooms, whose guards sense all round and give up at once.
 */
static void give_stealth_params(GuardParams *params) {
  params->field_of_view = 90;
  params->sense_radius = 7;
  params->notice_time = 1;
  params->memory = 3;
  params->hearing_radius = 8;
  params->chase_speed = 4.5;
}

void guard_prepare(Tool *tool, Entity *entity) {
  GuardEntity *guard = (GuardEntity *)entity;
  const Entity *area = area_at(tool->editor, entity->position);
  const GuardOptions *options = tool->options;
  guard->area = area && options->is_tied ? area->id : NO_ENTITY;
  if (entity->type_name)
    return;
  give_stealth_params(&guard->params);
  guard->route.type = options->route;
  if (guard->route.type != ROUTE_POLYGON)
    return;

  /* A square that starts the way the guard faces, or else opens towards the middle of its room. */
  Vec2 ahead = vec2_scale(angle_direction(entity->heading), NEW_ROUTE_SIDE);
  Vec2 inward = area && entity->heading == 0
                    ? vec2_sub(polygon_centre(area->points), entity->position)
                    : vec2(0, 0);
  while (vec2_dot(ahead, inward) < 0 || vec2_cross(ahead, inward) < 0) {
    ahead = vec2_left(ahead);
    entity->heading += 90;
  }
  Vec2 corners[] = {entity->position, vec2_add(entity->position, ahead),
                    vec2_add(entity->position, vec2_add(ahead, vec2_left(ahead))),
                    vec2_add(entity->position, vec2_left(ahead))};
  for (int i = 0; i < COUNT_OF(corners); i++)
    corners[i] = tidy_point(corners[i]);
  guard_set_route_corners(guard, (Polygon){corners, COUNT_OF(corners)});
}

void guard_prepare_path(Tool *tool, Entity *entity) {
  GuardEntity *guard = (GuardEntity *)entity;
  Polygon corners = entity->points;
  entity->points = (Polygon){0};
  gboolean is_loop =
      corners.count > 2 && vec2_equal(corners.points[0], corners.points[corners.count - 1]);
  corners.count -= is_loop;
  guard->route.type = ROUTE_PATH;
  guard->route.repeat = is_loop ? REPEAT_LOOP : REPEAT_REVERSE;
  guard_set_route_corners(guard, corners);
  entity->heading = round(angle_of(vec2_sub(polygon_edge(corners, 0).b, corners.points[0])));

  give_stealth_params(&guard->params);
  free(corners.points);
}

void guard_dropped(ProwlEditor *editor, int slot, const Entity *before) {
  ProwlDocument *document = prowl_editor_get_document(editor);
  GuardEntity *guard = prowl_document_edit(document, slot);
  int own_slot = prowl_document_find(document, guard->area);
  const Entity *own = level_get(prowl_editor_get_level(editor), own_slot);
  /* A guard that has no area, or stays in its own, is as the designer wants it. */
  if (!own || is_being_dragged(editor, own_slot) ||
      polygon_contains(own->points, guard->entity.position))
    return;
  const Entity *area = area_at(editor, guard->entity.position);
  guard->area = area ? area->id : NO_ENTITY;
}

char *guard_caption(const Entity *entity, const Level *level, Vec2 *place) {
  double seed = level_settings(level)->seed;
  double lap = guard_lap_time((const GuardEntity *)entity, seed);
  if (lap == 0)
    return NULL;
  Polygon corners = guard_route_corners((const GuardEntity *)entity, seed);
  *place = polygon_centre(corners);
  free(corners.points);
  /* Translators: the seconds that one lap of a guard's route takes. */
  return g_strdup_printf(_("%g s lap"), round(lap * 10) / 10);
}

gboolean guard_has_random_route(const Entity *entity) {
  return entity->kind == &guard_kind && ((const GuardEntity *)entity)->route.type == ROUTE_RANDOM;
}

void guard_reroll(Entity *entity, const Level *level) {
  ((GuardEntity *)entity)->route.variant++;
}

void guard_freeze(Entity *entity, const Level *level) {
  guard_change_route_type((GuardEntity *)entity, ROUTE_POLYGON, level_settings(level)->seed);
}
