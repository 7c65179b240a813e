/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-hint-controller.h"

#include <glib/gi18n.h>

#include "learn/mines/tn-mines-lessons.h"
#include "ui/mines/tn-no-guess.h"
#include "ui/mines/tn-stage-text.h"
#include "ui/page/tn-assistance.h"
#include "ui/page/tn-lesson-link.h"
#include "ui/widgets/tn-actions.h"
#include "ui/widgets/tn-announce.h"
#include "ui/widgets/tn-focus.h"
#include "ui/widgets/tn-format.h"

struct _TnMinesHintController {
  GObject parent_instance;

  TnSession *session;
  TnMinesBoard *board;
  TnMessageArea *area;
  TnMinesResult *result;

  TnMinesCoach *coach;
  GSignalGroup *game_signals;
  GSimpleActionGroup *actions;

  guint stage; /* The one on show, of the hint or of the steps of a verdict. */
  gboolean shows_verdict_steps;

  char *caveat; /* What the player should know about the odds, or NULL. */
  gboolean caveat_dismissed;
  gboolean was_approximate;
};

G_DEFINE_FINAL_TYPE (TnMinesHintController, tn_mines_hint_controller, G_TYPE_OBJECT)

static TnMinesGame *
get_game (TnMinesHintController *self)
{
  return tn_mines_board_get_game (self->board);
}

static const char *
name_move (const TnMinesHint *hint)
{
  if (hint->flags->len > 0)
    /* Translators: a button that reveals a hint’s safe cells and flags its mines. */
    return _ ("Reveal and Flag");

  switch (hint->kind) {
  case TN_HINT_MINE:
    /* Translators: a button that makes a hint’s move, on one cell or on several. */
    return ngettext ("Flag It", "Flag All", hint->cells->len);
  case TN_HINT_WRONG_FLAG:
    return ngettext ("Unflag It", "Unflag All", hint->cells->len);
  default:
    return ngettext ("Reveal It", "Reveal All", hint->cells->len);
  }
}

/* The hint whose stages are being gone through, or NULL. */
static const TnMinesHint *
get_hint (TnMinesHintController *self)
{
  const TnMinesVerdict *verdict = tn_mines_coach_get_verdict (self->coach);

  return verdict != NULL && self->shows_verdict_steps ? verdict->hint : tn_mines_coach_get_hint (self->coach);
}

/* Whether the verdict gives only the last of several steps, and Hint is there to show the rest. */
static gboolean
has_more_steps (TnMinesHintController *self)
{
  const TnMinesVerdict *verdict = tn_mines_coach_get_verdict (self->coach);

  if (!tn_request_is_offered (TN_REQUEST_ADVICE, tn_session_get_settings (self->session)))
    return FALSE;

  return verdict != NULL && verdict->hint != NULL && verdict->hint->stages->len > 1 &&
         (tn_hint_stage_get_roles (verdict->stage, verdict->hint->cell) & TN_ROLES_OF_ANSWERS);
}

static void
show_hint_message (TnMinesHintController *self, const TnMinesHint *hint)
{
  g_autofree char *markup = tn_stage_to_markup (hint->stages->pdata[self->stage]);
  TnMessage message = { .markup = markup, .dismiss_action = "help.dismiss" };

  if (self->stage + 1 == hint->stages->len) {
    if (hint->kind != TN_HINT_START)
      message.buttons[0] = tn_link_to_lesson (tn_mines_lesson_for_idea (hint->idea));
    if (!self->shows_verdict_steps)
      message.buttons[1] = (TnMessageButton) { name_move (hint), "help.follow" };
  } else if (hint->stages->len == 2 && !self->shows_verdict_steps) {
    /* Translators: a button that goes from where to look on to the answer and its reason. */
    message.buttons[1] = (TnMessageButton) { _ ("Show Answer"), "help.hint" };
  } else {
    message.buttons[1] = (TnMessageButton) { _ ("Next Step"), "help.hint" };
  }

  tn_message_area_show (self->area, TN_TOPIC_ADVICE, &message);
}

static void
show_status (TnMinesHintController *self)
{
  const TnMinesHint *hint = get_hint (self);
  gboolean can_help = tn_mines_coach_can_help (self->coach);

  tn_actions_set_enabled (self->actions, "hint", can_help || has_more_steps (self));
  tn_actions_set_enabled (self->actions, "odds", can_help);

  if (tn_mines_game_is_dealing (get_game (self)))
    tn_message_area_show_wait (self->area, _ ("Finding a board that needs no guess…"), "help.dismiss");
  else if (tn_mines_coach_is_seeking_hint (self->coach))
    tn_message_area_show_wait (self->area, _ ("Looking for a hint…"), "help.dismiss");
  else if (hint != NULL)
    show_hint_message (self, hint);
  else if (can_help && self->caveat != NULL && !self->caveat_dismissed)
    tn_message_area_show (self->area, TN_TOPIC_ADVICE,
                          &(TnMessage) { .text = self->caveat, .dismiss_action = "help.dismiss" });
  else
    tn_message_area_hide (self->area, TN_TOPIC_ADVICE);
}

