#include "formats/import/links.h"

/* FALSE unless `from` has a field for a link to that kind. */
static gboolean set_link_field(Entity *from, const Entity *to) {
  const RecordType *type = &from->kind->type;
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++)
    if (field->link_kind && kind_suits_link(to->kind, field, from)) {
      FIELD_VALUE(gint32, field, from) = to->id;
      return TRUE;
    }
  return FALSE;
}

/* Designers draw a link from either end, such as from a key to its door. */
static void link_entities(const ImportProfile *profile, Entity *from, Entity *to) {
  if (!profile->link(from, to) && !set_link_field(from, to))
    set_link_field(to, from);
}

static Vec2 place_of(const MapObject *object) {
  return object->has_feet ? object->feet : tidy_point(polygon_centre(object->shape.points));
}

static void follow_links(Conversion *conversion, const MapObject *object, Entity *entity) {
  const MapLevel *map = conversion->map;
  const ImportProfile *profile = map->profile;
  g_autoptr(GArray) waypoints = g_array_new(FALSE, FALSE, sizeof(Vec2));
  for (int i = 0; i < object->links.count; i++) {
    MapLink link = object->links.items[i];
    const MapObject *target = map_level_find(map, link.id);
    if (!target)
      continue;
    Entity *other = conversion->made->pdata[target - map->objects.items];
    if (link.if_kind && link.if_kind != (other ? other->kind : profile->marker))
      continue;
    gboolean is_inert = !other || other->kind->is_inert;
    if ((is_inert || link.is_named) && profile->needs_route(entity) &&
        target->shape.form >= FORM_POLYGON) {
      conversion_set_route(conversion, entity, target->shape);
    } else if (is_inert && link.is_route) {
      Vec2 place = place_of(target);
      g_array_append_val(waypoints, place);
    } else if (other && !link.is_named && !map->exported_mode) {
      link_entities(profile, entity, other);
    }
  }
  if (waypoints->len && profile->needs_route(entity) && !map->exported_mode)
    conversion_set_route(conversion, entity,
                         (MapShape){FORM_LINE, {(Vec2 *)waypoints->data, (int)waypoints->len}});
}

void convert_links(Conversion *conversion) {
  const MapLevel *map = conversion->map;
  g_assert((int)conversion->made->len == map->objects.count);
  for (int i = 0; i < map->objects.count && import_context_ok(&conversion->context); i++) {
    Entity *entity = conversion->made->pdata[i];
    if (entity)
      follow_links(conversion, &map->objects.items[i], entity);
    import_context_prefix_error(&conversion->context, _("object %d"), map->objects.items[i].id);
  }
  if (!map->exported_mode)
    map->profile->finish(conversion->level, conversion->notes);
}
