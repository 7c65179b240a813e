/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/mistakes/tn-puzzle-box.h"

#include "learn/mistakes/tn-progress-key.h"

#define FOLDER "puzzle/"
#define QUOTA_NAME "quota"
#define QUOTA_FORMAT "(ii)"

/* Ten answers a day keep about 64 puzzles on their way through the schedule. */
#define MOST_ANSWERED 100
#define MOST_UNANSWERED TN_PUZZLES_A_DAY

static char *
make_key (const TnPuzzle *puzzle)
{
  g_autofree char *name = tn_puzzle_make_name (puzzle);

  return tn_progress_key_new (puzzle->lesson->type, FOLDER, name);
}

/* The key is a checksum of the board, so it shows damage that would leave a possible one. */
static TnPuzzle *
read_puzzle (TnProgressTable *progress, TnGameType type, const char *key)
{
  GVariant *value = tn_progress_table_get (progress, key, TN_PUZZLE_FORMAT);
  g_autoptr (TnPuzzle) puzzle = value != NULL ? tn_puzzle_unpack (value, type) : NULL;
  g_autofree char *own_key = puzzle != NULL ? make_key (puzzle) : NULL;

  return g_strcmp0 (key, own_key) == 0 ? g_steal_pointer (&puzzle) : NULL;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  const TnPuzzle *first = a;
  const TnPuzzle *second = b;

  return (first->rank < second->rank) - (first->rank > second->rank);
}

/* The newest first. */
static GPtrArray *
list_all (TnProgressTable *progress, TnGameType type)
{
  g_autofree char *prefix = tn_progress_key_new (type, FOLDER, "");
  g_auto (GStrv) keys = tn_progress_table_list (progress, prefix);
  GPtrArray *puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify) tn_puzzle_free);

  for (char **key = keys; *key != NULL; key++) {
    TnPuzzle *puzzle = read_puzzle (progress, type, *key);

    if (puzzle != NULL)
      g_ptr_array_add (puzzles, puzzle);
  }

  g_ptr_array_sort_values (puzzles, compare_ranks);
  return puzzles;
}

static void
drop_oldest (TnProgressTable *progress, TnGameType type)
{
  g_autoptr (GPtrArray) puzzles = list_all (progress, type);
  int n_answered = 0;
  int n_unanswered = 0;

  for (guint i = 0; i < puzzles->len; i++) {
    const TnPuzzle *puzzle = puzzles->pdata[i];

    if (puzzle->schedule.n_answers > 0 ? ++n_answered > MOST_ANSWERED : ++n_unanswered > MOST_UNANSWERED) {
      g_autofree char *key = make_key (puzzle);

      tn_progress_table_set (progress, key, NULL);
    }
  }
}

void
tn_puzzle_box_add (TnProgressTable *progress, const TnPuzzle *puzzle)
{
  g_autofree char *key = make_key (puzzle);
  g_autoptr (TnPuzzle) known = read_puzzle (progress, puzzle->lesson->type, key);
  TnPuzzle added = *puzzle;

  if (known != NULL)
    added.schedule = known->schedule;
  tn_progress_table_set (progress, key, tn_puzzle_pack (&added));
  drop_oldest (progress, puzzle->lesson->type);
}

TnPuzzle *
tn_puzzle_box_find (TnProgressTable *progress, TnGameType type, const char *name)
{
  g_autofree char *key = tn_progress_key_new (type, FOLDER, name);
  g_autoptr (TnPuzzle) puzzle = read_puzzle (progress, type, key);

  return puzzle != NULL && tn_puzzle_is_sound (puzzle) ? g_steal_pointer (&puzzle) : NULL;
}

void
tn_puzzle_box_withdraw (TnProgressTable *progress, TnGameType type, const char *name)
{
  g_autofree char *key = tn_progress_key_new (type, FOLDER, name);
  g_autoptr (TnPuzzle) puzzle = read_puzzle (progress, type, key);

  if (puzzle != NULL && puzzle->schedule.n_answers == 0)
    tn_progress_table_set (progress, key, NULL);
}

static TnPuzzleQuota
read_quota (TnProgressTable *progress, TnGameType type)
{
  g_autofree char *key = tn_progress_key_new (type, "", QUOTA_NAME);
  GVariant *value = tn_progress_table_get (progress, key, QUOTA_FORMAT);
  TnPuzzleQuota quota = { 0 };

  if (value != NULL)
    g_variant_get (value, QUOTA_FORMAT, &quota.day, &quota.n_used);
  return quota;
}

/* Those that the player has begun on come first, or new mistakes would keep them from ever coming back. One
 * that was missed today comes last. */
static int
get_order (const TnPuzzle *puzzle, TnDay today)
{
  if (puzzle->schedule.n_answers == 0)
    return 1;

  return puzzle->schedule.answered_on == today ? 2 : 0;
}

static int
compare_orders (gconstpointer a, gconstpointer b, gpointer today)
{
  return get_order (a, GPOINTER_TO_INT (today)) - get_order (b, GPOINTER_TO_INT (today));
}

GPtrArray *
tn_puzzle_box_list_due (
    TnProgressTable *progress, TnGameType type, TnDay today, TnPuzzleFilter is_allowed, gpointer data)
{
  GPtrArray *puzzles = list_all (progress, type);
  TnPuzzleQuota quota = read_quota (progress, type);
  guint n_left = tn_puzzle_quota_count_left (&quota, today);

  g_ptr_array_sort_values_with_data (puzzles, compare_orders, GINT_TO_POINTER (today));
  for (guint i = 0; i < puzzles->len;) {
    const TnPuzzle *puzzle = puzzles->pdata[i];

    if (i < n_left && tn_schedule_is_due (&puzzle->schedule, today) && tn_puzzle_is_sound (puzzle) &&
        is_allowed (puzzle, data))
      i++;
    else
      g_ptr_array_remove_index (puzzles, i);
  }

  return puzzles;
}

void
tn_puzzle_box_answer (TnProgressTable *progress, const TnPuzzle *puzzle, TnDay today, gboolean was_missed)
{
  TnGameType type = puzzle->lesson->type;
  g_autofree char *key = make_key (puzzle);
  g_autofree char *quota_key = tn_progress_key_new (type, "", QUOTA_NAME);
  g_autoptr (TnPuzzle) kept = read_puzzle (progress, type, key);
  TnPuzzleQuota quota = read_quota (progress, type);

  if (kept == NULL)
    return;

  /* One that the player tries from its game's result was not among those offered for the day. */
  if (!puzzle->is_as_played) {
    tn_puzzle_quota_use (&quota, today);
    tn_progress_table_set (progress, quota_key, g_variant_new (QUOTA_FORMAT, quota.day, quota.n_used));
  }

  tn_progress_table_set (
      progress, key, tn_schedule_answer (&kept->schedule, today, was_missed) ? tn_puzzle_pack (kept) : NULL);
}
