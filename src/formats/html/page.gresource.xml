<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/prowl/Prowl/page">
    <file>core.wasm</file>
    <file alias="controls.js">web/controls.js</file>
    <file alias="core.js">web/core.js</file>
    <file alias="main.js">web/main.js</file>
    <file alias="page.css">web/page.css</file>
    <file alias="page.html">web/page.html</file>
    <file alias="painter.js">web/painter.js</file>
    <file alias="panels.js">web/panels.js</file>
    <file alias="replay.js">web/replay.js</file>
  </gresource>
</gresources>
