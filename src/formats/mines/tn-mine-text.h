/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-minefield.h"

/* Appends a whole board in JSMinesweeper's .mine format. `mines` has a byte for each cell, 1 for a mine. */
void tn_mine_text_print_board (const TnMinesSetup *setup, const guint8 *mines, GString *text);

/* Appends what the player sees of a game under way: digits, F for a flag, and H for the rest. */
void tn_mine_text_print_position (const TnMinefield *field, GString *text);

/* Reads .mine text a line at a time. Start from all zeros. After a board's last row it takes another. */
typedef struct {
  TnMinesSetup setup;
  /* A TnFace for each cell: F is a flag, M and ? are mines, and any other letter is covered. */
  guint8 *faces;
  int n_rows_left; /* 0 once a board is whole. */
} TnMineText;

/* Takes a line of UTF-8 that is trimmed and not blank. An error does not say which line. */
gboolean tn_mine_text_read_line (TnMineText *self, const char *line, GError **error);

/* Fails if the text ended in the middle of a board. */
gboolean tn_mine_text_check_end (const TnMineText *self, GError **error);

void tn_mine_text_clear (TnMineText *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TnMineText, tn_mine_text_clear)
