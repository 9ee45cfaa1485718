uniform mat4 camera;

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour_in;

out vec2 ground;
flat out vec4 colour;

void main() {
  ground = position.xy;
  colour = colour_in;
  gl_Position = camera * vec4(position, 1.0);
}
