/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/app/tn-window.h"

/* Brings boards and replays into a window, from files and from the clipboard. It reads in the background, and
 * a later request replaces an earlier one. A failure gets an alert and changes nothing else. */
#define TN_TYPE_OPENER (tn_opener_get_type ())
G_DECLARE_FINAL_TYPE (TnOpener, tn_opener, TN, OPENER, GObject)

/* The window owns the result. */
TnOpener *tn_opener_attach (TnWindow *window);

void tn_opener_open (TnOpener *self, GFile *file);
void tn_opener_choose (TnOpener *self);
void tn_opener_paste (TnOpener *self);
