/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How fast No Guessing boards are made, beside sgt-mines if it is installed, and how even they are.
 * Usage: bench-no-guess [WIDTH HEIGHT MINES COUNT | grades] */

#include <math.h>
#include <sys/resource.h>

#include "mines/no-guess/tn-no-guess.h"
#include "mines/tn-mines-generator.h"
#include "tn-bench.h"

#define N_BANDS 8
#define HIGH_NUMBER 5

typedef enum {
  BY_ROW,
  BY_COLUMN,
  BY_DISTANCE,
  N_AXES
} Axis;

typedef struct {
  double cells[N_AXES][N_BANDS];
  double mines[N_AXES][N_BANDS];
  double numbers;
  double high_numbers;
} Census;

static void
add_board (Census *census, const TnMinesSetup *setup, int start, const guint8 *mines)
{
  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++) {
    int distance = tn_mines_setup_get_distance (setup, cell, start);
    int bands[N_AXES] = { cell / setup->width * N_BANDS / setup->height,
                          cell % setup->width * N_BANDS / setup->width,
                          distance * N_BANDS / (MAX (setup->width, setup->height) / 2 + 1) };
    int neighbours[8];
    int number = 0;

    for (int i = tn_mines_setup_get_neighbours (setup, cell, neighbours); i-- > 0;)
      number += mines[neighbours[i]];
    census->numbers += !mines[cell];
    census->high_numbers += !mines[cell] && number >= HIGH_NUMBER;

    for (int axis = 0; axis < N_AXES && distance > 1; axis++) {
      census->cells[axis][bands[axis]]++;
      census->mines[axis][bands[axis]] += mines[cell];
    }
  }
}

static void
print_census (const char *name, const Census *census)
{
  const char *const axes[] = { "row", "column", "distance" };

  g_print ("    %-9s %.2f%% of numbers are %d or more; density by", name,
           100 * census->high_numbers / census->numbers, HIGH_NUMBER);
  for (int axis = 0; axis < N_AXES; axis++) {
    double least = 1;
    double most = 0;

    /* An empty band gives a NaN, which both pass over. */
    for (int band = 0; band < N_BANDS; band++) {
      least = fmin (least, census->mines[axis][band] / census->cells[axis][band]);
      most = fmax (most, census->mines[axis][band] / census->cells[axis][band]);
    }
    g_print (" %s %.1f-%.1f%%", axes[axis], 100 * least, 100 * most);
  }
  g_print ("\n");
}

