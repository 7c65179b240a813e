/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/mistakes/tn-review-log.h"

#include "learn/mistakes/tn-progress-key.h"
#include "learn/mistakes/tn-puzzle-box.h"
#include "learn/mistakes/tn-weak-spots.h"
#include "store/tn-codec.h"

#define FOLDER "review/"
#define FORMAT "(xsbsasas)"
#define UNPACKED "(xsbs^as^as)"

#define MOST_ENTRIES 80

/* Only damage gives a number beyond this. */
#define LAST_NUMBER G_MAXINT32

typedef struct {
  char *key;
  gint64 number;
  char *ending; /* As describe_ending() gives it. */
  gboolean is_counted;
  char *board; /* This and the next are as in a TnGameMisses. */
  GStrv missed;
  GStrv puzzles; /* Their names, the worst first. */
} Entry;

static void
entry_free (Entry *entry)
{
  g_free (entry->key);
  g_free (entry->ending);
  g_free (entry->board);
  g_strfreev (entry->missed);
  g_strfreev (entry->puzzles);
  g_free (entry);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Entry, entry_free)

/* Identifies a finished game from its row alone. The id can't, as Clear Statistics frees ids for reuse. */
static char *
describe_ending (const TnSummary *summary)
{
  return g_strdup_printf ("%d %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT,
                          summary->group.width, summary->n_moves, summary->time_ms, summary->score);
}

static Entry *
read_entry (TnProgressTable *progress, const char *key)
{
  GVariant *value = tn_progress_table_get (progress, key, FORMAT);
  g_autoptr (Entry) entry = g_new0 (Entry, 1);

  if (value == NULL)
    return NULL;

  entry->key = g_strdup (key);
  g_variant_get (value, UNPACKED, &entry->number, &entry->ending, &entry->is_counted, &entry->board,
                 &entry->missed, &entry->puzzles);
  return entry->number >= 0 && entry->number <= LAST_NUMBER ? g_steal_pointer (&entry) : NULL;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (int) (((const Entry *) b)->number - ((const Entry *) a)->number);
}

/* The newest first. */
static GPtrArray *
list_entries (TnProgressTable *progress, TnGameType type)
{
  g_autofree char *prefix = tn_progress_key_new (type, FOLDER, "");
  g_auto (GStrv) keys = tn_progress_table_list (progress, prefix);
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) entry_free);

  for (char **key = keys; *key != NULL; key++) {
    Entry *entry = read_entry (progress, *key);

    if (entry != NULL)
      g_ptr_array_add (entries, entry);
  }

  g_ptr_array_sort_values (entries, compare_numbers);
  return entries;
}

/* Counted and uncounted games have separate limits, so that a run of practice can't push out what the weak
 * spots rest on. */
static void
drop_oldest (TnProgressTable *progress, TnGameType type)
{
  g_autoptr (GPtrArray) entries = list_entries (progress, type);
  int counts[2] = { 0 };

  for (guint i = 0; i < entries->len; i++) {
    const Entry *entry = entries->pdata[i];

    if (++counts[entry->is_counted] > MOST_ENTRIES)
      tn_progress_table_set (progress, entry->key, NULL);
  }
}

static GStrv
box_puzzles (TnProgressTable *progress, const TnReview *review)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < review->mistakes.puzzles->len; i++) {
    TnPuzzle puzzle = *(TnPuzzle *) review->mistakes.puzzles->pdata[i];

    puzzle.rank = review->number * TN_PUZZLES_A_GAME - i;
    puzzle.game_id = review->summary.id;
    tn_puzzle_box_add (progress, &puzzle);
    g_strv_builder_take (names, tn_puzzle_make_name (&puzzle));
  }

  return g_strv_builder_end (names);
}

static GStrv
list_missed (const TnReview *review)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (guint i = 0; i < review->mistakes.lessons->len; i++)
    g_strv_builder_add (ids, ((const TnLesson *) review->mistakes.lessons->pdata[i])->id);

  return g_strv_builder_end (ids);
}

