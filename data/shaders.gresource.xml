<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/prowl/Prowl">
    <file>shaders/pen.frag</file>
    <file>shaders/pen.vert</file>
    <file>shaders/stage.frag</file>
    <file>shaders/stage.vert</file>
  </gresource>
</gresources>
