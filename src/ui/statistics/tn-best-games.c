/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/tn-best-games.h"

#include <glib/gi18n.h>

#include "ui/statistics/tn-boxed-list.h"
#include "ui/statistics/tn-statistics-labels.h"
#include "ui/widgets/tn-format.h"

static GString *
describe_notes (const TnSummary *game)
{
  GString *notes = g_string_new (tn_name_play_style (game));

  if (game->player != NULL)
    tn_take_fact (notes, tn_format_foreign_text (game->player));
  return notes;
}

static void
add_row (GtkWidget *list, const TnSummary *game, guint rank)
{
  g_autofree char *place = tn_format_number (rank);
  g_autofree char *result = tn_format_result (&game->group, tn_summary_get_result (game));
  g_autofree char *date = tn_format_date (game->played_at);
  g_autoptr (GString) notes = describe_notes (game);
  g_autoptr (GString) text =
      /* Translators: for screen readers: a rank, a time or a score, and a date. */
      g_string_new_take (g_strdup_printf (_ ("Number %s: %s, on %s"), place, result, date));
  GtkBox *box;
  GtkWidget *row = tn_boxed_list_add_row (list, 10, &box);
  const char *dimmed[] = { "dimmed", "numeric", NULL };
  const char *strong[] = { "heading", "numeric", NULL };
  const char *small[] = { "caption", "dimmed", NULL };

  gtk_box_append (
      box, g_object_new (GTK_TYPE_LABEL, "label", place, "width-chars", 2, "css-classes", dimmed, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", result, "css-classes", strong, NULL));
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_LABEL, "label", notes->str, "hexpand", TRUE, "xalign", 0.0, "wrap",
                                TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes", small, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", date, "css-classes", dimmed, NULL));

  if (game->has_record) {
    gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
    gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic", "accessible-role",
                                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "x", game->id);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "statistics.replay");
  }

  if (notes->len > 0)
    tn_take_fact (text, g_strdup (notes->str));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, text->str, -1);
}

GtkWidget *
tn_best_games_new (const GPtrArray *best)
{
  GtkWidget *list = tn_boxed_list_new ();

  for (guint i = 0; i < best->len; i++)
    add_row (list, best->pdata[i], i + 1);

  return list;
}
