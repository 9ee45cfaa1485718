uniform vec2 size;

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 local_in;
layout(location = 2) in vec3 shape_in;
layout(location = 3) in vec4 colour_in;

out vec2 local;
flat out vec3 shape;
flat out vec4 colour;

void main() {
  local = local_in;
  shape = shape_in;
  colour = colour_in;
  gl_Position = vec4(2.0 * position.x / size.x - 1.0, 1.0 - 2.0 * position.y / size.y, 0.0, 1.0);
}
