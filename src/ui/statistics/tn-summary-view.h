/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "history/tn-statistics.h"

/* A column with a group's figures, charts and best games. It keeps nothing of `statistics`. */
GtkWidget *tn_summary_view_new (const TnStatistics *statistics);
