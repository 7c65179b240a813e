/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/explain/tn-mines-sentences.h"

#include <glib/gi18n.h>

/* Chances that differ by less than this differ only by rounding. */
#define SAME_CHANCE 1e-9

/* What a sentence can say about a proof. */
typedef struct {
  TnProof proof;
  guint n_cells;
  guint n_numbers;
  int first; /* The values of the first two numbers. */
  int second;
  int n_left; /* Mines, besides those cited. */
} Facts;

static Facts
gather_facts (const TnMinesPosition *position, const TnMinesHint *hint)
{
  Facts facts = { hint->proof, hint->cells->len, hint->numbers->len };

  facts.first = facts.n_numbers > 0 ? position->faces[g_array_index (hint->numbers, int, 0)] : 0;
  facts.second = facts.n_numbers > 1 ? position->faces[g_array_index (hint->numbers, int, 1)] : 0;
  facts.n_left = position->setup.n_mines - (int) hint->mines->len;
  return facts;
}

char *
tn_mines_word_chance (double chance)
{
  if (chance > 0 && chance < 0.01)
    /* Translators: a chance of less than one percent. */
    /* xgettext:no-c-format */
    return g_strdup (_ ("<1%"));
  if (chance > 0.99 && chance < 1)
    /* Translators: a chance of more than 99 percent. */
    /* xgettext:no-c-format */
    return g_strdup (_ (">99%"));

  /* Translators: a percentage, such as 25%. */
  return g_strdup_printf (_ ("%d%%"), (int) (100 * chance + 0.5));
}

static char *
word_safe (const Facts *facts)
{
  guint n = facts->n_cells;

  if (facts->proof == TN_PROOF_ONE_NUMBER && facts->first == 0)
    /* Translators: a hint marks the cells that it is about, and outlines the numbers that prove it. */
    return g_strdup (ngettext ("An empty cell touches no mines, so the marked cell is safe.",
                               "An empty cell touches no mines, so the marked cells are safe.", n));
  if (facts->proof == TN_PROOF_ONE_NUMBER)
    /* Translators: %d is a number shown on the board. */
    return g_strdup_printf (ngettext ("The %d needs no more mines, so the marked cell is safe.",
                                      "The %d needs no more mines, so the marked cells are safe.", n),
                            facts->first);
  if (facts->proof == TN_PROOF_TWO_NUMBERS && facts->first == facts->second)
    return g_strdup_printf (
        ngettext (
            /* Translators: two cells on the board both show the number %d. */
            "One %d forces all that the other needs into the cells they share, so the marked cell is safe.",
            "One %d forces all that the other needs into the cells they share, so the marked cells are safe.",
            n),
        facts->first);
  if (facts->proof == TN_PROOF_TWO_NUMBERS)
    return g_strdup_printf (
        ngettext (
            /* Translators: each %d is a number shown on the board. */
            "The %d forces all that the %d needs into the cells they share, so the marked cell is safe.",
            "The %d forces all that the %d needs into the cells they share, so the marked cells are safe.",
            n),
        facts->first, facts->second);
  if (facts->proof == TN_PROOF_CHAIN)
    return g_strdup (ngettext ("Every way to satisfy all the outlined numbers leaves the marked cell safe.",
                               "Every way to satisfy all the outlined numbers leaves the marked cells safe.",
                               n));
  if (facts->n_left == 0)
    return g_strdup (ngettext ("Every mine is accounted for, so the marked cell is safe.",
                               "Every mine is accounted for, so the marked cells are safe.", n));

  return g_strdup_printf (
      ngettext (
          /* Translators: the number is of mines, but the plural follows the count of marked cells. */
          "Count the mines: with %'d left, every way to fit what is outlined leaves the marked cell safe.",
          "Count the mines: with %'d left, every way to fit what is outlined leaves the marked cells safe.",
          n),
      facts->n_left);
}

