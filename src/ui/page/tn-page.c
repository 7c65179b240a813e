/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-page.h"

#include "ui/page/tn-page-layout.h"
#include "ui/page/tn-restore-offer.h"
#include "ui/widgets/tn-announce.h"
#include "ui/widgets/tn-focus.h"

typedef struct {
  GtkWidget *slots[TN_N_SLOTS];
  TnRestoreOffer *restore_offer;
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
  tn_page_offer_restore (self, NULL);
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

static AdwApplicationWindow *
get_window (TnPage *self)
{
  return ADW_APPLICATION_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static AdwToastOverlay *
get_overlay (TnPage *self)
{
  return ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_TOAST_OVERLAY));
}

static void
restore_accepted_cb (TnPage *self, TnGame *game)
{
  TN_PAGE_GET_CLASS (self)->restore (self, game, TRUE);
}

static void
place_restore_offer (TnPage *self)
{
  TnPagePrivate *priv = tn_page_get_instance_private (self);
  gboolean can_be_seen =
      gtk_widget_get_mapped (GTK_WIDGET (self)) && !tn_is_behind_dialog (GTK_WIDGET (self));

  tn_restore_offer_set_overlay (priv->restore_offer, can_be_seen ? get_overlay (self) : NULL);
}

static void
tn_page_map (GtkWidget *widget)
{
  TnPage *self = TN_PAGE (widget);

  GTK_WIDGET_CLASS (tn_page_parent_class)->map (widget);

  g_signal_connect_swapped (get_window (self), "notify::visible-dialog", G_CALLBACK (place_restore_offer),
                            self);
  place_restore_offer (self);
}

static void
tn_page_unmap (GtkWidget *widget)
{
  TnPage *self = TN_PAGE (widget);

  g_signal_handlers_disconnect_by_func (get_window (self), place_restore_offer, self);
  GTK_WIDGET_CLASS (tn_page_parent_class)->unmap (widget);
  place_restore_offer (self);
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

  g_clear_object (&priv->restore_offer);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (tn_page_parent_class)->dispose (object);
}

static void
tn_page_class_init (TnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_page_dispose;
  widget_class->map = tn_page_map;
  widget_class->unmap = tn_page_unmap;

  widget_class->size_allocate = tn_page_size_allocate;

  gtk_widget_class_install_action (widget_class, "view.focus-board", NULL, focus_board_action);
  gtk_widget_class_set_css_name (widget_class, "page");
}

static void
tn_page_init (TnPage *self)
{
  TnPagePrivate *priv = tn_page_get_instance_private (self);
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (GTK_WIDGET (self)));

  priv->restore_offer = tn_restore_offer_new ();
  g_signal_connect_swapped (priv->restore_offer, "accepted", G_CALLBACK (restore_accepted_cb), self);

  /* The layout depends on whether there is a touch screen. */
  if (seat != NULL)
    g_signal_connect_object (seat, "device-added", G_CALLBACK (gtk_widget_queue_allocate), self,
                             G_CONNECT_SWAPPED);
}

void
tn_page_new_game (TnPage *self, const guint64 *seed)
{
  g_return_if_fail (TN_IS_PAGE (self));

  TN_PAGE_GET_CLASS (self)->new_game (self, seed);
}

void
tn_page_menu_toggled (GtkMenuButton *button)
{
  GtkWidget *page = gtk_widget_get_ancestor (GTK_WIDGET (button), TN_TYPE_PAGE);

  if (page != NULL && !gtk_menu_button_get_active (button))
    tn_focus_after_menu (page);
}

void
tn_page_offer_restore (TnPage *self, TnGame *game)
{
  TnPagePrivate *priv = tn_page_get_instance_private (self);

  g_return_if_fail (TN_IS_PAGE (self));

  tn_restore_offer_set_game (priv->restore_offer, game);
}

void
tn_page_show_toast (TnPage *self, const char *text)
{
  g_return_if_fail (TN_IS_PAGE (self));

  tn_show_toast (get_overlay (self), text);
}
