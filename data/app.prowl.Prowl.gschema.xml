<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="prowl">
  <!-- The values are those of SectionType. -->
  <enum id="app.prowl.Prowl.Listing">
    <value nick="kind" value="0"/>
    <value nick="room" value="1"/>
    <value nick="group" value="2"/>
  </enum>
  <schema id="app.prowl.Prowl" path="/app/prowl/Prowl/">
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>The size of the last window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the last window was maximized</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>Recently used levels, newest first</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark</summary>
    </key>
    <key name="show-outline" type="b">
      <default>true</default>
      <summary>Show the outline</summary>
    </key>
    <key name="outline-by" enum="app.prowl.Prowl.Listing">
      <default>'room'</default>
      <summary>What the outline lists things under</summary>
    </key>
    <key name="show-inspector" type="b">
      <default>true</default>
      <summary>Show the inspector</summary>
    </key>
    <key name="show-grid" type="b">
      <default>true</default>
      <summary>Show the grid</summary>
    </key>
    <key name="show-labels" type="b">
      <default>true</default>
      <summary>Show names and lap times on the canvas</summary>
    </key>
    <key name="show-vision" type="b">
      <default>true</default>
      <summary>Show what guards see on the canvas</summary>
    </key>
    <key name="show-light" type="b">
      <default>true</default>
      <summary>Show darkness, light and shadows on the canvas</summary>
    </key>
    <key name="show-trail" type="b">
      <default>true</default>
      <summary>Show the last run on the canvas</summary>
    </key>
    <key name="show-marks" type="b">
      <default>true</default>
      <summary>Mark problems on the canvas</summary>
    </key>
    <key name="show-unreachable" type="b">
      <default>false</default>
      <summary>Shade the places that the player can’t get to</summary>
    </key>
    <key name="show-exposure" type="b">
      <default>false</default>
      <summary>Shade the places that guards and cameras watch</summary>
    </key>
    <key name="proof-seconds" type="i">
      <range min="1" max="3600"/>
      <default>60</default>
      <summary>How many seconds the bot may take over each seed</summary>
    </key>
    <key name="proof-seeds" type="i">
      <range min="1" max="10000"/>
      <default>100</default>
      <summary>How many seeds the bot tries on a level with random parts</summary>
    </key>
    <key name="snap-to-grid" type="b">
      <default>true</default>
      <summary>Snap to the grid</summary>
    </key>
    <key name="snap-to-points" type="b">
      <default>true</default>
      <summary>Snap to the points of other things</summary>
    </key>
    <key name="grid-step" type="s">
      <choices>
        <choice value="0.1"/>
        <choice value="0.25"/>
        <choice value="0.5"/>
        <choice value="1"/>
        <choice value="2"/>
      </choices>
      <default>'0.5'</default>
      <summary>The step of the grid in metres</summary>
    </key>
    <key name="show-debugger" type="b">
      <default>false</default>
      <summary>Show the event log and the inspector in a playtest</summary>
    </key>
    <key name="overlay-vision" type="b">
      <default>true</default>
      <summary>Show what guards see in a playtest</summary>
    </key>
    <key name="overlay-routes" type="b">
      <default>false</default>
      <summary>Show routes in a playtest</summary>
    </key>
    <key name="overlay-states" type="b">
      <default>false</default>
      <summary>Show states and targets in a playtest</summary>
    </key>
    <key name="overlay-areas" type="b">
      <default>false</default>
      <summary>Show areas in a playtest</summary>
    </key>
    <key name="mute" type="b">
      <default>false</default>
      <summary>Play no sounds</summary>
    </key>
  </schema>
</schemalist>
