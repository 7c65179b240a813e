/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/replay/tn-replay-keys.h"

#include "ui/widgets/tn-focus.h"
#include "ui/widgets/tn-shortcuts.h"

static gboolean
command_cb (GtkWidget *view, GVariant *command, gpointer data)
{
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target = NULL;

  if (tn_is_menu_open (view))
    return GDK_EVENT_PROPAGATE;

  g_action_parse_detailed_name (g_variant_get_string (command, NULL), &action, &target, NULL);
  gtk_widget_activate_action_variant (view, action, target);
  return GDK_EVENT_STOP;
}

static gboolean
move_cursor_cb (GtkWidget *view, GVariant *arguments, gpointer replay)
{
  TnReplayBoardClass *klass = TN_REPLAY_BOARD_GET_CLASS (replay);
  TnPlace step;

  if (tn_is_menu_open (view))
    return GDK_EVENT_PROPAGATE;

  g_variant_get (arguments, "(ii)", &step.column, &step.row);
  tn_board_move_cursor (klass->get_board (replay), step);
  if (klass->scroll_to_cursor != NULL)
    klass->scroll_to_cursor (replay);
  return GDK_EVENT_STOP;
}

void
tn_replay_keys_attach (TnReplayBoard *replay, GtkWidget *view)
{
  static const char *const commands[][2] = {
    { "Left|KP_Left", "replay.step(-1)" },
    { "Right|KP_Right", "replay.step(1)" },
    { "Home|KP_Home", "replay.step(-2000000000)" },
    { "End|KP_End", "replay.step(2000000000)" },
    { "Page_Up|KP_Page_Up", "replay.previous-moment" },
    { "Page_Down|KP_Page_Down", "replay.next-moment" },
    { "Up|KP_Up", "replay.scale-speed(2.0)" },
    { "Down|KP_Down", "replay.scale-speed(0.5)" },
    { "<Control>Return|<Control>KP_Enter", "replay.play-from-here" },
    { "Escape|<Alt>Left|Back", "replay.back" },
  };
  static const struct {
    const char *keys;
    TnPlace step;
  } steps[] = {
    { "<Shift>Left", { -1, 0 } },
    { "<Shift>Right", { 1, 0 } },
    { "<Shift>Up", { 0, -1 } },
    { "<Shift>Down", { 0, 1 } },
  };

  /* Ahead of the scrubber and the scrolled window, which have their own uses for these keys. */
  GtkShortcutController *anywhere = tn_shortcuts_attach (view, GTK_PHASE_CAPTURE);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    tn_shortcuts_add (anywhere, commands[i][0], command_cb, g_variant_new_string (commands[i][1]), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    tn_shortcuts_add (anywhere, steps[i].keys, move_cursor_cb,
                      g_variant_new ("(ii)", steps[i].step.column, steps[i].step.row), replay);

  /* A focused button has Space first. */
  tn_shortcuts_add (tn_shortcuts_attach (view, GTK_PHASE_BUBBLE), "space|KP_Space", command_cb,
                    g_variant_new_string ("replay.play"), NULL);
}
