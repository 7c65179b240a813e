/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/learn/tn-2048-drill-frame.h"

#include "learn/2048/tn-2048-drill.h"
#include "ui/2048/tn-2048-input.h"

struct _Tn2048DrillFrame {
  TnDrillFrame parent_instance;

  Tn2048Board *board;
};

G_DEFINE_FINAL_TYPE (Tn2048DrillFrame, tn_2048_drill_frame, TN_TYPE_DRILL_FRAME)

static void
move_action (GtkWidget *widget, const char *name, GVariant *direction)
{
  tn_2048_drill_move (TN_2048_DRILL (tn_drill_frame_get_drill (TN_DRILL_FRAME (widget))),
                      g_variant_get_int32 (direction));
}

static void
tn_2048_drill_frame_start (TnDrillFrame *frame, TnDrill *drill)
{
  tn_2048_board_set_game (TN_2048_DRILL_FRAME (frame)->board, TN_2048_GAME (tn_drill_get_game (drill)));
}

static TnDrillText
tn_2048_drill_frame_show (TnDrillFrame *frame, TnDrill *drill)
{
  Tn2048Board *board = TN_2048_DRILL_FRAME (frame)->board;

  tn_2048_board_show_explanation (board, tn_2048_drill_get_explanation (TN_2048_DRILL (drill)));
  tn_2048_board_demonstrate (board, tn_2048_drill_get_line (TN_2048_DRILL (drill)));

  return (TnDrillText) { .speech = g_strdup (tn_2048_drill_get_sentence (TN_2048_DRILL (drill))) };
}

static void
tn_2048_drill_frame_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TN_TYPE_2048_DRILL_FRAME);

  G_OBJECT_CLASS (tn_2048_drill_frame_parent_class)->dispose (object);
}

static void
tn_2048_drill_frame_class_init (Tn2048DrillFrameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_2048_drill_frame_dispose;
  TN_DRILL_FRAME_CLASS (klass)->start = tn_2048_drill_frame_start;
  TN_DRILL_FRAME_CLASS (klass)->show = tn_2048_drill_frame_show;

  gtk_widget_class_install_action (widget_class, "tiles.move", "i", move_action);

  g_type_ensure (TN_TYPE_2048_BOARD);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/learn/tn-2048-drill-frame.ui");
  gtk_widget_class_bind_template_child (widget_class, Tn2048DrillFrame, board);
}

static void
tn_2048_drill_frame_init (Tn2048DrillFrame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tn_2048_input_attach (self->board, GTK_WIDGET (self));
}
