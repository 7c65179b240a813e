/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/tn-day.h"

/* The menu button that shows which board is being played. Properties: title, menu-model. */
#define TN_TYPE_SELECTOR (tn_selector_get_type ())
G_DECLARE_FINAL_TYPE (TnSelector, tn_selector, TN, SELECTOR, AdwBin)

/* Takes the string. */
void tn_selector_take_label (TnSelector *self, char *label);

/* Small print under the label: the kind of board, and why the game sets no best. Either may be NULL. */
void tn_selector_set_note (TnSelector *self, const char *note);
void tn_selector_set_badge (TnSelector *self, const char *badge);

/* Sets the label and the note for a day's board. */
void tn_selector_show_daily (TnSelector *self, TnDay day);

/* Takes a few words to show beside the next of the menu's choices that has none. */
void tn_selector_take_caption (TnSelector *self, char *caption);
