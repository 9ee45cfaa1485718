uniform sampler2D picture;
uniform float opacity;

in vec2 texel;

out vec4 fragment;

void main() {
  fragment = texture(picture, texel) * opacity;
}
