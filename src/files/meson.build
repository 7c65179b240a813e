files_deps = [mines_dep, tiles_dep]

files_lib = static_library('files',
  files(
    'tn-file-save.c',
    'tn-game-file.c',
    'tn-tilenook-2048.c',
    'tn-tilenook-mines.c',
    'tn-tilenook-sections.c',
    'tn-tilenook-words.c',
    'tn-tilenook.c',
  ),
  include_directories: src_include,
  dependencies: files_deps,
)

files_dep = declare_dependency(link_with: files_lib, include_directories: src_include, dependencies: files_deps)
