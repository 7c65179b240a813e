/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-result.h"

#include <glib/gi18n.h>

#include "play/tn-fair-play.h"
#include "play/tn-settings.h"
#include "ui/mines/tn-mines-figure-list.h"
#include "ui/page/tn-daily-labels.h"
#include "ui/page/tn-lesson-link.h"
#include "ui/page/tn-side-game.h"
#include "ui/widgets/tn-announce.h"
#include "ui/widgets/tn-format.h"

struct _TnMinesResult {
  GObject parent_instance;

  TnMessageArea *area;
  TnMinesSession *session;
  TnLearner *learner;
  GtkBuilder *details; /* Made for the first result. */

  /* The words on show, or NULL. */
  char *markup;
  char *figures;
};

G_DEFINE_FINAL_TYPE (TnMinesResult, tn_mines_result, G_TYPE_OBJECT)

static void
tn_mines_result_finalize (GObject *object)
{
  TnMinesResult *self = TN_MINES_RESULT (object);

  g_clear_object (&self->details);
  g_free (self->markup);
  g_free (self->figures);

  G_OBJECT_CLASS (tn_mines_result_parent_class)->finalize (object);
}

static void
tn_mines_result_class_init (TnMinesResultClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_mines_result_finalize;
}

static void
tn_mines_result_init (TnMinesResult *self)
{
}

static char *
describe_result (TnMinesSession *session)
{
  TnMinesGame *game = tn_mines_session_get_game (session);
  const TnMinefield *field = tn_mines_game_get_field (game);
  int n_left = tn_mines_setup_count_cells (&field->setup) - field->setup.n_mines - field->n_open;
  gint64 time_ms = tn_mines_game_get_time (game);
  gint64 beaten_ms = tn_mines_session_get_beaten_time (session);
  gint64 gap_ms = tn_get_shown_gap (beaten_ms, time_ms);
  g_autofree char *time = tn_format_exact_time (time_ms);

  if (field->state != TN_MINES_WON)
    return g_strdup_printf (ngettext ("%'d safe cell was left", "%'d safe cells were left", n_left), n_left);

  if (!tn_mines_session_has_new_best (session) || beaten_ms == TN_NO_BEST)
    /* Translators: %s is a time, such as “0:47.31”. */
    return g_strdup_printf (_ ("Cleared in %s"), time);

  /* Translators: %s is a time, such as “0:47.31”, and %.*f a number of seconds, such as “3.20”. */
  return g_strdup_printf (_ ("Cleared in %s, which beats your old best by %.*f seconds"), time,
                          gap_ms < 10 ? 3 : 2, (double) gap_ms / 1000);
}

static char *
describe_rank (TnMinesSession *session)
{
  int rank;
  int n_wins;

  if (!tn_mines_session_get_rank (session, &rank, &n_wins))
    return NULL;
  if (n_wins == 1)
    return g_strdup (_ ("Your first win on this board"));

  /* Translators: a time's place among the player's wins on the same board. The plural follows the second
   * number. */
  return g_strdup_printf (ngettext ("No. %'d of your %'d win", "No. %'d of your %'d wins", n_wins), rank,
                          n_wins);
}

static TnMessage
outline_message (TnMinesSession *session)
{
  gboolean is_best = tn_mines_session_has_new_best (session);
  TnMessage message = {
    .tone = is_best ? TN_TONE_RECORD : TN_TONE_SUCCESS,
    .title = is_best ? _ ("New Best Time!") : _ ("You Won"),
    /* Translators: A noun, and the button that asks for one. */
    .buttons = { [2] = { _ ("Review"), "win.replay" },
                 [4] = tn_side_game_get_next_button (TN_SESSION (session)) },
  };

  if (tn_mines_game_get_state (tn_mines_session_get_game (session)) == TN_MINES_LOST) {
    message.tone = TN_TONE_FAILURE;
    message.title = _ ("You Hit a Mine");
    if (tn_request_is_offered (TN_REQUEST_TAKE_BACK, tn_session_get_settings (TN_SESSION (session))))
      /* Translators: undoes the move that hit a mine. */
      message.buttons[1] = (TnMessageButton) { _ ("Take Back"), "mines.take-back" };
  }
  if (tn_game_get_standing (tn_session_get_game (TN_SESSION (session)))->origin == TN_ORIGIN_DAILY)
    message.buttons[3] = (TnMessageButton) { _ ("Copy Result"), "side.copy-result" };

  return message;
}

/* A player who races wants the figures first. */
static void
show (TnMinesResult *self)
{
  TnMessage message = outline_message (self->session);
  g_autofree char *with_figures = NULL;

  message.markup = self->markup;
  message.figures = self->figures;
  message.buttons[0] = tn_link_to_mistake (self->learner, tn_session_get_game (TN_SESSION (self->session)));
  message.details = GTK_WIDGET (gtk_builder_get_object (self->details, "details"));
  if (g_settings_get_boolean (tn_session_get_settings (TN_SESSION (self->session)), "strict-play")) {
    g_autofree char *experts = tn_mines_figure_list_sum_up (tn_mines_session_get_game (self->session));

    with_figures = g_strconcat (experts, "\n", self->markup, NULL);
    message.markup = with_figures;
  }

  tn_message_area_show (self->area, TN_TOPIC_RESULT, &message);
}

/* The game's mistakes are found a moment after it ends. */
static void
learner_changed_cb (TnMinesResult *self)
{
  if (self->markup != NULL)
    show (self);
}

TnMinesResult *
tn_mines_result_new (TnMessageArea *area, TnMinesSession *session, TnLearner *learner)
{
  TnMinesResult *self = g_object_new (TN_TYPE_MINES_RESULT, NULL);

  self->area = area;
  self->session = session;
  self->learner = learner;
  g_signal_connect_object (learner, "changed", G_CALLBACK (learner_changed_cb), self, G_CONNECT_SWAPPED);
  return self;
}

void
tn_mines_result_update (TnMinesResult *self)
{
  TnMinesGame *game = tn_mines_session_get_game (self->session);
  g_autofree char *sentence = NULL;
  g_autofree char *speech = NULL;

  g_clear_pointer (&self->markup, g_free);
  g_clear_pointer (&self->figures, g_free);
  if (!tn_game_is_over (TN_GAME (game))) {
    tn_message_area_hide (self->area, TN_TOPIC_RESULT);
    return;
  }

  if (self->details == NULL)
    self->details = gtk_builder_new_from_resource ("/tilenook/mines/tn-mines-details.ui");
  tn_mines_figure_list_fill (GTK_BOX (gtk_builder_get_object (self->details, "figures")), self->session);

  sentence = describe_result (self->session);
  self->markup = g_markup_escape_text (sentence, -1);
  self->figures = tn_game_is_daily (TN_GAME (game)) ? tn_describe_daily_on_show (TN_SESSION (self->session))
                                                    : describe_rank (self->session);
  show (self);

  speech = g_strjoin ("\n", outline_message (self->session).title, sentence, self->figures, NULL);
  tn_announce (GTK_WIDGET (self->area), speech);
}

void
tn_mines_result_set_verdict (TnMinesResult *self, const char *markup)
{
  if (self->markup == NULL)
    return;

  g_set_str (&self->markup, markup);
  g_clear_pointer (&self->figures, g_free);
  show (self);
}
