/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/app/tn-window.h"

/* Each acts on the replay or the game on show, as it is now, and tells the player how it went. */
void tn_share_save_as (TnWindow *window);
void tn_share_copy_board (TnWindow *window);
