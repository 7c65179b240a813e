/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-coach.h"

/* What a cell shows, as its accessible name begins. */
char *tn_describe_tile (int exponent);

/* What a step did, for screen readers. */
char *tn_describe_2048_step (const Tn2048Grid *grid, const Tn2048Step *step);

/* For screen readers, when a game takes the place of another. */
char *tn_describe_2048_game (Tn2048Game *game);

const char *tn_describe_refusal (TnDirection direction);

/* For a button that makes the move. */
const char *tn_name_2048_move (TnDirection direction);

/* A sentence, for a replay. */
const char *tn_describe_played_move (TnDirection direction);

/* For screen readers, when autoplay starts, stops or changes speed. */
char *tn_describe_autoplay (TnAutoplay autoplay, Tn2048Game *game);

/* “Attempt 2”, or NULL for a game that is not a retry. */
char *tn_describe_attempt (Tn2048Game *game);
