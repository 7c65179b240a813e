/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test.h"

#include "config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <math.h>
#include <string.h>

#include "core/tn-error.h"

GSettings *
tn_test_settings_new (void)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();

  return g_settings_new_with_backend (TN_APP_ID, backend);
}

GSettings *
tn_test_settings_reopen (GSettings *settings)
{
  g_autoptr (GSettingsBackend) backend = NULL;

  g_object_get (settings, "backend", &backend, NULL);
  return g_settings_new_with_backend (TN_APP_ID, backend);
}

static void
count_cb (int *count)
{
  ++*count;
}

void
tn_test_count_signal (gpointer object, const char *signal, int *count)
{
  g_signal_connect_swapped (object, signal, G_CALLBACK (count_cb), count);
}

void
tn_test_assert_uniform (const int *counts, int n_counts)
{
  double freedom = n_counts - 1;
  double expected = 0;
  double chi_squared = 0;

  for (int i = 0; i < n_counts; i++)
    expected += (double) counts[i] / n_counts;
  for (int i = 0; i < n_counts; i++)
    chi_squared += pow (counts[i] - expected, 2) / expected;

  /* Five standard deviations above the statistic's mean. */
  g_assert_cmpfloat (expected, >=, 20);
  g_assert_cmpfloat (chi_squared, <, freedom + 5 * sqrt (2 * freedom));
}

void
tn_test_assert_invalid (const GError *error, const char *words)
{
  g_assert_error (error, TN_ERROR, TN_ERROR_INVALID);
  tn_test_assert_contains (error->message, words);
}

void
tn_test_assert_contains (const char *text, const char *words)
{
  if (strstr (text, words) == NULL)
    g_error ("“%s” does not contain “%s”", text, words);
}
