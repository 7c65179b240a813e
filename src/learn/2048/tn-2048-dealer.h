/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tn-random.h"
#include "learn/2048/tn-2048-exercise.h"

/* A fresh position that suits the exercise. */
Tn2048Grid tn_2048_deal_position (const Tn2048Exercise *exercise, TnRandom *random);
