// Faces come lit. This adds the floor's pattern, and the dusk that gathers away from the player.
uniform vec3 lantern; // x, y, and one over the square of its reach
uniform vec4 tint; // replaces the colour, unless it is clear

in vec2 ground;
#ifdef TILED
in vec2 cell;
flat in float contrast;
#endif
flat in vec4 colour;

out vec4 fragment;

const vec3 DUSK = vec3(0.42, 0.46, 0.66);

void main() {
  vec4 base = tint.a > 0.0 ? tint : colour;
#ifdef TILED
  vec2 wave = (abs(fract(cell) - 0.5) - 0.25) / fwidth(cell);
  vec2 side = clamp(2.0 * wave, -1.0, 1.0);
  base.rgb *= 1.0 + contrast * side.x * side.y;
#endif
  vec2 away = ground - lantern.xy;
  float dusk = min(dot(away, away) * lantern.z, 1.0);
  fragment = vec4(base.rgb * mix(vec3(1.04, 1.0, 0.95), DUSK, dusk), 1.0) * base.a;
}
