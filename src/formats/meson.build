formats_deps = [mines_dep, tiles_dep]

formats_lib = static_library('formats',
  files(
    'tn-2048-files.c',
    'tn-game-file.c',
    'tn-gnome-saved.c',
    'tn-text-checks.c',
    'tn-tilenook-2048.c',
    'tn-tilenook-mines.c',
    'tn-tilenook-syntax.c',
    'tn-tilenook.c',
    'mines/tn-avf.c',
    'mines/tn-board-files.c',
    'mines/tn-board-links.c',
    'mines/tn-byte-cursor.c',
    'mines/tn-evf.c',
    'mines/tn-mine-text.c',
    'mines/tn-mines-format.c',
    'mines/tn-mines-readers.c',
    'mines/tn-mouse-decoder.c',
    'mines/tn-mvf.c',
    'mines/tn-rawvf-read.c',
    'mines/tn-rawvf.c',
    'mines/tn-rmv.c',
    'mines/tn-tatham-id.c',
  ),
  include_directories: src_include,
  dependencies: formats_deps,
)

formats_dep = declare_dependency(link_with: formats_lib, include_directories: src_include, dependencies: formats_deps)
