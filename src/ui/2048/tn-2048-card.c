/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-card.h"

#include <glib/gi18n.h>

#include "play/tn-2048-practice.h"
#include "play/tn-fair-play.h"
#include "ui/2048/tn-2048-labels.h"
#include "ui/2048/tn-2048-turning-point.h"
#include "ui/page/tn-daily-labels.h"
#include "ui/page/tn-side-game.h"
#include "ui/widgets/tn-announce.h"
#include "ui/widgets/tn-format.h"

struct _Tn2048Card {
  AdwBin parent_instance;

  Tn2048Session *session;
  TnLearner *learner;

  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *record;
  GtkLabel *daily;
  Tn2048TurningPoint *turning_point;
  GtkWidget *keep_going_button;
  GtkWidget *try_again_button;
  GtkWidget *undo_button;
  GtkWidget *copy_button;
  GtkWidget *new_game_button;
};

G_DEFINE_FINAL_TYPE (Tn2048Card, tn_2048_card, ADW_TYPE_BIN)

/* The focus goes to Keep Going or Try Again, and not to the first button. */
static gboolean
tn_2048_card_grab_focus (GtkWidget *widget)
{
  Tn2048Card *self = TN_2048_CARD (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->keep_going_button) ? self->keep_going_button
                                                                                 : self->try_again_button);
}

static void
tn_2048_card_class_init (Tn2048CardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = tn_2048_card_grab_focus;

  g_type_ensure (TN_TYPE_2048_TURNING_POINT);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/2048/tn-2048-card.ui");
  gtk_widget_class_bind_template_child (widget_class, Tn2048Card, title);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Card, detail);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Card, record);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Card, daily);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Card, turning_point);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Card, keep_going_button);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Card, try_again_button);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Card, undo_button);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Card, copy_button);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Card, new_game_button);
}

static void
tn_2048_card_init (Tn2048Card *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
get_title (Tn2048Game *game)
{
  int goal = (int) tn_2048_tile_value (tn_2048_grid_get_goal_exponent (tn_2048_game_get_grid (game)));

  if (tn_2048_game_get_state (game) == TN_2048_OVER)
    return g_strdup (_ ("Game Over"));

  /* Translators: %d is the tile that wins the game, usually 2048. */
  return g_strdup_printf (_ ("You Made %d!"), goal);
}

static char *
get_detail (Tn2048Game *game)
{
  const Tn2048Record *record = tn_2048_game_get_record (game);
  g_autofree char *points = tn_format_number (tn_2048_game_get_score (game));
  g_autofree char *tile = tn_describe_tile (tn_2048_grid_get_top_exponent (tn_2048_game_get_grid (game)));
  g_autofree char *time = tn_format_time (record->time_ms);
  g_autofree char *result = g_strdup_printf (_ ("Score %s, top tile %s"), points, tile);

  /* Translators: %s is a time, such as “11:42”. */
  g_autofree char *effort = g_strdup_printf (ngettext ("%'u move in %s", "%'u moves in %s", record->n_played),
                                             record->n_played, time);

  return g_strjoin ("\n", result, effort, NULL);
}

/* NULL unless the score on the card is a best. One that was set before the player took help is another. */
static char *
describe_best (Tn2048Session *session)
{
  Tn2048Game *game = tn_2048_session_get_game (session);
  gint64 beaten = tn_2048_session_get_beaten_score (session);
  gint64 lead = tn_2048_session_get_best_score (session) - beaten;
  g_autofree char *points = tn_format_number (lead);

  if (!tn_2048_session_has_new_best (session) || !tn_game_sets_bests (TN_GAME (game)))
    return NULL;
  if (beaten == 0)
    return g_strdup (_ ("New Best Score"));

  /* Translators: %s is how far the score is above the old best. */
  return g_strdup_printf (ngettext ("New best by %s point", "New best by %s points", lead), points);
}

static void
show_daily (Tn2048Card *self)
{
  g_autofree char *text = tn_describe_daily_on_show (TN_SESSION (self->session));

  gtk_label_set_text (self->daily, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->daily), text != NULL);
}

/* After the first attempt at a daily, the next is on the same tiles. */
static const char *
get_try_again_action (Tn2048Game *game)
{
  if (tn_game_is_daily (TN_GAME (game)) && tn_2048_game_get_record (game)->n_given == 0)
    return "side.again";

  return tn_2048_practice_can_retry (game) ? "tiles.retry" : "app.new-game";
}

/* A daily's accuracy comes after its result. */
static void
calendar_changed_cb (Tn2048Card *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  show_daily (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self->daily)))
    tn_announce (GTK_WIDGET (self), gtk_label_get_text (self->daily));
}

/* The game's mistakes are found a moment after it ends. */
static void
offer_mistake (Tn2048Card *self)
{
  g_autoptr (TnPuzzle) mistake =
      tn_learner_find_mistake (self->learner, tn_session_get_game (TN_SESSION (self->session)));

  tn_2048_turning_point_offer_mistake (self->turning_point, mistake != NULL);
}

void
tn_2048_card_follow (Tn2048Card *self, Tn2048Session *session, TnLearner *learner)
{
  self->session = session;
  self->learner = learner;
  g_signal_connect_object (learner, "changed", G_CALLBACK (offer_mistake), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tn_session_get_calendar (TN_SESSION (session)), "changed",
                           G_CALLBACK (calendar_changed_cb), self, G_CONNECT_SWAPPED);
}

void
tn_2048_card_present (Tn2048Card *self)
{
  Tn2048Session *session = self->session;
  Tn2048Game *game = tn_2048_session_get_game (session);
  gboolean won = tn_2048_game_get_state (game) == TN_2048_WON;
  TnOrigin origin = tn_game_get_standing (TN_GAME (game))->origin;
  TnMessageButton next = tn_side_game_get_next_button (TN_SESSION (session));
  g_autofree char *title = get_title (game);
  g_autofree char *detail = get_detail (game);
  g_autofree char *best = describe_best (session);
  g_autofree char *summary = g_strjoin ("\n", title, detail, best, NULL);

  /* As the card's name, the result is read out ahead of the button that takes the focus. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, summary, -1);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->detail, detail);
  gtk_label_set_text (self->record, best != NULL ? best : "");
  gtk_widget_set_visible (GTK_WIDGET (self->record), best != NULL);
  gtk_widget_set_visible (self->keep_going_button, won);
  gtk_widget_set_visible (self->new_game_button, won || origin != TN_ORIGIN_DEALT);
  g_object_set (self->new_game_button, "label", next.label, "action-name", next.action, NULL);
  gtk_widget_set_visible (self->copy_button, origin == TN_ORIGIN_DAILY);
  gtk_widget_set_visible (self->try_again_button, !won);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->try_again_button), get_try_again_action (game));
  gtk_widget_set_visible (
      self->undo_button,
      !won && origin != TN_ORIGIN_DAILY &&
          tn_request_is_offered (TN_REQUEST_UNDO, tn_session_get_settings (TN_SESSION (session))));
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]) { "result-card", won ? "won" : NULL, NULL });
  offer_mistake (self);
  show_daily (self);
  tn_2048_turning_point_follow (self->turning_point, session);

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

const char *
tn_2048_card_get_title (Tn2048Card *self)
{
  return gtk_label_get_text (self->title);
}
