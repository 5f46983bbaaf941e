// What g++'s library has and libc++ has not. Every C++ source is compiled with it.
#pragma once

namespace std {
template <class Number> constexpr Number __gcd(Number a, Number b) {
  return b == 0 ? a : __gcd<Number>(b, a % b);
}

template <class Number> constexpr Number __lg(Number n) { return 63 - __builtin_clzll(n); }
}
