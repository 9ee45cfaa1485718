<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/prowl/Prowl">
    <file>levels/bank-heist.prowl.json</file>
    <file>levels/crossing.prowl.json</file>
    <file>levels/disks.prowl.json</file>
    <file>levels/first-steps.prowl.json</file>
    <file>levels/museum-heist.prowl.json</file>
    <file>levels/nine-rooms.prowl.json</file>
    <file>levels/open-yard.prowl.json</file>
  </gresource>
</gresources>
