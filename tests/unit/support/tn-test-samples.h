/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/formats/tn-mines-format.h"

/* Makes small valid files of a format, as GBytes: at least one for each of its versions. */
GPtrArray *tn_test_make_samples (TnMinesFormat format);
