test('text', executable('text_test', 'text_test.cpp', dependencies: test_deps))
test('memory', executable('memory_test', 'memory_test.cpp', dependencies: [test_deps, heap_dep]))
