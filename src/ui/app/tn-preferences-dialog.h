/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define TN_TYPE_PREFERENCES_DIALOG (tn_preferences_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    TnPreferencesDialog, tn_preferences_dialog, TN, PREFERENCES_DIALOG, AdwPreferencesDialog)

AdwDialog *tn_preferences_dialog_new (GSettings *settings);
