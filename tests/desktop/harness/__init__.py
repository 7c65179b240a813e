# SPDX-License-Identifier: GPL-3.0-or-later
"""Drives the real app: input and pictures through a Display, reading through accessibility."""

from .app import App
from .desktop import Desktop
from .display import Button
from .player import Player
from .waiting import wait_for, wait_until_equal

__all__ = ["App", "Button", "Desktop", "Player", "wait_for", "wait_until_equal"]
