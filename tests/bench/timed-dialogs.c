/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the real Statistics and Learn dialogs, for bench_statistics.py. It takes a data folder and the name
 * of a game. Given a folder of replays too, it times their import behind the dialog instead. */

#include <sys/resource.h>

#include "history/tn-game-list.h"
#include "history/tn-importer.h"
#include "play/tn-2048-session.h"
#include "play/tn-mines-session.h"
#include "support/tn-test.h"
#include "tn-bench.h"
#include "ui/learn/tn-learn-dialog.h"
#include "ui/statistics/tn-history-view.h"
#include "ui/statistics/tn-statistics-dialog.h"

#define N_RUNS 5
#define TARGET_MS 200

typedef struct {
  double wall_ms[N_RUNS];
  double cpu_ms[N_RUNS];
} Timing;

static void
start (Timing *timing, int run)
{
  timing->wall_ms[run] = tn_bench_wall_ms ();
  timing->cpu_ms[run] = tn_bench_cpu_ms ();
}

static void
set_flag_cb (gboolean *flag)
{
  *flag = TRUE;
}

static void
wait_for_paint (GtkWidget *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gboolean painted = FALSE;
  gulong handler = g_signal_connect_data (clock, "paint", G_CALLBACK (set_flag_cb), &painted, NULL,
                                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  gtk_widget_queue_draw (window);
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
}

/* The rows that are out of sight come in the frames after the first. */
static void
let_list_fill (GtkWidget *window)
{
  for (int i = 0; i < 16; i++)
    wait_for_paint (window);
}

static void
stop_at_paint (Timing *timing, int run, GtkWidget *window)
{
  wait_for_paint (window);
  timing->wall_ms[run] = tn_bench_wall_ms () - timing->wall_ms[run];
  timing->cpu_ms[run] = tn_bench_cpu_ms () - timing->cpu_ms[run];
}

static void
report (const char *name, Timing *timing)
{
  tn_bench_figure (name, tn_bench_percentile (timing->wall_ms, N_RUNS, 50), "ms", TARGET_MS);
  tn_bench_figure ("  the same in CPU time", tn_bench_percentile (timing->cpu_ms, N_RUNS, 50), "ms",
                   TN_BENCH_NO_TARGET);
}

static gpointer
get_part (AdwDialog *dialog, const char *name)
{
  return gtk_widget_get_template_child (GTK_WIDGET (dialog), TN_TYPE_STATISTICS_DIALOG, name);
}

static AdwDialog *
open_dialog (GtkWidget *window, TnSession *session)
{
  AdwDialog *dialog = tn_statistics_dialog_new (session);

  adw_dialog_present (dialog, window);
  while (g_str_equal (gtk_stack_get_visible_child_name (get_part (dialog, "states")), "loading"))
    g_main_context_iteration (NULL, TRUE);
  return dialog;
}

/* Each sort follows another, and each filter is switched on and off by turns. */
static void
time_choice (GtkWidget *window, GtkWidget *view, const char *name, const char *action, int order)
{
  Timing timing;

  for (int run = 0; run < N_RUNS; run++) {
    gtk_widget_activate_action (view, "history.order", "i",
                                order == TN_ORDER_NEWEST ? TN_ORDER_OLDEST : TN_ORDER_NEWEST);
    let_list_fill (window);
    start (&timing, run);
    if (!gtk_widget_activate_action (view, action, order >= 0 ? "i" : NULL, order))
      g_error ("There is no action %s", action);
    stop_at_paint (&timing, run, window);
    if (order < 0)
      gtk_widget_activate_action (view, action, NULL);
  }

  report (name, &timing);
}

/* Each run has a new learner, which has read nothing yet. */
static void
time_learn (GtkWidget *window, TnSession *session)
{
  Timing opening;

  for (int run = 0; run < N_RUNS; run++) {
    g_autoptr (TnLearner) learner = NULL;
    AdwDialog *dialog;

    wait_for_paint (window);
    start (&opening, run);
    learner = tn_learner_new (tn_session_get_store (session));
    dialog = tn_learn_dialog_new (session, learner);
    adw_dialog_present (dialog, window);
    stop_at_paint (&opening, run, window);

    adw_dialog_force_close (dialog);
    while (tn_learner_is_reviewing (learner))
      g_main_context_iteration (NULL, TRUE);
  }

  report ("Opening Learn", &opening);
}

static void
time_statistics (GtkWidget *window, TnSession *session)
{
  Timing opening;
  Timing listing;
  AdwDialog *dialog = NULL;
  GtkWidget *view = NULL;

  for (int run = 0; run < N_RUNS; run++) {
    g_clear_pointer (&dialog, adw_dialog_force_close);
    wait_for_paint (window);
    start (&opening, run);
    dialog = open_dialog (window, session);
    stop_at_paint (&opening, run, window);
    g_assert_cmpstr (gtk_stack_get_visible_child_name (get_part (dialog, "states")), ==, "games");

    view = get_part (dialog, "history_view");
    start (&listing, run);
    adw_view_stack_set_visible_child (ADW_VIEW_STACK (gtk_widget_get_parent (view)), view);
    stop_at_paint (&listing, run, window);
  }

  report ("Opening Statistics", &opening);
  report ("Turning to History", &listing);
  time_choice (window, view, "Newest First", "history.order", TN_ORDER_NEWEST);
  time_choice (window, view, "Oldest First", "history.order", TN_ORDER_OLDEST);
  time_choice (window, view, "By Time or Score", "history.order", TN_ORDER_RESULT);
  time_choice (window, view, "Wins Only", "history.wins", -1);
  if (TN_IS_MINES_SESSION (session)) {
    time_choice (window, view, "By 3BV/s", "history.order", TN_ORDER_SPEED);
    time_choice (window, view, "By Efficiency", "history.order", TN_ORDER_EFFICIENCY);
    time_choice (window, view, "Without Flags", "history.no-flags", -1);
  } else {
    time_choice (window, view, "By Top Tile", "history.order", TN_ORDER_TOP_TILE);
    time_choice (window, view, "Without Undo", "history.no-undo", -1);
  }
}

static void
imported_cb (GObject *store, GAsyncResult *result, gpointer is_done)
{
  set_flag_cb (is_done);
}

/* The window draws without a break, so a frame that is late shows how long it did not respond. */
static void
time_import (GtkWidget *window, TnSession *session, const char *path)
{
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_auto (TnImportReport) found = { 0 };
  double began_ms;
  double longest_ms = 0;
  gboolean is_done = FALSE;
  struct rusage usage;

  open_dialog (window, session);
  wait_for_paint (window);
  began_ms = tn_bench_wall_ms ();
  tn_store_import_from (tn_session_get_store (session), folder, &found, NULL, imported_cb, &is_done);
  while (!is_done) {
    double frame_began_ms = tn_bench_wall_ms ();

    wait_for_paint (window);
    longest_ms = MAX (longest_ms, tn_bench_wall_ms () - frame_began_ms);
  }

  getrusage (RUSAGE_SELF, &usage);
  tn_bench_figure ("Replays imported", found.n_replays, "", TN_BENCH_NO_TARGET);
  tn_bench_figure ("Time", (tn_bench_wall_ms () - began_ms) / 1000, "s", 30);
  tn_bench_figure ("Peak memory of the process", (double) usage.ru_maxrss / 1024, "MiB", 200);
  tn_bench_figure ("Longest wait for a frame", longest_ms, "ms", TN_BENCH_NO_TARGET);
}

int
main (int argc, char **argv)
{
  g_autoptr (GSettings) settings = tn_test_settings_new ();
  g_autoptr (TnStore) store = tn_store_new (argv[1]);
  TnSession *session;
  GtkWidget *window;

  g_settings_set_string (settings, "mines-difficulty", "expert");
  session = g_str_equal (argv[2], "2048") ? TN_SESSION (tn_2048_session_new (settings, store))
                                          : TN_SESSION (tn_mines_session_new (settings, store));

  adw_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  window = g_object_new (ADW_TYPE_WINDOW, "default-width", 800, "default-height", 680, NULL);
  gtk_window_present (GTK_WINDOW (window));
  wait_for_paint (window);

  if (argc > 3) {
    time_import (window, session, argv[3]);
  } else {
    time_learn (window, session);
    time_statistics (window, session);
  }
  return 0;
}
