/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/widgets/tn-shortcut-table.h"

/* Lists the table of shortcuts, starting with one scope. */
AdwDialog *tn_shortcuts_dialog_new (TnScope first, GSettings *settings);
