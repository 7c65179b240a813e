# SPDX-License-Identifier: GPL-3.0-or-later
"""A program whose window gives out its arguments as a drag of files, as a file manager would."""

import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

Gtk.init()
files = Gdk.FileList.new_from_list([Gio.File.new_for_path(path) for path in sys.argv[1:]])
label = Gtk.Label(label="Files")
source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_value(files))
source.connect("drag-begin", lambda *_: print("dragging", flush=True))
label.add_controller(source)
motion = Gtk.EventControllerMotion()
motion.connect("motion", lambda *_: print("hovering", flush=True))
label.add_controller(motion)
# Small enough for the window manager to place it clear of the app.
Gtk.Window(child=label, default_width=200, default_height=60, decorated=False).present()
GLib.MainLoop().run()
