/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/explain/tn-2048-sentences.h"

#include <glib/gi18n.h>
#include <math.h>

#include "2048/tn-2048-text.h"
#include "core/tn-chance.h"

G_STATIC_ASSERT (TN_2048_DEAD_END_MOVES == 5 && TN_2048_MERGE_MOVES == 3); /* Sentences spell these out. */

/* Below this, a game with no mistakes still had its slips. */
#define FAIR_ACCURACY 0.8

/* The parts that a reason's sentences are made of. */
typedef struct {
  const Tn2048Facts *facts;
  const Tn2048MoveFacts *good;
  const Tn2048MoveFacts *bad;
  const char *better;
  const char *worse;
  TnTileText top;
} Parts;

static void add (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, ' ');

  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static char *
word_frequency (double chance)
{
  if (chance > 1 - 1e-9)
    /* Translators: how often something happens, as in “the game ends every time”. */
    return g_strdup (_ ("every time"));

  for (int outcomes = 2; outcomes <= 100; outcomes++) {
    int times = (int) lround (chance * outcomes);

    if (fabs (chance * outcomes - times) < 1e-9 && (times == 1 || outcomes <= 10))
      /* Translators: how often something happens, as in “the game ends 1 time in 10”. */
      return g_strdup_printf (ngettext ("%d time in %d", "%d times in %d", times), times, outcomes);
  }

  if (chance < 0.005)
    /* Translators: how often something happens. */
    return g_strdup (_ ("very rarely"));

  /* Translators: how often something happens. */
  return g_strdup_printf (_ ("about %d%% of the time"), tn_chance_to_percent (chance));
}

const char *
tn_2048_word_direction (TnDirection direction)
{
  /* Translators: the name of a move in 2048. It stands for %s in sentences such as “%s ends the game.” */
  static const char *const names[] = { NC_ ("move", "Up"), NC_ ("move", "Down"), NC_ ("move", "Left"),
                                       NC_ ("move", "Right") };

  return g_dpgettext2 (NULL, "move", names[direction]);
}

static void
add_death (GString *text, const char *name, double chance)
{
  g_autofree char *frequency = word_frequency (chance);

  if (chance == 1)
    /* Translators: here and in the other sentences about 2048, the first %s is a move, such as “Up”. */
    add (text, _ ("%s ends the game."), name);
  else
    /* Translators: a move, and a phrase such as “1 time in 10”. */
    add (text, _ ("After %s, the next tile ends the game %s."), name, frequency);
}

static void
add_death_reason (GString *text, const Parts *parts)
{
  g_autofree char *frequency = word_frequency (parts->good->chances[TN_FACT_DEATH]);

  if (parts->good->chances[TN_FACT_DEATH] == 0)
    add (text, _ ("%s leaves you a move, whatever tile comes next."), parts->better);
  else
    /* Translators: a move, and a phrase such as “1 time in 10”. */
    add (text, _ ("%s is safer, though the next tile still ends the game %s."), parts->better, frequency);

  add_death (text, parts->worse, parts->bad->chances[TN_FACT_DEATH]);
}

static void
add_dead_end (GString *text, const Parts *parts)
{
  g_autofree char *frequency = word_frequency (parts->bad->chances[TN_FACT_DEAD_END]);

  /* Translators: a move, and a phrase such as “1 time in 10”. */
  add (text, _ ("After %s, the game ends within five moves %s, however well you play."), parts->worse,
       frequency);
}

static void
add_dead_end_reason (GString *text, const Parts *parts)
{
  g_autofree char *good = word_frequency (parts->good->chances[TN_FACT_DEAD_END]);

  if (parts->good->chances[TN_FACT_DEAD_END] == 0)
    add (text, _ ("%s leaves a way through."), parts->better);
  else
    add (text, _ ("%s is safer."), parts->better);

  add_dead_end (text, parts);
  if (parts->good->chances[TN_FACT_DEAD_END] > 0)
    /* Translators: a move, and a phrase such as “1 time in 10”. “That” is the end of the game. */
    add (text, _ ("After %s, that happens %s."), parts->better, good);
}

