/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "history/tn-statistics.h"

/* A group's results in the order they were played. Screen readers get the same as text. */
#define TN_TYPE_RESULTS_CHART (tn_results_chart_get_type ())
G_DECLARE_FINAL_TYPE (TnResultsChart, tn_results_chart, TN, RESULTS_CHART, GtkWidget)

#define TN_CHART_MIN_POINTS 2
#define TN_CHART_MAX_POINTS 60 /* With more results, each point is the average of a run of them. */

GtkWidget *tn_results_chart_new (const TnStatistics *statistics);
