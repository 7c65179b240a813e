/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "store/tn-store.h"

/* Each asks for a file or a folder, does the work without freezing the window, and tells the player how it
 * went. `parent` is a dialog or any other widget in the window. `changed` is called with it, and a group that
 * has grown, if games were added and it is still open. */
typedef void (*TnChangedFunc) (GtkWidget *parent, const TnGroup *group);

void tn_ask_to_import_file (GtkWidget *parent, TnStore *store, TnChangedFunc changed);
void tn_ask_to_import_folder (GtkWidget *parent, TnStore *store, TnChangedFunc changed);
void tn_ask_to_export (GtkWidget *parent, TnStore *store);
