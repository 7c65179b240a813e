/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/solver/tn-mines-view.h"

/* A picture has a space after each row but the last. A digit is open, # covered and F a flag. */
TnMinesView *tn_test_view (const char *picture, int n_mines);
