/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mines/tn-mines-setup.h"

/* The action “no-guess”, a switch between No Guessing and ordinary boards. The settings must outlive it. */
GAction *tn_no_guess_action_new (GSettings *settings);

/* Says why no such board was found, and offers an ordinary one or fewer mines. */
AdwDialog *
tn_no_guess_failure_dialog_new (GSettings *settings, const TnMinesSetup *setup, const char *message);
