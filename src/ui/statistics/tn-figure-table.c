/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/tn-figure-table.h"

#include <glib/gi18n.h>

#include "ui/statistics/tn-boxed-list.h"
#include "ui/widgets/tn-format.h"

static GtkWidget *
add_row (TnFigureTable *table, const char *title, const char *const *cells, const char **styles)
{
  GtkBox *box;
  GtkWidget *row = tn_boxed_list_add_row (table->list, 14, &box);

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", title, "hexpand", TRUE, "xalign", 0.0, "wrap",
                                     TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  for (int i = 0; i < table->n_columns; i++) {
    GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "label", cells[i], "xalign", 1.0, "justify",
                                    GTK_JUSTIFY_RIGHT, "wrap", TRUE, "css-classes", styles, NULL);

    gtk_size_group_add_widget (table->widths[i], cell);
    gtk_box_append (box, cell);
  }

  return row;
}

void
tn_figure_table_start (TnFigureTable *table)
{
  table->list = tn_boxed_list_new ();
  for (int i = 0; i < table->n_columns; i++)
    table->widths[i] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  gtk_widget_set_focusable (
      add_row (table, NULL, table->titles, (const char *[]) { "caption", "dimmed", NULL }), FALSE);

  /* A size group lasts as long as its widgets. */
  for (int i = 0; i < table->n_columns; i++)
    g_object_unref (table->widths[i]);
}

void
tn_figure_table_add (TnFigureTable *table, const char *title, char **values)
{
  GtkWidget *row = add_row (table, title, (const char *const *) values, (const char *[]) { "numeric", NULL });
  g_autoptr (GString) text = g_string_new (title);

  for (int i = 0; i < table->n_columns; i++) {
    tn_take_fact (text, g_strdup_printf (C_ ("figure", "%s: %s"), table->titles[i], values[i]));
    g_free (values[i]);
  }

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, text->str, -1);
}