static void
add_corner_reason (GString *text, const Parts *parts, Tn2048FactKind kind)
{
  g_autofree char *frequency =
      word_frequency (parts->bad->chances[kind == TN_FACT_FORCED ? kind : TN_FACT_CORNER_TAKEN]);

  /* Translators: a move and a tile, such as “Left” and “512”. */
  add (text, _ ("%s keeps your %s in its corner."), parts->better, parts->top.text);

  if (kind == TN_FACT_FORCED && parts->bad->forced_move != TN_N_DIRECTIONS)
    /* Translators: two moves, and a phrase such as “1 time in 10”. “It” is the tile. */
    add (text, _ ("%s can leave you with only %s, which pulls it out. That happens %s."), parts->worse,
         tn_2048_word_direction (parts->bad->forced_move), frequency);
  else if (kind == TN_FACT_FORCED)
    /* Translators: a move, and a phrase such as “1 time in 10”. “It” is the tile. */
    add (text, _ ("%s can leave you with only moves that pull it out. That happens %s."), parts->worse,
         frequency);
  else if (parts->bad->chances[TN_FACT_CORNER_TAKEN] > 0)
    /* Translators: a move, and a phrase such as “1 time in 10”. “It” is the tile. */
    add (text, _ ("%s pulls it out, and the new tile takes its place %s."), parts->worse, frequency);
  else
    /* Translators: “it” is the tile. */
    add (text, _ ("%s pulls it out."), parts->worse);
}

static void
add_return_reason (GString *text, const Parts *parts, int home)
{
  if (home != TN_2048_NO_HOME && parts->good->slid.cells[home] >= parts->facts->top)
    /* Translators: a move, a tile and another move. */
    add (text, _ ("%s brings your %s home to its corner. %s leaves it outside."), parts->better,
         parts->top.text, parts->worse);
  else
    /* Translators: a move, a tile and another move. */
    add (text, _ ("%s puts your %s in a corner, out of the way. %s doesn’t."), parts->better, parts->top.text,
         parts->worse);
}

static void
add_merge_reason (GString *text, const Parts *parts)
{
  TnTileText tile = tn_2048_tile_to_text (parts->good->merged_tile);

  if (parts->good->moves_to_merge == 1)
    /* Translators: a move and a tile. */
    add (text, _ ("%s makes %s."), parts->better, tile.text);
  else if (parts->good->moves_to_merge == 2)
    /* Translators: a move and a tile. */
    add (text, _ ("%s lets you make %s next, whatever tile comes."), parts->better, tile.text);
  else
    /* Translators: a move and a tile. */
    add (text, _ ("%s lets you make %s in two more moves, whatever tiles come."), parts->better, tile.text);

  if (parts->facts->goal.tile == 0)
    add (text, _ ("After %s, even two more moves may not be enough for that."), parts->worse);
}

static void
add_chain_reason (GString *text, const Parts *parts)
{
  TnTileText larger = tn_2048_tile_to_text (parts->bad->split_tiles[0]);
  TnTileText smaller = tn_2048_tile_to_text (parts->bad->split_tiles[1]);

  if (parts->bad->split_tiles[0] == parts->bad->split_tiles[1])
    /* Translators: a move and a tile. */
    add (text, _ ("%s leaves two %s tiles side by side, ready to merge."), parts->better, larger.text);
  else
    /* Translators: a move and two tiles, the smaller first. */
    add (text, _ ("%s leaves the %s next to the %s, where it can grow to match it."), parts->better,
         smaller.text, larger.text);

  /* Translators: “them” is two tiles. */
  add (text, _ ("%s leaves them apart."), parts->worse);
}

