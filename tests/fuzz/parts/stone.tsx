<?xml version="1.0" encoding="UTF-8"?>
<tileset name="stone" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <image source="stone.png" width="48" height="16"/>
 <tile id="1" type="wall"><objectgroup><object id="1" x="0" y="0" width="16" height="8"/></objectgroup></tile>
 <tile id="2"><properties><property name="solid" type="bool" value="true"/></properties></tile>
</tileset>
