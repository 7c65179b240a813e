/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the logic sticks, a mine trades places with a safe cell close by. As no mine goes far, every region
 * keeps the density that chance gave it. A trade can undo an earlier proof, so the board is played again from
 * the start until it needs none.
 */

#include "mines/no-guess/tn-no-guess-repair.h"

#include <string.h>

#define REACH 2

/* How many times a spot is passed over before it may disturb one more proof. */
#define TRIES_FOR_EACH_HARM 4

/* One fruitless trade in this many stays, for the places that no single trade can mend. */
#define FRUITLESS_KEPT 16

/* Fitted so that crowded cells are about as common as on uniform boards. */
#define CROWDING_ALLOWED 1

/* Later passes make few trades, at stubborn places, and on a dense board need every trade there is. */
#define CAREFUL_PASSES 3

typedef struct {
  TnLogic *logic;
  TnRandom *random;
  guint8 *tries;
  int *stuck;
  int n_passes;
} Repair;

/* Roughly how many proofs rest on a spot's being what it is. */
static int
get_harm (const TnLogic *logic, int spot)
{
  int harm = logic->spots[spot].state != TN_SPOT_UNKNOWN;

  for (int i = 0; i < 8; i++)
    harm += logic->is_cited[spot + logic->around[i]];

  return harm;
}

/* Mines that stand together are easier to prove, so unchecked trades would gather them into piles. This is
 * by how much a trade adds to a crowd. */
static int
get_piling (const TnLogic *logic, int a, int b)
{
  int from = logic->mines[a] ? a : b;
  int to = logic->mines[a] ? b : a;
  int crowd_left = 0;
  int crowd_joined = 0;

  for (int i = 0; i < 8; i++) {
    crowd_left += logic->mines[from + logic->around[i]];
    crowd_joined += logic->mines[to + logic->around[i]] && to + logic->around[i] != from;
  }

  return MAX (0, crowd_joined - crowd_left - CROWDING_ALLOWED);
}

static int
choose_partner (Repair *repair, int spot)
{
  TnLogic *logic = repair->logic;
  int allowed_harm = repair->tries[spot] / TRIES_FOR_EACH_HARM - get_harm (logic, spot);
  int partners[(2 * REACH + 1) * (2 * REACH + 1)];
  gboolean avoids_piles = repair->n_passes < CAREFUL_PASSES;
  int n_partners = 0;

  if (allowed_harm < 0)
    return TN_NO_CELL;

  logic->work += 4;
  for (int dy = -REACH; dy <= REACH; dy++) {
    for (int dx = -REACH; dx <= REACH; dx++) {
      int other = spot + dy * logic->stride + dx;

      if (logic->mines[other] != logic->mines[spot] && tn_logic_can_hold_mine (logic, other) &&
          get_harm (logic, other) + (avoids_piles ? get_piling (logic, spot, other) : 0) <= allowed_harm)
        partners[n_partners++] = other;
    }
  }

  return n_partners > 0 ? partners[tn_random_below (repair->random, n_partners)] : TN_NO_CELL;
}

static void
try_trade (Repair *repair, int spot)
{
  TnLogic *logic = repair->logic;
  int n_unknown = logic->n_unknown;
  int partner = choose_partner (repair, spot);

  repair->tries[spot] += repair->tries[spot] < G_MAXUINT8;
  if (partner == TN_NO_CELL)
    return;

  tn_logic_swap (logic, spot, partner);
  if (tn_logic_play_simply (logic) || logic->n_unknown < n_unknown ||
      tn_random_below (repair->random, FRUITLESS_KEPT) == 0)
    return;

  tn_logic_swap (logic, spot, partner);
  tn_logic_play_simply (logic);
}

/* Lists the unknown spots that touch a known one, in random order, so that no direction is favoured. */
static int
list_stuck (Repair *repair)
{
  TnLogic *logic = repair->logic;
  int n_stuck = 0;

  for (int spot = 0; spot < logic->n_spots; spot++) {
    if (logic->spots[spot].state == TN_SPOT_UNKNOWN &&
        logic->spots[spot].unknown != logic->untouched[spot].unknown) {
      int place = tn_random_below (repair->random, n_stuck + 1);

      repair->stuck[n_stuck++] = repair->stuck[place];
      repair->stuck[place] = spot;
    }
  }

  logic->work += logic->n_spots / 24 + n_stuck;
  return n_stuck;
}

static void
trade_once_around (Repair *repair)
{
  int n_stuck = list_stuck (repair);

  for (int i = 0; i < n_stuck; i++)
    if (repair->logic->spots[repair->stuck[i]].state == TN_SPOT_UNKNOWN)
      try_trade (repair, repair->stuck[i]);
}

gboolean
tn_no_guess_repair (TnLogic *logic, TnRandom *random, gint64 work_limit, GCancellable *cancellable)
{
  g_autofree guint8 *tries = g_new0 (guint8, logic->n_spots);
  g_autofree int *stuck = g_new0 (int, logic->n_spots);
  Repair repair = { logic, random, tries, stuck };

  for (tn_logic_restart (logic); !tn_logic_play_simply (logic); tn_logic_restart (logic)) {
    memset (tries, 0, logic->n_spots);

    while (!tn_logic_play_simply (logic)) {
      if (logic->work > work_limit || g_cancellable_is_cancelled (cancellable))
        return FALSE;
      trade_once_around (&repair);
    }
    repair.n_passes++;
  }

  return TRUE;
}
