# SPDX-License-Identifier: GPL-3.0-or-later
"""Someone with a fresh home folder, who can start the app any number of times."""

import subprocess
from pathlib import Path
from typing import Any, Self

from .app import ChildApp
from .desktop import Desktop
from .settings import Settings
from .waiting import TIMEOUT

# Players have Adwaita Sans, which is a variant of Inter.
# A dialog's header would offer the window menu, from which the monkey could hide or close the window.
GTK_SETTINGS = """[Settings]
gtk-font-name=Inter {font_size}
gtk-decoration-layout=:{buttons}
gtk-cursor-blink=false
gtk-titlebar-right-click=none
gtk-enable-animations={animations}
"""

# With no compositor GTK draws a thick border in place of the shadow, and players never see that.
GTK_CSS = "window.solid-csd { padding: 0; border: none; box-shadow: none; }"


class Player:
    """Use it in a with statement, which ends the app and fails if it had crashed or warned."""

    def __init__(self, desktop: Desktop, build_dir: Path | str, home: Path | str) -> None:
        build_dir, self.home = Path(build_dir).resolve(), Path(home).resolve()
        self.desktop = desktop
        self.command = [str(build_dir / "src" / "tilenook")]
        self.settings = Settings(self.home / ".config", build_dir / "data")
        # Most tests are not about the first visit.
        self.settings.update({"mines-lesson-offered": True, "tiles-lesson-offered": True})
        self.apps: list[ChildApp] = []
        self.env = desktop.env | {
            "HOME": str(self.home),
            # Building the font cache afresh for each test would be slow.
            "XDG_CACHE_HOME": str(desktop.services.folder / "cache"),
            "GSETTINGS_SCHEMA_DIR": str(build_dir / "data"),
            "TEXTDOMAINDIR": str(build_dir / "po"),
            "GSETTINGS_BACKEND": "keyfile",
            "G_DEBUG": "fatal-warnings",
            "ADW_DISABLE_PORTAL": "1",
            # Software GL stalls for seconds.
            "GSK_RENDERER": "cairo",
            "GDK_DISABLE": "gl,vulkan",
            # For builds with sanitizers.
            "LSAN_OPTIONS": f"print_suppressions=0:suppressions={Path(__file__).with_name('leaks.supp')}",
            "UBSAN_OPTIONS": "halt_on_error=1",
        }

    def launch(
        self,
        *args: str,
        settings: dict[str, Any] | None = None,
        size: tuple[int, int] | None = None,
        dark: bool = False,
        high_contrast: bool = False,
        animations: bool = False,
        text_scale: float = 1,
        close_button: bool = True,
        env: dict[str, str] | None = None,
    ) -> ChildApp:
        """Starts the app and waits until its window takes input."""
        self.settings.update((settings or {}) | ({"window-size": size} if size else {}))
        gtk_settings = self.home / ".config" / "gtk-4.0" / "settings.ini"
        gtk_settings.parent.mkdir(exist_ok=True)
        gtk_settings.write_text(
            GTK_SETTINGS.format(
                animations=int(animations), font_size=11 * text_scale, buttons="close" * close_button
            )
        )
        gtk_settings.with_name("gtk.css").write_text(GTK_CSS)
        style = {
            "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "default",
            "ADW_DEBUG_HIGH_CONTRAST": str(int(high_contrast)),
        }
        log = self.home / f"app-{len(self.apps)}.log"
        app = ChildApp(self.desktop, [*self.command, *args], self.env | style | (env or {}), log)
        self.apps.append(app)
        app.wait_until_ready()
        return app

    def run(self, *args: str) -> subprocess.CompletedProcess[str]:
        """Runs the app with arguments that make it exit by itself."""
        return subprocess.run(
            [*self.command, *args], env=self.env, capture_output=True, text=True, timeout=TIMEOUT, check=False
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        for app in self.apps:
            app.kill()
        self.desktop.display.reset()
        for app in self.apps:
            app.check_health()
