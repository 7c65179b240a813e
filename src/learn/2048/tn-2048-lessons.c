/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/2048/tn-2048-lessons.h"

#include <glib/gi18n.h>

#include "learn/2048/tn-2048-dealer.h"
#include "learn/2048/tn-2048-drill.h"
#include "learn/tn-symmetry.h"

#define MOST_RECIPES 6

typedef struct {
  TnLesson lesson;
  guint kinds; /* A bit for each kind of fact that it teaches. */
  const Tn2048Recipe *recipes[MOST_RECIPES];
} Lesson;

static const Tn2048Recipe first_merge = {
  .kind = TN_FACT_BIG_MERGE,
  .least_top = 1,
  .most_top = 1,
  .n_moves = 1,
  .is_rule = TRUE,
  .fallback = "2,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0",
};

static const Tn2048Recipe new_tiles = {
  .kind = TN_FACT_BIG_MERGE,
  .least_top = 2,
  .most_top = 3,
  .n_moves = 1,
  .is_rule = TRUE,
  .note = N_ ("After each move, a new 2 or 4 appears."),
  .fallback = "4,2,2,0,4,0,0,0,0,0,0,0,0,0,2,0",
};

static const Tn2048Recipe two_merges = {
  .kind = TN_FACT_BIG_MERGE,
  .least_top = 3,
  .most_top = 4,
  .n_moves = 2,
  .is_rule = TRUE,
  .note = N_ ("A tile merges only once in a move."),
  .fallback = "4,8,8,2,16,2,0,0,8,0,0,0,2,0,0,0",
};

static const Tn2048Recipe game_over = {
  .kind = TN_FACT_DEATH,
  .least_top = 7,
  .most_top = 8,
  .is_rule = TRUE,
  .note = N_ ("The game ends when the board is full and nothing can merge."),
  .fallback = "0,32,2,4,2,64,4,2,4,16,8,16,8,128,2,4",
};

static const Tn2048Recipe win = {
  .kind = TN_FACT_BIG_MERGE,
  .least_top = 10,
  .most_top = 10,
  .n_moves = 1,
  .is_rule = TRUE,
  .note = N_ ("A 2048 tile wins, and you can play on. Each merge adds to your score."),
  .fallback = "1024,1024,4,0,2,4,0,0,16,2,2,0,4,0,0,0",
};

static const Tn2048Recipe corner = {
  .kind = TN_FACT_LEAVES_CORNER,
  .least_top = 7,
  .most_top = 8,
  .fallback = "128,4,4,2,2,8,32,16,4,32,4,8,16,4,2,4",
};

static const Tn2048Recipe lock = {
  .kind = TN_FACT_LOCKS_ROW,
  .least_top = 9,
  .most_top = 10,
  .fallback = "1024,512,0,0,4,16,256,64,8,4,64,16,4,2,2,4",
};

static const Tn2048Recipe chain = {
  .kind = TN_FACT_SPLITS_CHAIN,
  .least_top = 8,
  .most_top = 10,
  .fallback = "1024,0,256,2,2,512,64,64,16,32,4,16,4,4,2,2",
};

static const Tn2048Recipe forced = {
  .kind = TN_FACT_FORCED,
  .least_top = 9,
  .most_top = 10,
  .fallback = "1024,512,2,64,2,8,256,16,4,8,4,0,4,2,0,0",
};

static const Tn2048Recipe death = {
  .kind = TN_FACT_DEATH,
  .least_top = 7,
  .most_top = 9,
  .fallback = "2,64,32,2,4,2,16,8,8,256,8,2,2,512,4,2",
};

static const Tn2048Recipe recovery = {
  .kind = TN_FACT_REACHES_CORNER,
  .least_top = 7,
  .most_top = 9,
  .fallback = "0,0,2,2,512,0,4,16,2,256,8,8,4,4,4,2",
};

static const Tn2048Recipe edge = {
  .kind = TN_FACT_OFF_EDGE,
  .least_top = 7,
  .most_top = 9,
  .note = N_ ("Your largest tile can’t reach a corner yet."),
  .fallback = "2,512,256,4,8,16,4,8,4,2,128,32,8,2,8,2",
};

static const Tn2048Recipe short_finish = {
  .kind = TN_FACT_BIG_MERGE,
  .least_top = 9,
  .most_top = 10,
  .n_moves = 2,
  .fallback = "1024,0,0,2,8,512,2,0,2,512,0,0,0,0,0,0",
};