static void
add_lock_reason (GString *text, const Parts *parts)
{
  if (tn_2048_facts_home_is_row (parts->facts))
    /* Translators: a move and a tile. */
    add (text, _ ("%s leaves the row of your %s full, so it can’t slide."), parts->better, parts->top.text);
  else
    /* Translators: a move and a tile. */
    add (text, _ ("%s leaves the column of your %s full, so it can’t slide."), parts->better,
         parts->top.text);

  /* Translators: “it” is a row or a column. */
  add (text, _ ("%s leaves a gap in it."), parts->worse);
}

static Parts
get_parts (const Tn2048Facts *facts, const Tn2048Reason *reason)
{
  return (Parts) { facts,
                   &facts->moves[reason->better],
                   &facts->moves[reason->worse],
                   tn_2048_word_direction (reason->better),
                   tn_2048_word_direction (reason->worse),
                   tn_2048_tile_to_text (facts->top) };
}

static void
add_reason (GString *text, const Tn2048Facts *facts, int home, const Tn2048Reason *reason)
{
  Parts parts = get_parts (facts, reason);

  switch (reason->kind) {
  case TN_FACT_DEATH:
    add_death_reason (text, &parts);
    break;
  case TN_FACT_DEAD_END:
    add_dead_end_reason (text, &parts);
    break;
  case TN_FACT_REACHES_CORNER:
    add_return_reason (text, &parts, home);
    break;
  case TN_FACT_BIG_MERGE:
    add_merge_reason (text, &parts);
    break;
  case TN_FACT_SPLITS_CHAIN:
    add_chain_reason (text, &parts);
    break;
  case TN_FACT_OFF_EDGE:
    /* Translators: a move, a tile and another move. */
    add (text, _ ("%s leaves your %s at the edge. %s leaves it in the middle, where it is in the way."),
         parts.better, parts.top.text, parts.worse);
    break;
  case TN_FACT_LOCKS_ROW:
    add_lock_reason (text, &parts);
    break;
  default:
    add_corner_reason (text, &parts, reason->kind);
  }
}

char *
tn_2048_word_reason (const Tn2048Facts *facts, int home, const Tn2048Reason *reason)
{
  GString *text = NULL;

  if (reason->kind == TN_NO_REASON)
    return NULL;

  text = g_string_new (NULL);
  add_reason (text, facts, home, reason);
  return g_string_free_and_steal (text);
}

static void
add_missed_merge (GString *text, const Parts *parts)
{
  const Tn2048Goal *goal = &parts->facts->goal;
  TnTileText tile = tn_2048_tile_to_text (parts->good->merged_tile);
  gboolean names_corner = goal->tile != 0 && goal->cell >= 0;

  if (goal->n_moves == 1)
    /* Translators: a move and a tile. */
    add (text, names_corner ? _ ("%s doesn’t make %s in the corner.") : _ ("%s doesn’t make %s."),
         parts->worse, tile.text);
  else if (names_corner)
    /* Translators: a move and a tile. */
    add (text, _ ("After %s, you can’t be sure of making %s in the corner in time."), parts->worse,
         tile.text);
  else if (goal->n_moves == 2)
    /* Translators: a move and a tile. */
    add (text, _ ("After %s, you can’t be sure of making %s next."), parts->worse, tile.text);
  else
    /* Translators: a move and a tile. */
    add (text, _ ("After %s, even two more moves may not make %s."), parts->worse, tile.text);
}

static void
add_split (GString *text, const Parts *parts)
{
  TnTileText larger = tn_2048_tile_to_text (parts->bad->split_tiles[0]);
  TnTileText smaller = tn_2048_tile_to_text (parts->bad->split_tiles[1]);

  if (parts->bad->split_tiles[0] == parts->bad->split_tiles[1])
    /* Translators: a move and a tile. */
    add (text, _ ("%s leaves the two %s tiles apart."), parts->worse, larger.text);
  else
    /* Translators: a move and two tiles, the smaller first. */
    add (text, _ ("%s leaves the %s apart from the %s."), parts->worse, smaller.text, larger.text);
}

