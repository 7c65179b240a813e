/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The menu button that shows which board is being played. Properties: title, menu-model. */
#define TN_TYPE_SELECTOR (tn_selector_get_type ())
G_DECLARE_FINAL_TYPE (TnSelector, tn_selector, TN, SELECTOR, AdwBin)

/* Takes the string. */
void tn_selector_take_label (TnSelector *self, char *label);

/* A line of small print above the label, or NULL. */
void tn_selector_set_note (TnSelector *self, const char *note);
