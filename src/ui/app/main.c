/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-program.h"
#include "ui/app/tn-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (TnApplication) application = NULL;

  tn_program_set_up ();
  g_set_application_name ("Tilenook");

  application = tn_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
