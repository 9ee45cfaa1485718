#include "formats/ldtk/reader.h"

Vec2 ldtk_pair(ImportContext *context, JsonObject *json, const char *name) {
  if (tree_length(context, json, name) != 2) {
    import_context_fail(context, _("“%s” must be [x, y]"), name);
    return vec2(0, 0);
  }
  double x = tree_node_number(context, tree_element(json, name, 0), name);
  return vec2(x, tree_node_number(context, tree_element(json, name, 1), name));
}

MapGrid ldtk_layer_grid(LdtkReader *reader, JsonObject *layer) {
  Vec2 offset = tree_pair(reader->context, layer, "__pxTotalOffsetX", "__pxTotalOffsetY");
  return (MapGrid){
      .corner = vec2_along(reader->level->corner, vec2(offset.x, -offset.y), 1 / reader->metre),
      .cell_size = tree_size(reader->context, layer, "__gridSize") / reader->metre};
}
