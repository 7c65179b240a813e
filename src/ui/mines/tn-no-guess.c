/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-no-guess.h"

#include <glib/gi18n.h>

#include "mines/no-guess/tn-no-guess.h"
#include "play/tn-settings.h"

#define KIND_KEY "mines-board-kind"

typedef struct {
  GSettings *settings;
  TnMinesSetup setup;
} Offer;

static gboolean
is_chosen (GSettings *settings)
{
  return g_settings_get_enum (settings, KIND_KEY) == TN_BOARD_NO_GUESS;
}

static void
toggle_cb (GSettings *settings)
{
  g_settings_set_enum (settings, KIND_KEY,
                       is_chosen (settings) ? tn_settings_get_ordinary_kind (settings) : TN_BOARD_NO_GUESS);
}

static void
kind_changed_cb (GSettings *settings, const char *key, GSimpleAction *action)
{
  g_simple_action_set_state (action, g_variant_new_boolean (is_chosen (settings)));
}

GAction *
tn_no_guess_action_new (GSettings *settings)
{
  GSimpleAction *action = g_simple_action_new_stateful ("no-guess", NULL, g_variant_new_boolean (FALSE));

  g_signal_connect_object (action, "activate", G_CALLBACK (toggle_cb), settings, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::" KIND_KEY, G_CALLBACK (kind_changed_cb), action,
                           G_CONNECT_DEFAULT);
  kind_changed_cb (settings, KIND_KEY, action);
  return G_ACTION (action);
}

static void
offer_taken_cb (const Offer *offer)
{
  tn_settings_set_mines_setup (offer->settings, &offer->setup, FALSE);
}

static void
free_offer (gpointer data, GClosure *closure)
{
  Offer *offer = data;

  g_object_unref (offer->settings);
  g_free (offer);
}

static void
add_offer (AdwAlertDialog *dialog, const char *id, const char *label, GSettings *settings, TnMinesSetup setup)
{
  g_autofree char *signal = g_strconcat ("response::", id, NULL);
  Offer *offer = g_new (Offer, 1);

  *offer = (Offer) { g_object_ref (settings), setup };
  adw_alert_dialog_add_response (dialog, id, label);
  g_signal_connect_data (dialog, signal, G_CALLBACK (offer_taken_cb), offer, free_offer, G_CONNECT_SWAPPED);
}

AdwDialog *
tn_no_guess_failure_dialog_new (GSettings *settings, const TnMinesSetup *setup, const char *message)
{
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (_ ("No Board Found"), message));
  int fewer = tn_no_guess_suggest_mines (setup);

  adw_alert_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  adw_alert_dialog_set_close_response (dialog, "cancel");
  add_offer (dialog, "ordinary", _ ("Play an _Ordinary Board"), settings,
             (TnMinesSetup) { setup->width, setup->height, setup->n_mines,
                              tn_settings_get_ordinary_kind (settings) });

  if (fewer > 0) {
    /* Translators: a button that tries again with fewer mines. */
    g_autofree char *label = g_strdup_printf (ngettext ("_Use %'d Mine", "_Use %'d Mines", fewer), fewer);

    add_offer (dialog, "fewer", label, settings,
               (TnMinesSetup) { setup->width, setup->height, fewer, setup->kind });
    adw_alert_dialog_set_response_appearance (dialog, "fewer", ADW_RESPONSE_SUGGESTED);
    adw_alert_dialog_set_default_response (dialog, "fewer");
  }

  return ADW_DIALOG (dialog);
}
