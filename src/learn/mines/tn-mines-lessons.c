/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/mines/tn-mines-lessons.h"

#include <glib/gi18n.h>

#include "learn/mines/tn-mines-dealer.h"
#include "mines/no-guess/tn-no-guess.h"

#define MOST_DRILLS 5

typedef struct {
  TnLesson lesson;
  TnGrade grade;
  guint n_with_controls;                  /* How many of its first drills say how the move is made. */
  TnMinesRecipe recipes[1 + MOST_DRILLS]; /* The worked example comes first. */
} Lesson;

static TnDrill *
deal (const TnLesson *lesson, guint number, TnRandom *random)
{
  const Lesson *self = (const Lesson *) lesson;
  TnDrill *drill;

  g_return_val_if_fail (number <= lesson->n_drills, NULL);

  drill = tn_mines_deal_drill (self->recipes[number], random);
  if (number < self->n_with_controls)
    tn_mines_drill_teach_controls (TN_MINES_DRILL (drill));
  return drill;
}

#define LESSON(id, title, introduction, n_drills) { id, TN_GAME_MINES, title, introduction, n_drills, deal }
#define DRILL(idea, form) { TN_IDEA_##idea, TN_FORM_##form }

/* clang-format off */
static const Lesson lessons[] = {
  { LESSON ("numbers", N_ ("Numbers"),
            N_ ("Some covered cells hide mines. Reveal all the others to win. A number tells how many of the cells around it are mines, diagonals included."), 4),
    TN_GRADE_EASY, 2,
    { DRILL (ALL_SAFE, PLAIN), DRILL (ALL_SAFE, PLAIN), DRILL (ALL_SAFE, PLAIN), DRILL (ALL_SAFE, PLAIN),
      DRILL (ALL_SAFE, WHOLE_BOARD) } },

  { LESSON ("flags", N_ ("Flags"),
            N_ ("If a 2 touches only two covered cells, both are mines. The same goes for any number. Flag mines, so that you don’t reveal them by mistake."), 4),
    TN_GRADE_EASY, 2,
    { DRILL (ALL_MINES, PLAIN), DRILL (ALL_MINES, PLAIN), DRILL (ALL_MINES, PLAIN), DRILL (ALL_MINES, PLAIN),
      DRILL (ALL_MINES, PLAIN) } },

  /* Translators: a chord reveals all the unflagged neighbours of a number at once. */
  { LESSON ("chords", N_ ("Safe Cells and Chords"),
            N_ ("When a number has all its mines flagged, its other cells are safe. Click or tap the number to reveal them all. That is called a chord."), 5),
    TN_GRADE_EASY, 0,
    { DRILL (ALL_SAFE, CHORD), DRILL (ALL_SAFE, REDUCED), DRILL (ALL_SAFE, CHORD), DRILL (ALL_SAFE, REDUCED),
      DRILL (ALL_SAFE, CHORD), DRILL (ALL_SAFE, CHORD) } },

  { LESSON ("known-mines", N_ ("Known Mines"),
            N_ ("From a number, subtract the mines already found around it. A 3 beside two flags needs one more mine, so read it as a 1."), 4),
    TN_GRADE_EASY, 0,
    { DRILL (ALL_MINES, REDUCED), DRILL (ALL_MINES, REDUCED), DRILL (ALL_MINES, REDUCED),
      DRILL (ALL_MINES, REDUCED), DRILL (ALL_MINES, REDUCED) } },

  { LESSON ("1-1", N_ ("The 1-1 Pattern"),
            N_ ("If a 1 shares all its covered cells with the 1 beside it, both count the same mine. So the second 1’s other cells are safe."), 5),
    TN_GRADE_MEDIUM, 0,
    { DRILL (1_1, PLAIN), DRILL (1_1, PLAIN), DRILL (1_1, PLAIN), DRILL (1_1, REDUCED), DRILL (1_1, REDUCED),
      DRILL (1_1, REDUCED) } },

  { LESSON ("1-2", N_ ("The 1-2 Pattern"),
            N_ ("The cells that a 1 and a 2 share can hold only one mine. If the 2 has just one other covered cell, that cell is a mine."), 5),
    TN_GRADE_MEDIUM, 0,
    { DRILL (1_2, PLAIN), DRILL (1_2, PLAIN), DRILL (1_2, PLAIN), DRILL (1_2, REDUCED), DRILL (1_2, REDUCED),
      DRILL (1_2, REDUCED) } },

  { LESSON ("1-2-1", N_ ("1-2-1 and 1-2-2-1"),
            N_ ("Along a wall of covered cells, a 1-2-1 has its mines right in front of the 1s, and a 1-2-2-1 in front of the 2s. Their other cells are safe."), 5),
    TN_GRADE_MEDIUM, 0,
    { DRILL (1_2_1, PLAIN), DRILL (1_2_1, PLAIN), DRILL (1_2_2_1, PLAIN), DRILL (1_2_1, REDUCED),
      DRILL (1_2_2_1, ANY), DRILL (1_2_1, REDUCED) } },

  { LESSON ("holes", N_ ("Holes and Triangles"),
            N_ ("Two numbers can also share cells at a hole in a wall, or share a triangle of three. Count the mines in the shared cells, and see what is left for the others."), 5),
    TN_GRADE_MEDIUM, 0,
    { DRILL (OVERLAP, HOLE), DRILL (OVERLAP, HOLE), DRILL (OVERLAP, TRIANGLE), DRILL (OVERLAP, TRIANGLE),
      DRILL (OVERLAP, ANY), DRILL (OVERLAP, ANY) } },

  { LESSON ("corners", N_ ("Corners"),
            N_ ("Where a wall turns, the corner number shares cells with a number on each side. Compare the mines that it needs with what those two need together."), 4),
    TN_GRADE_HARD, 0,
    { DRILL (SUM, CORNER), DRILL (SUM, CORNER), DRILL (SUM, CORNER), DRILL (SUM, CORNER), DRILL (SUM, ANY) } },

  { LESSON ("counting", N_ ("Counting Mines"),
            N_ ("The counter shows how many mines have no flag yet. If none is left, or they must all lie around a few numbers, every other cell is safe."), 5),
    TN_GRADE_HARD, 0,
    { DRILL (COUNT, NONE_TO_SPARE), DRILL (COUNT, NONE_TO_SPARE), DRILL (COUNT, NONE_TO_SPARE),
      DRILL (COUNT, ANY), DRILL (COUNT, ANY), DRILL (COUNT, ANY) } },

  { LESSON ("guessing", N_ ("Guessing Well"),
            N_ ("Some boards force a guess. If no number can ever show which of two cells is the mine, that is a true 50/50: pick one now. Otherwise, pick the safest cell."), 4),
    TN_GRADE_HARD, 0,
    { DRILL (GUESS, FIFTY_FIFTY), DRILL (GUESS, FIFTY_FIFTY), DRILL (GUESS, ANY), DRILL (GUESS, FIFTY_FIFTY),
      DRILL (GUESS, ANY) } },
};
/* clang-format on */