static void
speak (TnMinesHintController *self, const TnHintStage *stage, const char *afterword)
{
  g_autofree char *words = tn_stage_to_speech (stage, tn_mines_board_get_field (self->board),
                                               tn_mines_board_get_viewport (self->board));
  g_autofree char *speech = g_strjoin ("\n", words, afterword, NULL);

  tn_announce (GTK_WIDGET (self->board), speech);
}

static void
show_stage (TnMinesHintController *self, guint index)
{
  const TnMinesHint *hint = get_hint (self);
  const TnHintStage *stage = hint != NULL ? hint->stages->pdata[index] : NULL;

  self->stage = index;
  show_status (self);
  tn_mines_board_show_stage (self->board, stage);
  if (stage == NULL)
    return;

  /* On a circled number the cursor would look like a box, so it waits for the answer. */
  if (index + 1 == hint->stages->len)
    tn_mines_board_put_cursor_on (self->board, stage->focus);
  tn_focus_board (GTK_WIDGET (self->board));
  speak (self, stage, NULL);
}

static void
hint_changed_cb (TnMinesHintController *self)
{
  show_stage (self, 0);
}

static char *
describe_odds (TnMinesHintController *self, const TnMinesOdds *odds)
{
  const char *warning =
      odds->approximate ? _ ("These odds are approximate, but 0 and 100 are certain.") : NULL;
  int common_odds = tn_mines_board_get_common_odds (self->board);
  g_autofree char *percent = NULL;
  g_autofree char *rest = NULL;

  if (common_odds < 0)
    return g_strdup (warning);

  percent = tn_format_percent (common_odds / 100.0);
  /* Translators: %s is a percentage. */
  rest = g_strdup_printf (_ ("Away from the numbers, each cell’s chance of a mine is %s."), percent);
  return g_strjoin (" ", rest, warning, NULL);
}

static char *
choose_caveat (TnMinesHintController *self, const TnMinesOdds *odds)
{
  if (!tn_mines_coach_get_wants_odds (self->coach))
    return NULL;
  if (tn_mines_game_get_state (get_game (self)) == TN_MINES_READY)
    return g_strdup (_ ("The odds appear once a cell is open."));

  /* It stays while the next odds are worked out, so as not to blink at each move. */
  return odds != NULL ? describe_odds (self, odds) : g_strdup (self->caveat);
}

static void
odds_changed_cb (TnMinesHintController *self)
{
  const TnMinesOdds *odds = tn_mines_coach_get_odds (self->coach);
  g_autofree char *previous = NULL;
  char *caveat;

  tn_actions_set_state (self->actions, "odds",
                        g_variant_new_boolean (tn_mines_coach_get_wants_odds (self->coach)));
  tn_mines_board_set_odds (self->board, odds);

  /* The figure changes with every move, which is no reason to speak up or to come back once dismissed. */
  caveat = choose_caveat (self, odds);
  previous = g_steal_pointer (&self->caveat);
  self->caveat = caveat;
  if (caveat != NULL && (previous == NULL || (odds != NULL && odds->approximate != self->was_approximate))) {
    self->caveat_dismissed = FALSE;
    tn_announce (GTK_WIDGET (self->board), caveat);
  }
  if (odds != NULL)
    self->was_approximate = odds->approximate;
  show_status (self);
}

static void
verdict_changed_cb (TnMinesHintController *self)
{
  const TnMinesVerdict *verdict = tn_mines_coach_get_verdict (self->coach);
  const char *afterword = has_more_steps (self) ? _ ("Ask for a hint to see every step.") : NULL;
  g_autoptr (GString) markup = NULL;

  self->shows_verdict_steps = FALSE;
  show_status (self);
  if (verdict == NULL)
    return;

  markup = g_string_new_take (tn_stage_to_markup (verdict->stage));
  if (afterword != NULL)
    g_string_append_printf (markup, " %s", afterword);
  tn_mines_result_set_verdict (self->result, markup->str);
  tn_mines_board_show_before_loss (self->board, verdict->position);
  tn_mines_board_show_stage (self->board, verdict->stage);
  speak (self, verdict->stage, afterword);
}

