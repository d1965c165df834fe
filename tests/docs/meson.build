test(
  'docs',
  executable('docs_test', 'optics_test.cpp', 'tensorflow_test.cpp', 'tutorial_test.cpp', dependencies: test_deps),
)
test('docs snippets', find_program('check_snippets.sh'), args: meson.project_source_root())
