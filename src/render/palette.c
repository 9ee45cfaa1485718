#include "render/palette.h"

const Palette *palette_get(gboolean is_dark) {
  static const Palette light = {
      .paper = RGB(0xfdfcfa),
      .outside = RGB(0xe9e7e4),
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
  };
  static const Palette dark = {
      .paper = RGB(0x26262b),
      .outside = RGB(0x19191c),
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
  };
  return is_dark ? &dark : &light;
}
