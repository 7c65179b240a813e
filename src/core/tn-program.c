/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-program.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

#include "config.h"

void
tn_program_set_up (void)
{
  const char *translations = g_getenv ("TEXTDOMAINDIR");
  const char *schemas = g_getenv ("GSETTINGS_SCHEMA_DIR");
  g_autofree char *schema_path = g_strjoin (":", schemas != NULL ? schemas : SCHEMADIR, SCHEMADIR, NULL);

  /* GLib looks only in the usual prefixes by itself. */
  g_setenv ("GSETTINGS_SCHEMA_DIR", schema_path, TRUE);

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, translations != NULL ? translations : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* A limit on the size of files is then a failed write like any other. */
  (void) signal (SIGXFSZ, SIG_IGN);
}
