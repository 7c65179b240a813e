/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The real app, which also prints a line for each frame that it paints. It has the CPU microseconds of the
 * whole frame, and those that the main thread has used since the frame before, as in handling a click. */

#include <locale.h>
#include <time.h>

#include "ui/app/tn-application.h"

static gint64 frame_began_us;
static gint64 frame_ended_us;

static gint64
get_cpu_us (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static gboolean
before_paint_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  frame_began_us = get_cpu_us ();
  return TRUE;
}

static void
after_paint_cb (GdkFrameClock *clock, gpointer data)
{
  gint64 now_us = get_cpu_us ();

  g_print ("frame %d %d\n", (int) (now_us - frame_began_us), (int) (now_us - frame_ended_us));
  g_signal_handlers_disconnect_by_func (clock, after_paint_cb, data);
  frame_ended_us = get_cpu_us ();
}

/* The frame clock also runs just to deliver events, and those turns are not frames. */
static gboolean
render_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkSurface *surface = g_value_get_object (&values[0]);

  if (GDK_IS_TOPLEVEL (surface))
    g_signal_connect_after (gdk_surface_get_frame_clock (surface), "after-paint", G_CALLBACK (after_paint_cb),
                            NULL);
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (TnApplication) application = tn_application_new ();
  g_autoptr (GTypeClass) surface_class = g_type_class_ref (GDK_TYPE_SURFACE);
  g_autoptr (GTypeClass) clock_class = g_type_class_ref (GDK_TYPE_FRAME_CLOCK);

  (void) setlocale (LC_ALL, "");
  g_signal_add_emission_hook (g_signal_lookup ("render", G_TYPE_FROM_CLASS (surface_class)), 0, render_hook,
                              NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("before-paint", G_TYPE_FROM_CLASS (clock_class)), 0,
                              before_paint_hook, NULL, NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
