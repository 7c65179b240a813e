/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "play/tn-mines-session.h"

/* Asks for a board's size and mines, and chooses that board when confirmed. */
#define TN_TYPE_CUSTOM_BOARD_DIALOG (tn_custom_board_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TnCustomBoardDialog, tn_custom_board_dialog, TN, CUSTOM_BOARD_DIALOG, AdwDialog)

AdwDialog *tn_custom_board_dialog_new (TnMinesSession *session);
