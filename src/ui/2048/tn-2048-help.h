/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-coach.h"
#include "play/tn-2048-keeper.h"
#include "ui/2048/tn-2048-board.h"
#include "ui/widgets/tn-message-bar.h"

/* Joins a coach to the 2048 page. It gives the page the actions help.hint, help.autoplay and help.flat-out,
 * with their keys. Any other key, or a press outside `autoplay_controls`, stops autoplay.
 *
 * Signal: autoplay-changed.
 */
#define TN_TYPE_2048_HELP (tn_2048_help_get_type ())
G_DECLARE_FINAL_TYPE (Tn2048Help, tn_2048_help, TN, 2048_HELP, GObject)

/* It must not outlive any of these. */
Tn2048Help *tn_2048_help_new (GtkWidget *page,
                              GSettings *settings,
                              Tn2048Keeper *keeper,
                              Tn2048Board *board,
                              TnMessageBar *bar,
                              GtkWidget *autoplay_controls);

void tn_2048_help_set_game (Tn2048Help *self, Tn2048Game *game);
TnAutoplay tn_2048_help_get_autoplay (Tn2048Help *self);
