/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-samples.h"

#include <string.h>

#define WIDTH 6
#define HEIGHT 4
#define BBBV 4
#define TIME_MS 1500
#define MVF_KEY 1234
#define BITMAP 0x080060
#define LATIN_1_PLAYER "Zo\xeb"

/* As RMV and EVF number them. */
enum {
  MV = 1,
  LC,
  LR,
  RC,
  RR,
  MC,
  MR
};

typedef struct {
  int code, time_ms, column, row;
} Event;

static const int mines[][2] = { { 4, 0 }, { 5, 2 }, { 0, 3 } };

/* One click, or other thing to get right, a line. */
/* clang-format off */
static const Event events[] = {
  { RC, 0, 4, 0 }, { RR, 50, 4, 0 },       /* A flag before the clock starts. */
  { LC, 100, 0, 0 }, { LR, 200, 0, 0 },    /* The opening. */
  { MV, 300, 3, 1 },
  { RC, 400, 5, 2 }, { RR, 450, 5, 2 },
  { LC, 500, 4, 1 }, { RC, 520, 4, 1 }, { LR, 600, 4, 1 }, { RR, 620, 4, 1 },
  { MC, 700, 1, 1 }, { MR, 750, 1, 1 },    /* A chord that opens nothing. */
  { LC, 800, 6, 4 }, { LR, 850, 6, 4 },    /* Off the board. */
  { RC, 900, 0, 0 }, { RR, 950, 0, 0 },    /* On an open cell. */
  { LC, 1500, 5, 3 }, { LR, 1700, 5, 3 },
};
/* clang-format on */

#define FIRST_RELEASE (events + 3)
#define END_OF_EVENTS (events + G_N_ELEMENTS (events))

static int
get_pixel (int cell, int square_size)
{
  return cell * square_size + square_size / 2;
}

static void
put (GString *file, int width, guint32 number)
{
  for (int i = width - 1; i >= 0; i--)
    g_string_append_c (file, (char) (number >> 8 * i));
}

static void
put_filler (GString *file, int size)
{
  for (int i = 0; i < size; i++)
    g_string_append_c (file, 'x');
}

static void
put_string (GString *file, const char *string)
{
  g_string_append_len (file, string, (gssize) strlen (string) + 1);
}

static void
put_mbf (GString *file, int variant)
{
  put (file, 1, WIDTH);
  put (file, 1, HEIGHT);
  put (file, 2, G_N_ELEMENTS (mines));
  for (gsize i = 0; i < G_N_ELEMENTS (mines); i++)
    put (file, 2, mines[i][0] << 8 | mines[i][1]);
}

static void
put_mine (GString *file, int variant)
{
  g_string_append (file, variant == 0 ? "6x4x3\nHHHHMH\nHHHHHH\nHHHHHM\nMHHHHH\n"
                                      : "6x4x3\n0001FH\n00012H\n11001?\n?1001H\n");
}

static void
put_tatham (GString *file, int variant)
{
  const char *ids[] = { "6x4:0,0,u080060\n", "6x4n3a:080060", "6x4:0,0,m5dd539\n" };

  g_string_append (file, ids[variant]);
}

static void
put_base32 (GString *file, int variant)
{
  g_string_append (file, "?b=64&m=10060\n");
}

static void
put_mbf_hex (GString *file, int variant)
{
  g_string_append (file, "06 04 00 03 04 00 05 02 00 03\n");
}

static void
put_rows (GString *file, int variant)
{
  g_string_append (file, "....*.\n......\n.....*\n*.....\n");
}

