/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-game.h"

/* A layout is a picture with a space after each row but the last: * is a mine and . is safe. */
TnMinesRecord *tn_test_mines_record (const char *layout);
TnMinefield *tn_test_minefield (const char *layout);
TnMinesGame *tn_test_mines_game (const char *layout);

/* In a picture of faces, a digit is open, # covered, F a flag, ? a question mark, * a mine,
 * ! the mine that lost the game and X a wrong flag. */
void tn_test_assert_faces (const TnMinefield *field, const char *picture);

void tn_test_add_move (TnMinesRecord *record, gint64 time_ms, TnMinesAction action, int cell);

/* Reveals every safe cell, starting at the top left if the mines are yet to be laid. */
void tn_test_win (TnMinesGame *game);
