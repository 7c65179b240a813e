/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define TN_MESSAGE_MAX_BUTTONS 5

/* Each topic has one message at most. The area shows the last topic that has one, so whoever speaks on one
 * topic need not know about the others. */
typedef enum {
  TN_TOPIC_WELCOME, /* The offer of a first lesson. */
  TN_TOPIC_DAILY,   /* What it is, until it begins. */
  TN_TOPIC_OFFER,   /* Of a game that was replaced. */
  TN_TOPIC_RESULT,
  TN_TOPIC_ADVICE, /* A hint, a step of a review or a lesson, or the wait for one. */
  TN_TOPIC_NEWS,
  TN_N_TOPICS,
} TnTopic;

typedef enum {
  TN_TONE_PLAIN,
  TN_TONE_SUCCESS,
  TN_TONE_FAILURE,
  TN_TONE_RECORD,
} TnTone;

typedef struct {
  const char *label;
  const char *action; /* A detailed action name, which is looked up from the area. */
  gboolean suggested;
  const char *full_name; /* For its tooltip and for screen readers, if the label is short for something. */
} TnMessageButton;

/* Any field may be left out. Text is plain, except for `markup`. */
typedef struct {
  TnTone tone;
  const char *title;
  const char *text;    /* The sentences. */
  const char *markup;  /* In place of `text`, the sentences as Pango markup. */
  const char *figures; /* A line of small print under them. */
  GtkWidget *details;  /* Shown in a popover from a Details button. The area keeps a reference. */
  TnMessageButton buttons[TN_MESSAGE_MAX_BUTTONS];
  const char *dismiss_action; /* For a Dismiss button, and for message.dismiss on the area's parent. */
} TnMessage;

/* Shows a page's hints, results and other messages. It is hidden while there are none. */
#define TN_TYPE_MESSAGE_AREA (tn_message_area_get_type ())
G_DECLARE_FINAL_TYPE (TnMessageArea, tn_message_area, TN, MESSAGE_AREA, GtkWidget)

/* Copies the message, which stays until its topic is next shown or hidden. The caller announces it. */
void tn_message_area_show (TnMessageArea *self, TnTopic topic, const TnMessage *message);

/* Hides the advice. If nothing replaces it within a moment, shows and announces the plain text, with a
 * spinner and a Cancel button. Escape cancels from the start. `cancel_action` may be NULL. */
void tn_message_area_show_wait (TnMessageArea *self, const char *text, const char *cancel_action);

/* Shows and announces plain text for a few seconds. */
void tn_message_area_show_news (TnMessageArea *self, TnTone tone, const char *text);

void tn_message_area_hide (TnMessageArea *self, TnTopic topic);
