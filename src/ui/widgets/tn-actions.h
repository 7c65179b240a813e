/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Each takes a GActionMap whose actions are GSimpleActions. */

/* Adds an action that calls `activate` with a GObject, for as long as that object lasts. */
void tn_actions_add (gpointer map, const char *name, GCallback activate, gpointer object);

/* The same, with a boolean state that starts as FALSE. Activating it does not change the state. */
void tn_actions_add_toggle (gpointer map, const char *name, GCallback activate, gpointer object);

void tn_actions_set_enabled (gpointer map, const char *name, gboolean enabled);
void tn_actions_set_state (gpointer map, const char *name, GVariant *state);
