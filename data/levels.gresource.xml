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
    <file>projects/night-work/levels/customs-house.prowl.json</file>
    <file>projects/night-work/levels/docks.prowl.json</file>
    <file>projects/night-work/levels/warehouse.prowl.json</file>
    <file>projects/night-work/prefabs/guard-post.prowl.json</file>
    <file>projects/night-work/prowl-project.json</file>
    <file>projects/night-work/tests/warehouse-lost.replay.json</file>
    <file>projects/night-work/tests/warehouse-won.replay.json</file>
    <file>projects/starter/levels/first-mission.prowl.json</file>
    <file>projects/starter/prowl-project.json</file>
  </gresource>
</gresources>
