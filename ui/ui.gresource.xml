<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/prowl/Prowl">
    <file>alerts.ui</file>
    <file>command-palette.ui</file>
    <file>context-menu.ui</file>
    <file>debug-pane.ui</file>
    <file>event-row.ui</file>
    <file>export-dialog.ui</file>
    <file>field-row.ui</file>
    <file>hud.ui</file>
    <file>import-dialog.ui</file>
    <file>import-row.ui</file>
    <file>inspector.ui</file>
    <file>outline-row.ui</file>
    <file>outline.ui</file>
    <file>playtest.ui</file>
    <file>prefab-button.ui</file>
    <file>progress-dialog.ui</file>
    <file>property-list.ui</file>
    <file>shortcuts.ui</file>
    <file>style.css</file>
    <file>transport.ui</file>
    <file>welcome.ui</file>
    <file>window.ui</file>
    <file>workbench.ui</file>
  </gresource>
</gresources>
