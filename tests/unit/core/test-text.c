/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-text.h"

/* Each line as "number:text|". */
static void
assert_lines (const void *data, gsize size, const char *expected)
{
  g_autoptr (TnText) text = tn_text_new (data, size);
  g_autoptr (GString) found = g_string_new (NULL);

  for (char *line = tn_text_next_line (text); line != NULL; line = tn_text_next_line (text))
    g_string_append_printf (found, "%u:%s|", tn_text_get_line_number (text), line);

  g_assert_cmpstr (found->str, ==, expected);
  g_assert_null (tn_text_next_line (text));
}

#define ASSERT_LINES(literal, expected) assert_lines ((literal), sizeof (literal) - 1, (expected))

static void
test_lines (void)
{
  assert_lines (NULL, 0, "");
  ASSERT_LINES (" \r\n\t\n", "");
  ASSERT_LINES ("a\nb\r\nc\rd", "1:a|2:b|3:c|4:d|");
  ASSERT_LINES ("\r\n  a b\t\n\r\rc\n", "2:a b|5:c|");
}

static void
test_encodings (void)
{
  const char *encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  const char *texts[] = { "5 Zoë\r\n7 💣", "\ufeff5 Zoë\r\n\ufeff7\u00a0💣\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (texts); j++) {
      gsize size;
      g_autofree char *bytes = g_convert (texts[j], -1, encodings[i], "UTF-8", NULL, &size, NULL);

      assert_lines (bytes, size, "1:5 Zoë|2:7 💣|");
    }
}

static void
test_damage (void)
{
  ASSERT_LINES ("Zo\xeb\nx\xc3", "1:Zoë|2:xÃ|");
  ASSERT_LINES ("before\0after", "1:before\ufffdafter|");
  ASSERT_LINES ("\xff\xfex\0\x00\xd8y\0", "1:x|");
}

static void
test_noise (void)
{
  for (int round = 0; round < 5000; round++) {
    gsize size = g_test_rand_int_range (1, 40);
    g_autofree guint8 *bytes = g_malloc (size);
    g_autoptr (TnText) text = NULL;

    for (gsize i = 0; i < size; i++)
      bytes[i] = g_test_rand_int_range (0, 4) == 0 ? 0 : g_test_rand_int_range (0, 256);

    text = tn_text_new (bytes, size);
    for (char *line = tn_text_next_line (text); line != NULL; line = tn_text_next_line (text))
      g_assert_true (g_utf8_validate (line, -1, NULL));
  }
}

static void
test_words (void)
{
  char buffer[] = "one \t two three";
  char *line = buffer;

  g_assert_cmpstr (tn_text_cut_word (&line), ==, "one");
  g_assert_cmpstr (line, ==, "two three");
  g_assert_cmpstr (tn_text_cut_word (&line), ==, "two");
  g_assert_cmpstr (tn_text_cut_word (&line), ==, "three");
  g_assert_cmpstr (tn_text_cut_word (&line), ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/lines", test_lines);
  g_test_add_func ("/text/encodings", test_encodings);
  g_test_add_func ("/text/damage", test_damage);
  g_test_add_func ("/text/noise", test_noise);
  g_test_add_func ("/text/words", test_words);
  return g_test_run ();
}
