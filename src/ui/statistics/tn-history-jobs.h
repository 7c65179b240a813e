/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "play/tn-session.h"

/* Called if the history has changed and `parent` is still open. `group` is one that has grown, or NULL. */
typedef void (*TnChangedFunc) (GtkWidget *parent, const TnGroup *group);

/* Each asks for a file, a folder or a confirmation, does the work without freezing the window, and tells the
 * player how it went. `parent` is a dialog or any other widget in the window. */
void tn_ask_to_import_file (GtkWidget *parent, TnSession *session, TnChangedFunc changed);
void tn_ask_to_import_folder (GtkWidget *parent, TnSession *session, TnChangedFunc changed);
void tn_ask_to_export (GtkWidget *parent, TnSession *session);
void tn_ask_to_clear (GtkWidget *parent, TnSession *session, TnChangedFunc changed);
