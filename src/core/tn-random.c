/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-random.h"

TnRandom
tn_random_from_seed (guint64 seed)
{
  return (TnRandom) { seed };
}

TnRandom
tn_random_from_stream (guint64 seed, guint64 stream)
{
  TnRandom mixer = { seed };

  mixer.state = tn_random_next (&mixer) ^ stream;
  return (TnRandom) { tn_random_next (&mixer) };
}

guint64
tn_random_next (TnRandom *random)
{
  guint64 bits = random->state += 0x9e3779b97f4a7c15U;

  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31);
}

/* Lemire's method: scale 32 bits to the range, and draw again in the few cases that would bias it. */
int
tn_random_below (TnRandom *random, int bound)
{
  guint32 range = (guint32) bound;
  guint64 scaled;

  g_return_val_if_fail (bound > 0, 0);

  do
    scaled = (tn_random_next (random) >> 32) * range;
  while ((guint32) scaled < range && (guint32) scaled < -range % range);

  return (int) (scaled >> 32);
}

guint64
tn_random_make_seed (void)
{
  return (guint64) g_random_int () << 32 | g_random_int ();
}