static char *
word_mine (const Facts *facts)
{
  guint n = facts->n_cells;

  if (facts->proof == TN_PROOF_ONE_NUMBER)
    return g_strdup_printf (
        /* Translators: %d is a number shown on the board. */
        ngettext ("The %d touches just enough covered cells, so the marked cell is a mine. Flag it.",
                  "The %d touches just enough covered cells, so the marked cells are mines. Flag them.", n),
        facts->first);
  if (facts->proof == TN_PROOF_TWO_NUMBERS && facts->first == facts->second)
    /* Translators: two cells on the board both show the number %d. */
    return g_strdup_printf (ngettext ("One %d allows the other too few mines in the cells they share, so the "
                                      "marked cell is a mine. Flag it.",
                                      "One %d allows the other too few mines in the cells they share, so the "
                                      "marked cells are mines. Flag them.",
                                      n),
                            facts->first);
  if (facts->proof == TN_PROOF_TWO_NUMBERS)
    /* Translators: each %d is a number shown on the board. */
    return g_strdup_printf (ngettext ("The %d can’t get enough mines from cells shared with the %d, so the "
                                      "marked cell is a mine. Flag it.",
                                      "The %d can’t get enough mines from cells shared with the %d, so the "
                                      "marked cells are mines. Flag them.",
                                      n),
                            facts->first, facts->second);
  if (facts->proof == TN_PROOF_CHAIN)
    return g_strdup (
        ngettext ("Every way to satisfy all the outlined numbers puts a mine in the marked cell.",
                  "Every way to satisfy all the outlined numbers puts mines in the marked cells.", n));

  return g_strdup_printf (
      /* Translators: the number is of mines, but the plural follows the count of marked cells. */
      ngettext ("Count the mines: with %'d left, every way to place them puts one in the marked cell.",
                "Count the mines: with %'d left, every way to place them fills the marked cells.", n),
      facts->n_left);
}

static char *
word_wrong_flag (const Facts *facts)
{
  if (facts->proof == TN_PROOF_ONE_NUMBER && facts->first == 0)
    return g_strdup (_ ("The marked flag is wrong: an empty cell touches no mines."));
  if (facts->proof == TN_PROOF_ONE_NUMBER)
    /* Translators: %d is a number shown on the board. */
    return g_strdup_printf (_ ("The marked flag is wrong: the %d has all it needs in other cells."),
                            facts->first);
  if (facts->proof == TN_PROOF_TWO_NUMBERS && facts->first == facts->second)
    return g_strdup_printf (
        /* Translators: two cells on the board both show the number %d. */
        _ ("The marked flag is wrong: one %d forces all that the other needs into the cells they share."),
        facts->first);
  if (facts->proof == TN_PROOF_TWO_NUMBERS)
    return g_strdup_printf (
        /* Translators: each %d is a number shown on the board. */
        _ ("The marked flag is wrong: the %d forces all that the %d needs into the cells they share."),
        facts->first, facts->second);
  if (facts->proof == TN_PROOF_CHAIN)
    return g_strdup (
        _ ("The marked flag is wrong: with a mine there, the outlined numbers can’t all be satisfied."));

  return g_strdup (_ ("The marked flag is wrong: with a mine there, the count of mines would not add up."));
}

static char *
word_guess (const TnMinesPosition *position, const TnMinesOdds *odds, const TnMinesHint *hint)
{
  g_autofree char *chance = tn_mines_word_chance (hint->chance);

  if (odds->approximate)
    return g_strdup_printf (
        /* Translators: %s is a chance, such as 25% or <1%. */
        _ ("No safe cell was found. Try the marked one, where the estimated chance of a mine is %s."),
        chance);
  if (position->faces[hint->cell] == TN_FACE_FLAG)
    return g_strdup_printf (
        /* Translators: %s is a chance, such as 25% or <1%. */
        _ ("Only a guess is left. The best is under the marked flag, where the chance of a mine is %s."),
        chance);

  return g_strdup_printf (
      /* Translators: %s is a chance, such as 25% or <1%. */
      _ ("Only a guess is left. The best is the marked cell, where the chance of a mine is %s."), chance);
}

char *
tn_mines_word_hint (const TnMinesPosition *position, const TnMinesOdds *odds, const TnMinesHint *hint)
{
  Facts facts = gather_facts (position, hint);

  switch (hint->kind) {
  case TN_HINT_START:
    return g_strdup (_ ("Start with the marked cell. It is safe."));
  case TN_HINT_SAFE:
    return word_safe (&facts);
  case TN_HINT_MINE:
    return word_mine (&facts);
  case TN_HINT_WRONG_FLAG:
    return word_wrong_flag (&facts);
  case TN_HINT_GUESS:
  default:
    return word_guess (position, odds, hint);
  }
}

