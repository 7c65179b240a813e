/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* SplitMix64 (Steele, Lea and Flood, 2014). GRand won't do: the environment can change its sequence. */
typedef struct {
  guint64 state;
} TnRandom;

TnRandom tn_random_from_seed (guint64 seed);

/* One of a seed's independent sequences, such as the one for a game's nth move. */
TnRandom tn_random_from_stream (guint64 seed, guint64 stream);

guint64 tn_random_next (TnRandom *random);

/* Uniform from 0 to bound - 1. */
int tn_random_below (TnRandom *random, int bound);

/* An unpredictable seed for a new game. */
guint64 tn_random_make_seed (void);
