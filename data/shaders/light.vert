uniform vec4 region; // its south-west corner, and one over its size

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour_in;

out vec4 colour;

void main() {
  colour = colour_in;
  gl_Position = vec4(2.0 * (position.xy - region.xy) * region.zw - 1.0, 0.0, 1.0);
}
