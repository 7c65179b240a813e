/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-result.h"

#include <glib/gi18n.h>

#include "ui/2048/tn-2048-labels.h"
#include "ui/widgets/tn-focus.h"

/* A card that was up for less than this was probably not seen. */
#define CARD_READING_TIME (1500 * G_TIME_SPAN_MILLISECOND)

struct _Tn2048Result {
  GObject parent_instance;

  TnFrame *frame;
  Tn2048Card *card;
  Tn2048Session *session;
  GSignalGroup *game_signals;
  gint64 win_shown_at;
};

G_DEFINE_FINAL_TYPE (Tn2048Result, tn_2048_result, G_TYPE_OBJECT)

static Tn2048Game *
get_game (Tn2048Result *self)
{
  return tn_2048_session_get_game (self->session);
}

static Tn2048Celebration *
get_celebration (Tn2048Result *self)
{
  return tn_2048_board_get_celebration (TN_2048_BOARD (tn_frame_get_board (self->frame)));
}

static int
find_top_cell (const Tn2048Grid *grid)
{
  int top = 0;

  for (int cell = 1; cell < tn_2048_grid_count_cells (grid); cell++)
    if (grid->cells[cell] > grid->cells[top])
      top = cell;
  return top;
}

/* The card keeps clear of the winning tile. */
static void
show_card (Tn2048Result *self, Tn2048State state)
{
  const Tn2048Grid *grid = tn_2048_game_get_grid (get_game (self));
  GtkWidget *board = GTK_WIDGET (tn_frame_get_board (self->frame));
  int cell = state == TN_2048_WON ? find_top_cell (grid) : -1;

  tn_2048_celebration_set_spotlight (get_celebration (self), cell, tn_2048_grid_get_top_exponent (grid));
  gtk_widget_action_set_enabled (GTK_WIDGET (self->frame), "tiles.dismiss", state != TN_2048_PLAYING);
  if (state == TN_2048_OVER)
    gtk_widget_add_css_class (board, "behind-card");
  else
    gtk_widget_remove_css_class (board, "behind-card");

  if (state == TN_2048_PLAYING) {
    gtk_widget_set_visible (GTK_WIDGET (self->card), FALSE);
    tn_focus_board (GTK_WIDGET (self->frame));
    return;
  }

  tn_message_area_hide (tn_frame_get_message_area (self->frame), TN_TOPIC_NEWS);
  gtk_widget_set_valign (GTK_WIDGET (self->card),
                         cell / grid->size > (grid->size - 1) / 2 ? GTK_ALIGN_START : GTK_ALIGN_END);
  tn_2048_card_present (self->card);
}

/* No key is dropped for the win card, so a quick player can play straight through it. The news then tells
 * them, unless it was the win that they undid. */
static void
state_changed_cb (Tn2048Result *self)
{
  Tn2048State state = tn_2048_game_get_state (get_game (self));
  const Tn2048Grid *grid = tn_2048_game_get_grid (get_game (self));
  int top = tn_2048_grid_get_top_exponent (grid);
  gint64 now = g_get_monotonic_time ();

  if (state == TN_2048_PLAYING && self->win_shown_at != 0 && now - self->win_shown_at < CARD_READING_TIME &&
      top >= tn_2048_grid_get_goal_exponent (grid))
    tn_message_area_show_news (tn_frame_get_message_area (self->frame), TN_TONE_RECORD,
                               tn_2048_card_get_title (self->card));

  self->win_shown_at = state == TN_2048_WON ? now : 0;
  show_card (self, state);
  if (state == TN_2048_WON)
    tn_2048_celebration_burst (get_celebration (self), find_top_cell (grid), top);
}

static void
moved_cb (Tn2048Result *self, const Tn2048Step *step)
{
  const Tn2048Grid *grid = tn_2048_game_get_grid (get_game (self));
  TnMessageArea *area = tn_frame_get_message_area (self->frame);
  int top = tn_2048_grid_get_top_exponent (grid);
  g_autofree char *tile = NULL;
  g_autofree char *news = NULL;

  if (step->kind == TN_2048_STEP_UNDO)
    tn_message_area_hide (area, TN_TOPIC_NEWS);
  if (!tn_2048_session_made_first_ever (self->session) ||
      tn_2048_game_get_state (get_game (self)) != TN_2048_PLAYING)
    return;

  tile = tn_describe_tile (top);
  /* Translators: %s is a tile that the player has never made before, such as 256. */
  news = g_strdup_printf (_ ("Your first %s tile!"), tile);
  tn_message_area_show_news (area, TN_TONE_RECORD, news);
  tn_2048_celebration_burst (get_celebration (self), find_top_cell (grid), top);
}

static void
tn_2048_result_finalize (GObject *object)
{
  g_clear_object (&TN_2048_RESULT (object)->game_signals);

  G_OBJECT_CLASS (tn_2048_result_parent_class)->finalize (object);
}

static void
tn_2048_result_class_init (Tn2048ResultClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_2048_result_finalize;
}

static void
tn_2048_result_init (Tn2048Result *self)
{
  self->game_signals = g_signal_group_new (TN_TYPE_2048_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (moved_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::state", G_CALLBACK (state_changed_cb), self);
}

Tn2048Result *
tn_2048_result_new (TnFrame *frame, Tn2048Card *card, Tn2048Session *session)
{
  Tn2048Result *self = g_object_new (TN_TYPE_2048_RESULT, NULL);

  self->frame = frame;
  self->card = card;
  self->session = session;
  return self;
}

void
tn_2048_result_follow_game (Tn2048Result *self)
{
  self->win_shown_at = 0;
  g_signal_group_set_target (self->game_signals, get_game (self));
  tn_message_area_hide (tn_frame_get_message_area (self->frame), TN_TOPIC_NEWS);
  show_card (self, tn_2048_game_get_state (get_game (self)));
}

void
tn_2048_result_dismiss (Tn2048Result *self)
{
  self->win_shown_at = 0;
  if (tn_2048_game_get_state (get_game (self)) == TN_2048_WON)
    tn_2048_game_keep_going (get_game (self));
  else
    show_card (self, TN_2048_PLAYING);
}
