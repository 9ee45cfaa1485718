<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/prowl/Prowl/fuzz">
    <file>parts/cellar.ldtkl</file>
    <file>parts/sentry.tx</file>
    <file>parts/stone.tsx</file>
    <file>seeds/crossing.prowl.json</file>
    <file>seeds/disks.prowl.json</file>
    <file>seeds/endless.tmx</file>
    <file>seeds/every-kind.prowl.json</file>
    <file>seeds/every-member.replay.json</file>
    <file alias="seeds/keep.ldtk">../formats/import/keep.ldtk</file>
    <file alias="seeds/night-work.project.json">../../data/projects/night-work/prowl-project.json</file>
    <file>seeds/packed.tmj</file>
    <file>seeds/split.ldtk</file>
    <file alias="seeds/turned.tmx">../formats/import/turned.tmx</file>
    <file>seeds/typed.prowl.json</file>
    <file alias="seeds/v1.project.json">../support/fixtures/project-v1/prowl-project.json</file>
  </gresource>
</gresources>
