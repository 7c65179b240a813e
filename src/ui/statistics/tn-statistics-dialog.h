/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "play/tn-session.h"

/* One game's statistics and history, with import and export.
 *
 * Signals: resume and replay (TnGame *game), for a game from the history, as the dialog closes. A game
 * to resume is already on show.
 */
#define TN_TYPE_STATISTICS_DIALOG (tn_statistics_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TnStatisticsDialog, tn_statistics_dialog, TN, STATISTICS_DIALOG, AdwDialog)

/* It opens on the group of the game on show, even if it has no games yet, and offers the others of its type.
 */
AdwDialog *tn_statistics_dialog_new (TnSession *session);
