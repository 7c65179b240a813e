/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A small table of figures, as a boxed list. A screen reader gets each row with the columns' titles. */
#define TN_FIGURE_TABLE_MAX_COLUMNS 3

typedef struct {
  GtkWidget *list;
  int n_columns;
  const char *titles[TN_FIGURE_TABLE_MAX_COLUMNS];
  GtkSizeGroup *widths[TN_FIGURE_TABLE_MAX_COLUMNS];
} TnFigureTable;

/* Makes the list and its heading row from the titles, which the caller has filled in. */
void tn_figure_table_start (TnFigureTable *table);

/* Takes a value for each column. */
void tn_figure_table_add (TnFigureTable *table, const char *title, char **values);
