/* no-player, extra-player and inside-obstacle. */
#include "modes/patrol/checks/check-data.h"

#define FIXTURE_CLEARANCE 0.1

/* A little further than it must go, so that rounding to centimetres doesn't bring it back. */
static Vec2 free_place_near(const PatrolCheckData *check_data, Vec2 place, double radius) {
  const CollisionWorld *collision = &check_data->world->collision;
  Vec2 free = collision_nearest_room(collision, place, radius + 0.01);
  /* The search from deep inside a solid takes long steps, and may overshoot. */
  free = vec2_lerp(free, place,
                   collision_sweep(collision, (Segment){free, place}, radius + 0.01).share);
  return vec2(round(free.x * 100) / 100, round(free.y * 100) / 100);
}

static void add_player(ProwlDocument *document, const Problem *problem) {
  Entity *player = entity_new(&player_kind);
  player->position = problem->fix_place;
  prowl_document_add(document, player);
}

void validate_player(CheckContext *context) {
  static const Fix add = {N_("Add a Player"), add_player};
  const PatrolCheckData *check_data = context->check_data;
  if (!check_data->has_player) {
    Problem *problem =
        check_report(context, "no-player", SEVERITY_ERROR, SETTINGS_SLOT, _("%s has no player"));
    problem->fix = &add;
    problem->fix_place = free_place_near(check_data, box_centre(check_data->def->bounds),
                                         check_data->def->player.radius);
  }
  LEVEL_FOR_EACH (slot, context->level, &player_kind)
    if (level_get(context->level, slot)->id != check_data->def->player.id)
      check_report(context, "extra-player", SEVERITY_WARNING, slot,
                   _("%s is a second player, which the game ignores"))
          ->fix = &delete_fix;
}

static void move_clear(ProwlDocument *document, const Problem *problem) {
  ((Entity *)prowl_document_edit(document, problem->slot))->position = problem->fix_place;
}

void validate_footing(CheckContext *context) {
  static const Fix fix = {N_("Move It Clear"), move_clear};
  const PatrolCheckData *check_data = context->check_data;
  CHECK_FOR_EACH (slot, context, NULL) {
    const Entity *entity = level_get(context->level, slot);
    if (entity->kind->shape != SHAPE_POINT || entity->kind->is_inert || entity->kind->is_in_wall ||
        entity_is_fixture(entity) || !box_contains(check_data->def->bounds, entity->position))
      continue;
    gboolean is_buried = check_data_is_buried(check_data, entity);
    if (!is_buried &&
        (!entity->kind->is_actor ||
         collision_has_room(&check_data->world->collision, entity->position, entity->radius)))
      continue;
    Problem *problem = check_report(
        context, "inside-obstacle", is_buried ? SEVERITY_ERROR : SEVERITY_WARNING, slot,
        is_buried ? _("%s is inside something solid")
                  : _("%s overlaps something solid, and starts beside it"));
    problem->fix_place = free_place_near(check_data, entity->position, entity->radius);
    problem->fix =
        collision_has_room(&check_data->world->collision, problem->fix_place, entity->radius)
            ? &fix
            : NULL;
  }
}

static Vec2 just_outside(Polygon block, Vec2 place) {
  Vec2 nearest = block.points[0];
  for (int i = 0; i < block.count; i++) {
    Vec2 point = segment_closest_point(polygon_edge(block, i), place);
    if (vec2_distance(point, place) < vec2_distance(nearest, place))
      nearest = point;
  }
  Vec2 outside = vec2_along(nearest, vec2_unit(vec2_sub(nearest, place)), FIXTURE_CLEARANCE);
  return vec2(round(outside.x * 100) / 100, round(outside.y * 100) / 100);
}

static const char *describe_burial(const Kind *kind) {
  if (kind == &switch_kind)
    return _("%s is inside an obstacle, where nobody can use it");
  return kind == &light_kind ? _("%s is inside an obstacle, so it shines on nothing")
                             : _("%s is inside an obstacle, so it sees nothing");
}

void validate_fixtures(CheckContext *context) {
  static const Fix fix = {N_("Move It Clear"), move_clear};
  const PatrolCheckData *check_data = context->check_data;
  CHECK_FOR_EACH (slot, context, NULL) {
    const Entity *entity = level_get(context->level, slot);
    Polygon block;
    if (!entity_is_fixture(entity) || !check_data_is_in_block(check_data, entity, &block))
      continue;
    Problem *problem = check_report(context, "inside-obstacle", SEVERITY_WARNING, slot,
                                    describe_burial(entity->kind));
    problem->fix_place = just_outside(block, entity->position);
    if (collision_has_room(&check_data->world->collision, problem->fix_place, RAY_RADIUS))
      problem->fix = &fix;
  }
}