/* Revision 3 has no "Events:", revision 5 has negative times, and revision 6 has columns and rows. */
static void
put_rawvf (GString *file, int variant)
{
  const char *words[] = { NULL, "mv", "lc", "lr", "rc", "rr", "mc", "mr" };
  const int revisions[] = { 3, 5, 6 };
  int size = variant == 0 ? 24 : 16;

  g_string_append_printf (file, "RawVF_Version: Rev%d\nPlayer: %s\nLevel: Custom\n", revisions[variant],
                          TN_TEST_SAMPLE_PLAYER);
  g_string_append (file, "Width: 6\nHeight: 4\nMines: 3\n");
  g_string_append (file, variant == 0 ? "SquareSize: 24\nMode: classic\n" : "Marks: Off\nTime: 1.50\n");
  g_string_append (file, "Board:\n0000*0\n000000\n00000*\n*00000\n");
  g_string_append (file, variant == 0 ? "0.000 start\n" : "Events:\n");

  for (const Event *event = events; event < END_OF_EVENTS; event++) {
    int time_ms = event->time_ms - (variant == 1 ? FIRST_RELEASE->time_ms : 0);

    g_string_append_printf (file, "%s%d.%03d %s ", time_ms < 0 ? "-" : "", ABS (time_ms) / 1000,
                            ABS (time_ms) % 1000, words[event->code]);
    if (variant == 2)
      g_string_append_printf (file, "%d %d ", event->column + 1, event->row + 1);
    g_string_append_printf (file, "(%d %d)%s\n", get_pixel (event->column, size),
                            get_pixel (event->row, size), variant == 1 && event->code == MV ? " ()" : "");
    if (variant == 0 && event == FIRST_RELEASE)
      g_string_append (file, "number0 1 1\n");
  }

  if (variant == 0)
    g_string_append (file, "1.700 won\n");
}

/* Versions 0.49 and 0.52. */
static void
put_avf (GString *file, int variant)
{
  const guint8 codes[][8] = { { 0, 1, 3, 5, 9, 17, 33, 65 }, { 0, 1, 3, 21, 9, 145, 33, 193 } };
  const char *summary =
      variant == 0 ? "[3|W6H4M3|2.3.2020.4:05:06:70B4T2,50]" : "[3|W6H4M3|1.1.2020|B4T2.50]";

  put (file, 1, variant == 0 ? 49 : 52);
  put_filler (file, 4);
  put (file, 3, 6 << 16 | (WIDTH - 1) << 8 | (HEIGHT - 1));
  put (file, 2, G_N_ELEMENTS (mines));
  for (gsize i = 0; i < G_N_ELEMENTS (mines); i++)
    put (file, 2, (mines[i][1] + 1) << 8 | (mines[i][0] + 1));
  g_string_append_printf (file, "x[xx\x7f%c%sxxx", (char) strlen (summary), summary);

  for (const Event *event = events; event < END_OF_EVENTS; event++) {
    put (file, 1, codes[variant][event->code]);
    put (file, 3, (event->time_ms / 1000 + 1) << 8 | get_pixel (event->column, 16));
    put (file, 1, event->time_ms % 1000 / 10);
    put (file, 3, get_pixel (event->row, 16));
  }

  put (file, 4, 0);
  put (file, 4, 0);
  g_string_append (file, "xxcs=xxxx\rxxxxxxxxxxx\rRealTime: 1.50\rSkin: 3.1\r" LATIN_1_PLAYER "\rProgram");
}

static void
put_rmv_events (GString *file, int version)
{
  for (const Event *event = FIRST_RELEASE; event < END_OF_EVENTS; event++) {
    put (file, 1, event->code);
    put (file, 3, event->time_ms - FIRST_RELEASE->time_ms);
    put (file, 1, 0);
    put (file, 2, version == 1 ? get_pixel (event->column, 16) + 12 : get_pixel (event->column, 24));
    put (file, 2, version == 1 ? get_pixel (event->row, 16) + 56 : get_pixel (event->row, 24));
    if (event != FIRST_RELEASE)
      continue;

    put (file, 3, 18 << 16);                           /* A cell opens. */
    put (file, 3, version == 1 ? 0 : 28 << 16 | 0x1f); /* A timestamp, or a short move. */
    put (file, version == 1 ? 2 : 0, 0);
  }

  put (file, 1, 16);
  put (file, 3, TIME_MS);
}

