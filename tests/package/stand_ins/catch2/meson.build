# Offers what Catch2's own meson.build does, from libraries that are already compiled.
project('catch2', 'cpp', version: '3.16.0')

assert(not get_option('tests'), 'Catch2 would build its own tests')

cpp = meson.get_compiler('cpp')
lib = meson.current_source_dir() / 'lib'
catch2_dep = declare_dependency(
  include_directories: 'include',
  dependencies: cpp.find_library('Catch2', dirs: lib),
)
catch2_with_main_dep = declare_dependency(
  dependencies: [cpp.find_library('Catch2Main', dirs: lib), catch2_dep],
)
