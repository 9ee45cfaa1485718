// Faces come lit. This adds the floor's pattern, the light of lamps, and the dusk that gathers away
// from the player.
uniform vec4 tint; // replaces the colour, unless it is clear
uniform vec3 glow;

in vec2 away; // from the lantern, in units of its reach
#ifdef TILED
in vec2 cell;
flat in float contrast;
#endif
#ifdef LIT
uniform sampler2D light_map;
in vec2 light_place;
#ifndef TILED
uniform vec2 light_step;
in vec3 place;
#endif
#endif
flat in vec4 colour;

out vec4 fragment;

const vec3 DUSK = vec3(0.42, 0.46, 0.66);

void main() {
#if defined(TILED) || defined(LIT)
  vec4 base = vec4(colour.rgb, 1.0);
#else
  vec4 base = tint.a > 0.0 ? tint : colour;
#endif
#ifdef TILED
  vec2 wave = (abs(fract(cell) - 0.5) - 0.25) / fwidth(cell);
  vec2 side = clamp(2.0 * wave, -1.0, 1.0);
  base.rgb *= 1.0 + contrast * side.x * side.y;
#endif
#if defined(LIT) && defined(TILED)
  base.rgb *= 2.0 * textureLod(light_map, light_place, 0.0).rgb;
#elif defined(LIT)
  // A wall is lit like the floor at its foot.
  vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
  base.rgb *= 2.0 * textureLod(light_map, light_place + light_step * normal.xy, 0.0).rgb;
#endif
  float dusk = min(dot(away, away), 1.0);
  fragment = vec4(base.rgb * mix(vec3(1.04, 1.0, 0.95), DUSK, dusk) + glow * dusk, 1.0) * base.a;
}
