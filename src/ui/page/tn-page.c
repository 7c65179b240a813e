/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-page.h"

#include "play/tn-fair-play.h"
#include "ui/page/tn-page-layout.h"
#include "ui/page/tn-restore-offer.h"
#include "ui/widgets/tn-announce.h"
#include "ui/widgets/tn-focus.h"

typedef struct {
  GtkWidget *slots[TN_N_SLOTS];
  TnRestoreOffer *restore_offer;
  TnSession *session;
  TnVisibility *visibility;
} TnPagePrivate;

static const char *const slot_names[TN_N_SLOTS] = {
  [TN_SLOT_BOARD] = "board",       [TN_SLOT_SELECTOR] = "selector", [TN_SLOT_BADGE] = "badge",
  [TN_SLOT_COUNTERS] = "counters", [TN_SLOT_CONTROLS] = "controls", [TN_SLOT_MESSAGE] = "message",
  [TN_SLOT_CARD] = "card",         [TN_SLOT_TOUCH] = "touch",       [TN_SLOT_NOTE] = "note",
};

static GtkBuildableIface *parent_buildable_iface;

static void tn_page_buildable_init (GtkBuildableIface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (TnPage,
                                  tn_page,
                                  GTK_TYPE_WIDGET,
                                  G_ADD_PRIVATE (TnPage)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, tn_page_buildable_init))

/* The toast would lie over a result or a hint, and the history still has the game. */
static void
message_shown_cb (TnPage *self)
{
  if (tn_page_get_session (self) != NULL)
    tn_session_forget_replaced (tn_page_get_session (self));
}

static void
tn_page_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  TnPagePrivate *priv = tn_page_get_instance_private (TN_PAGE (buildable));

  for (int slot = 0; slot < TN_N_SLOTS; slot++)
    if (g_strcmp0 (type, slot_names[slot]) == 0)
      priv->slots[slot] = GTK_WIDGET (child);

  if (g_strcmp0 (type, slot_names[TN_SLOT_MESSAGE]) == 0 || g_strcmp0 (type, slot_names[TN_SLOT_NOTE]) == 0)
    g_signal_connect_object (child, "show", G_CALLBACK (message_shown_cb), buildable, G_CONNECT_SWAPPED);

  parent_buildable_iface->add_child (buildable, builder, child, NULL);
}

static void
tn_page_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable_iface = g_type_interface_peek_parent (iface);
  iface->add_child = tn_page_add_child;
}

static AdwToastOverlay *
get_overlay (TnPage *self)
{
  return ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_TOAST_OVERLAY));
}

static void
restore_accepted_cb (TnPage *self, TnGame *game)
{
  tn_session_play (tn_page_get_session (self), game);
}

static void
visibility_changed_cb (TnPage *self)
{
  TnPagePrivate *priv = tn_page_get_instance_private (self);
  TnPageVisibility visibility = tn_visibility_get (priv->visibility);

  tn_session_set_visibility (priv->session, visibility);
  tn_restore_offer_set_overlay (priv->restore_offer,
                                visibility == TN_PAGE_IN_VIEW ? get_overlay (self) : NULL);
}

static void
replaced_changed_cb (TnPage *self)
{
  TnPagePrivate *priv = tn_page_get_instance_private (self);

  if (priv->restore_offer != NULL)
    tn_restore_offer_set_game (priv->restore_offer, tn_session_get_replaced (priv->session));
}

static void
tn_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TnPage *self = TN_PAGE (widget);
  TnPagePrivate *priv = tn_page_get_instance_private (self);

  tn_page_layout_allocate (priv->slots, TN_PAGE_GET_CLASS (self)->get_board (self), width, height);
}

static void
focus_board_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TnPage *self = TN_PAGE (widget);
  TnPagePrivate *priv = tn_page_get_instance_private (self);
  GtkWidget *card = priv->slots[TN_SLOT_CARD];

  if (!gtk_widget_get_visible (card))
    gtk_widget_grab_focus (GTK_WIDGET (TN_PAGE_GET_CLASS (self)->get_board (self)));
  else if (gtk_widget_get_focus_child (card) == NULL)
    gtk_widget_child_focus (card, GTK_DIR_TAB_FORWARD);
}

static void
tn_page_dispose (GObject *object)
{
  TnPagePrivate *priv = tn_page_get_instance_private (TN_PAGE (object));
  GtkWidget *child;

  g_clear_object (&priv->visibility);
  g_clear_object (&priv->restore_offer);
  g_clear_object (&priv->session);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (tn_page_parent_class)->dispose (object);
}

static void
tn_page_class_init (TnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_page_dispose;

  widget_class->size_allocate = tn_page_size_allocate;

  gtk_widget_class_install_action (widget_class, "view.focus-board", NULL, focus_board_action);
  gtk_widget_class_set_css_name (widget_class, "page");
}

static void
tn_page_init (TnPage *self)
{
  TnPagePrivate *priv = tn_page_get_instance_private (self);
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (GTK_WIDGET (self)));

  priv->visibility = tn_visibility_new ();
  tn_visibility_watch (priv->visibility, GTK_WIDGET (self));
  priv->restore_offer = tn_restore_offer_new ();
  g_signal_connect_swapped (priv->restore_offer, "accepted", G_CALLBACK (restore_accepted_cb), self);

  /* The layout depends on whether there is a touch screen. */
  if (seat != NULL)
    g_signal_connect_object (seat, "device-added", G_CALLBACK (gtk_widget_queue_allocate), self,
                             G_CONNECT_SWAPPED);
}

void
tn_page_set_session (TnPage *self, TnSession *session)
{
  TnPagePrivate *priv = tn_page_get_instance_private (self);

  priv->session = g_object_ref (session);
  g_signal_connect_swapped (priv->visibility, "changed", G_CALLBACK (visibility_changed_cb), self);
  g_signal_connect_object (session, "replaced-changed", G_CALLBACK (replaced_changed_cb), self,
                           G_CONNECT_SWAPPED);
  replaced_changed_cb (self);
}

TnSession *
tn_page_get_session (TnPage *self)
{
  TnPagePrivate *priv = tn_page_get_instance_private (self);

  return priv->session;
}

TnVisibility *
tn_page_get_visibility (TnPage *self)
{
  TnPagePrivate *priv = tn_page_get_instance_private (self);

  return priv->visibility;
}

void
tn_page_show_badge (TnPage *self, GtkWidget *label)
{
  const char *badge = tn_game_get_badge (tn_session_get_game (tn_page_get_session (self)));

  if (badge != NULL)
    gtk_label_set_text (GTK_LABEL (label), badge);
  gtk_widget_set_visible (label, badge != NULL);
}

void
tn_page_menu_toggled (GtkMenuButton *button)
{
  GtkWidget *page = gtk_widget_get_ancestor (GTK_WIDGET (button), TN_TYPE_PAGE);

  if (page != NULL && !gtk_menu_button_get_active (button))
    tn_focus_after_menu (page);
}

void
tn_page_show_toast (TnPage *self, const char *text)
{
  g_return_if_fail (TN_IS_PAGE (self));

  tn_show_toast (get_overlay (self), text);
}
