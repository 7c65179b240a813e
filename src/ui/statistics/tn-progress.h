/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Long work that the player asked for. The application stays running until it is freed, even with no window.
 * If it lasts, a dialog shows how far it is. Closing that lets the work go on, and only its Cancel stops it.
 */
typedef struct TnProgress TnProgress;

/* From 0 to 1, or below 0 while that is not known. */
typedef double (*TnProgressFunc) (gpointer data);

/* With no cancellable there is no Cancel button. The window may be NULL. */
TnProgress *tn_progress_new (
    GtkWindow *window, const char *heading, GCancellable *cancellable, TnProgressFunc func, gpointer data);
void tn_progress_free (TnProgress *self);
