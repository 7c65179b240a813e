/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/solver/tn-mines-position.h"

/* The parts that a cell can play in an explanation. It may play several. */
typedef enum {
  TN_ROLE_CIRCLED = 1 << 0,    /* A number that is added, or that is the only one. */
  TN_ROLE_BOXED = 1 << 1,      /* A number that is subtracted. */
  TN_ROLE_BY_CIRCLED = 1 << 2, /* An unknown cell that a circled number touches. */
  TN_ROLE_BY_BOXED = 1 << 3,
  TN_ROLE_SHADED = 1 << 4,
  TN_ROLE_KNOWN_MINE = 1 << 5,
  TN_ROLE_KNOWN_SAFE = 1 << 6,
  TN_ROLE_SUPPOSED_MINE = 1 << 7,
  TN_ROLE_SUPPOSED_SAFE = 1 << 8,

  /* These are answers. */
  TN_ROLE_SAFE = 1 << 9,
  TN_ROLE_MINE = 1 << 10,
  TN_ROLE_WRONG_FLAG = 1 << 11,
  TN_ROLE_GUESS = 1 << 12,
} TnRoles;

#define TN_ROLES_OF_NUMBERS (TN_ROLE_CIRCLED | TN_ROLE_BOXED)
#define TN_ROLES_OF_ANSWERS (TN_ROLE_SAFE | TN_ROLE_MINE | TN_ROLE_WRONG_FLAG | TN_ROLE_GUESS)

typedef struct {
  int cell;
  TnRoles role;
} TnCellRole;

/* A place in a sentence that stands for a number on the board. It is one digit long. */
typedef struct {
  guint offset;
  int cell;
} TnMention;

/* What is shown at one time: a few sentences, and the cells that they speak of. */
typedef struct {
  GString *text;    /* Translated plain text, which names no row or column. */
  GArray *mentions; /* of TnMention, in order. */
  GArray *roles;    /* of TnCellRole. A cell appears once for each of its roles. */
  int focus;        /* The cell to bring into view, or TN_NO_CELL. */
} TnHintStage;

TnHintStage *tn_hint_stage_new (void);
void tn_hint_stage_free (TnHintStage *stage);

/* Adds a sentence. An argument made by tn_hint_stage_name() becomes a mention. */
void tn_hint_stage_say (TnHintStage *stage, const char *format, ...) G_GNUC_PRINTF (2, 3);

typedef struct {
  char text[16];
} TnNumberName;

TnNumberName tn_hint_stage_name (const TnMinesPosition *position, int number);

/* Gives a cell a role. The first cell to get one becomes the focus. */
void tn_hint_stage_highlight (TnHintStage *stage, int cell, TnRoles role);
TnRoles tn_hint_stage_get_roles (const TnHintStage *stage, int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnHintStage, tn_hint_stage_free)
