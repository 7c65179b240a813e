/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-error.h"

G_DEFINE_QUARK (tn - error - quark, tn_error)

gboolean
tn_fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (TN_ERROR, TN_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}
