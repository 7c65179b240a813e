/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-theme.h"

#include <math.h>

TnTheme
tn_theme_get (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  return (TnTheme) { adw_style_manager_get_dark (manager), adw_style_manager_get_high_contrast (manager) };
}

void
tn_theme_watch (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (gtk_widget_queue_draw),
                           widget, G_CONNECT_SWAPPED);
}

gboolean
tn_theme_allows_motion (GtkWidget *widget)
{
  GtkSettings *settings = gtk_widget_get_settings (widget);
  int reduced_motion = 0;

  /* AdwAnimation ignores this setting, which came in GTK 4.22. */
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (settings), "gtk-interface-reduced-motion"))
    g_object_get (settings, "gtk-interface-reduced-motion", &reduced_motion, NULL);

  return !reduced_motion && adw_get_enable_animations (widget);
}

TnRgb
tn_rgb_mix (TnRgb from, TnRgb to, double share)
{
  TnRgb mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (TnRgb) lround (adw_lerp (from >> shift & 0xff, to >> shift & 0xff, share)) << shift;

  return mixed;
}
