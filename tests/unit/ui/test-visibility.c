/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test.h"
#include "ui/page/tn-visibility.h"

static void
test_facts (void)
{
  g_autoptr (TnVisibility) visibility = tn_visibility_new ();
  const struct {
    TnPageFacts facts;
    TnPageVisibility expected;
  } cases[] = {
    { { .is_shown = TRUE }, TN_PAGE_IN_VIEW },
    { { .is_shown = TRUE, .has_alert = TRUE }, TN_PAGE_BEHIND_ALERT },
    { { .is_shown = TRUE, .has_other_dialog = TRUE }, TN_PAGE_BEHIND_DIALOG },
    { { .has_alert = TRUE }, TN_PAGE_OUT_OF_VIEW },
    { { .has_other_dialog = TRUE }, TN_PAGE_OUT_OF_VIEW },
  };
  int n_changes = 0;

  tn_test_count_signal (visibility, "changed", &n_changes);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    tn_visibility_set_facts (visibility, cases[i].facts);
    g_assert_cmpint (tn_visibility_get (visibility), ==, cases[i].expected);
  }
  g_assert_cmpint (n_changes, ==, 4);
}

static void
test_two_seconds_without_a_frame (void)
{
  g_autoptr (TnVisibility) visibility = tn_visibility_new ();

  tn_visibility_set_facts (visibility, (TnPageFacts) { .is_shown = TRUE });
  tn_visibility_expect_frame (visibility);
  tn_visibility_expect_frame (visibility);
  g_assert_cmpint (tn_visibility_get (visibility), ==, TN_PAGE_IN_VIEW);

  tn_visibility_expect_frame (visibility);
  g_assert_cmpint (tn_visibility_get (visibility), ==, TN_PAGE_OUT_OF_VIEW);

  tn_visibility_note_frame (visibility);
  g_assert_cmpint (tn_visibility_get (visibility), ==, TN_PAGE_IN_VIEW);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ui/visibility/facts", test_facts);
  g_test_add_func ("/ui/visibility/two-seconds-without-a-frame", test_two_seconds_without_a_frame);
  return g_test_run ();
}
