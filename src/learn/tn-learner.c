/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/tn-learner.h"

#include "2048/tn-2048-game.h"
#include "learn/mistakes/tn-progress-key.h"
#include "learn/mistakes/tn-puzzle-box.h"
#include "learn/mistakes/tn-review-log.h"
#include "play/tn-fair-play.h"
#include "store/tn-codec.h"

#define LESSON_FOLDER "lesson/"

/* Bounds on catching up: the rows that are searched, the finished games that are taken from them, and the
 * moves that are reviewed. */
#define ROWS_SEARCHED 200
#define RECENT_GAMES 20
#define MOVES_CAUGHT_UP 10000

/* What is known of one of the two games. */
typedef struct {
  TnGame *on_show;
  gboolean is_caught_up;
  gint64 last_number; /* Of a review, even one that is still in the queue. */
} PerGame;

struct _TnLearner {
  GObject parent_instance;

  TnStore *store;
  TnProgressTable *progress;
  TnReviewQueue *queue; /* NULL once it is disposed. */
  TnDay (*get_today) (void);
  PerGame games[TN_N_GAME_TYPES];
};

G_DEFINE_FINAL_TYPE (TnLearner, tn_learner, G_TYPE_OBJECT)

static guint changed_signal;

static void
commit (TnLearner *self)
{
  tn_progress_table_save (self->progress);
  g_signal_emit (self, changed_signal, 0);
}

static TnDatabase *
get_reader (TnLearner *self)
{
  return tn_supervisor_get_reader (tn_store_get_supervisor (self->store));
}

static void
reviewed_cb (const TnReview *review, gpointer data)
{
  TnLearner *self = data;

  if (review->name != NULL)
    tn_review_log_add (self->progress, review);
  commit (self);
}

static gboolean
add_if_finished (const TnSummary *summary, gpointer data)
{
  GArray *games = data;

  if (summary->over && summary->has_record && summary->counted &&
      summary->group.origin != TN_ORIGIN_PRACTICE && summary->group.category != TN_CATEGORY_IMPORTED)
    g_array_append_vals (games, summary, 1);
  return games->len < RECENT_GAMES;
}

/* TnSummaries, the newest first, whose texts are not to be used. */
static GArray *
list_recent_games (TnLearner *self, TnGameType type)
{
  GArray *games = g_array_new (FALSE, FALSE, sizeof (TnSummary));

  if (get_reader (self) != NULL)
    tn_database_read_newest (get_reader (self), type, ROWS_SEARCHED, add_if_finished, games, NULL);
  return games;
}

/* Sets aside the numbers of some new reviews, and returns the highest. */
static gint64
take_review_numbers (TnLearner *self, TnGameType type, guint count)
{
  gint64 *last = &self->games[type].last_number;

  *last = MAX (*last, tn_review_log_get_last_number (self->progress, type)) + count;
  return *last;
}

/* Once a run, reviews the recent games that have no review: older ones, and those that a kill or a quit
 * interrupted. */
static void
catch_up (TnLearner *self, TnGameType type)
{
  PerGame *state = &self->games[type];
  g_autoptr (GArray) games = NULL;
  gint64 n_moves = 0;
  gint64 newest;

  /* A process that saves nothing would do the work again at each launch. */
  if (state->is_caught_up || tn_supervisor_get_writer (tn_store_get_supervisor (self->store)) == NULL)
    return;

  state->is_caught_up = TRUE;
  games = list_recent_games (self, type);
  for (guint i = 0; i < games->len; i++) {
    if (n_moves > MOVES_CAUGHT_UP)
      g_array_set_size (games, i);
    else
      n_moves += g_array_index (games, TnSummary, i).n_moves;
  }

  tn_review_log_remove_known (self->progress, type, games);
  newest = take_review_numbers (self, type, games->len);
  for (guint i = 0; i < games->len; i++)
    tn_review_queue_add_stored (self->queue, &g_array_index (games, TnSummary, i), newest - i);
}

