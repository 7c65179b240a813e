/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A figure under its caption, which a screen reader reads as one: “Score: 128”. Property: caption. */
#define TN_TYPE_COUNTER (tn_counter_get_type ())
G_DECLARE_FINAL_TYPE (TnCounter, tn_counter, TN, COUNTER, GtkWidget)

/* Takes the string. */
void tn_counter_take_value (TnCounter *self, char *value);

/* Shows the figure as a record. */
void tn_counter_set_celebrating (TnCounter *self, gboolean celebrating);

/* Floats the points just gained up beside the figure. */
void tn_counter_float_gain (TnCounter *self, gint64 gain);