static const Tn2048Recipe long_finish = {
  .kind = TN_FACT_BIG_MERGE,
  .least_top = 10,
  .most_top = 10,
  .n_moves = 3,
  .fallback = "1024,512,2,4,0,32,512,4,2,4,8,16,0,16,4,2",
};

static TnDrill *deal (const TnLesson *lesson, guint number, TnRandom *random);

static const Lesson lessons[] = {
  {
      { "slide-and-merge", TN_GAME_2048, N_ ("Slide and Merge"),
        N_ ("Swipe or press an arrow key to slide all the tiles. Two equal tiles that meet merge into their "
            "sum. Try making a 4."),
        4, deal },
      0,
      { &first_merge, &new_tiles, &two_merges, &game_over, &win },
  },
  {
      { "keep-a-corner", TN_GAME_2048, N_ ("Keep a Corner"),
        N_ ("Keep your largest tile in one corner, out of the way. When in doubt, slide towards that "
            "corner."),
        4, deal },
      1 << TN_FACT_LEAVES_CORNER | 1 << TN_FACT_CORNER_TAKEN,
      { &corner, &corner, &corner, &corner, &corner },
  },
  {
      { "lock-the-row", TN_GAME_2048, N_ ("Lock the Row"),
        N_ ("Fill the corner’s row, from large to small. It is then locked: Left and Right can’t move it."),
        4, deal },
      1 << TN_FACT_LOCKS_ROW,
      { &lock, &lock, &lock, &lock, &lock },
  },
  {
      { "build-the-chain", TN_GAME_2048, N_ ("Build the Chain"),
        N_ ("Keep your large tiles side by side in order, such as 256, 128, 64. In that chain, one merge "
            "sets up the next."),
        5, deal },
      1 << TN_FACT_SPLITS_CHAIN,
      { &chain, &chain, &chain, &chain, &chain, &chain },
  },
  {
      { "dont-get-forced", TN_GAME_2048, N_ ("Don’t Get Forced"),
        N_ ("Before you move, picture the worst new tile. It may leave you only a bad move, or none."), 5,
        deal },
      1 << TN_FACT_FORCED | 1 << TN_FACT_DEATH | 1 << TN_FACT_DEAD_END,
      { &forced, &forced, &forced, &death, &forced, &death },
  },
  {
      { "recover-the-corner", TN_GAME_2048, N_ ("Recover the Corner"),
        N_ ("If your largest tile slips out, put it back at the first chance. Until then, keep it on an "
            "edge."),
        5, deal },
      1 << TN_FACT_REACHES_CORNER | 1 << TN_FACT_OFF_EDGE,
      { &recovery, &recovery, &edge, &recovery, &edge, &recovery },
  },
  {
      { "finish-a-big-tile", TN_GAME_2048, N_ ("Finish a Big Tile"),
        N_ ("Plan a big tile two or three moves ahead. Line up the tiles that it needs, and merge the "
            "smallest first."),
        5, deal },
      1 << TN_FACT_BIG_MERGE,
      { &short_finish, &short_finish, &short_finish, &long_finish, &long_finish, &long_finish },
  },
};

const Tn2048Recipe *
tn_2048_lesson_get_recipe (const TnLesson *lesson, guint number)
{
  return ((const Lesson *) lesson)->recipes[MIN (number, lesson->n_drills)];
}

/* After the example the home may be any corner, or the answer would nearly always be Up or Left. */
static TnDrill *
deal (const TnLesson *lesson, guint number, TnRandom *random)
{
  const Tn2048Recipe *recipe = tn_2048_lesson_get_recipe (lesson, number);
  Tn2048Grid dealt = tn_2048_deal_position (recipe, random);
  TnSymmetry mirroring = number == 0 ? 0 : tn_random_below (random, TN_SYMMETRY_TRANSPOSE);
  Tn2048Grid grid = dealt;

  tn_symmetry_move_cells (mirroring, grid.size, grid.size, dealt.cells, grid.cells);
  return tn_2048_drill_new (recipe, &grid, tn_random_next (random));
}

const TnLesson *
tn_2048_lesson_get_nth (guint index)
{
  return index < G_N_ELEMENTS (lessons) ? &lessons[index].lesson : NULL;
}

const TnLesson *
tn_2048_lesson_for_fact (Tn2048FactKind kind)
{
  for (gsize i = 0; i < G_N_ELEMENTS (lessons); i++)
    if (lessons[i].kinds & 1U << kind)
      return &lessons[i].lesson;

  return NULL;
}
