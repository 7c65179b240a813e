/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-figure-list.h"

#include <glib/gi18n.h>

#include "mines/tn-mines-figures.h"
#include "play/tn-settings.h"
#include "ui/widgets/tn-format.h"

/* Takes the value. */
static void
add_figure (GtkBox *box, const char *caption, char *value, const char *explanation)
{
  g_autofree char *name = g_strdup_printf (C_ ("counter", "%s: %s"), caption, value);
  GtkWidget *figure = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_LABEL, "spacing", 24,
                                    "tooltip-text", explanation, "focusable", TRUE, NULL);
  GtkWidget *caption_label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "label", caption,
                    "xalign", 0.0, "hexpand", TRUE, NULL);
  GtkWidget *value_label = g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                         "label", value, NULL);

  gtk_widget_add_css_class (caption_label, "dimmed");
  gtk_widget_add_css_class (value_label, "figure");
  gtk_accessible_update_property (GTK_ACCESSIBLE (figure), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_box_append (GTK_BOX (figure), caption_label);
  gtk_box_append (GTK_BOX (figure), value_label);
  gtk_box_append (box, figure);
  g_free (value);
}

static char *
format_solved (const TnBoardFigures *figures)
{
  if (figures->bbbv_solved == figures->bbbv)
    return tn_format_number (figures->bbbv);

  /* Translators: how much of a board's 3BV was cleared, as in “55 of 64”. */
  return g_strdup_printf (_ ("%'d of %'d"), figures->bbbv_solved, figures->bbbv);
}

static char *
format_speed (const TnBoardFigures *figures, gint64 time_ms)
{
  return time_ms > 0 ? g_strdup_printf ("%.2f", tn_mines_get_speed (figures->bbbv_solved, time_ms))
                     : g_strdup ("–");
}

char *
tn_mines_figure_list_sum_up (TnMinesGame *game)
{
  TnBoardFigures figures = tn_minefield_get_figures (tn_mines_game_get_field (game));
  g_autofree char *solved = format_solved (&figures);
  g_autofree char *speed = format_speed (&figures, tn_mines_game_get_time (game));
  g_autofree char *efficiency = tn_format_percent (
      tn_mines_get_efficiency (figures.bbbv_solved, tn_mines_game_get_record (game)->moves->len));

  return g_markup_printf_escaped ("%s\u00a0<b>%s</b> · %s\u00a0<b>%s</b> · %s\u00a0<b>%s</b>", _ ("3BV"),
                                  solved, _ ("3BV/s"), speed, _ ("Efficiency"), efficiency);
}

/* A win is set against the best that stood before it, and a loss is carried on to the end of the board. */
static void
add_comparison (GtkBox *box, TnMinesSession *session, const TnBoardFigures *figures)
{
  TnMinesGame *game = tn_mines_session_get_game (session);
  gint64 time_ms = tn_mines_game_get_time (game);
  gint64 best_ms = tn_mines_session_has_new_best (session) ? tn_mines_session_get_beaten_time (session)
                                                           : tn_mines_session_get_best_time (session);

  if (tn_mines_game_get_state (game) == TN_MINES_WON && best_ms != TN_NO_BEST) {
    g_autofree char *gap = tn_format_exact_time (tn_get_shown_gap (time_ms, best_ms));

    add_figure (box, _ ("Gap to best"), g_strconcat (time_ms < best_ms ? "−" : "+", gap, NULL),
                _ ("How much slower or faster this was than your best time"));
  } else if (tn_mines_game_get_state (game) == TN_MINES_LOST && figures->bbbv_solved > 0 && time_ms > 0) {
    add_figure (box, _ ("Estimated time"), tn_format_exact_time (tn_mines_estimate_time (figures, time_ms)),
                _ ("How long the whole board would have taken at this speed"));
  }
}

static void
add_clicks_by_kind (GtkBox *box, const TnMinesRecord *record)
{
  TnClickCounts clicks = tn_mines_record_count_clicks (record);

  add_figure (box, _ ("Left clicks"), tn_format_number (clicks.left),
              _ ("Reveals, and chords made with a left click"));
  add_figure (box, _ ("Right clicks"), tn_format_number (clicks.right), _ ("Marks that were set or cleared"));
  add_figure (box, _ ("Chords"), tn_format_number (clicks.chords),
              _ ("With both buttons, or the middle one"));
}

void
tn_mines_figure_list_fill (GtkBox *box, TnMinesSession *session)
{
  TnMinesGame *game = tn_mines_session_get_game (session);
  TnBoardFigures figures = tn_minefield_get_figures (tn_mines_game_get_field (game));
  guint n_clicks = tn_mines_game_get_record (game)->moves->len;
  gint64 time_ms = tn_mines_game_get_time (game);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);

  add_figure (box, _ ("Time"), tn_format_exact_time (time_ms),
              _ ("From the first reveal to the last move, without pauses"));
  add_comparison (box, session, &figures);
  /* Translators: “3BV” is Minesweeper players' name for this figure in every language. */
  add_figure (box, _ ("3BV"), format_solved (&figures),
              _ ("The fewest clicks that clear this board without chords"));
  add_figure (box, _ ("3BV/s"), format_speed (&figures, time_ms), _ ("Speed: the 3BV cleared each second"));
  add_figure (box, _ ("Clicks"), tn_format_number (n_clicks),
              _ ("Every reveal, mark and chord, even those that changed nothing"));
  add_clicks_by_kind (box, tn_mines_game_get_record (game));
  add_figure (box, _ ("Efficiency"),
              tn_format_percent (tn_mines_get_efficiency (figures.bbbv_solved, n_clicks)),
              _ ("The 3BV cleared for each click; chords can take it over 100%"));
}
