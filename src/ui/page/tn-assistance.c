/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-assistance.h"

#include <glib/gi18n.h>

#define EXPLAINED_KEY "assistance-explained"

static void
remember_cb (GSettings *settings)
{
  g_settings_set_boolean (settings, EXPLAINED_KEY, TRUE);
}

static const char *
explain_help (TnGame *game, TnRequest request)
{
  if (tn_game_is_daily (game) && request != TN_REQUEST_UNDO)
    return _ ("If you take help, this daily’s result is marked as assisted. Other games with help are marked "
              "too, and set no best. You won’t be asked again.");

  if (request == TN_REQUEST_UNDO)
    return _ (
        "You have seen the review’s advice for this move, so undoing it is help. What you have reached so "
        "far stays yours, but the rest of this game sets no best. You won’t be asked again.");

  if (tn_game_get_game_type (game) == TN_GAME_2048)
    return _ (
        "What you have reached so far stays yours. From here on the game is marked as assisted, and sets "
        "no best. You won’t be asked again.");

  return _ ("A game in which you take help is marked as assisted, and sets no best. "
            "Your next game starts afresh, and you won’t be asked again.");
}

static AdwAlertDialog *
create_dialog (const char *heading, const char *body, const char *accept_label)
{
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));

  adw_alert_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "accept", accept_label, NULL);
  adw_alert_dialog_set_close_response (dialog, "cancel");
  return dialog;
}

void
tn_assistance_confirm (GtkWidget *parent,
                       GSettings *settings,
                       TnGame *game,
                       TnRequest request,
                       TnProceedFunc proceed,
                       gpointer object)
{
  TnCost cost = tn_request_get_cost (request, game);
  AdwAlertDialog *dialog;

  if (!tn_request_is_offered (request, settings))
    return;

  if (cost == TN_COST_FREE || (cost == TN_COST_HELP && g_settings_get_boolean (settings, EXPLAINED_KEY))) {
    proceed (object);
    return;
  }

  if (cost == TN_COST_HELP) {
    dialog = create_dialog (_ ("Play With Help?"), explain_help (game, request), _ ("_Get Help"));
    adw_alert_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
    adw_alert_dialog_set_default_response (dialog, "accept");
    g_signal_connect_object (dialog, "response::accept", G_CALLBACK (remember_cb), settings,
                             G_CONNECT_SWAPPED);
  } else {
    dialog =
        create_dialog (_ ("Count This as Help?"),
                       _ ("This game is not finished, and you could study its board off the clock. If you "
                          "continue, it is marked as assisted and sets no best."),
                       _ ("C_ontinue"));
    /* The request may have been a stray key, and so may the next. */
    adw_alert_dialog_set_default_response (dialog, "cancel");
  }

  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (proceed), object, G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (dialog), parent);
}
