# As C++23, and optimized, since GCC finds some of its warnings only then.
be_a_guest "$CXX" -std=c++23 -O2
