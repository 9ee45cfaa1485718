<?xml version="1.0" encoding="UTF-8"?>
<!-- With no bindings it grabs no buttons, so input reaches a window without passing through it. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <keyboard/>
  <mouse/>
  <applications>
    <application class="*"><focus>yes</focus></application>
  </applications>
</openbox_config>
