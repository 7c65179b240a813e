/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/learn/tn-calendar-month.h"

#include <glib/gi18n.h>

#include "ui/page/tn-daily-labels.h"
#include "ui/widgets/tn-announce.h"

#define MOST_DAYS 31
#define FIRST_WEEK_ROW 2

struct _TnCalendarMonth {
  GtkGrid parent_instance;

  TnSession *session;
  TnDay day;
  TnDay first_day; /* Of the month. */

  GtkWidget *title;
  GtkWidget *buttons[MOST_DAYS];
};

G_DEFINE_FINAL_TYPE (TnCalendarMonth, tn_calendar_month, GTK_TYPE_GRID)

static guint changed_signal;

static int
count_days (TnDay first_day)
{
  GDate date = tn_day_to_date (first_day);

  return g_date_get_days_in_month (g_date_get_month (&date), g_date_get_year (&date));
}

static gboolean
has_next (TnCalendarMonth *self)
{
  return self->first_day + count_days (self->first_day) <= tn_day_today ();
}

static void
place (TnCalendarMonth *self, GtkWidget *button, int index)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));
  int spot = tn_day_get_weekday (self->first_day) + index;

  g_object_set (gtk_layout_manager_get_layout_child (layout, button), "column", spot % TN_DAYS_IN_WEEK, "row",
                FIRST_WEEK_ROW + spot / TN_DAYS_IN_WEEK, NULL);
}

/* The sign says by its shape what the colour says. */
static void
show_day (TnCalendarMonth *self, GtkWidget *button, TnDay day)
{
  static const struct {
    const char *style;
    const char *icon;
  } looks[] = {
    [TN_DAILY_UNFINISHED] = { "unfinished", "media-playback-pause-symbolic" },
    [TN_DAILY_WON] = { "won", "object-select-symbolic" },
    [TN_DAILY_LOST] = { "lost", "window-close-symbolic" },
  };
  TnDailyState state = tn_daily_get_result (self->session, day).state;
  gboolean can_play = tn_daily_can_play (self->session, day);
  g_autofree char *date = tn_name_day (day);
  g_autofree char *facts = tn_describe_daily_result (self->session, day);
  g_autofree char *name = g_strjoin (", ", date, can_play ? facts : NULL, NULL);
  GtkWidget *sign = gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (button)));

  gtk_image_set_from_icon_name (GTK_IMAGE (sign), looks[state].icon);
  gtk_widget_set_css_classes (button, (const char *[]) { "flat", "day", looks[state].style, NULL });
  if (day == tn_day_today ())
    gtk_widget_add_css_class (button, "today");
  gtk_widget_set_sensitive (button, can_play);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
show_month (TnCalendarMonth *self)
{
  /* Translators: a month, such as “March 2027”. The codes are those of strftime. */
  g_autofree char *title = tn_day_format (self->first_day, _ ("%OB %Y"));
  int n_days = count_days (self->first_day);

  gtk_label_set_text (GTK_LABEL (self->title), title);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "month.next", has_next (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "month.previous", self->first_day > 1);
  for (int i = 0; i < MOST_DAYS; i++) {
    gtk_widget_set_visible (self->buttons[i], i < n_days);
    if (i < n_days) {
      place (self, self->buttons[i], i);
      show_day (self, self->buttons[i], self->first_day + i);
    }
  }
}

/* Only the chosen day takes the focus, so that Tab passes the month in one step. */
static void
choose (TnCalendarMonth *self, TnDay day, gboolean takes_focus)
{
  GDate date = tn_day_to_date (day);
  TnDay first_day = day - g_date_get_day (&date) + 1;

  self->day = day;
  if (first_day != self->first_day) {
    self->first_day = first_day;
    show_month (self);
  }

  gtk_widget_set_focusable (self->buttons[day - first_day], TRUE);
  if (takes_focus)
    tn_calendar_month_focus_day (self);
  for (int i = 0; i < MOST_DAYS; i++) {
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->buttons[i]), first_day + i == day);
    gtk_widget_set_focusable (self->buttons[i], first_day + i == day);
  }
  g_signal_emit (self, changed_signal, 0);
}

