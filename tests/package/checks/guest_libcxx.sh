# With clang and its own standard library.
be_a_guest clang++ -std=c++20 -stdlib=libc++
readelf --dynamic a.out | grep -F libc++.so
