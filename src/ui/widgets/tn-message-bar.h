/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A sentence in full, for a page's note slot.
 *
 * Signals: accepted, for its action's button; dismissed, for Close, Cancel or Escape anywhere on the page.
 * It stays until its owner hides it.
 */
#define TN_TYPE_MESSAGE_BAR (tn_message_bar_get_type ())
G_DECLARE_FINAL_TYPE (TnMessageBar, tn_message_bar, TN, MESSAGE_BAR, AdwBin)

/* Shows plain text, and a button unless `action` is NULL. Speaking it is left to the caller. */
void tn_message_bar_show (TnMessageBar *self, const char *text, const char *action);

/* Hides, and if nothing else is asked of it within a moment, shows and speaks the text beside a spinner. */
void tn_message_bar_show_wait (TnMessageBar *self, const char *text);

void tn_message_bar_hide (TnMessageBar *self);
