// Every stroke is a capsule, smoothed by its distance. shape is its half length, its radius, and
// the width of its rim if it is hollow. A negative radius makes endless stripes that far apart.
in vec2 local;
flat in vec3 shape;
flat in vec4 colour;

out vec4 fragment;

void main() {
  float distance = length(vec2(max(abs(local.x) - shape.x, 0.0), local.y)) - shape.y;
  if (shape.y < 0.0)
    distance = abs(mod(local.y, -shape.y) + 0.5 * shape.y);
  if (shape.z > 0.0)
    distance = abs(distance) - 0.5 * shape.z;
  fragment = vec4(colour.rgb, 1.0) * colour.a * clamp(0.5 - distance, 0.0, 1.0);
}
