/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "history/tn-history.h"

/* A header and a row for each game, as docs/importing.md describes. It is the same in every locale. */
GBytes *tn_history_to_csv (const TnHistory *history);
