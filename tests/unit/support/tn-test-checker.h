/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-setup.h"

/* Whether logic alone finishes a board. It is slow and plain, and shares nothing with the solver. */
gboolean tn_test_needs_no_guess (const TnMinesSetup *setup, const guint8 *mines, int start);
