learn_deps = [play_dep]

learn_lib = static_library('learn',
  files(
    'tn-drill.c',
    'tn-lesson.c',
  ),
  include_directories: src_include,
  dependencies: learn_deps,
)

learn_dep = declare_dependency(link_with: learn_lib, include_directories: src_include, dependencies: learn_deps)