static void
dismissed_cb (TnMinesHintController *self)
{
  if (self->shows_verdict_steps)
    verdict_changed_cb (self);
  else if (tn_mines_game_is_dealing (get_game (self)))
    tn_mines_game_cancel_dealing (get_game (self));
  else if (tn_mines_coach_is_seeking_hint (self->coach) || tn_mines_coach_get_hint (self->coach) != NULL)
    tn_mines_coach_dismiss_hint (self->coach);
  else
    self->caveat_dismissed = TRUE;

  show_status (self);
}

static void
deal_failed_cb (TnMinesHintController *self, const char *message)
{
  adw_dialog_present (tn_no_guess_failure_dialog_new (tn_session_get_settings (self->session),
                                                      &tn_mines_game_get_field (get_game (self))->setup,
                                                      message),
                      GTK_WIDGET (self->board));
}

static void
ask_hint (gpointer data)
{
  TnMinesHintController *self = data;

  tn_mines_coach_ask_hint (self->coach,
                           tn_mines_viewport_get_cell (tn_mines_board_get_viewport (self->board),
                                                       tn_board_get_cursor (TN_BOARD (self->board))));
}

static void
toggle_odds (gpointer data)
{
  TnMinesHintController *self = data;

  tn_mines_coach_set_wants_odds (self->coach, !tn_mines_coach_get_wants_odds (self->coach));
  tn_announce (GTK_WIDGET (self->board),
               tn_mines_coach_get_wants_odds (self->coach) ? _ ("Odds shown") : _ ("Odds hidden"));
}

static void
hint_activated_cb (TnMinesHintController *self)
{
  const TnMinesHint *hint = get_hint (self);

  if (hint != NULL) {
    show_stage (self, MIN (self->stage + 1, hint->stages->len - 1));
  } else if (has_more_steps (self)) {
    self->shows_verdict_steps = TRUE;
    show_stage (self, 0);
  } else {
    tn_assistance_confirm_in (GTK_WIDGET (self->board), self->session, TN_REQUEST_ADVICE, ask_hint, self);
  }
}

static void
odds_activated_cb (TnMinesHintController *self)
{
  tn_assistance_confirm_in (GTK_WIDGET (self->board), self->session, TN_REQUEST_ODDS, toggle_odds, self);
}

static void
tn_mines_hint_controller_finalize (GObject *object)
{
  TnMinesHintController *self = TN_MINES_HINT_CONTROLLER (object);

  g_clear_object (&self->game_signals);
  g_free (self->caveat);
  g_clear_object (&self->actions);

  G_OBJECT_CLASS (tn_mines_hint_controller_parent_class)->finalize (object);
}

static void
tn_mines_hint_controller_class_init (TnMinesHintControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_mines_hint_controller_finalize;
}

static void
tn_mines_hint_controller_init (TnMinesHintController *self)
{
  self->game_signals = g_signal_group_new (TN_TYPE_MINES_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify", G_CALLBACK (show_status), self);
  g_signal_group_connect_swapped (self->game_signals, "deal-failed", G_CALLBACK (deal_failed_cb), self);

  self->actions = g_simple_action_group_new ();
}

TnMinesHintController *
tn_mines_hint_controller_new (
    GtkWidget *page, TnMinesSession *session, TnMinesBoard *board, TnMessageArea *area, TnMinesResult *result)
{
  TnMinesHintController *self = g_object_new (TN_TYPE_MINES_HINT_CONTROLLER, NULL);

  self->session = TN_SESSION (session);
  self->coach = tn_mines_session_get_coach (session);
  self->board = board;
  self->area = area;
  self->result = result;
  g_signal_connect_object (self->coach, "hint-changed", G_CALLBACK (hint_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->coach, "odds-changed", G_CALLBACK (odds_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->coach, "verdict-changed", G_CALLBACK (verdict_changed_cb), self,
                           G_CONNECT_SWAPPED);

  tn_actions_add (self->actions, "hint", G_CALLBACK (hint_activated_cb), self);
  tn_actions_add_toggle (self->actions, "odds", G_CALLBACK (odds_activated_cb), self);
  tn_actions_add (self->actions, "dismiss", G_CALLBACK (dismissed_cb), self);
  tn_actions_add (self->actions, "follow", G_CALLBACK (tn_mines_coach_follow_hint), self->coach);
  gtk_widget_insert_action_group (page, "help", G_ACTION_GROUP (self->actions));
  return self;
}

void
tn_mines_hint_controller_set_game (TnMinesHintController *self, TnMinesGame *game)
{
  g_signal_group_set_target (self->game_signals, game);
  show_status (self);
}