static void
put_rmv (GString *file, int variant)
{
  enum {
    RESULT,
    PROGRAM,
    PLAYER,
    BOARD,
    FLAGS,
    PROPERTIES,
    EXTENSIONS,
    EVENTS,
    CHECKSUM,
    N_SECTIONS
  };
  int version = variant + 1;
  const char *player = version == 1 ? LATIN_1_PLAYER : TN_TEST_SAMPLE_PLAYER;
  GString *sections[N_SECTIONS];

  for (int i = 0; i < N_SECTIONS; i++)
    sections[i] = g_string_new (NULL);

  g_string_append (sections[RESULT], "3BV:4#");
  g_string_append (sections[PROGRAM], "Program");
  put (sections[PLAYER], 3, 1 << 8 | strlen (player));
  g_string_append (sections[PLAYER], player);
  put (sections[BOARD], 4, TN_TEST_SAMPLE_DATE);
  put_mbf (sections[BOARD], 0);
  put (sections[FLAGS], 4, 1 << 16 | events[0].column << 8 | events[0].row);
  put (sections[PROPERTIES], 4, 3);
  put (sections[PROPERTIES], version == 1 ? 0 : 3, BBBV << 16 | 24);
  put (sections[EXTENSIONS], 2, 0);
  put_rmv_events (sections[EVENTS], version);
  put_filler (sections[CHECKSUM], 18);
  g_string_truncate (sections[version == 1 ? EXTENSIONS : RESULT], 0);

  g_string_append (file, "*rmv");
  put (file, 2, version);
  put_filler (file, version == 1 ? 4 : 6);
  for (int i = 0; i < N_SECTIONS; i++)
    if (sections[i]->len > 0)
      put (file, i == EVENTS ? 4 : 2, sections[i]->len);

  for (int i = 0; i < N_SECTIONS; i++) {
    g_string_append_len (file, sections[i]->str, (gssize) sections[i]->len);
    g_string_free (sections[i], TRUE);
  }
}

/* Odd variants use the codes for an early flag, for both buttons, and for a button that changes. */
static int
get_evf_code (const Event *event, int variant)
{
  if (variant % 2 == 0 || event->code == MV)
    return event->code;
  if (event < events + 2)
    return event->code == RC ? 8 : MV;
  if (event->code == RC && event[-1].code == LC)
    return 9;

  return 10 + (event->code - LC) / 2;
}

static void
put_old_evf_body (GString *file, int version)
{
  put (file, 3, TIME_MS);
  put_string (file, "Program");
  put_string (file, TN_TEST_SAMPLE_PLAYER);
  for (int i = 0; i < (version < 2 ? 5 : 6); i++)
    put_string (file, i == 2 ? G_STRINGIFY (TN_TEST_SAMPLE_DATE) "000000" : "1");
  put (file, 3, BITMAP);

  for (const Event *event = events; event < END_OF_EVENTS; event++) {
    put (file, 1, get_evf_code (event, version));
    put (file, 3, event->time_ms);
    put (file, 2, get_pixel (event->column, 20));
    put (file, 2, get_pixel (event->row, 20));
  }

  put (file, 1, version % 2 == 0 ? 255 : 0);
  put_filler (file, version % 2 == 0 ? 0 : 32);
}

static void
put_evf_events (GString *file, int variant)
{
  int time_ms = 0;
  int x = 0;
  int y = 0;

  for (const Event *event = events; event < END_OF_EVENTS; event++) {
    if (event->time_ms - time_ms > G_MAXUINT8) {
      put (file, 3, 255 << 16 | (event->time_ms - time_ms));
      time_ms = event->time_ms;
    }

    put (file, 1, get_evf_code (event, variant));
    put (file, 1, event->time_ms - time_ms);
    put (file, 2, get_pixel (event->column, 20) - x);
    put (file, 2, get_pixel (event->row, 20) - y);
    time_ms = event->time_ms;
    x = get_pixel (event->column, 20);
    y = get_pixel (event->row, 20);
  }
}

static void
put_evf_body (GString *file, int variant)
{
  put (file, 4, TIME_MS);
  put_filler (file, 2);
  put (file, 4, (guint64) TN_TEST_SAMPLE_DATE * G_USEC_PER_SEC >> 32);
  put (file, 4, (guint32) ((guint64) TN_TEST_SAMPLE_DATE * G_USEC_PER_SEC));
  put_filler (file, 8);
  put_string (file, "Program");
  if (variant == 5) {
    put_string (file, "Converter");
    put_string (file, "utf-8");
  }
  put_string (file, TN_TEST_SAMPLE_PLAYER);
  put (file, 2, 0);            /* Two empty IDs. */
  put (file, 3, 1 << 8 | 'x'); /* The device. */
  put (file, 3, BITMAP);
  put (file, 2, 1);
  put_string (file, "metric");

  put (file, 4, 200U << 24 | 10000);
  put_filler (file, 8);
  put (file, 4, 201U << 24 | 10000);
  put_string (file, "value");
  put_evf_events (file, variant);
  put (file, 2, 82 << 8);
  put (file, 3, 4);
  put_filler (file, 4);
}