static void
results_changed_cb (TnCalendarMonth *self)
{
  show_month (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
day_clicked_cb (TnCalendarMonth *self, GtkWidget *button)
{
  for (int i = 0; i < MOST_DAYS; i++)
    if (self->buttons[i] == button)
      choose (self, self->first_day + i, TRUE);
}

static gboolean
is_on_a_day (TnCalendarMonth *self)
{
  return GTK_IS_TOGGLE_BUTTON (gtk_widget_get_focus_child (GTK_WIDGET (self)));
}

static gboolean
step_cb (GtkWidget *widget, GVariant *argument, gpointer data)
{
  TnCalendarMonth *self = TN_CALENDAR_MONTH (widget);
  int step = g_variant_get_int32 (argument);

  if (!is_on_a_day (self))
    return FALSE;

  if (ABS (step) == 1 && gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    step = -step;
  if (tn_daily_can_play (self->session, self->day + step))
    choose (self, self->day + step, TRUE);
  return TRUE;
}

static void
turn_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TnCalendarMonth *self = TN_CALENDAR_MONTH (widget);
  gboolean is_forward = g_str_equal (name, "month.next");
  GDate date = tn_day_to_date (self->day);

  (is_forward ? g_date_add_months : g_date_subtract_months) (&date, 1);
  choose (self, MIN ((TnDay) g_date_get_julian (&date), tn_day_today ()), is_on_a_day (self));
  if (is_forward && !has_next (self))
    tn_calendar_month_focus_day (self);
  else if (!is_on_a_day (self))
    tn_announce (widget, gtk_label_get_text (GTK_LABEL (self->title)));
}

static void
tn_calendar_month_finalize (GObject *object)
{
  g_object_unref (TN_CALENDAR_MONTH (object)->session);

  G_OBJECT_CLASS (tn_calendar_month_parent_class)->finalize (object);
}

static void
tn_calendar_month_class_init (TnCalendarMonthClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tn_calendar_month_finalize;

  changed_signal = g_signal_new ("changed", TN_TYPE_CALENDAR_MONTH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "month");
  gtk_widget_class_install_action (widget_class, "month.previous", NULL, turn_action);
  gtk_widget_class_install_action (widget_class, "month.next", NULL, turn_action);

  /* These move the focus, as arrows do in any grid, and so are not in the table of shortcuts. */
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, step_cb, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, step_cb, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, step_cb, "i", -TN_DAYS_IN_WEEK);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, step_cb, "i", TN_DAYS_IN_WEEK);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, 0, "month.previous", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, 0, "month.next", NULL);
}

static GtkWidget *
create_turn_button (const char *icon, const char *name, const char *action)
{
  return g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name, "action-name", action,
                       "has-frame", FALSE, NULL);
}

/* Screen readers get this from each day's name. */
static GtkWidget *
create_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "css-classes", (const char *[]) { style, NULL },
                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static GtkWidget *
create_day_button (TnCalendarMonth *self, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, NULL);

  gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), create_label (text, "numeric"));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "pixel-size", 12, "accessible-role",
                                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (day_clicked_cb), self);
  return button;
}

static void
tn_calendar_month_init (TnCalendarMonth *self)
{
  GtkGrid *grid = GTK_GRID (self);

  gtk_grid_set_column_homogeneous (grid, TRUE);
  self->title = g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]) { "heading", NULL }, NULL);
  gtk_grid_attach (grid, create_turn_button ("go-previous-symbolic", _ ("Previous Month"), "month.previous"),
                   0, 0, 1, 1);
  gtk_grid_attach (grid, self->title, 1, 0, TN_DAYS_IN_WEEK - 2, 1);
  gtk_grid_attach (grid, create_turn_button ("go-next-symbolic", _ ("Next Month"), "month.next"),
                   TN_DAYS_IN_WEEK - 1, 0, 1, 1);

  for (int weekday = 0; weekday < TN_DAYS_IN_WEEK; weekday++) {
    g_autofree char *name = tn_day_format (1 + weekday, "%a");

    gtk_grid_attach (grid, create_label (name, "caption"), weekday, 1, 1, 1);
  }

  for (int i = 0; i < MOST_DAYS; i++) {
    self->buttons[i] = create_day_button (self, i + 1);
    gtk_grid_attach (grid, self->buttons[i], 0, FIRST_WEEK_ROW, 1, 1);
  }
}

TnCalendarMonth *
tn_calendar_month_new (TnSession *session)
{
  TnCalendarMonth *self = g_object_new (TN_TYPE_CALENDAR_MONTH, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (tn_session_get_calendar (session), "changed", G_CALLBACK (results_changed_cb),
                           self, G_CONNECT_SWAPPED);
  choose (self, tn_day_today (), FALSE);
  return self;
}

TnDay
tn_calendar_month_get_day (TnCalendarMonth *self)
{
  return self->day;
}

void
tn_calendar_month_focus_day (TnCalendarMonth *self)
{
  gtk_widget_grab_focus (self->buttons[self->day - self->first_day]);
}
