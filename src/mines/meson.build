mines_deps = [core_dep, gio_dep]

mines_lib = static_library('mines',
  files(
    'formats/tn-mine-text.c',
    'tn-minefield.c',
    'tn-mines-figures.c',
    'tn-mines-game.c',
    'tn-mines-generator.c',
    'tn-mines-mouse.c',
    'tn-mines-record.c',
    'tn-mines-setup.c',
  ),
  include_directories: src_include,
  dependencies: mines_deps,
)

mines_dep = declare_dependency(link_with: mines_lib, include_directories: src_include, dependencies: mines_deps)
