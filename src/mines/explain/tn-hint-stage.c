/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/explain/tn-hint-stage.h"

/* A number's name is its cell between two of these, and then its digit. No translation has one. */
#define NAME_MARK "\x1f"

TnHintStage *
tn_hint_stage_new (void)
{
  TnHintStage *stage = g_new (TnHintStage, 1);

  stage->text = g_string_new (NULL);
  stage->mentions = g_array_new (FALSE, FALSE, sizeof (TnMention));
  stage->roles = g_array_new (FALSE, FALSE, sizeof (TnCellRole));
  stage->focus = TN_NO_CELL;
  return stage;
}

void
tn_hint_stage_free (TnHintStage *stage)
{
  g_string_free (stage->text, TRUE);
  g_array_unref (stage->mentions);
  g_array_unref (stage->roles);
  g_free (stage);
}

TnNumberName
tn_hint_stage_name (const TnMinesPosition *position, int number)
{
  TnNumberName name;

  g_snprintf (name.text, sizeof name.text, NAME_MARK "%d" NAME_MARK "%d", number, position->faces[number]);
  return name;
}

void
tn_hint_stage_say (TnHintStage *stage, const char *format, ...)
{
  g_autofree char *sentence = NULL;
  g_auto (GStrv) pieces = NULL;
  va_list arguments;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (stage->text->len > 0)
    g_string_append_c (stage->text, ' ');

  /* Text and cells take turns. */
  pieces = g_strsplit (sentence, NAME_MARK, 0);
  for (int i = 0; pieces[i] != NULL; i++) {
    if (i % 2 == 0) {
      g_string_append (stage->text, pieces[i]);
    } else {
      TnMention mention = { (guint) stage->text->len, (int) g_ascii_strtoll (pieces[i], NULL, 10) };

      g_array_append_val (stage->mentions, mention);
    }
  }
}

void
tn_hint_stage_highlight (TnHintStage *stage, int cell, TnRoles role)
{
  TnCellRole cell_role = { cell, role };

  if (stage->focus == TN_NO_CELL)
    stage->focus = cell;
  g_array_append_val (stage->roles, cell_role);
}

TnRoles
tn_hint_stage_get_roles (const TnHintStage *stage, int cell)
{
  TnRoles roles = 0;

  for (guint i = 0; i < stage->roles->len; i++)
    if (g_array_index (stage->roles, TnCellRole, i).cell == cell)
      roles |= g_array_index (stage->roles, TnCellRole, i).role;

  return roles;
}
