/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tn-random.h"
#include "learn/2048/tn-2048-recipe.h"

/* A fresh position that suits the recipe. */
Tn2048Grid tn_2048_deal_position (const Tn2048Recipe *recipe, TnRandom *random);
