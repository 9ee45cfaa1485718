<?xml version="1.0" encoding="UTF-8"?>
<!-- With no bindings it grabs no buttons, so input reaches a window without passing through it. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <!-- Openbox 3.6 takes a window as large as the screen for a full-screen one, and then crashes. -->
  <margins><bottom>1</bottom></margins>
  <keyboard/>
  <mouse/>
  <applications>
    <application class="*"><focus>yes</focus></application>
  </applications>
</openbox_config>
