/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-summary.h"

#include <stdlib.h>

#include "mines/tn-mines-setup.h"

/* The last second that GDateTime can show in any time zone. */
#define LATEST_DATE G_GINT64_CONSTANT (253402128000)

gboolean
tn_group_equal (const TnGroup *a, const TnGroup *b)
{
  return a->type == b->type && a->width == b->width && a->height == b->height && a->n_mines == b->n_mines &&
         a->kind == b->kind && a->category == b->category && a->origin == b->origin;
}

int
tn_summary_get_slot (const TnSummary *summary)
{
  G_STATIC_ASSERT (TN_SIDE_SLOT (TN_GAME_2048) < TN_2048_MIN_SIZE);

  if (summary->is_side_game)
    return TN_SIDE_SLOT (summary->group.type);

  return summary->group.type == TN_GAME_MINES ? 0 : summary->group.width;
}

TnGameType
tn_slot_get_game_type (int slot)
{
  return slot <= TN_SIDE_SLOT (TN_GAME_MINES) ? TN_GAME_MINES : TN_GAME_2048;
}

int
tn_group_get_goal_exponent (const TnGroup *group)
{
  return tn_2048_grid_get_goal_exponent (&(Tn2048Grid) { .size = group->width });
}

void
tn_summary_settle (TnSummary *summary)
{
  if (summary->lost && !summary->current && summary->outcome == TN_OUTCOME_UNDECIDED)
    summary->outcome = TN_OUTCOME_LOST;
}

gboolean
tn_summary_is_same_state (const TnSummary *a, const TnSummary *b)
{
  return a->id == b->id && tn_group_equal (&a->group, &b->group) && a->played_at == b->played_at &&
         a->current == b->current && a->time_ms == b->time_ms && a->n_moves == b->n_moves &&
         a->best_score == b->best_score && a->n_advised == b->n_advised && a->n_retries == b->n_retries;
}

static gboolean
is_group_sane (const TnGroup *group)
{
  TnMinesSetup setup = { group->width, group->height, group->n_mines, group->kind };

  if ((guint) group->category >= TN_N_CATEGORIES || (guint) group->origin >= TN_N_ORIGINS)
    return FALSE;
  if (group->type == TN_GAME_MINES)
    return tn_mines_setup_check (&setup, NULL);

  return group->type == TN_GAME_2048 && group->width == group->height && group->width >= TN_2048_MIN_SIZE &&
         group->width <= TN_2048_MAX_SIZE && group->n_mines == 0 && group->kind == 0;
}

gboolean
tn_summary_is_sane (const TnSummary *summary)
{
  const gint64 figures[] = { summary->time_ms,          summary->n_moves, summary->bbbv,
                             summary->bbbv_solved,      summary->score,   summary->best_score,
                             summary->best_without_undo };

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    if (figures[i] < 0 || figures[i] > G_MAXINT64 / 2)
      return FALSE;

  return is_group_sane (&summary->group) && (guint) summary->outcome < TN_N_OUTCOMES &&
         summary->played_at >= 0 && summary->played_at <= LATEST_DATE &&
         (guint) summary->top_exponent <= TN_2048_MAX_EXPONENT &&
         (guint) summary->best_exponent <= TN_2048_MAX_EXPONENT && summary->first_help >= TN_NO_HELP &&
         summary->n_advised >= 0 && summary->n_given >= 0 && summary->n_retries >= 0 &&
         (guint) summary->loss < TN_N_LOSSES &&
         (guint) summary->day <= (summary->is_side_game ? TN_LAST_DAY : TN_NO_DAY) &&
         (summary->player == NULL || g_utf8_validate (summary->player, -1, NULL));
}

char *
tn_milestones_write (const Tn2048Milestones *milestones)
{
  GString *text = g_string_new (NULL);

  for (int exponent = 0; exponent <= TN_2048_MAX_EXPONENT; exponent++)
    if (milestones->tiles[exponent].n_moves > 0)
      g_string_append_printf (text, "%d,%u,%" G_GINT64_FORMAT " ", exponent,
                              milestones->tiles[exponent].n_moves, milestones->tiles[exponent].time_ms);

  return g_string_free_and_steal (text);
}

static gboolean
read_number (const char **text, char end, guint64 limit, guint64 *number)
{
  char *rest;

  *number = strtoull (*text, &rest, 10);
  if (rest == *text || *rest != end || *number > limit)
    return FALSE;

  *text = rest + 1;
  return TRUE;
}

gboolean
tn_milestones_read_next (const char **text, int *exponent, Tn2048Milestone *milestone)
{
  guint64 numbers[3];

  if (*text == NULL || !read_number (text, ',', TN_2048_MAX_EXPONENT, &numbers[0]) ||
      !read_number (text, ',', G_MAXUINT, &numbers[1]) || !read_number (text, ' ', G_MAXINT64, &numbers[2]))
    return FALSE;

  *exponent = (int) numbers[0];
  *milestone = (Tn2048Milestone) { numbers[1], (gint64) numbers[2] };
  return TRUE;
}
