/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/learn/tn-mines-drill-frame.h"

#include "learn/mines/tn-mines-drill.h"
#include "ui/mines/tn-mines-input.h"
#include "ui/mines/tn-mode-switch.h"
#include "ui/mines/tn-stage-text.h"
#include "ui/widgets/tn-counter.h"
#include "ui/widgets/tn-format.h"

struct _TnMinesDrillFrame {
  TnDrillFrame parent_instance;

  TnMinesMouse mouse;

  TnCounter *mines_counter;
  TnMinesBoard *board;
  TnModeSwitch *mode_switch;
};

G_DEFINE_FINAL_TYPE (TnMinesDrillFrame, tn_mines_drill_frame, TN_TYPE_DRILL_FRAME)

static void
play_action (GtkWidget *widget, const char *name, GVariant *move)
{
  int action;
  int cell;

  g_variant_get (move, "(ii)", &action, &cell);
  tn_mines_drill_play (TN_MINES_DRILL (tn_drill_frame_get_drill (TN_DRILL_FRAME (widget))), action, cell);
}

static void
show_mines_left (TnMinesDrillFrame *self)
{
  int n_left = tn_minefield_count_mines_left (tn_mines_board_get_field (self->board));

  tn_counter_take_value (self->mines_counter, tn_format_number (n_left));
}

static void
tn_mines_drill_frame_start (TnDrillFrame *frame, TnDrill *drill)
{
  TnMinesDrillFrame *self = TN_MINES_DRILL_FRAME (frame);

  tn_mines_board_set_game (self->board, TN_MINES_GAME (tn_drill_get_game (drill)));
  tn_mode_switch_reset (self->mode_switch);
  g_signal_connect_object (tn_drill_get_game (drill), "moved", G_CALLBACK (show_mines_left), self,
                           G_CONNECT_SWAPPED);
  show_mines_left (self);
}

static TnDrillText
tn_mines_drill_frame_show (TnDrillFrame *frame, TnDrill *drill)
{
  TnMinesDrillFrame *self = TN_MINES_DRILL_FRAME (frame);
  const TnHintStage *stage = tn_mines_drill_get_stage (TN_MINES_DRILL (drill));
  const TnMinefield *field = tn_mines_board_get_field (self->board);

  tn_mines_board_show_stage (self->board, stage);
  if (stage == NULL)
    return (TnDrillText) { 0 };

  if (tn_drill_get_state (drill) == TN_DRILL_EXPLAINING && !tn_drill_can_explain (drill))
    tn_mines_board_put_cursor_on (self->board, stage->focus);

  return (TnDrillText) { tn_stage_to_markup (stage),
                         tn_stage_to_speech (stage, field, tn_mines_board_get_viewport (self->board)) };
}

static void
tn_mines_drill_frame_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TN_TYPE_MINES_DRILL_FRAME);

  G_OBJECT_CLASS (tn_mines_drill_frame_parent_class)->dispose (object);
}

static void
tn_mines_drill_frame_class_init (TnMinesDrillFrameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_mines_drill_frame_dispose;
  TN_DRILL_FRAME_CLASS (klass)->start = tn_mines_drill_frame_start;
  TN_DRILL_FRAME_CLASS (klass)->show = tn_mines_drill_frame_show;

  gtk_widget_class_install_action (widget_class, "mines.play", "(ii)", play_action);

  g_type_ensure (TN_TYPE_COUNTER);
  g_type_ensure (TN_TYPE_MINES_BOARD);
  g_type_ensure (TN_TYPE_MODE_SWITCH);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/learn/tn-mines-drill-frame.ui");
  gtk_widget_class_bind_template_child (widget_class, TnMinesDrillFrame, mines_counter);
  gtk_widget_class_bind_template_child (widget_class, TnMinesDrillFrame, board);
  gtk_widget_class_bind_template_child (widget_class, TnMinesDrillFrame, mode_switch);
}

static void
tn_mines_drill_frame_init (TnMinesDrillFrame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* The controls are the ones that the lessons speak of, whatever the preferences say. */
  self->mouse.left_click_chords = TRUE;
  tn_mode_switch_set_mouse (self->mode_switch, &self->mouse);
  tn_mines_input_attach (self->board, &self->mouse, GTK_WIDGET (self));
}
