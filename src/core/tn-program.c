/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-program.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

#include "config.h"

void
tn_program_set_up (void)
{
  g_autofree char *build_file = tn_program_resolve ("../build.ninja");
  g_autofree char *translations =
      tn_program_resolve (g_file_test (build_file, G_FILE_TEST_EXISTS) ? "../po" : LOCALEDIR);

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* A limit on the size of files is then a failed write like any other. */
  (void) signal (SIGXFSZ, SIG_IGN);
}

char *
tn_program_resolve (const char *path)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");

  return g_canonicalize_filename (path, folder);
}
