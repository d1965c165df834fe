test('text', executable('text_test', 'text_test.cpp', dependencies: test_deps))
