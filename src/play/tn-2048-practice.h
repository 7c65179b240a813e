/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "play/tn-2048-session.h"

/* Practice from a position. Each attempt is a game of its own with fresh tiles, and the session numbers those
 * that follow one another from the same position. */

gboolean tn_2048_practice_can_retry (Tn2048Game *game);

/* Starts the next attempt at the position of the practice game on show. */
void tn_2048_practice_retry (Tn2048Session *session);

/* Practises the game on show from its position after that many moves. */
void tn_2048_practice_from (Tn2048Session *session, guint n_moves);
