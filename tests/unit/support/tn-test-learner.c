/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-learner.h"

#include "support/tn-test-2048-play.h"

TnDay tn_test_today = 740000;

static TnDay
get_today (void)
{
  return tn_test_today;
}

TnTestLearner *
tn_test_learner_launch (const char *folder)
{
  TnTestLearner *self = g_new (TnTestLearner, 1);

  self->app = tn_test_app_launch (folder, NULL);
  self->learner = tn_learner_new (self->app->store);
  tn_learner_set_clock (self->learner, get_today);
  tn_learner_follow (self->learner, TN_SESSION (self->app->mines));
  tn_learner_follow (self->learner, TN_SESSION (self->app->tiles));
  return self;
}

void
tn_test_learner_quit (TnTestLearner *self)
{
  g_assert_finalize_object (self->learner);
  tn_test_app_quit (self->app);
  g_free (self);
}

void
tn_test_learner_await (TnTestLearner *self)
{
  while (tn_learner_is_reviewing (self->learner))
    g_main_context_iteration (NULL, TRUE);
}

static gboolean
play_single_numbers (TnMinesGame *game)
{
  const TnMinefield *field = tn_mines_game_get_field (game);
  guint n_played = tn_game_count_played (TN_GAME (game));

  for (int cell = 0; cell < tn_mines_setup_count_cells (&field->setup); cell++) {
    TnSurroundings around = tn_minefield_look_around (field, cell);
    int n_missing = field->faces[cell] - around.n_flags;

    if (tn_face_is_open (field->faces[cell]) && (n_missing == 0 || n_missing == around.n_unflagged))
      for (int i = 0; i < around.n_unflagged; i++)
        tn_mines_game_play (game, n_missing == 0 ? TN_MINES_REVEAL : TN_MINES_FLAG, around.unflagged[i]);
  }

  return tn_game_count_played (TN_GAME (game)) > n_played;
}

static int
choose_guess (const TnMinefield *field, TnRandom *random)
{
  int n_cells = tn_mines_setup_count_cells (&field->setup);

  for (int n_tries = 0;; n_tries++) {
    int cell = tn_random_below (random, n_cells);

    if (field->faces[cell] == TN_FACE_COVERED &&
        (n_tries > n_cells || tn_minefield_look_around (field, cell).n_open > 0))
      return cell;
  }
}

void
tn_test_play_as_beginner (TnMinesGame *game, guint64 seed)
{
  TnRandom random = tn_random_from_seed (seed);

  while (!tn_game_is_over (TN_GAME (game)))
    if (!play_single_numbers (game))
      tn_mines_game_play (game, TN_MINES_REVEAL, choose_guess (tn_mines_game_get_field (game), &random));
}

TnGame *
tn_test_learner_play_mines (TnTestLearner *self, TnDifficulty difficulty, guint64 seed)
{
  TnMinesSetup setup = tn_mines_setup_for_difficulty (difficulty, TN_BOARD_OPENING);
  g_autoptr (TnMinesGame) game = tn_mines_game_new (&setup, seed);

  tn_session_play (TN_SESSION (self->app->mines), TN_GAME (game));
  tn_test_play_as_beginner (game, seed);
  return tn_session_get_game (TN_SESSION (self->app->mines));
}

TnGame *
tn_test_learner_play_2048 (TnTestLearner *self, guint64 seed)
{
  g_autoptr (Tn2048Game) game = tn_2048_game_new (4, seed);

  tn_session_play (TN_SESSION (self->app->tiles), TN_GAME (game));
  while (!tn_game_is_over (TN_GAME (game)))
    tn_2048_game_move (game, tn_test_choose_greedily (tn_2048_game_get_grid (game), NULL));
  return tn_session_get_game (TN_SESSION (self->app->tiles));
}
