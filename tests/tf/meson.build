test('tf', executable('tf_test', 'bytes_test.cpp', 'lenses_test.cpp', dependencies: test_deps))