const TnLesson *
tn_mines_lesson_get_nth (guint index)
{
  return index < G_N_ELEMENTS (lessons) ? &lessons[index].lesson : NULL;
}

/* The first lesson is about the rules, and uses both ideas of a single number before either has its own. */
const TnLesson *
tn_mines_lesson_for_idea (TnIdea idea)
{
  for (guint i = 1; i < G_N_ELEMENTS (lessons); i++)
    for (guint number = 0; number <= lessons[i].lesson.n_drills; number++)
      if (lessons[i].recipes[number].idea == idea)
        return &lessons[i].lesson;

  return NULL;
}

TnMinesGame *
tn_mines_lesson_deal_board (const TnLesson *lesson, TnRandom *random)
{
  TnMinesSetup setup = tn_mines_setup_for_difficulty (TN_DIFFICULTY_BEGINNER, TN_BOARD_NO_GUESS);
  TnMinesRecord *record = tn_mines_record_new (&setup, 0);

  record->start = tn_mines_setup_count_cells (&setup) / 2;
  record->standing.origin = TN_ORIGIN_PRACTICE;
  record->standing.is_side_game = TRUE;
  record->mines = tn_no_guess_generate_graded (&setup, record->start, ((const Lesson *) lesson)->grade,
                                               random, TN_NO_GUESS_PATIENCE, NULL, NULL);
  return tn_mines_game_new_from_record (record, NULL);
}
