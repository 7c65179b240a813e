/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/app/tn-file-filters.h"

#include <glib/gi18n.h>

/* The list owns the result. */
static GtkFileFilter *
add_filter (GListStore *filters, const char *name)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  g_list_store_append (filters, filter);
  return filter;
}

GListModel *
tn_file_filters_for_opening (void)
{
  /* Not MIME types, which are unknown until the app is installed. */
  static const char *const suffixes[] = { "tilenook", "rawvf", "avf",  "rmv", "evf", "mvf",
                                          "mbf",      "abf",   "mine", "sgt", "vrs", "txt" };
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  GtkFileFilter *games = add_filter (filters, _ ("Boards and Replays"));

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (games, suffixes[i]);
  gtk_file_filter_add_pattern (add_filter (filters, _ ("All Files")), "*");
  return G_LIST_MODEL (filters);
}

GListModel *
tn_file_filters_for_saving (gboolean with_rawvf)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  gtk_file_filter_add_suffix (add_filter (filters, _ ("Tilenook Game (name ends in .tilenook)")), "tilenook");
  if (with_rawvf)
    gtk_file_filter_add_suffix (add_filter (filters, _ ("RAWVF Replay (name ends in .rawvf)")), "rawvf");
  return G_LIST_MODEL (filters);
}
