/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-grid.h"

/* A board of any size in a byte a cell, with each row's first cell lowest. Cells past its size are 0. */
typedef struct {
  guint64 rows[TN_2048_MAX_SIZE];
} TnWideBoard;

/* What is known of the lines met lately on boards of one size. There are too many to list in advance. */
typedef struct TnLineCache TnLineCache;

TnLineCache *tn_line_cache_new (int size);
void tn_line_cache_free (TnLineCache *self);

/* The work done through it so far, in lines looked up. A line that had to be worked out counts for more. */
gint64 tn_line_cache_get_work (const TnLineCache *self);

TnWideBoard tn_wide_board_from_grid (const Tn2048Grid *grid);

/* Makes all four moves, and returns a bit for each legal one. */
guint tn_wide_board_slide (TnLineCache *lines, const TnWideBoard *board, TnWideBoard slid[TN_N_DIRECTIONS]);

/* How promising a board looks with no search. Only differences mean anything, and it may be negative. */
double tn_wide_board_weigh (TnLineCache *lines, const TnWideBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnLineCache, tn_line_cache_free)
