/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/mines/tn-mines-format.h"

/* Every sample has this board, whose 3BV is 4. Every replay is the same game on it, won by this player in
 * 1.5 s with 2 left clicks, 3 right clicks and 2 chords. */
#define TN_TEST_SAMPLE_LAYOUT "....*. ...... .....* *....."
#define TN_TEST_SAMPLE_PLAYER "Zoë"

/* 04:05:06 on 2 March 2020, in UTC. The oldest version of each binary replay has it, in local time or in UTC.
 */
#define TN_TEST_SAMPLE_DATE 1583121906

/* A 2048verse replay of four moves, one in each direction. */
#define TN_TEST_SAMPLE_VRS "3x3-1_¾ú0¾úwæ26Ohw¾ú30úh"

/* Makes small valid files of a format, as GBytes: at least one for each of its versions, oldest first. */
GPtrArray *tn_test_make_samples (TnMinesFormat format);
