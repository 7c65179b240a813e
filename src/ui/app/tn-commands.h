/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/app/tn-opener.h"

/* Gives the application the actions that work on a window, with their keys. They are off while a dialog is
 * up, and go with the window. */
void tn_commands_attach (TnWindow *window, TnOpener *opener, GSettings *settings);