static void
moved_cb (TnLearner *self, gconstpointer step, TnGame *game)
{
  TnGameType type = tn_game_get_game_type (game);

  /* The moves in a file may be anyone's. */
  if (!tn_game_is_over (game) || tn_game_get_standing (game)->from_file)
    return;

  catch_up (self, type);
  tn_review_queue_add_game (self->queue, game, tn_store_get_id (self->store, game),
                            take_review_numbers (self, type, 1));
}

/* The game may be NULL. */
static void
watch (TnLearner *self, TnGameType type, TnGame *game)
{
  PerGame *state = &self->games[type];

  if (state->on_show != NULL)
    g_signal_handlers_disconnect_by_data (state->on_show, self);
  g_set_object (&state->on_show, game);
  if (game != NULL)
    g_signal_connect_object (game, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
game_changed_cb (TnLearner *self, TnSession *session)
{
  watch (self, tn_session_get_game_type (session), tn_session_get_game (session));
}

static void
tn_learner_dispose (GObject *object)
{
  TnLearner *self = TN_LEARNER (object);

  g_clear_pointer (&self->queue, tn_review_queue_free);
  for (TnGameType type = 0; type < TN_N_GAME_TYPES; type++) {
    watch (self, type, NULL);
    self->games[type].is_caught_up = TRUE;
  }

  G_OBJECT_CLASS (tn_learner_parent_class)->dispose (object);
}

static void
tn_learner_finalize (GObject *object)
{
  g_object_unref (TN_LEARNER (object)->store);

  G_OBJECT_CLASS (tn_learner_parent_class)->finalize (object);
}

static void
tn_learner_class_init (TnLearnerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tn_learner_dispose;
  G_OBJECT_CLASS (klass)->finalize = tn_learner_finalize;

  changed_signal =
      g_signal_new ("changed", TN_TYPE_LEARNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tn_learner_init (TnLearner *self)
{
  self->get_today = tn_day_today;
}

TnLearner *
tn_learner_new (TnStore *store)
{
  TnLearner *self = g_object_new (TN_TYPE_LEARNER, NULL);

  self->store = g_object_ref (store);
  self->progress = tn_store_get_progress (store);
  self->queue = tn_review_queue_new (tn_store_get_supervisor (store), reviewed_cb, self);
  return self;
}

void
tn_learner_follow (TnLearner *self, TnSession *session)
{
  g_signal_connect_object (session, "game-changed", G_CALLBACK (game_changed_cb), self, G_CONNECT_SWAPPED);
  game_changed_cb (self, session);
}

gboolean
tn_learner_is_reviewing (TnLearner *self)
{
  return self->queue != NULL && !tn_review_queue_is_empty (self->queue);
}

void
tn_learner_set_clock (TnLearner *self, TnDay (*get_today) (void))
{
  self->get_today = get_today;
}

gboolean
tn_learner_is_lesson_done (TnLearner *self, const TnLesson *lesson)
{
  g_autofree char *key = tn_progress_key_new (lesson->type, LESSON_FOLDER, lesson->id);

  return tn_progress_table_get (self->progress, key, "b") != NULL;
}

void
tn_learner_finish_lesson (TnLearner *self, const TnLesson *lesson)
{
  g_autofree char *key = tn_progress_key_new (lesson->type, LESSON_FOLDER, lesson->id);

  tn_progress_table_set (self->progress, key, g_variant_new_boolean (TRUE));
  commit (self);
}

static gboolean
note_game (const TnSummary *summary, gpointer has_game)
{
  *(gboolean *) has_game = TRUE;
  return FALSE;
}

/* A database that has a fault may hold games, so its player is no newcomer. */
gboolean
tn_learner_is_newcomer (TnLearner *self, TnGameType type)
{
  g_autofree char *prefix = tn_progress_key_new (type, "", "");
  g_auto (GStrv) keys = NULL;
  gboolean has_game = FALSE;

  if (get_reader (self) == NULL ||
      tn_supervisor_get_problem (tn_store_get_supervisor (self->store)) != NULL ||
      !tn_database_read_newest (get_reader (self), type, 1, note_game, &has_game, NULL) || has_game)
    return FALSE;

  keys = tn_progress_table_list (self->progress, prefix);
  return keys[0] == NULL;
}

static gboolean
is_source (TnGame *game, const TnPuzzle *puzzle)
{
  return game != NULL && tn_2048_game_get_record (TN_2048_GAME (game))->seed == puzzle->seed;
}

/* Every attempt at a daily has the same seed, so the id must match too, if the game had one. */
static TnGame *
get_source_on_show (TnLearner *self, const TnPuzzle *puzzle)
{
  TnGame *game = self->games[TN_GAME_2048].on_show;

  return is_source (game, puzzle) &&
                 (puzzle->game_id == 0 || puzzle->game_id == tn_store_get_id (self->store, game))
             ? game
             : NULL;
}

/* The game of 2048 that a puzzle comes from, if it is still there, as a new reference. A minefield that has
 * ended has shown its mines, and has nothing left to give away. */
static TnGame *
load_source (TnLearner *self, const TnPuzzle *puzzle)
{
  TnGame *on_show = get_source_on_show (self, puzzle);
  g_autoptr (TnGame) game = NULL;

  if (puzzle->lesson->type != TN_GAME_2048)
    return NULL;
  if (on_show != NULL)
    return g_object_ref (on_show);

  game = puzzle->game_id != 0 ? tn_store_load (self->store, puzzle->game_id, NULL) : NULL;
  return TN_IS_2048_GAME (game) && is_source (game, puzzle) ? g_steal_pointer (&game) : NULL;
}

/* A game that was undone to a puzzle's move, or beyond it, may come to that position again. The puzzle would
 * then be help. */
static gboolean
is_not_live (const TnPuzzle *puzzle, gpointer data)
{
  TnLearner *self = data;
  TnGame *on_show = get_source_on_show (self, puzzle);
  TnSummary source = { 0 };

  if (puzzle->lesson->type != TN_GAME_2048)
    return TRUE;

  if (on_show != NULL)
    source = tn_codec_summarize (on_show, FALSE);
  else if (get_reader (self) != NULL)
    tn_database_find (get_reader (self), puzzle->game_id, &source, NULL);

  return source.group.type != TN_GAME_2048 || !tn_summary_can_be_resumed (&source) ||
         source.n_moves > puzzle->move;
}

GPtrArray *
tn_learner_list_due (TnLearner *self, TnGameType type)
{
  catch_up (self, type);
  return tn_puzzle_box_list_due (self->progress, type, self->get_today (), is_not_live, self);
}

TnPuzzle *
tn_learner_find_mistake (TnLearner *self, TnGame *game)
{
  TnPuzzle *puzzle = tn_game_is_over (game) ? tn_review_log_find_worst (self->progress, game) : NULL;

  if (puzzle != NULL)
    puzzle->is_as_played = TRUE;
  return puzzle;
}

TnDrill *
tn_learner_deal (TnLearner *self, const TnPuzzle *puzzle)
{
  g_autoptr (TnGame) source = load_source (self, puzzle);

  /* The game can have been undone since the puzzle was listed. */
  if (source != NULL && !is_not_live (puzzle, self))
    tn_request_charge (TN_REQUEST_ADVICE, source);
  else if (source != NULL)
    tn_game_open_advice (source, puzzle->move);

  return tn_puzzle_make_drill (puzzle);
}

void
tn_learner_answer (TnLearner *self, const TnPuzzle *puzzle, gboolean was_missed)
{
  tn_puzzle_box_answer (self->progress, puzzle, self->get_today (), was_missed);
  commit (self);
}

GArray *
tn_learner_list_weak_spots (TnLearner *self, TnGameType type)
{
  return tn_review_log_list_weak_spots (self->progress, type);
}

gboolean
tn_learner_reset (TnLearner *self, TnGameType type, GError **error)
{
  g_autofree char *prefix = tn_progress_key_new (type, "", "");
  g_autoptr (GArray) games = NULL;

  if (!tn_progress_table_clear (self->progress, prefix, error))
    return FALSE;

  /* The mistakes of old games must not come back. */
  tn_review_queue_cancel (self->queue, type);
  games = list_recent_games (self, type);
  for (guint i = 0; i < games->len; i++)
    tn_review_log_pass_over (self->progress, &g_array_index (games, TnSummary, i));

  commit (self);
  return TRUE;
}
