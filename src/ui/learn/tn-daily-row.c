/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/learn/tn-daily-row.h"

#include <glib/gi18n.h>

#include "ui/learn/tn-calendar-page.h"
#include "ui/page/tn-daily-labels.h"
#include "ui/widgets/tn-format.h"

#define TN_TYPE_DAILY_ROW (tn_daily_row_get_type ())
G_DECLARE_FINAL_TYPE (TnDailyRow, tn_daily_row, TN, DAILY_ROW, AdwActionRow)

struct _TnDailyRow {
  AdwActionRow parent_instance;

  TnSession *session;
};

G_DEFINE_FINAL_TYPE (TnDailyRow, tn_daily_row, ADW_TYPE_ACTION_ROW)

static void
update (TnDailyRow *self)
{
  TnDay today = tn_day_today ();
  TnDailyResult result = tn_daily_get_result (self->session, today);
  g_autoptr (GString) subtitle = g_string_new (NULL);

  if (!tn_daily_result_is_decided (&result))
    tn_take_fact (subtitle, tn_describe_daily_board (result.type, today));
  tn_take_fact (subtitle, tn_describe_daily_result (self->session, today));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), subtitle->str);
}

static void
activated_cb (TnDailyRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "learn.daily", "i", tn_day_today ());
}

static void
calendar_clicked_cb (TnDailyRow *self)
{
  GtkWidget *view = gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_NAVIGATION_VIEW);

  adw_navigation_view_push (ADW_NAVIGATION_VIEW (view), tn_calendar_page_new (self->session));
}

static void
tn_daily_row_finalize (GObject *object)
{
  g_object_unref (TN_DAILY_ROW (object)->session);

  G_OBJECT_CLASS (tn_daily_row_parent_class)->finalize (object);
}

static void
tn_daily_row_class_init (TnDailyRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_daily_row_finalize;
}

static void
tn_daily_row_init (TnDailyRow *self)
{
  GtkWidget *button = gtk_button_new_with_label (_ ("Calendar"));

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), button);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (calendar_clicked_cb), self);
  g_signal_connect (self, "activated", G_CALLBACK (activated_cb), NULL);
}

GtkWidget *
tn_daily_row_new (TnSession *session)
{
  TnDailyRow *self = g_object_new (TN_TYPE_DAILY_ROW, "title", _ ("Play Today’s Daily"), "activatable", TRUE,
                                   "use-markup", FALSE, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (tn_session_get_calendar (session), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
  return GTK_WIDGET (self);
}
