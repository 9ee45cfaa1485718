#include "scene/palette.h"

Colour palette_hue(const Palette *palette, Hue hue) {
  const Colour *colours[] = {[HUE_SOLID] = &palette->solid,   [HUE_RED] = &palette->red,
                             [HUE_ORANGE] = &palette->orange, [HUE_GOLD] = &palette->gold,
                             [HUE_GREEN] = &palette->green,   [HUE_TEAL] = &palette->teal,
                             [HUE_BLUE] = &palette->blue,     [HUE_PURPLE] = &palette->purple,
                             [HUE_BROWN] = &palette->brown};
  return *colours[hue];
}

const Palette *palette_get(bool is_dark, bool is_high_contrast) {
  static const Palette light = {
      .paper = RGB(0xfdfcfa),
      .outside = RGB(0xe9e7e4),
      .unlit = RGB(0xc9ccdf),
      .lamplit = RGB(0xfff6d9),
      .ink = RGB(0x241f31),
      .accent = RGB(0x3584e4),
      .solid = RGB(0x3d3846),
      .solid_fill = RGB(0xd5d2d8),
      .red = RGB(0xd9383f),
      .orange = RGB(0xe66100),
      .gold = RGB(0xd99a00),
      .green = RGB(0x26a269),
      .teal = RGB(0x2190a4),
      .blue = RGB(0x1c71d8),
      .purple = RGB(0x9141ac),
      .brown = RGB(0xa86f3c),
      .boldness = 1,
  };
  static const Palette dark = {
      .paper = RGB(0x26262b),
      .outside = RGB(0x19191c),
      .unlit = RGB(0x12131f),
      .lamplit = RGB(0x46412f),
      .ink = RGB(0xf6f5f4),
      .accent = RGB(0x78aeed),
      .solid = RGB(0xc8c6cf),
      .solid_fill = RGB(0x45444d),
      .red = RGB(0xff7b72),
      .orange = RGB(0xffa348),
      .gold = RGB(0xf8d05c),
      .green = RGB(0x57e389),
      .teal = RGB(0x5bc8d5),
      .blue = RGB(0x62a0ea),
      .purple = RGB(0xdc8add),
      .brown = RGB(0xcd9a66),
      .boldness = 1,
  };
  static const Palette stark_light = {
      .paper = RGB(0xffffff),
      .outside = RGB(0xd8d8d8),
      .unlit = RGB(0xdde2fa),
      .lamplit = RGB(0xffffd8),
      .ink = RGB(0x000000),
      .accent = RGB(0x0b4fb0),
      .solid = RGB(0x000000),
      .solid_fill = RGB(0xc4c4c4),
      .red = RGB(0xb00012),
      .orange = RGB(0x963800),
      .gold = RGB(0x6e5200),
      .green = RGB(0x00632f),
      .teal = RGB(0x005f6e),
      .blue = RGB(0x0040c0),
      .purple = RGB(0x771a96),
      .brown = RGB(0x6b3d12),
      .boldness = 3,
  };
  static const Palette stark_dark = {
      .paper = RGB(0x000000),
      .outside = RGB(0x303030),
      .unlit = RGB(0x00003c),
      .lamplit = RGB(0x282200),
      .ink = RGB(0xffffff),
      .accent = RGB(0x8cc4ff),
      .solid = RGB(0xffffff),
      .solid_fill = RGB(0x4a4a4a),
      .red = RGB(0xff8078),
      .orange = RGB(0xffab52),
      .gold = RGB(0xffe252),
      .green = RGB(0x5cf294),
      .teal = RGB(0x5ce1f0),
      .blue = RGB(0x78b4ff),
      .purple = RGB(0xf09af5),
      .brown = RGB(0xdcaa76),
      .boldness = 3,
  };
  if (is_high_contrast)
    return is_dark ? &stark_dark : &stark_light;
  return is_dark ? &dark : &light;
}
