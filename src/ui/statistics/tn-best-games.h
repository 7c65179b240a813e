/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A numbered list of summaries. A row whose game has its moves activates statistics.replay with its id. */
GtkWidget *tn_best_games_new (const GPtrArray *best);
