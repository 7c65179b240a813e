/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/tn-history-model.h"

#define N_AT_A_TIME 16

/* GtkListView makes no more rows than this, so further games cost nothing. */
#define MOST_ROWS 210

struct _TnHistoryItem {
  GObject parent_instance;

  const TnSummary *game;
};

G_DEFINE_FINAL_TYPE (TnHistoryItem, tn_history_item, G_TYPE_OBJECT)

static void
tn_history_item_class_init (TnHistoryItemClass *klass)
{
}

static void
tn_history_item_init (TnHistoryItem *self)
{
}

const TnSummary *
tn_history_item_get_game (TnHistoryItem *self)
{
  return self->game;
}

struct _TnHistoryModel {
  GObject parent_instance;

  GPtrArray *games;
  guint n_items;
  GHashTable *items; /* By summary, as a position must always give the same object. */
};

static GType
get_item_type (GListModel *model)
{
  return TN_TYPE_HISTORY_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return TN_HISTORY_MODEL (model)->n_items;
}

static gpointer
get_item (GListModel *model, guint position)
{
  TnHistoryModel *self = TN_HISTORY_MODEL (model);
  TnHistoryItem *item;
  TnSummary *game;

  if (position >= self->n_items)
    return NULL;

  game = self->games->pdata[position];
  item = g_hash_table_lookup (self->items, game);
  if (item == NULL) {
    item = g_object_new (TN_TYPE_HISTORY_ITEM, NULL);
    item->game = game;
    g_hash_table_insert (self->items, game, item);
  }

  return g_object_ref (item);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TnHistoryModel,
                               tn_history_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
tn_history_model_finalize (GObject *object)
{
  TnHistoryModel *self = TN_HISTORY_MODEL (object);

  g_ptr_array_unref (self->games);
  g_hash_table_unref (self->items);

  G_OBJECT_CLASS (tn_history_model_parent_class)->finalize (object);
}

static void
tn_history_model_class_init (TnHistoryModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_history_model_finalize;
}

static void
tn_history_model_init (TnHistoryModel *self)
{
  self->items = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

GListModel *
tn_history_model_new (GPtrArray *games)
{
  TnHistoryModel *self = g_object_new (TN_TYPE_HISTORY_MODEL, NULL);

  self->games = g_ptr_array_ref (games);
  self->n_items = MIN (games->len, N_AT_A_TIME);
  return G_LIST_MODEL (self);
}

gboolean
tn_history_model_grow (TnHistoryModel *self)
{
  guint before = self->n_items;

  self->n_items = before >= MOST_ROWS ? self->games->len : MIN (before + N_AT_A_TIME, self->games->len);
  g_list_model_items_changed (G_LIST_MODEL (self), before, 0, self->n_items - before);
  return self->n_items < self->games->len;
}
