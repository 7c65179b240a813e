/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-restore-offer.h"

#include <glib/gi18n.h>

#define TIMEOUT_SECONDS 10

/* libadwaita 1.7 uses freed memory if a toast finishes sliding out before it has finished sliding in. */
#define LEAST_SHOWING_MS 700

struct _TnRestoreOffer {
  GObject parent_instance;

  TnGame *game;
  AdwToastOverlay *overlay;
  AdwToast *toast;
  guint arrival_source; /* Set while the toast may still be sliding in. */
};

G_DEFINE_FINAL_TYPE (TnRestoreOffer, tn_restore_offer, G_TYPE_OBJECT)

static guint accepted_signal;

static gboolean
is_wanted (TnRestoreOffer *self)
{
  return self->game != NULL && self->overlay != NULL;
}

static void
hide_unless_wanted (TnRestoreOffer *self)
{
  if (!is_wanted (self) && self->toast != NULL && self->arrival_source == 0) {
    g_autoptr (AdwToast) toast = g_steal_pointer (&self->toast);

    adw_toast_dismiss (toast);
  }
}

static void
arrived_cb (gpointer data)
{
  TnRestoreOffer *self = data;

  self->arrival_source = 0;
  hide_unless_wanted (self);
}

static void
clicked_cb (TnRestoreOffer *self)
{
  g_autoptr (TnGame) game = g_steal_pointer (&self->game);

  g_clear_object (&self->toast);
  if (game != NULL)
    g_signal_emit (self, accepted_signal, 0, game);
}

static void
dismissed_cb (TnRestoreOffer *self, AdwToast *toast)
{
  if (toast == self->toast) {
    g_clear_object (&self->toast);
    g_clear_object (&self->game);
  }
}

/* Adding a toast that is already up starts its timeout again. */
static void
update (TnRestoreOffer *self)
{
  if (!is_wanted (self)) {
    hide_unless_wanted (self);
    return;
  }

  if (self->toast == NULL) {
    /* Translators: a new game has taken the place of one that was under way. */
    self->toast = g_object_new (ADW_TYPE_TOAST, "title", _ ("Game replaced"), "button-label", _ ("_Restore"),
                                "timeout", TIMEOUT_SECONDS, "priority", ADW_TOAST_PRIORITY_HIGH, NULL);
    g_signal_connect_object (self->toast, "button-clicked", G_CALLBACK (clicked_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (dismissed_cb), self, G_CONNECT_SWAPPED);
  }

  g_clear_handle_id (&self->arrival_source, g_source_remove);
  self->arrival_source = g_timeout_add_once (LEAST_SHOWING_MS, arrived_cb, self);
  adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->toast));
}

static void
tn_restore_offer_finalize (GObject *object)
{
  TnRestoreOffer *self = TN_RESTORE_OFFER (object);

  g_clear_handle_id (&self->arrival_source, g_source_remove);
  g_clear_object (&self->toast);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (tn_restore_offer_parent_class)->finalize (object);
}

static void
tn_restore_offer_class_init (TnRestoreOfferClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_restore_offer_finalize;

  accepted_signal = g_signal_new ("accepted", TN_TYPE_RESTORE_OFFER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_OBJECT);
}

static void
tn_restore_offer_init (TnRestoreOffer *self)
{
}

TnRestoreOffer *
tn_restore_offer_new (void)
{
  return g_object_new (TN_TYPE_RESTORE_OFFER, NULL);
}

void
tn_restore_offer_set_game (TnRestoreOffer *self, TnGame *game)
{
  g_set_object (&self->game, game);
  update (self);
}

void
tn_restore_offer_set_overlay (TnRestoreOffer *self, AdwToastOverlay *overlay)
{
  self->overlay = overlay;
  update (self);
}
