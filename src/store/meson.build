store_deps = [mines_dep, tiles_dep]

store_lib = static_library('store',
  files(
    'tn-2048-keeper.c',
    'tn-mines-keeper.c',
    'tn-settings.c',
  ),
  include_directories: src_include,
  dependencies: store_deps,
)

store_dep = declare_dependency(link_with: store_lib, include_directories: src_include, dependencies: store_deps)
