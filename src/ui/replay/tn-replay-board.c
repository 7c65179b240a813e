/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/replay/tn-replay-board.h"

/* Time to take in the board before anything happens on it. */
#define FIRST_WAIT_MS 600

typedef struct {
  TnGameFile *file;
  guint position;
} TnReplayBoardPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TnReplayBoard, tn_replay_board, ADW_TYPE_BIN)

static void
tn_replay_board_finalize (GObject *object)
{
  TnReplayBoardPrivate *priv = tn_replay_board_get_instance_private (TN_REPLAY_BOARD (object));

  tn_game_file_free (priv->file);

  G_OBJECT_CLASS (tn_replay_board_parent_class)->finalize (object);
}

static void
tn_replay_board_class_init (TnReplayBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_replay_board_finalize;
}

static void
tn_replay_board_init (TnReplayBoard *self)
{
}

gpointer
tn_replay_board_new (GType type, TnGameFile *file)
{
  TnReplayBoard *self = g_object_new (type, NULL);
  TnReplayBoardPrivate *priv = tn_replay_board_get_instance_private (self);

  priv->file = file;
  return self;
}

const TnGameFile *
tn_replay_board_get_file (TnReplayBoard *self)
{
  TnReplayBoardPrivate *priv = tn_replay_board_get_instance_private (self);

  return priv->file;
}

gint64
tn_replay_board_get_time (TnReplayBoard *self, guint position)
{
  return position > 0 ? TN_REPLAY_BOARD_GET_CLASS (self)->get_time (self, position - 1) : 0;
}

gint64
tn_replay_board_get_wait (gpointer self, guint position)
{
  gint64 wait_ms = tn_replay_board_get_time (self, position + 1) - tn_replay_board_get_time (self, position);

  return position == 0 ? FIRST_WAIT_MS : MAX (wait_ms, TN_REPLAY_BOARD_GET_CLASS (self)->shortest_wait_ms);
}

char *
tn_replay_board_show (TnReplayBoard *self, guint position)
{
  TnReplayBoardPrivate *priv = tn_replay_board_get_instance_private (self);
  TnReplayBoardClass *klass = TN_REPLAY_BOARD_GET_CLASS (self);
  guint from = priv->position;

  priv->position = position;
  if (position == from + 1)
    return klass->step (self);

  if (position != from) {
    klass->seek (self, position);
    tn_board_animate (klass->get_board (self), 0);
    tn_board_refresh_cells (klass->get_board (self));
  }

  return NULL;
}

guint
tn_replay_board_get_position (TnReplayBoard *self)
{
  TnReplayBoardPrivate *priv = tn_replay_board_get_instance_private (self);

  return priv->position;
}
