/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-format.h"

/* The characters are given as bytes, since compilers warn of unpaired ones in a string. */
static void
test_foreign_text_cannot_reorder_its_line (void)
{
  static const char *const cases[][2] = {
    { "Zoë <b>", "Zoë <b>" },
    { "a\xe2\x80\xae-z", "a-z" },
    { "\xe2\x81\xa9\xe2\x81\xa7\xe2\x80\xab\xe2\x80\x8fz", "z" },
    { "a\nz\xe2\x80\xa9z", "a z z" },
    { "\xd7\x90", "\xe2\x81\xa8\xd7\x90\xe2\x81\xa9" },
    { "\xff", "\xef\xbf\xbd" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = tn_format_foreign_text (cases[i][0]);

    g_assert_cmpstr (text, ==, cases[i][1]);
  }
}

static void
test_a_gap_is_that_of_the_times_on_show (void)
{
  g_assert_cmpint (tn_get_shown_gap (4404, 2718), ==, 1690);
  g_assert_cmpint (tn_get_shown_gap (2711, 4409), ==, 1690);
  g_assert_cmpint (tn_get_shown_gap (2718, 2715), ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/ui/format/foreign-text-cannot-reorder-its-line",
                   test_foreign_text_cannot_reorder_its_line);
  g_test_add_func ("/ui/format/a-gap-is-that-of-the-times-on-show", test_a_gap_is_that_of_the_times_on_show);

  return g_test_run ();
}