/* Help prevents mistakes, so an assisted game can't show a trend. */
static char *
describe_board (const TnSummary *summary)
{
  const TnGroup *group = &summary->group;

  if (summary->first_help != TN_NO_HELP)
    return g_strdup ("");

  return g_strdup_printf ("%dx%d/%d/%d", group->width, group->height, group->n_mines, group->kind);
}

void
tn_review_log_add (TnProgressTable *progress, const TnReview *review)
{
  const TnSummary *summary = &review->summary;
  TnGameType type = summary->group.type;
  g_autofree char *key = tn_progress_key_new (type, FOLDER, review->name);
  g_autoptr (Entry) earlier = read_entry (progress, key);
  g_autofree char *ending = describe_ending (summary);
  g_autofree char *board = describe_board (summary);
  g_auto (GStrv) missed = list_missed (review);
  g_auto (GStrv) puzzles = NULL;

  /* Practice, and a game that goes on from a loss, may repeat moves that have been counted. */
  gboolean is_counted = review->is_judged && summary->counted && summary->group.origin != TN_ORIGIN_PRACTICE;

  for (int i = 0; earlier != NULL && earlier->puzzles[i] != NULL; i++)
    tn_puzzle_box_withdraw (progress, type, earlier->puzzles[i]);

  puzzles = box_puzzles (progress, review);
  tn_progress_table_set (
      progress, key, g_variant_new (UNPACKED, review->number, ending, is_counted, board, missed, puzzles));
  drop_oldest (progress, type);
}

void
tn_review_log_pass_over (TnProgressTable *progress, const TnSummary *summary)
{
  g_autofree char *ending = describe_ending (summary);
  g_autofree char *key = tn_progress_key_new (summary->group.type, FOLDER, ending);
  const char *const none[] = { NULL };

  /* It stays for as long as the game is recent, however much practice follows. */
  tn_progress_table_set (progress, key, g_variant_new (UNPACKED, (gint64) 0, ending, TRUE, "", none, none));
}

static gboolean
has_ending (gconstpointer entry, gconstpointer ending)
{
  return g_str_equal (((const Entry *) entry)->ending, ending);
}

void
tn_review_log_remove_known (TnProgressTable *progress, TnGameType type, GArray *summaries)
{
  g_autoptr (GPtrArray) entries = list_entries (progress, type);

  for (guint i = summaries->len; i > 0; i--) {
    g_autofree char *ending = describe_ending (&g_array_index (summaries, TnSummary, i - 1));

    if (g_ptr_array_find_with_equal_func (entries, ending, has_ending, NULL))
      g_array_remove_index (summaries, i - 1);
  }
}

gint64
tn_review_log_get_last_number (TnProgressTable *progress, TnGameType type)
{
  g_autoptr (GPtrArray) entries = list_entries (progress, type);

  return entries->len > 0 ? ((const Entry *) entries->pdata[0])->number : 0;
}

TnPuzzle *
tn_review_log_find_worst (TnProgressTable *progress, TnGame *game)
{
  TnSummary summary = tn_codec_summarize (game, FALSE);
  g_autofree char *name = tn_review_name_game (game);
  g_autofree char *key = tn_progress_key_new (summary.group.type, FOLDER, name);
  g_autofree char *ending = describe_ending (&summary);
  g_autoptr (Entry) entry = read_entry (progress, key);

  if (entry == NULL || !has_ending (entry, ending) || entry->puzzles[0] == NULL)
    return NULL;

  return tn_puzzle_box_find (progress, summary.group.type, entry->puzzles[0]);
}

GArray *
tn_review_log_list_weak_spots (TnProgressTable *progress, TnGameType type)
{
  g_autoptr (GPtrArray) entries = list_entries (progress, type);
  TnGameMisses games[MOST_ENTRIES];
  guint n_games = 0;

  for (guint i = 0; i < entries->len && n_games < MOST_ENTRIES; i++) {
    const Entry *entry = entries->pdata[i];

    if (entry->is_counted && entry->number > 0)
      games[n_games++] = (TnGameMisses) { entry->board, (const char *const *) entry->missed };
  }

  return tn_weak_spots_find (type, games, n_games);
}
