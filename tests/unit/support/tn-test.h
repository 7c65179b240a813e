/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Settings at their defaults, in a memory backend of their own. */
GSettings *tn_test_settings_new (void);

/* The same stored values through a new object, as the next launch would see them. */
GSettings *tn_test_settings_reopen (GSettings *settings);

/* Adds 1 to `count` at each emission of the signal. */
void tn_test_count_signal (gpointer object, const char *signal, int *count);

/* A chi-squared test that the counts could be those of equally likely outcomes. */
void tn_test_assert_uniform (const int *counts, int n_counts);

/* Checks that an error is the project's own and mentions `words`. */
void tn_test_assert_invalid (const GError *error, const char *words);

void tn_test_assert_contains (const char *text, const char *words);
