# SPDX-License-Identifier: GPL-3.0-or-later
"""The app's GSettings, through the key file that holds them."""

from pathlib import Path
from typing import Any

from gi.repository import Gio, GLib


class Settings:
    """Maps keys to Python values. It writes whatever the key's type allows, sensible or not."""

    def __init__(self, config_dir: Path, schema_dir: Path) -> None:
        source = Gio.SettingsSchemaSource.new_from_directory(str(schema_dir), None, True)
        (schema_id,), _relocatable = source.list_schemas(False)
        self._schema = source.lookup(schema_id, False)
        self._group = self._schema.get_path().strip("/")
        self._path = config_dir / "glib-2.0" / "settings" / "keyfile"
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.touch()

    def __getitem__(self, name: str) -> Any:
        key = self._key(name)
        try:
            text = self._load().get_value(self._group, name)
        except GLib.Error:
            return key.get_default_value().unpack()
        return GLib.Variant.parse(key.get_value_type(), text).unpack()

    def update(self, values: dict[str, Any]) -> None:
        file = self._load()
        for name, value in values.items():
            variant = GLib.Variant(self._key(name).get_value_type().dup_string(), value)
            file.set_value(self._group, name, variant.print_(False))
        file.save_to_file(str(self._path))

    def _key(self, name: str) -> Gio.SettingsSchemaKey:
        if not self._schema.has_key(name):
            raise KeyError(name)
        return self._schema.get_key(name)

    def _load(self) -> GLib.KeyFile:
        file = GLib.KeyFile()
        file.load_from_file(str(self._path), GLib.KeyFileFlags.NONE)
        return file
