#include "claims.h"

#include <algorithm>
#include <iostream>

using namespace std;

__global__ void compare(int one)
{
    CLAIM(min(one, -2) == -2 && max(one, -2) == 1);
    CLAIM(min(-one, 5u) == 5 && max(threadIdx.x, -one) == 0xffffffff);
    CLAIM(max(1ll << 40, 1ll * one) == 1ll << 40 && min(sizeof(int), size_t(one)) == 1);
    CLAIM(umin(one, 7) == 1 && llmax(-one, -9) == -1 && ullmin(one, 9) == 1);
    CLAIM(min(0.5f, 1.0 * one) == 0.5 && max(0.5f * one, 0.25f) == 0.5f);
    CLAIM(min(nanf("") * one, 2.0f) == 2 && max(2.0, nan("") * one) == 2);
}

int main()
{
    compare<<<1, 1>>>(1);
    expectClaimsHeld("device");
    cout << "host: " << min(3, 4) << ' ' << max(2.5, 1.0) << ' ' << max({1, 9, 4}) << ' ' << min('b', 'a') << endl;
}