char *
tn_2048_word_fault (const Tn2048Facts *facts, const Tn2048Reason *reason)
{
  Parts parts = get_parts (facts, reason);
  g_autofree char *forcing = word_frequency (parts.bad->chances[TN_FACT_FORCED]);
  const char *top = parts.top.text;
  GString *text = g_string_new (NULL);

  switch (reason->kind) {
  case TN_FACT_DEATH:
    add_death (text, parts.worse, parts.bad->chances[TN_FACT_DEATH]);
    break;
  case TN_FACT_DEAD_END:
    add_dead_end (text, &parts);
    break;
  case TN_FACT_REACHES_CORNER:
    /* Translators: a move and a tile. */
    add (text, _ ("%s leaves your %s outside the corner."), parts.worse, top);
    break;
  case TN_FACT_LEAVES_CORNER:
  case TN_FACT_CORNER_TAKEN:
    /* Translators: a move and a tile. */
    add (text, _ ("%s pulls your %s out of its corner."), parts.worse, top);
    break;
  case TN_FACT_FORCED:
    /* Translators: a move, a tile, and a phrase such as “1 time in 10”. */
    add (text, _ ("After %s, the new tile forces you to pull your %s out of its corner %s."), parts.worse,
         top, forcing);
    break;
  case TN_FACT_BIG_MERGE:
    add_missed_merge (text, &parts);
    break;
  case TN_FACT_SPLITS_CHAIN:
    add_split (text, &parts);
    break;
  case TN_FACT_OFF_EDGE:
    /* Translators: a move and a tile. */
    add (text, _ ("%s leaves your %s in the middle, where it is in the way."), parts.worse, top);
    break;
  case TN_FACT_LOCKS_ROW:
    /* Translators: a move and a tile. */
    add (text,
         tn_2048_facts_home_is_row (facts) ? _ ("%s leaves a gap in the row of your %s.")
                                           : _ ("%s leaves a gap in the column of your %s."),
         parts.worse, top);
    break;
  default:
    add (text, _ ("%s works out worse over the next moves, for no one simple reason."), parts.worse);
  }

  return g_string_free_and_steal (text);
}

/* Keeping the corner is the rule of thumb that every player learns, so advice that breaks it says so. */
static void
add_broken_rule (GString *text, const Tn2048Explanation *self)
{
  TnTileText top = tn_2048_tile_to_text (self->facts.top);
  gboolean could_keep = FALSE;

  for (TnDirection other = TN_DIRECTION_UP; other < TN_N_DIRECTIONS; other++)
    could_keep |=
        self->facts.moves[other].is_legal && self->facts.moves[other].chances[TN_FACT_LEAVES_CORNER] == 0;

  if (could_keep && self->facts.moves[self->advice.best].chances[TN_FACT_LEAVES_CORNER] > 0)
    /* Translators: a move and a tile. */
    add (text, _ ("%s takes your %s out of its corner, but here that is worth it."),
         tn_2048_word_direction (self->advice.best), top.text);
}

/* Warns of the best move's risk, and of any other move that ends the game, unless the reason did. */
static void
add_dangers (GString *text, const Tn2048Explanation *self)
{
  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    double chance = self->facts.moves[direction].chances[TN_FACT_DEATH];
    gboolean is_told = self->reason.kind == TN_FACT_DEATH &&
                       (direction == self->reason.better || direction == self->reason.worse);

    if (!is_told && (chance == 1 || (chance > 0 && direction == self->advice.best)))
      add_death (text, tn_2048_word_direction (direction), chance);
  }
}

