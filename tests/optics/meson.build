optics_test = executable(
  'optics_test',
  'edits_test.cpp',
  'family_test.cpp',
  'laws_test.cpp',
  'lens_of_test.cpp',
  dependencies: test_deps,
)
test('optics', optics_test)
test('optics cost', executable('cost_test', 'cost_test.cpp', dependencies: [test_deps, heap_dep]))
