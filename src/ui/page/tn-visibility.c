/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-visibility.h"

#define MOST_FRAMES_AWAITED 2

struct _TnVisibility {
  GObject parent_instance;

  GtkWidget *page;
  TnPageFacts facts;
  int n_frames_awaited;
  TnPageVisibility visibility;
};

G_DEFINE_FINAL_TYPE (TnVisibility, tn_visibility, G_TYPE_OBJECT)

static guint changed_signal;

static TnPageVisibility
judge (TnVisibility *self)
{
  if (!self->facts.is_shown || self->n_frames_awaited > MOST_FRAMES_AWAITED)
    return TN_PAGE_OUT_OF_VIEW;
  if (self->facts.has_other_dialog)
    return TN_PAGE_BEHIND_DIALOG;

  return self->facts.has_alert ? TN_PAGE_BEHIND_ALERT : TN_PAGE_IN_VIEW;
}

static void
update (TnVisibility *self)
{
  if (self->visibility == judge (self))
    return;

  self->visibility = judge (self);
  g_signal_emit (self, changed_signal, 0);
}

static GdkSurface *
get_surface (TnVisibility *self)
{
  return gtk_native_get_surface (gtk_widget_get_native (self->page));
}

static void
read_facts (TnVisibility *self)
{
  GdkToplevelState state = gdk_toplevel_get_state (GDK_TOPLEVEL (get_surface (self)));
  AdwDialog *dialog =
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (gtk_widget_get_root (self->page)));

  tn_visibility_set_facts (
      self, (TnPageFacts) {
                .is_shown = !(state & (GDK_TOPLEVEL_STATE_MINIMIZED | GDK_TOPLEVEL_STATE_SUSPENDED)),
                .has_alert = ADW_IS_ALERT_DIALOG (dialog),
                .has_other_dialog = dialog != NULL && !ADW_IS_ALERT_DIALOG (dialog),
            });
}

static void
mapped_cb (TnVisibility *self)
{
  g_signal_connect_object (get_surface (self), "notify::state", G_CALLBACK (read_facts), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_root (self->page), "notify::visible-dialog",
                           G_CALLBACK (read_facts), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gdk_surface_get_frame_clock (get_surface (self)), "after-paint",
                           G_CALLBACK (tn_visibility_note_frame), self, G_CONNECT_SWAPPED);
  read_facts (self);
}

static void
unmapped_cb (TnVisibility *self)
{
  g_signal_handlers_disconnect_by_data (get_surface (self), self);
  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (self->page), self);
  g_signal_handlers_disconnect_by_data (gdk_surface_get_frame_clock (get_surface (self)), self);
  tn_visibility_set_facts (self, (TnPageFacts) { .is_shown = FALSE });
}

static void
tn_visibility_class_init (TnVisibilityClass *klass)
{
  changed_signal =
      g_signal_new ("changed", TN_TYPE_VISIBILITY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tn_visibility_init (TnVisibility *self)
{
  self->visibility = TN_PAGE_OUT_OF_VIEW;
}

TnVisibility *
tn_visibility_new (void)
{
  return g_object_new (TN_TYPE_VISIBILITY, NULL);
}

TnPageVisibility
tn_visibility_get (TnVisibility *self)
{
  return self->visibility;
}

void
tn_visibility_watch (TnVisibility *self, GtkWidget *page)
{
  self->page = page;
  g_signal_connect_object (page, "map", G_CALLBACK (mapped_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "unmap", G_CALLBACK (unmapped_cb), self, G_CONNECT_SWAPPED);
}

void
tn_visibility_set_facts (TnVisibility *self, TnPageFacts facts)
{
  self->facts = facts;
  update (self);
}

void
tn_visibility_note_frame (TnVisibility *self)
{
  self->n_frames_awaited = 0;
  update (self);
}

void
tn_visibility_expect_frame (TnVisibility *self)
{
  self->n_frames_awaited++;
  if (self->page != NULL)
    gtk_widget_queue_draw (self->page);
  update (self);
}
