/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tn-random.h"

typedef struct {
  const char *name;     /* One word, or two with a space between. */
  const char *operands; /* As --help shows them. NULL if it takes none. */
  int min_operands;
  int max_operands;
  const char *summary;
  const GOptionEntry *options;
  gboolean deals_boards; /* It takes tn_cli_dealing_options too. */

  /* A G_OPTION_ERROR is bad usage. Any other error is bad input, or a failure to read or write. */
  gboolean (*run) (char **operands, GError **error);
} TnCommand;

extern const TnCommand tn_command_2048_analyze;
extern const TnCommand tn_command_2048_move;
extern const TnCommand tn_command_convert;
extern const TnCommand tn_command_daily;
extern const TnCommand tn_command_inspect;
extern const TnCommand tn_command_mines_analyze;
extern const TnCommand tn_command_mines_drill;
extern const TnCommand tn_command_mines_generate;
extern const TnCommand tn_command_review;

/* Sets a G_OPTION_ERROR and returns FALSE. */
gboolean tn_cli_fail_usage (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Takes `cause`, puts its place before it, and returns FALSE. `name` is NULL for standard input. */
gboolean tn_cli_fail_at_line (GError **error, GError *cause, const char *name, guint64 line);

/* Writes to standard output, and flushes. */
gboolean tn_cli_write (const char *text, GError **error);

/* Appends the answer to a line, with its newline. It may change `line`. */
typedef gboolean (*TnAnswerFunc) (char *line, GString *answer, GError **error);

/* Answers each line of standard input before it reads the next, and stops at the first bad one. */
gboolean tn_cli_answer_lines (TnAnswerFunc answer_line, GError **error);

/* --seed and --count. */
extern const GOptionEntry tn_cli_dealing_options[];

/* Appends one board. */
typedef gboolean (*TnDealFunc) (gconstpointer data, TnRandom *random, GString *text, GError **error);

/* Prints the boards that those options ask for. */
gboolean tn_cli_deal_boards (TnDealFunc deal, gconstpointer data, GError **error);
