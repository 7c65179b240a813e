/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "history/tn-statistics.h"

/* “Expert”, “Expert · Classic · Assisted”, “4 × 4 · Imported”. */
char *tn_name_group (const TnGroup *group);

/* A time or a score, as exactly as that group's games know it. */
char *tn_format_result (const TnGroup *group, gint64 result);

/* A time, a speed or an efficiency, or a dash for NAN. */
char *tn_format_measure (TnMeasure measure, double value);

/* “No flags”, “No undo” or NULL. */
const char *tn_name_play_style (const TnSummary *game);

/* “42%”. Only none is 0%, and only all is 100%. */
char *tn_format_share (int part, int whole);

/* Unix seconds, as the locale writes them. */
char *tn_format_date (gint64 time);
char *tn_format_date_and_time (gint64 time);

/* “Won”, “Abandoned”, “Imported”… */
const char *tn_name_outcome (const TnSummary *game);
