<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/prowl/Prowl">
    <file>shaders/light.frag</file>
    <file>shaders/light.vert</file>
    <file>shaders/painter.frag</file>
    <file>shaders/painter.vert</file>
    <file>shaders/picture.frag</file>
    <file>shaders/picture.vert</file>
    <file>shaders/scene.frag</file>
    <file>shaders/scene.vert</file>
  </gresource>
</gresources>
