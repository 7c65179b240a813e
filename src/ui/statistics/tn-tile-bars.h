/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "history/tn-statistics.h"

/* A bar for each 2048 tile, from the highest ever made down to the one that every game reached. */
GtkWidget *tn_tile_bars_new (const TnStatistics *statistics);
