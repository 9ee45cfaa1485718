/* How each thing looks, on the map and in its legend alike. Everything is in the sheet's pixels. */
#pragma once

#include "formats/map-image/sheet.h"
#include "formats/traits.h"

#define COVER_COLOUR 0x5a8f29

void mark_point(Sheet *sheet, const Traits *traits, Vec2 centre, double radius, Vec2 facing);
void mark_line(Sheet *sheet, const Traits *traits, Polygon line, double width, gboolean is_open);
void mark_polygon(Sheet *sheet, const Traits *traits, Polygon outline, gboolean is_cover);
void mark_route(Sheet *sheet, const Traits *traits, Polygon line);
void mark_way(Sheet *sheet, const Traits *traits, Polygon line);
void mark_sight(Sheet *sheet, const Polygon *outlines, int count);
