/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/solver/tn-mines-position.h"

/* A picture has a space after each row but the last. A digit is open, # covered and F a flag. */
TnMinesPosition *tn_test_position (const char *picture, int n_mines);
