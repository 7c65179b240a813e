/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-record.h"
#include "core/tn-random.h"
#include "mines/tn-mines-record.h"
#include "support/tn-test-2048-play.h"

/* Played to the end or the cap. Move n is made at n seconds. */
Tn2048Record *
tn_test_record_2048 (Tn2048Grid start, guint64 seed, guint most_moves, TnTestChooser choose, gpointer data);

/* Any legal move. */
TnDirection tn_test_choose_at_random (const Tn2048Grid *grid, gpointer random);

/* Marks, chords and reveals at random, by a player who never opens a mine. It stops early only by winning. */
TnMinesRecord *tn_test_record_lucky_mines (const TnMinesSetup *setup, guint64 seed, guint most_moves);

/* A won game. The player opens the cells that are proven safe, and guesses right when there are none. */
TnMinesRecord *tn_test_record_careful_mines (const TnMinesSetup *setup, guint64 seed);
