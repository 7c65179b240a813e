/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A line of tabular figures. Unlike a label, it takes new text of the same length without laying the window
 * out again, and it shrinks sooner than lose a digit. */
#define TN_TYPE_DIGITS (tn_digits_get_type ())
G_DECLARE_FINAL_TYPE (TnDigits, tn_digits, TN, DIGITS, GtkWidget)

/* Returns whether the text changed. */
gboolean tn_digits_set_text (TnDigits *self, const char *text);
