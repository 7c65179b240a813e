/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Some dialogs use freed memory if they are closed in a hurry: libadwaita 1.7's alerts and About, from idle
 * callbacks, and GTK 4.18's own file chooser, while it fills its path bar. For as long as the window lasts,
 * this keeps each of them alive for a moment after it closes. */
void tn_let_dialogs_linger (AdwApplicationWindow *window);
