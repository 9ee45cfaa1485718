/* The public header, as the library's own files include it: all else in it stays hidden. */
#pragma once

#pragma GCC visibility push(default)
#include "runtime/include/prowl/prowl.h"
#pragma GCC visibility pop

#include "base/vec2.h"

static inline ProwlVec2 public_point(Vec2 point) {
  return (ProwlVec2){point.x, point.y};
}
