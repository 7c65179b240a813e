/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Two kinds of dialog use freed memory if they are closed just after they open: libadwaita 1.7's alerts, from
 * an idle callback, and GTK 4.18's own file chooser, while it fills its path bar. For as long as the window
 * lasts, this keeps each of them alive for a moment after it closes. */
void tn_let_dialogs_linger (AdwApplicationWindow *window);
