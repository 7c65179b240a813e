/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "cli/tn-line-reader.h"
#include "support/tn-test-store.h"
#include "support/tn-test.h"

/* Returns each line as “number:text;”, and then any error as “number:message”. */
static char *
read_bytes (const char *bytes, gsize length)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "lines", NULL);
  g_auto (TnLineReader) reader = { 0 };
  g_autoptr (GError) error = NULL;
  GString *lines = g_string_new (NULL);
  char *line;

  g_assert_true (g_file_set_contents (path, bytes, (gssize) length, NULL));
  g_assert_true (tn_line_reader_open (&reader, path, NULL));
  while ((line = tn_line_reader_next (&reader, &error)) != NULL) {
    g_string_append_printf (lines, "%d:%s;", (int) reader.number, line);
    g_free (line);
  }

  if (error != NULL)
    g_string_append_printf (lines, "%d:%s", (int) reader.number, error->message);

  return g_string_free_and_steal (lines);
}

static void
assert_lines (const char *text, const char *expected)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    gsize length = 0;
    g_autofree char *bytes = g_convert (text, -1, encodings[i], "UTF-8", NULL, &length, NULL);
    g_autofree char *lines = read_bytes (bytes, length);

    g_assert_cmpstr (lines, ==, expected);
  }
}

static void
assert_not_text (const char *bytes, gsize length, const char *expected_start, const char *cause)
{
  g_autofree char *lines = read_bytes (bytes, length);

  g_assert_true (g_str_has_prefix (lines, expected_start));
  tn_test_assert_contains (lines, cause);
}

static void
test_takes_any_line_end_or_none (void)
{
  assert_lines ("a\nb\r\nc\rd", "1:a;2:b;3:c;4:d;");
  assert_lines ("a", "1:a;");
}

static void
test_skips_blank_lines_but_counts_them (void)
{
  assert_lines ("\n \t\r\n\r\na\n\n", "4:a;");
  assert_lines ("\n", "");
}

static void
test_drops_byte_order_marks (void)
{
  assert_lines ("\uFEFFa\n\uFEFFb\n", "1:a;2:b;");
}

static void
test_makes_spaces_plain_and_trims (void)
{
  assert_lines (" a\tb\u00A0c \t\n", "1:a b c;");
}

static void
test_keeps_other_characters (void)
{
  /* In UTF-16, U+010A holds the byte of a newline and U+1F4A3 takes two units. */
  assert_lines ("a\u010A\U0001F4A3\n", "1:a\u010A\U0001F4A3;");
}

static void
test_bounds_the_length (void)
{
  g_autofree char *longest = g_strnfill (TN_MAX_LINE_LENGTH, 'a');
  g_autofree char *text = g_strdup_printf ("%s\n%sa\n", longest, longest);
  g_autofree char *expected =
      g_strdup_printf ("1:%s;2:The line is longer than %d characters", longest, TN_MAX_LINE_LENGTH);

  assert_lines (text, expected);
}

static void
test_refuses_what_is_not_text (void)
{
  assert_not_text ("a\nb\0c\n", 6, "1:a;2:", "not text");
  assert_not_text ("a\n\xe9\n", 4, "1:a;2:", "Invalid byte sequence");
  assert_not_text ("a\0\n\0b", 5, "1:a;2:", "Incomplete multibyte sequence");
  assert_not_text ("a\0\0\xd8\n\0", 6, "1:", "Invalid byte sequence");
}

/* The pipe stays open, so a read beyond the line would never return. */
static void
test_waits_for_nothing_beyond_a_line (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  static const char *const lines[] = { "first\r", "\nsecond\n", "third\r\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    g_auto (TnLineReader) reader = { 0 };
    g_autoptr (GError) error = NULL;
    g_autofree char *path = NULL;
    int ends[2];

    g_assert_no_errno (pipe (ends));
    path = g_strdup_printf ("/dev/fd/%d", ends[0]);
    for (gsize j = 0; j < G_N_ELEMENTS (lines); j++) {
      gsize length = 0;
      g_autofree char *bytes = g_convert (lines[j], -1, encodings[i], "UTF-8", NULL, &length, NULL);
      g_autofree char *expected = g_strdup (lines[j]);
      g_autofree char *line = NULL;

      g_assert_cmpint (write (ends[1], bytes, length), ==, length);
      g_assert_true (j > 0 || tn_line_reader_open (&reader, path, NULL));
      line = tn_line_reader_next (&reader, &error);
      g_assert_cmpstr (line, ==, g_strstrip (expected));
    }

    close (ends[0]);
    close (ends[1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/line-reader/takes-any-line-end-or-none", test_takes_any_line_end_or_none);
  g_test_add_func ("/cli/line-reader/skips-blank-lines-but-counts-them",
                   test_skips_blank_lines_but_counts_them);
  g_test_add_func ("/cli/line-reader/drops-byte-order-marks", test_drops_byte_order_marks);
  g_test_add_func ("/cli/line-reader/makes-spaces-plain-and-trims", test_makes_spaces_plain_and_trims);
  g_test_add_func ("/cli/line-reader/keeps-other-characters", test_keeps_other_characters);
  g_test_add_func ("/cli/line-reader/bounds-the-length", test_bounds_the_length);
  g_test_add_func ("/cli/line-reader/refuses-what-is-not-text", test_refuses_what_is_not_text);
  g_test_add_func ("/cli/line-reader/waits-for-nothing-beyond-a-line", test_waits_for_nothing_beyond_a_line);

  return g_test_run ();
}
