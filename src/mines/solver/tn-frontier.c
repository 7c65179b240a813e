/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/solver/tn-frontier.h"

#include <string.h>

/* A clue's boxes, and how far the ordering has got with it. */
typedef struct {
  int n_boxes;
  int boxes[8];
  int n_unplaced;
  gboolean is_reached;
} Links;

TnFrontier *
tn_frontier_new (int n_board_cells)
{
  TnFrontier *self = g_new0 (TnFrontier, 1);

  self->boxes = g_array_sized_new (FALSE, FALSE, sizeof (TnBox), 128);
  self->order = g_array_sized_new (FALSE, FALSE, sizeof (int), 128);
  self->cells = g_array_sized_new (FALSE, FALSE, sizeof (int), 128);
  self->links = g_array_sized_new (FALSE, TRUE, sizeof (Links), 64);
  self->queue = g_array_sized_new (FALSE, FALSE, sizeof (int), 64);
  self->box_of = memset (g_new (int, n_board_cells), 0xff, n_board_cells * sizeof (int));
  return self;
}

void
tn_frontier_free (TnFrontier *self)
{
  g_array_unref (self->boxes);
  g_array_unref (self->order);
  g_array_unref (self->cells);
  g_array_unref (self->links);
  g_array_unref (self->queue);
  g_free (self->box_of);
  g_free (self);
}

static Links *
get_links (const TnFrontier *self, int clue)
{
  return &g_array_index (self->links, Links, clue);
}

/* Moves a clue's cells out of their boxes, into new ones that have this clue too. */
static void
split_boxes (TnFrontier *self, const TnClue *clue, int index, int *n_boxes)
{
  int old_boxes[8];
  int first_new = *n_boxes;

  for (int i = 0; i < clue->n_cells; i++) {
    int old = self->box_of[clue->cells[i]];
    int box = first_new;

    while (box < *n_boxes && old_boxes[box - first_new] != old)
      box++;

    if (box == *n_boxes) {
      TnBox *made = tn_frontier_get_box (self, (*n_boxes)++);

      old_boxes[box - first_new] = old;
      *made = old != TN_NO_BOX ? *tn_frontier_get_box (self, old) : (TnBox) { 0 };
      made->size = 0;
      g_assert (made->n_clues < (int) G_N_ELEMENTS (made->clues));
      made->clues[made->n_clues++] = index;
    }

    if (old != TN_NO_BOX)
      tn_frontier_get_box (self, old)->size--;
    else
      g_array_index (self->cells, int, self->n_cells++) = clue->cells[i];
    tn_frontier_get_box (self, box)->size++;
    self->box_of[clue->cells[i]] = box;
  }
}

static void
link_clues (TnFrontier *self)
{
  for (int index = 0; index < (int) self->boxes->len; index++) {
    const TnBox *box = tn_frontier_get_box (self, index);

    for (int i = 0; i < box->n_clues && box->size > 0; i++) {
      Links *links = get_links (self, box->clues[i]);

      links->boxes[links->n_boxes++] = index;
      links->n_unplaced++;
    }
  }
}

/* The clue furthest from one, in their connected part. A pass from there has one front, not two. */
static int
find_far_end (TnFrontier *self, int first)
{
  int *queue = (int *) self->queue->data;
  int n_queued = 0;

  queue[n_queued++] = first;
  get_links (self, first)->is_reached = TRUE;

  for (int next = 0; next < n_queued; next++) {
    const Links *links = get_links (self, queue[next]);

    for (int i = 0; i < links->n_boxes; i++) {
      const TnBox *box = tn_frontier_get_box (self, links->boxes[i]);

      for (int j = 0; j < box->n_clues; j++) {
        if (!get_links (self, box->clues[j])->is_reached)
          queue[n_queued++] = box->clues[j];
        get_links (self, box->clues[j])->is_reached = TRUE;
      }
    }
  }

  return queue[n_queued - 1];
}

/* Places a clue's boxes, and adds the clues that they begin to the open ones. */
static void
place_boxes (TnFrontier *self, const Links *links, int *open, int *n_open, guint *n_placed)
{
  for (int i = 0; i < links->n_boxes; i++) {
    TnBox *box = tn_frontier_get_box (self, links->boxes[i]);

    if (box->is_placed)
      continue;

    box->is_placed = TRUE;
    g_array_index (self->order, int, (*n_placed)++) = links->boxes[i];
    for (int j = 0; j < box->n_clues; j++) {
      Links *other = get_links (self, box->clues[j]);

      if (other->n_unplaced-- == other->n_boxes)
        open[(*n_open)++] = box->clues[j];
    }
  }
}

/* Always finishes the clue that is nearest to being finished. */
static void
order_part (TnFrontier *self, int clue, guint *n_placed)
{
  int *open = (int *) self->queue->data;
  int n_open = 0;

  do {
    int n_left = 0;
    int fewest = G_MAXINT;

    place_boxes (self, get_links (self, clue), open, &n_open, n_placed);
    for (int i = 0; i < n_open; i++) {
      int n_unplaced = get_links (self, open[i])->n_unplaced;

      if (n_unplaced > 0 && n_unplaced < fewest) {
        fewest = n_unplaced;
        clue = open[i];
      }
      if (n_unplaced > 0)
        open[n_left++] = open[i];
    }
    n_open = n_left;
  } while (n_open > 0);
}

void
tn_frontier_build (TnFrontier *self, const TnClue *clues, int n_clues)
{
  int n_boxes = 0;
  guint n_placed = 0;

  while (self->n_cells > 0)
    self->box_of[g_array_index (self->cells, int, --self->n_cells)] = TN_NO_BOX;

  g_array_set_size (self->cells, 8 * n_clues);
  g_array_set_size (self->boxes, 8 * n_clues);
  for (int i = 0; i < n_clues; i++)
    split_boxes (self, &clues[i], i, &n_boxes);
  g_array_set_size (self->boxes, n_boxes);

  g_array_set_size (g_array_set_size (self->links, 0), n_clues);
  link_clues (self);

  g_array_set_size (self->queue, n_clues);
  g_array_set_size (self->order, n_boxes);
  for (int i = 0; i < n_clues; i++)
    if (!get_links (self, i)->is_reached)
      order_part (self, find_far_end (self, i), &n_placed);
  g_array_set_size (self->order, n_placed);
}
