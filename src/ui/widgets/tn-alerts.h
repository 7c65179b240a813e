/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Each does nothing if the window is NULL or has been closed. All text is plain, and `details` may be NULL.
 */
void tn_alert (GtkWindow *window, const char *heading, const char *body, const char *details);

/* Names the file and the cause. */
void tn_alert_about_file (GtkWindow *window, const char *heading, GFile *file, const GError *error);

/* Says why a GtkFileDialog gave no file, unless the player only changed their mind. `error` may be NULL. */
void tn_alert_unless_dismissed (GtkWindow *window, const GError *error);
