/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* What the boards' colours depend on. They are chosen in C, as no one CSS mechanism spans our GTK versions.
 */
typedef struct {
  gboolean dark;
  gboolean high_contrast;
} TnTheme;

TnTheme tn_theme_get (void);

/* Redraws the widget whenever the theme changes. */
void tn_theme_watch (GtkWidget *widget);

/* FALSE when animations are off or motion is reduced. */
gboolean tn_theme_allows_motion (GtkWidget *widget);

static inline gboolean
tn_theme_equal (TnTheme a, TnTheme b)
{
  return a.dark == b.dark && a.high_contrast == b.high_contrast;
}

/* A colour written as 0xRRGGBB. */
typedef guint32 TnRgb;

static inline GdkRGBA
tn_rgba (TnRgb rgb, float alpha)
{
  return (GdkRGBA) { (float) (rgb >> 16 & 0xff) / 255, (float) (rgb >> 8 & 0xff) / 255,
                     (float) (rgb & 0xff) / 255, alpha };
}

/* The colour that lies `share` of the way from one to the other. */
TnRgb tn_rgb_mix (TnRgb from, TnRgb to, double share);
