/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define TN_ERROR (tn_error_quark ())

typedef enum {
  TN_ERROR_INVALID, /* The input is malformed, or breaks the rules. */
} TnError;

GQuark tn_error_quark (void);

/* Sets a TN_ERROR_INVALID and returns FALSE, so that a check can end in one statement. */
gboolean tn_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