static char *
word_provable_mine (const Facts *facts)
{
  if (facts->proof == TN_PROOF_ONE_NUMBER)
    /* Translators: %d is a number shown on the board. */
    return g_strdup_printf (_ ("That cell had to be a mine: the %d touched just enough covered cells."),
                            facts->first);
  if (facts->proof == TN_PROOF_TWO_NUMBERS && facts->first == facts->second)
    return g_strdup_printf (
        /* Translators: two cells on the board both show the number %d. */
        _ ("That cell had to be a mine: one %d allowed the other too few mines in the cells they shared."),
        facts->first);
  if (facts->proof == TN_PROOF_TWO_NUMBERS)
    return g_strdup_printf (
        /* Translators: each %d is a number shown on the board. */
        _ ("That cell had to be a mine: the %d could not get enough mines from cells shared with the %d."),
        facts->first, facts->second);
  if (facts->proof == TN_PROOF_CHAIN)
    return g_strdup (
        _ ("That cell had to be a mine: there was no other way to satisfy all the outlined numbers."));

  return g_strdup_printf (
      /* Translators: the number is of the mines that were still to be found. */
      ngettext ("That cell had to be a mine: there was no other place for the %'d mine left.",
                "That cell had to be a mine: there was no other way to place the %'d mines left.",
                facts->n_left),
      facts->n_left);
}

static char *
word_forced_guess (const TnMinesOdds *odds, const TnMinesVerdict *verdict)
{
  g_autofree char *chance = tn_mines_word_chance (verdict->chance);
  g_autofree char *best = tn_mines_word_chance (verdict->hint->chance);

  if (odds->approximate)
    return g_strdup_printf (
        /* Translators: each %s is a chance, such as 25% or <1%. */
        _ ("No safe cell was found. The estimated chance of a mine was %s there, and %s at the marked cell."),
        chance, best);
  if (verdict->chance <= verdict->best_chance + SAME_CHANCE)
    return g_strdup_printf (
        /* Translators: %s is a chance, such as 25% or <1%. */
        _ ("A guess was forced. The chance of a mine there was %s, and no cell was safer."), chance);
  if (verdict->chance <= verdict->hint->chance + SAME_CHANCE || g_str_equal (chance, best))
    /* Translators: %s is a chance, such as 25% or <1%. */
    return g_strdup_printf (_ ("A guess was forced, and that was a good one: the chance of a mine was %s."),
                            chance);

  return g_strdup_printf (
      /* Translators: each %s is a chance, such as 25% or <1%. */
      _ ("A guess was forced. The chance of a mine was %s there, and %s at the best guess, which is marked."),
      chance, best);
}

char *
tn_mines_word_verdict (const TnMinesPosition *position,
                       const TnMinesOdds *odds,
                       const TnMinesVerdict *verdict)
{
  Facts facts;

  if (verdict->kind == TN_VERDICT_SAFE)
    return g_strdup (_ ("That cell was sure to be safe."));
  if (verdict->kind == TN_VERDICT_FORCED_GUESS)
    return word_forced_guess (odds, verdict);

  facts = gather_facts (position, verdict->hint);
  if (verdict->kind == TN_VERDICT_PROVABLE_MINE && verdict->hint->kind == TN_HINT_WRONG_FLAG)
    /* Translators: a chord is a click on a number, which reveals its unflagged neighbours. */
    return g_strdup (ngettext ("That chord had to reveal a mine: the marked flag could not be right.",
                               "That chord had to reveal a mine: the marked flags could not all be right.",
                               facts.n_cells));
  if (verdict->kind == TN_VERDICT_PROVABLE_MINE)
    return word_provable_mine (&facts);

  return g_strdup (ngettext ("That was a guess, while the marked cell was sure to be safe.",
                             "That was a guess, while the marked cells were sure to be safe.",
                             facts.n_cells));
}
