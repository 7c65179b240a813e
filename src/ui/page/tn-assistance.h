/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

typedef void (*TnAssistFunc) (gpointer object);

/* Calls `assist` with the GObject: at once if the player knows that help makes a game assisted, and otherwise
 * only if they accept a dialog that says so, and the object still exists. */
void tn_assistance_confirm (GtkWidget *parent, GSettings *settings, TnAssistFunc assist, gpointer object);
