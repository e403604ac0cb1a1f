// Two cities of TSPLIB's d657 are 826 apart, and 825 if a product is fused with a sum.

#include <lodestar/problems/tsp/metric.hpp>

int main() {
  const volatile double x = 875.1;
  const volatile double y = 983.7;
  const auto rule = lodestar::metric::euc_2d;
  return lodestar::distance_between({x, y}, {1535.5, 1479.0}, rule) == 826 ? 0 : 1;
}
