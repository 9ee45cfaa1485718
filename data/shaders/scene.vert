uniform mat4 camera;
uniform vec3 lantern; // x, y, and one over its reach

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour_in;

out vec2 away;
#ifdef LIT
uniform vec4 light_region; // its south-west corner, and one over its size
out vec2 light_place;
#ifndef TILED
out vec3 place;
#endif
#endif
#ifdef TILED
out vec2 cell;
flat out float contrast;

// Every floor is a chequer, so that none costs more than another: how often it repeats in a metre
// along x and y, its slant and its contrast. They are in the order of `Floor`.
const vec4 PATTERNS[6] = vec4[](vec4(0.4, 0.4, 0.0, 0.04), vec4(0.22, 1.8, 0.0, 0.055),
                                vec4(2.2, 2.2, 1.0, 0.025), vec4(0.35, 0.35, 1.0, 0.11),
                                vec4(0.14, 0.14, 0.0, 0.02), vec4(0.45, 0.001, 0.0, 0.05));
#endif
flat out vec4 colour;

void main() {
  vec2 ground = position.xy;
  away = (ground - lantern.xy) * lantern.z;
#ifdef LIT
  light_place = (ground - light_region.xy) * light_region.zw;
#ifndef TILED
  place = vec3(ground - lantern.xy, position.z);
#endif
#endif
  colour = colour_in;
#ifdef TILED
  vec4 pattern = PATTERNS[clamp(int(255.5 - 255.0 * colour_in.a), 0, 5)];
  cell = pattern.xy * (ground + pattern.z * vec2(-ground.y, ground.x));
  contrast = pattern.w;
#endif
  gl_Position = camera * vec4(position, 1.0);
}
