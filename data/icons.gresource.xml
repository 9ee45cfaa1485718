<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/prowl/Prowl/icons/scalable">
    <file alias="apps/app.prowl.Prowl.svg">icons/app.prowl.Prowl.svg</file>
    <file alias="actions/prowl-area-symbolic.svg">icons/prowl-area-symbolic.svg</file>
    <file alias="actions/prowl-bank-symbolic.svg">icons/prowl-bank-symbolic.svg</file>
    <file alias="actions/prowl-boat-symbolic.svg">icons/prowl-boat-symbolic.svg</file>
    <file alias="actions/prowl-disk-symbolic.svg">icons/prowl-disk-symbolic.svg</file>
    <file alias="actions/prowl-launcher-symbolic.svg">icons/prowl-launcher-symbolic.svg</file>
    <file alias="actions/prowl-place-symbolic.svg">icons/prowl-place-symbolic.svg</file>
    <file alias="actions/prowl-camera-symbolic.svg">icons/prowl-camera-symbolic.svg</file>
    <file alias="actions/prowl-clock-symbolic.svg">icons/prowl-clock-symbolic.svg</file>
    <file alias="actions/prowl-door-symbolic.svg">icons/prowl-door-symbolic.svg</file>
    <file alias="actions/prowl-doorway-symbolic.svg">icons/prowl-doorway-symbolic.svg</file>
    <file alias="actions/prowl-exit-symbolic.svg">icons/prowl-exit-symbolic.svg</file>
    <file alias="actions/prowl-field-symbolic.svg">icons/prowl-field-symbolic.svg</file>
    <file alias="actions/prowl-grid-symbolic.svg">icons/prowl-grid-symbolic.svg</file>
    <file alias="actions/prowl-guard-symbolic.svg">icons/prowl-guard-symbolic.svg</file>
    <file alias="actions/prowl-inspector-symbolic.svg">icons/prowl-inspector-symbolic.svg</file>
    <file alias="actions/prowl-key-symbolic.svg">icons/prowl-key-symbolic.svg</file>
    <file alias="actions/prowl-layers-symbolic.svg">icons/prowl-layers-symbolic.svg</file>
    <file alias="actions/prowl-marker-symbolic.svg">icons/prowl-marker-symbolic.svg</file>
    <file alias="actions/prowl-obstacle-symbolic.svg">icons/prowl-obstacle-symbolic.svg</file>
    <file alias="actions/prowl-outline-symbolic.svg">icons/prowl-outline-symbolic.svg</file>
    <file alias="actions/prowl-path-symbolic.svg">icons/prowl-path-symbolic.svg</file>
    <file alias="actions/prowl-pick-symbolic.svg">icons/prowl-pick-symbolic.svg</file>
    <file alias="actions/prowl-player-symbolic.svg">icons/prowl-player-symbolic.svg</file>
    <file alias="actions/prowl-prefab-symbolic.svg">icons/prowl-prefab-symbolic.svg</file>
    <file alias="actions/prowl-proof-symbolic.svg">icons/prowl-proof-symbolic.svg</file>
    <file alias="actions/prowl-room-symbolic.svg">icons/prowl-room-symbolic.svg</file>
    <file alias="actions/prowl-select-symbolic.svg">icons/prowl-select-symbolic.svg</file>
    <file alias="actions/prowl-step-back-symbolic.svg">icons/prowl-step-back-symbolic.svg</file>
    <file alias="actions/prowl-step-symbolic.svg">icons/prowl-step-symbolic.svg</file>
    <file alias="actions/prowl-treasure-symbolic.svg">icons/prowl-treasure-symbolic.svg</file>
    <file alias="actions/prowl-wall-symbolic.svg">icons/prowl-wall-symbolic.svg</file>
    <file alias="actions/prowl-won-symbolic.svg">icons/prowl-won-symbolic.svg</file>
  </gresource>
</gresources>
