<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/">
    <file>tn-network.weights</file>
  </gresource>
</gresources>
