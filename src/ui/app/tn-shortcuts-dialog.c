/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GTK's own window for this is deprecated, and libadwaita 1.7 has none yet. */

#include "ui/app/tn-shortcuts-dialog.h"

#include <glib/gi18n.h>

#include "play/tn-fair-play.h"
#include "ui/widgets/tn-keys.h"

static char *
name_key (const char *key, gboolean by_place)
{
  static const char *const arrows[] = { "←", "↑", "→", "↓" };
  GdkModifierType modifiers;
  guint keyval;

  gtk_accelerator_parse (key, &keyval, &modifiers);
  if (by_place)
    gdk_display_translate_key (gdk_display_get_default (), tn_keys_get_us_keycode (keyval), 0, 0, &keyval,
                               NULL, NULL, NULL);

  if (modifiers == 0 && keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down)
    return g_strdup (arrows[keyval - GDK_KEY_Left]);

  return gtk_accelerator_get_label (keyval, modifiers);
}

static void
add_keycaps (AdwWrapBox *box, const TnShortcut *shortcut, GString *speech)
{
  g_auto (GStrv) keys = g_strsplit (shortcut->keys, " ", -1);

  for (char **key = keys; *key != NULL; key++) {
    g_autofree char *name = name_key (*key, shortcut->flags & TN_SHORTCUT_BY_PLACE);
    GtkWidget *keycap = gtk_label_new (name);

    gtk_widget_add_css_class (keycap, "shortcut-key");
    adw_wrap_box_append (box, keycap);
    g_string_append_printf (speech, "%s%s", speech->len > 0 ? ", " : "", name);
  }
}

/* Takes in the untitled rows that follow. */
static GtkWidget *
create_row (const TnShortcut *shortcut)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ (shortcut->title), NULL);
  GtkWidget *box = g_object_new (ADW_TYPE_WRAP_BOX, "child-spacing", 6, "line-spacing", 4, "align", 1.0,
                                 "valign", GTK_ALIGN_CENTER, "margin-top", 6, "margin-bottom", 6, NULL);
  g_autoptr (GString) speech = g_string_new (NULL);

  do
    add_keycaps (ADW_WRAP_BOX (box), shortcut++, speech);
  while (shortcut->keys != NULL && shortcut->title == NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), box);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, speech->str, -1);
  return row;
}

static const char *
name_scope (TnScope scope)
{
  switch (scope) {
  case TN_SCOPE_MINES:
    return _ ("Minesweeper");
  case TN_SCOPE_2048:
    return "2048";
  case TN_SCOPE_REPLAY:
    return _ ("Reviews and Replays");
  case TN_SCOPE_LEARN:
    return _ ("Lessons");
  default:
    return _ ("General");
  }
}

static gboolean
is_offered (const char *action, GSettings *settings)
{
  static const struct {
    const char *action;
    TnRequest request;
  } requests[] = {
    { "help.hint", TN_REQUEST_ADVICE },          { "help.autoplay", TN_REQUEST_ADVICE },
    { "help.flat-out", TN_REQUEST_ADVICE },      { "help.odds", TN_REQUEST_ODDS },
    { "tiles.undo", TN_REQUEST_UNDO },           { "tiles.redo", TN_REQUEST_UNDO },
    { "mines.take-back", TN_REQUEST_TAKE_BACK },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    if (g_strcmp0 (action, requests[i].action) == 0)
      return tn_request_is_offered (requests[i].request, settings);

  return TRUE;
}

static void
add_group (AdwPreferencesPage *page, TnScope scope, GSettings *settings)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", name_scope (scope), NULL);

  for (const TnShortcut *shortcut = tn_shortcuts; shortcut->keys != NULL; shortcut++)
    if ((shortcut->scope & scope) && shortcut->title != NULL && is_offered (shortcut->action, settings))
      adw_preferences_group_add (group, create_row (shortcut));

  adw_preferences_page_add (page, group);
}

AdwDialog *
tn_shortcuts_dialog_new (TnScope first, GSettings *settings)
{
  static const TnScope scopes[] = { TN_SCOPE_APP, TN_SCOPE_MINES, TN_SCOPE_2048, TN_SCOPE_REPLAY,
                                    TN_SCOPE_LEARN };
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwToolbarView *view = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", page, NULL);

  add_group (page, first, settings);
  for (gsize i = 0; i < G_N_ELEMENTS (scopes); i++)
    if (scopes[i] != first)
      add_group (page, scopes[i], settings);

  adw_toolbar_view_add_top_bar (view, adw_header_bar_new ());
  return g_object_new (ADW_TYPE_DIALOG, "title", _ ("Keyboard Shortcuts"), "content-width", 520,
                       "content-height", 600, "child", view, NULL);
}
