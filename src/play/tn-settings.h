/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mines/tn-mines-setup.h"
#include "store/tn-summary.h"

#define TN_NO_BEST (-1)

/* Fails where g_settings_new() would abort: when the schema is not installed. */
GSettings *tn_settings_open (GError **error);

/* The boards that the preferences choose. Impossible values are clamped. */
TnMinesSetup tn_settings_get_mines_setup (GSettings *settings);
TnMinesSetup tn_settings_get_custom_setup (GSettings *settings);
int tn_settings_get_2048_size (GSettings *settings);

/* Chooses a board in a single change. Unless `as_custom`, a standard size is chosen by its name. */
void tn_settings_set_mines_setup (GSettings *settings, const TnMinesSetup *setup, gboolean as_custom);

/* Classic or Opening, whichever was chosen last: what turning No Guessing off goes back to. */
TnBoardKind tn_settings_get_ordinary_kind (GSettings *settings);
void tn_settings_remember_ordinary_kind (GSettings *settings);

/* The size of cell that the player has zoomed to on boards of that width and height, or 0. */
double tn_settings_get_zoom (GSettings *settings, const TnMinesSetup *setup);
void tn_settings_set_zoom (GSettings *settings, const TnMinesSetup *setup, double zoom);

/* In milliseconds, or TN_NO_BEST. */
gint64 tn_settings_get_best_time (GSettings *settings, const TnMinesSetup *setup);
void tn_settings_set_best_time (GSettings *settings, const TnMinesSetup *setup, gint64 time_ms);

/* 0 when there is none. */
gint64 tn_settings_get_best_score (GSettings *settings, int size);
void tn_settings_set_best_score (GSettings *settings, int size, gint64 score);

void tn_settings_clear_bests (GSettings *settings, TnGameType type);