/* Versions 0 to 4, then version 4 as converted from another format. */
static void
put_evf (GString *file, int variant)
{
  put (file, 1, MIN (variant, 4));
  put (file, 1, variant == 5 ? 0x88 : 0x80);
  put (file, variant >= 3 ? 1 : 0, 0);
  put (file, 2, HEIGHT << 8 | WIDTH);
  put (file, 2, G_N_ELEMENTS (mines));
  put (file, 1, 20);
  put (file, 2, 0);
  put (file, 2, BBBV);

  if (variant < 4)
    put_old_evf_body (file, variant);
  else
    put_evf_body (file, variant);
}

static void
put_mvf_event (GString *file, int size, guint64 bits)
{
  /* What the key MVF_KEY gives. */
  const char *digits = "159539035578429172656714578808745852964581081938";
  guint64 shuffled = 0;

  for (int digit = '0'; digit <= '9'; digit++)
    for (int place = 0; place < 8 * size; place++)
      if (digits[place] == digit) {
        shuffled |= (bits & 1) << place;
        bits >>= 1;
      }

  for (int i = 0; i < size; i++)
    put (file, 1, (guint8) (shuffled >> 8 * i));
}

static void
put_mvf_events (GString *file, gboolean is_old)
{
  const guint64 buttons[] = { [LC] = 4, [LR] = 4, [RC] = 1, [RR] = 1, [MC] = 2, [MR] = 2 };
  guint64 held = 0;

  put (file, 2, MVF_KEY);
  put (file, 3, G_N_ELEMENTS (events));
  for (const Event *event = events; event < END_OF_EVENTS; event++) {
    guint64 x = get_pixel (event->column, 16);
    guint64 y = get_pixel (event->row, 16);
    guint64 ms = event->time_ms;

    held ^= buttons[event->code];
    if (is_old)
      put_mvf_event (file, 5, held | y << 3 | x << 12 | (ms % 1000 / 10) << 21 | (ms / 1000) << 28);
    else
      put_mvf_event (file, 6, held | (y + 32) << 3 | (x + 32) << 14 | ms << 25);
  }
}

/* Versions 0.97, 2006 and 2007. */
static void
put_mvf (GString *file, int variant)
{
  g_string_append (file, "\x11M");
  put_filler (file, 25);
  put (file, 1, '5' + variant);
  put_filler (file, variant == 0 ? 46 : 43);
  put (file, 4, 3 << 24 | 2 << 16 | 2020);
  put (file, 3, 4 << 16 | 5 << 8 | 6);
  put (file, 2, 4 << 8 | 1);
  put (file, 3, variant == 0 ? 1 << 8 | 50 : TIME_MS);
  if (variant == 0) {
    put (file, 4, BBBV << 16 | BBBV);
    put_filler (file, 6);
  }

  put (file, 3, WIDTH << 8 | HEIGHT);
  put (file, 2, G_N_ELEMENTS (mines));
  for (gsize i = 0; i < G_N_ELEMENTS (mines); i++)
    put (file, 2, (mines[i][0] + 1) << 8 | (mines[i][1] + 1));
  put (file, 1, strlen (LATIN_1_PLAYER));
  g_string_append (file, LATIN_1_PLAYER);
  put_mvf_events (file, variant == 0);
}

GPtrArray *
tn_test_make_samples (TnMinesFormat format)
{
  static const struct {
    void (*put) (GString *file, int variant);
    int n_variants;
  } makers[TN_N_MINES_FORMATS] = {
    [TN_MINES_FORMAT_RAWVF] = { put_rawvf, 3 },   [TN_MINES_FORMAT_AVF] = { put_avf, 2 },
    [TN_MINES_FORMAT_RMV] = { put_rmv, 2 },       [TN_MINES_FORMAT_EVF] = { put_evf, 6 },
    [TN_MINES_FORMAT_MBF] = { put_mbf, 1 },       [TN_MINES_FORMAT_MINE] = { put_mine, 2 },
    [TN_MINES_FORMAT_TATHAM] = { put_tatham, 3 }, [TN_MINES_FORMAT_MVF] = { put_mvf, 3 },
    [TN_MINES_FORMAT_BASE32] = { put_base32, 1 }, [TN_MINES_FORMAT_MBF_HEX] = { put_mbf_hex, 1 },
    [TN_MINES_FORMAT_ROWS] = { put_rows, 1 },
  };
  GPtrArray *samples = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  for (int variant = 0; variant < makers[format].n_variants; variant++) {
    GString *file = g_string_new (NULL);

    makers[format].put (file, variant);
    g_ptr_array_add (samples, g_string_free_to_bytes (file));
  }

  return samples;
}
