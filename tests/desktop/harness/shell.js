// SPDX-License-Identifier: GPL-3.0-or-later
// The half of shell.py that runs inside GNOME Shell.

globalThis.driver = (() => {
  const { Clutter, GLib, Meta, Shell } = imports.gi;
  const seat = global.stage.context.get_backend().get_default_seat();
  const [keyboard, mouse, touchScreen] = ['KEYBOARD', 'POINTER', 'TOUCHSCREEN'].map(kind =>
    seat.create_virtual_device(Clutter.InputDeviceType[`${kind}_DEVICE`]));
  const now = () => GLib.get_monotonic_time();
  const toArea = rect => [rect.x, rect.y, rect.width, rect.height];

  // The shell warns of being root and of having no display manager, on top of the window.
  Main.messageTray.bannerBlocked = true;

  function* walk(actor) {
    if (!actor.mapped)
      return;
    yield actor;
    for (const child of actor.get_children())
      yield* walk(child);
  }

  return {
    key: (keysym, down) => keyboard.notify_keyval(now(), keysym, Number(down)),
    button: (button, down) => mouse.notify_button(now(), button, Number(down)),
    movePointer: (x, y) => mouse.notify_absolute_motion(now(), x, y),
    touchDown: (finger, x, y) => touchScreen.notify_touch_down(now(), finger, x, y),
    touchMove: (finger, x, y) => touchScreen.notify_touch_motion(now(), finger, x, y),
    touchUp: finger => touchScreen.notify_touch_up(now(), finger),

    scrollTouchpad(dx, dy, finished) {
      const { HORIZONTAL, VERTICAL, NONE } = Clutter.ScrollFinishFlags;
      mouse.notify_scroll_continuous(now(), dx, dy, Clutter.ScrollSource.FINGER, finished ? HORIZONTAL | VERTICAL : NONE);
    },

    focusedWindow() {
      const window = global.display.focus_window;
      if (!window?.get_compositor_private()?.mapped || Main.overview.visible)
        return null;
      const app = Shell.WindowTracker.get_default().get_window_app(window);
      return {
        pid: window.get_pid(),
        area: toArea(window.get_frame_rect()),
        app: { id: app.id, name: app.get_name(), icon: app.icon?.to_string(), windows: app.get_n_windows() },
      };
    },

    popup() {
      const menu = global.get_window_actors().find(actor =>
        actor.mapped && actor.meta_window.window_type === Meta.WindowType.DROPDOWN_MENU);
      return menu ? toArea(menu.meta_window.get_frame_rect()) : null;
    },

    setShellSetting: (key, text) => global.settings.set_value(key, GLib.Variant.parse(null, text, null, null)),

    minimize: () => global.display.focus_window.minimize(),

    resize: (...area) => global.display.focus_window.move_resize_frame(true, ...area),

    // The middle of what the shell itself shows with this text: an icon's caption, or a menu item.
    findText(text) {
      const label = [...walk(global.stage)].findLast(actor =>
        actor instanceof Clutter.Text && !actor.editable && actor.text === text && actor.has_allocation());
      const centre = label?.get_transformed_extents().get_center();
      return centre ? [Math.round(centre.x), Math.round(centre.y)] : null;
    },
  };
})();
null;
