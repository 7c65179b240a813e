/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-actions.h"

/* Takes the action. */
static void
add (GActionMap *map, GSimpleAction *action, GCallback activate, gpointer object)
{
  g_signal_connect_object (action, "activate", activate, object, G_CONNECT_SWAPPED);
  g_action_map_add_action (map, G_ACTION (action));
  g_object_unref (action);
}

void
tn_actions_add (gpointer map, const char *name, GCallback activate, gpointer object)
{
  add (map, g_simple_action_new (name, NULL), activate, object);
}

void
tn_actions_add_toggle (gpointer map, const char *name, GCallback activate, gpointer object)
{
  add (map, g_simple_action_new_stateful (name, NULL, g_variant_new_boolean (FALSE)), activate, object);
}

void
tn_actions_set_enabled (gpointer map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

void
tn_actions_set_state (gpointer map, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), state);
}