char *
tn_2048_word_hint (const Tn2048Explanation *explanation)
{
  const Tn2048Advice *advice = &explanation->advice;
  const char *best = tn_2048_word_direction (advice->best);
  int n_legal = tn_2048_advice_count_moves (advice, TN_GRADE_POOR);
  GString *text = g_string_new (NULL);

  if (explanation->reason.kind != TN_NO_REASON)
    add_reason (text, &explanation->facts, explanation->home, &explanation->reason);
  else if (n_legal == 1)
    add (text, _ ("%s is the only move."), best);
  else if (advice->outlook == 0 && !advice->is_exact)
    add (text, "%s", _ ("No move can save this game."));
  else if (tn_2048_advice_count_moves (advice, TN_GRADE_CLOSE) == n_legal)
    add (text, "%s", _ ("There is little to choose between the moves here."));
  else
    add (text, _ ("%s works out better over the next moves, for no one simple reason."), best);

  if (tn_2048_advice_count_moves (advice, TN_GRADE_CLOSE) < n_legal)
    add_broken_rule (text, explanation);
  add_dangers (text, explanation);
  return g_string_free_and_steal (text);
}

char *
tn_2048_word_chances (const Tn2048Explanation *explanation)
{
  const Tn2048Advice *advice = &explanation->advice;
  TnDirection other = explanation->played != TN_N_DIRECTIONS && explanation->played != advice->best
                          ? explanation->played
                          : explanation->reason.worse;
  int percent = tn_chance_to_percent (advice->moves[advice->best].win);

  if (!advice->is_exact)
    return NULL;
  if (other == TN_N_DIRECTIONS || tn_chance_to_percent (advice->moves[other].win) == percent)
    return g_strdup_printf (_ ("Chance of 512 with perfect play: %d%%"), percent);

  /* Translators: each %s is a move. */
  return g_strdup_printf (_ ("Chance of 512 with perfect play: %d%% after %s, %d%% after %s"), percent,
                          tn_2048_word_direction (advice->best),
                          tn_chance_to_percent (advice->moves[other].win), tn_2048_word_direction (other));
}

char *
tn_2048_word_verdict (const Tn2048Review *review, guint move, const Tn2048Explanation *explanation)
{
  const char *played = tn_2048_word_direction (explanation->played);

  if ((int) move == review->turning_point && review->is_over)
    /* Translators: these are headings in the review of a game of 2048. %s is the move that was played. */
    return g_strdup_printf (_ ("%s was the turning point"), played);

  switch (review->moves[move].verdict) {
  case TN_2048_VERDICT_ONLY_MOVE:
    return g_strdup_printf (_ ("%s was the only move"), played);
  case TN_2048_VERDICT_HOPELESS:
    return g_strdup_printf (_ ("%s was played"), played);
  case TN_2048_VERDICT_GOOD:
    return explanation->played == explanation->advice.best
               ? g_strdup_printf (_ ("%s was the best move"), played)
               : g_strdup_printf (_ ("%s was a good move"), played);
  case TN_2048_VERDICT_INACCURACY:
    return g_strdup_printf (_ ("%s was a small slip"), played);
  case TN_2048_VERDICT_MISTAKE:
    return g_strdup_printf (_ ("%s was a mistake"), played);
  default:
    return g_strdup_printf (_ ("%s was a big mistake"), played);
  }
}

char *
tn_2048_word_move (const Tn2048Review *review, guint move, const Tn2048Explanation *explanation)
{
  Tn2048Verdict verdict = review->moves[move].verdict;
  const char *best = tn_2048_word_direction (explanation->advice.best);
  double death = explanation->facts.moves[explanation->played].chances[TN_FACT_DEATH];
  gboolean gives_reason = explanation->reason.kind != TN_NO_REASON;
  GString *text = g_string_new (NULL);

  if (verdict == TN_2048_VERDICT_HOPELESS)
    add (text, "%s", _ ("By now no move had much chance."));
  else if (gives_reason)
    add_reason (text, &explanation->facts, explanation->home, &explanation->reason);
  else if (verdict > TN_2048_VERDICT_GOOD)
    add (text, _ ("%s works out better over the next moves, for no one simple reason."), best);
  else if (explanation->played != explanation->advice.best)
    add (text, _ ("%s was only slightly better."), best);

  if (verdict > TN_2048_VERDICT_GOOD)
    add_broken_rule (text, explanation);
  if (death > 0 && !(gives_reason && explanation->reason.kind == TN_FACT_DEATH))
    add_death (text, tn_2048_word_direction (explanation->played), death);

  return g_string_free (text, text->len == 0);
}