static double
get_children_cpu_ms (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

/* In milliseconds, or a NaN if it does not run. */
static double
run_peer (const TnMinesSetup *setup, int n_boards)
{
  g_autofree char *command =
      g_strdup_printf ("env PATH=/usr/games:/usr/bin sgt-mines --generate %d --time-generation '%dx%dn%d#1'",
                       n_boards, setup->width, setup->height, setup->n_mines);
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  double start_ms = get_children_cpu_ms ();
  int status;

  if (!g_spawn_command_line_sync (command, &out, &err, &status, NULL) || status != 0)
    return NAN;

  return get_children_cpu_ms () - start_ms;
}

static void
compare_with_peer (const TnMinesSetup *setup, int n_boards, double mean_ms, int target)
{
  /* The difference between two runs leaves out the time that it takes to start. */
  double peer_ms = (run_peer (setup, n_boards + 1) - run_peer (setup, 1)) / n_boards;

  if (isnan (peer_ms))
    g_print ("    sgt-mines is not installed\n");
  else
    g_print ("    sgt-mines: mean %.2f ms, which is %.1f times as long (target: %d)\n", peer_ms,
             peer_ms / mean_ms, target);
}

static void
measure (int width, int height, int n_mines, int n_boards, int target)
{
  TnMinesSetup setup = tn_mines_setup_custom (width, height, n_mines, TN_BOARD_NO_GUESS);
  TnMinesSetup ordinary = tn_mines_setup_custom (width, height, n_mines, TN_BOARD_OPENING);
  int start = setup.height / 2 * setup.width + setup.width / 2;
  g_autofree double *times = g_new (double, n_boards);
  TnRandom random = tn_random_from_seed (1);
  Census found = { 0 };
  Census uniform = { 0 };
  double mean_ms = 0;
  int n_failed = 0;

  for (int i = 0; i < n_boards; i++) {
    g_autofree guint8 *any = tn_mines_generate (&ordinary, start, &random);
    double start_ms = tn_bench_cpu_ms ();
    g_autofree guint8 *mines =
        tn_no_guess_generate (&setup, start, &random, TN_NO_GUESS_PATIENCE, NULL, NULL);

    times[i] = tn_bench_cpu_ms () - start_ms;
    mean_ms += times[i] / n_boards;
    n_failed += mines == NULL;
    add_board (&uniform, &setup, start, any);
    if (mines != NULL)
      add_board (&found, &setup, start, mines);
  }

  g_print ("  %dx%d/%d: mean %.2f ms, median %.2f, 99th percentile %.2f; gave up on %d of %d\n", setup.width,
           setup.height, setup.n_mines, mean_ms, tn_bench_percentile (times, n_boards, 50),
           tn_bench_percentile (times, n_boards, 99), n_failed, n_boards);
  if (target > 0)
    compare_with_peer (&setup, MAX (n_boards / 5, 1), mean_ms, target);
  if (n_failed < n_boards) {
    print_census ("no-guess:", &found);
    print_census ("uniform:", &uniform);
  }
}

static void
measure_grade (TnDifficulty difficulty, const char *name)
{
  TnMinesSetup setup = tn_mines_setup_for_difficulty (difficulty, TN_BOARD_NO_GUESS);
  int start = setup.height / 2 * setup.width + setup.width / 2;
  TnRandom random = tn_random_from_seed (1);
  double times[200];
  int n_boards = G_N_ELEMENTS (times);
  int n_failed = 0;
  TnGrade grade;

  tn_grade_from_string (name, &grade);
  for (int i = 0; i < n_boards; i++) {
    double start_ms = tn_bench_cpu_ms ();
    g_autofree guint8 *mines =
        tn_no_guess_generate_graded (&setup, start, grade, &random, TN_NO_GUESS_PATIENCE, NULL, NULL);

    times[i] = tn_bench_cpu_ms () - start_ms;
    n_failed += mines == NULL;
  }

  g_print ("  %dx%d/%d, %s: median %.2f ms (target: 100), 99th percentile %.2f; gave up on %d of %d\n",
           setup.width, setup.height, setup.n_mines, name, tn_bench_percentile (times, n_boards, 50),
           tn_bench_percentile (times, n_boards, 99), n_failed, n_boards);
}

static void
measure_grades (void)
{
  for (TnDifficulty difficulty = 0; difficulty < TN_DIFFICULTY_CUSTOM; difficulty++) {
    measure_grade (difficulty, "easy");
    measure_grade (difficulty, "medium");
    measure_grade (difficulty, "hard");
  }
}

int
main (int argc, char **argv)
{
  int given[4];

  tn_bench_heading ("No Guessing boards from the middle cell, in CPU time");
  if (argc == 5) {
    for (int i = 0; i < 4; i++)
      given[i] = (int) CLAMP (g_ascii_strtoll (argv[i + 1], NULL, 10), 1, 1000000);
    measure (given[0], given[1], given[2], given[3], 0);
    return 0;
  }

  measure_grades ();
  if (argc == 2 && g_str_equal (argv[1], "grades"))
    return 0;

  measure (30, 16, 99, 2000, 4);
  measure (30, 16, 170, 300, 2);
  measure (100, 100, 2000, 100, 2);
  measure (255, 255, 13000, 10, 0);
  return 0;
}
