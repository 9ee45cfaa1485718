#include "exchange/export/traits.h"

static const Traits *const tables[] = {patrol_traits};

static const guint32 colours[] = {0x26a269, 0x1c71d8, 0xd9383f, 0x9141ac,
                                  0xe66100, 0x2190a4, 0xa86f3c, 0xd99a00};

Traits traits_of(const Mode *mode, const Kind *kind) {
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
    for (const Traits *traits = tables[i]; traits->kind; traits++)
      if (traits->kind == kind)
        return *traits;
  guint32 colour = colours[mode_kind_index(mode, kind) % G_N_ELEMENTS(colours)];
  return (Traits){.kind = kind, .colour = kind->is_solid ? SOLID_COLOUR : colour};
}

Polygon traits_route(const Traits *traits, const Entity *entity) {
  return traits->route ? traits->route(entity) : (Polygon){0};
}
