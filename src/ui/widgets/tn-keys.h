/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Whether a key event is one of `keys`, which are written as in TnShortcut. The keypad stands for the keys
 * that it copies, with NumLock on or off. A character is matched by what the key types, and on a layout that
 * has no key of its own for it, by its place. */
gboolean tn_keys_match (GdkEvent *event, const char *keys, gboolean by_place);

/* The hardware code of the key that types a character on a US keyboard, or 0. */
guint tn_keys_get_us_keycode (guint keyval);
