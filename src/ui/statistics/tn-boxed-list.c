/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/tn-boxed-list.h"

GtkWidget *
tn_boxed_list_new (void)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  return list;
}

GtkWidget *
tn_boxed_list_add_row (GtkWidget *list, int spacing, GtkBox **box)
{
  GtkWidget *row;

  *box = g_object_new (GTK_TYPE_BOX, "spacing", spacing, "margin-start", 12, "margin-end", 12, "margin-top",
                       8, "margin-bottom", 8, NULL);
  row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", *box, "activatable", FALSE, NULL);
  gtk_list_box_append (GTK_LIST_BOX (list), row);
  return row;
}
