// The corners are in clip space: lower left, lower right, upper left and upper right.
uniform vec2 corners[4];

out vec2 texel;

void main() {
  texel = vec2(float(gl_VertexID % 2), float(1 - gl_VertexID / 2));
  gl_Position = vec4(corners[gl_VertexID], 0.0, 1.0);
}
