/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-keys.h"

#include <string.h>

/* The keys of a US keyboard in the order of their codes, with spaces for those that type nothing. */
static const char us_keys[] = "          1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";

guint
tn_keys_get_us_keycode (guint keyval)
{
  const char *key = keyval > ' ' && keyval <= '~' ? strchr (us_keys, (int) keyval) : NULL;

  return key != NULL ? key - us_keys : 0;
}

static guint
get_plain_keyval (GdkEvent *event)
{
  static const guint copies[][3] = {
    { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8 },
    { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2 },
    { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4 },
    { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6 },
    { GDK_KEY_Home, GDK_KEY_KP_Home, GDK_KEY_KP_7 },
    { GDK_KEY_End, GDK_KEY_KP_End, GDK_KEY_KP_1 },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, GDK_KEY_KP_9 },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, GDK_KEY_KP_3 },
    { GDK_KEY_0, GDK_KEY_KP_Insert, GDK_KEY_KP_0 },
    { GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter },
    { GDK_KEY_space, GDK_KEY_KP_Space, GDK_KEY_KP_Space },
    { GDK_KEY_plus, GDK_KEY_KP_Add, GDK_KEY_KP_Add },
    { GDK_KEY_minus, GDK_KEY_KP_Subtract, GDK_KEY_KP_Subtract },
  };
  guint keyval = gdk_key_event_get_keyval (event);

  for (gsize i = 0; i < G_N_ELEMENTS (copies); i++)
    if (keyval == copies[i][1] || keyval == copies[i][2])
      return copies[i][0];

  return gdk_keyval_to_lower (keyval);
}

/* Where a character is typed with no Shift: on the layout in use, or else on another of the player's, or else
 * on a US keyboard. */
static guint
find_keycode (GdkEvent *event, guint keyval)
{
  g_autofree GdkKeymapKey *keys = NULL;
  guint keycode = tn_keys_get_us_keycode (keyval);
  int n_keys = 0;

  gdk_display_map_keyval (gdk_event_get_display (event), keyval, &keys, &n_keys);
  for (int i = 0; i < n_keys; i++) {
    if (keys[i].level == 0 && keys[i].group == (int) gdk_key_event_get_layout (event))
      return keys[i].keycode;
    if (keys[i].level == 0)
      keycode = keys[i].keycode;
  }

  return keycode;
}

static gboolean
matches (GdkEvent *event, const char *key, gboolean by_place)
{
  GdkModifierType held = gdk_event_get_modifier_state (event) & gtk_accelerator_get_default_mod_mask ();
  GdkModifierType modifiers;
  gboolean is_character;
  guint keyval;

  gtk_accelerator_parse (key, &keyval, &modifiers);
  is_character = g_unichar_isgraph (gdk_keyval_to_unicode (keyval)) && keyval != GDK_KEY_space;

  /* Shift may be needed to type a character, so it counts only in the likes of Ctrl+Shift+Z. */
  if (is_character && !(modifiers != 0 && g_unichar_isalpha (gdk_keyval_to_unicode (keyval))))
    held &= ~GDK_SHIFT_MASK;
  if (held != modifiers)
    return FALSE;

  if (by_place)
    return gdk_key_event_get_keycode (event) == tn_keys_get_us_keycode (keyval);

  return get_plain_keyval (event) == keyval ||
         (is_character && gdk_key_event_get_keycode (event) == find_keycode (event, keyval));
}

gboolean
tn_keys_match (GdkEvent *event, const char *keys, gboolean by_place)
{
  g_auto (GStrv) alternatives = g_strsplit (keys, " ", -1);

  for (char **key = alternatives; *key != NULL; key++)
    if (matches (event, *key, by_place))
      return TRUE;

  return FALSE;
}
