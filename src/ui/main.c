/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

#include "config.h"
#include "ui/tn-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (TnApplication) application = NULL;

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  /* A limit on the size of files is then a failed write like any other. */
  (void) signal (SIGXFSZ, SIG_IGN);

  g_set_application_name ("Tilenook");

  application = tn_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
