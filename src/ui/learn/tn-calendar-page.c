/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/learn/tn-calendar-page.h"

#include <glib/gi18n.h>

#include "ui/learn/tn-calendar-month.h"
#include "ui/page/tn-daily-labels.h"
#include "ui/widgets/tn-announce.h"

#define TN_TYPE_CALENDAR_PAGE (tn_calendar_page_get_type ())
G_DECLARE_FINAL_TYPE (TnCalendarPage, tn_calendar_page, TN, CALENDAR_PAGE, AdwNavigationPage)

struct _TnCalendarPage {
  AdwNavigationPage parent_instance;

  TnSession *session;
  TnCalendarMonth *month;

  AdwBin *month_holder;
  GtkLabel *date;
  GtkLabel *board;
  GtkLabel *result;
  GtkButton *play_button;
  GtkButton *copy_button;
};

G_DEFINE_FINAL_TYPE (TnCalendarPage, tn_calendar_page, ADW_TYPE_NAVIGATION_PAGE)

static const char *
get_play_label (TnDailyState state)
{
  if (state == TN_DAILY_UNPLAYED)
    return C_ ("a daily", "_Play");

  return state == TN_DAILY_UNFINISHED ? C_ ("a daily", "_Resume") : C_ ("a daily", "_Retry");
}

static void
show_day (TnCalendarPage *self)
{
  TnDay day = tn_calendar_month_get_day (self->month);
  TnDailyResult result = tn_daily_get_result (self->session, day);
  g_autofree char *date = tn_name_day (day);
  g_autofree char *board = tn_describe_daily_board (result.type, day);
  g_autofree char *facts = tn_describe_daily_result (self->session, day);

  gtk_label_set_text (self->date, date);
  gtk_label_set_text (self->board, board);
  gtk_label_set_text (self->result, facts);
  gtk_button_set_label (self->play_button, get_play_label (result.state));
  gtk_button_set_label (self->copy_button, _ ("Copy Result"));
  gtk_widget_set_visible (GTK_WIDGET (self->copy_button), tn_daily_result_is_decided (&result));
}

static void
play_cb (TnCalendarPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "learn.daily", "i", tn_calendar_month_get_day (self->month));
}

static void
copy_cb (TnCalendarPage *self)
{
  tn_copy_daily_result (GTK_WIDGET (self), self->session, tn_calendar_month_get_day (self->month));
  gtk_button_set_label (self->copy_button, _ ("Copied"));
  tn_announce (GTK_WIDGET (self), _ ("Result copied"));
}

static void
tn_calendar_page_shown (AdwNavigationPage *page)
{
  tn_calendar_month_focus_day (TN_CALENDAR_PAGE (page)->month);
}

static void
tn_calendar_page_dispose (GObject *object)
{
  g_clear_object (&TN_CALENDAR_PAGE (object)->session);
  gtk_widget_dispose_template (GTK_WIDGET (object), TN_TYPE_CALENDAR_PAGE);

  G_OBJECT_CLASS (tn_calendar_page_parent_class)->dispose (object);
}

static void
tn_calendar_page_class_init (TnCalendarPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_calendar_page_dispose;
  ADW_NAVIGATION_PAGE_CLASS (klass)->shown = tn_calendar_page_shown;

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/learn/tn-calendar-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TnCalendarPage, month_holder);
  gtk_widget_class_bind_template_child (widget_class, TnCalendarPage, date);
  gtk_widget_class_bind_template_child (widget_class, TnCalendarPage, board);
  gtk_widget_class_bind_template_child (widget_class, TnCalendarPage, result);
  gtk_widget_class_bind_template_child (widget_class, TnCalendarPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, TnCalendarPage, copy_button);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
}

static void
tn_calendar_page_init (TnCalendarPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwNavigationPage *
tn_calendar_page_new (TnSession *session)
{
  TnCalendarPage *self = g_object_new (TN_TYPE_CALENDAR_PAGE, NULL);

  self->session = g_object_ref (session);
  self->month = tn_calendar_month_new (session);
  adw_bin_set_child (self->month_holder, GTK_WIDGET (self->month));
  g_signal_connect_swapped (self->month, "changed", G_CALLBACK (show_day), self);
  show_day (self);
  return ADW_NAVIGATION_PAGE (self);
}
