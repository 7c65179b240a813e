/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Everything that reads a file from outside, for libFuzzer and for the mutation test alike. */
typedef struct TnFuzzReader TnFuzzReader;

struct TnFuzzReader {
  const char *name;

  /* Valid files, as GBytes. */
  GPtrArray *(*make_seeds) (const TnFuzzReader *self);

  /* Returns whether the input was accepted whole. It aborts if what was read breaks the rules or does not
   * survive being saved, or if a refusal has no message fit to show. */
  gboolean (*read) (const TnFuzzReader *self, GBytes *bytes);

  int format;            /* A TnMinesFormat, for the readers of those. */
  const char *file_name; /* For the importers, which go by it. */
  const char *seed;      /* For the readers that start from one text. */
};

/* It ends with a NULL name. */
extern const TnFuzzReader tn_fuzz_readers[];