char *
tn_2048_word_turning_point (const Tn2048Review *review)
{
  Tn2048Explanation explanation;
  int number = review->turning_point + 1;
  const char *played;
  const char *best;
  TnTileText top;

  if (review->turning_point == TN_NO_TURNING_POINT)
    return NULL;

  tn_2048_review_explain (review, review->turning_point, &explanation);
  played = tn_2048_word_direction (explanation.played);
  best = tn_2048_word_direction (explanation.advice.best);
  top = tn_2048_tile_to_text (explanation.facts.top);

  switch (explanation.reason.kind) {
  case TN_FACT_DEATH:
  case TN_FACT_DEAD_END:
    /* Translators: in these sentences, %d is the move's number and the first %s is its direction. */
    return g_strdup_printf (
        _ ("The game turned at move %d: after %s, there was too little room. %s was safer."), number, played,
        best);
  case TN_FACT_LEAVES_CORNER:
    return g_strdup_printf (_ ("The game turned at move %d, when %s pulled your %s out of its corner."),
                            number, played, top.text);
  case TN_FACT_REACHES_CORNER:
    return g_strdup_printf (_ ("The game turned at move %d, when %s would have put your %s in a corner."),
                            number, best, top.text);
  case TN_FACT_SPLITS_CHAIN:
    return g_strdup_printf (_ ("The game turned at move %d: after %s, two large tiles were apart."), number,
                            played);
  case TN_FACT_OFF_EDGE:
    return g_strdup_printf (_ ("The game turned at move %d: after %s, your %s was in the middle."), number,
                            played, top.text);
  default:
    return g_strdup_printf (_ ("The game turned at move %d, when %s was better than %s."), number, best,
                            played);
  }
}

/* The figures are whole points that add up, so that a reader can check them. */
static void
add_skill_and_luck (GString *text, const Tn2048Review *review)
{
  int first = tn_chance_to_percent (review->first_chance);
  int lost = (int) lround (-100 * review->skill);
  int luck = tn_chance_to_percent (review->last_chance) - first + lost;

  add (text, _ ("From this start, perfect play makes 512 in %d%% of games and fails in %d%%."), first,
       100 - first);
  if (luck == 0)
    add (text, _ ("Your moves cost %d percentage points, and luck played no part."), lost);
  else if (luck > 0)
    add (text, _ ("Your moves cost %d percentage points, and lucky tiles gave you %d."), lost, luck);
  else
    add (text, _ ("Your moves cost %d percentage points, and unlucky tiles cost %d."), lost, -luck);
}

char *
tn_2048_word_review (const Tn2048Review *review)
{
  guint n_marks = review->marks->len;
  GString *text = g_string_new (NULL);

  if (n_marks == 0 && review->accuracy < FAIR_ACCURACY)
    add (text, _ ("Accuracy %d%%. No one move was a real mistake, but small slips added up."),
         tn_chance_to_percent (review->accuracy));
  else if (n_marks == 0)
    add (text, _ ("Accuracy %d%%, with no real mistakes."), tn_chance_to_percent (review->accuracy));
  else
    add (text, ngettext ("Accuracy %d%%, with %u mistake.", "Accuracy %d%%, with %u mistakes.", n_marks),
         tn_chance_to_percent (review->accuracy), n_marks);

  if (review->is_exact)
    add_skill_and_luck (text, review);

  return g_string_free_and_steal (text);
}
