#include "claims.h"

#include <cuComplex.h>

__global__ void calculate(cuFloatComplex a, cuDoubleComplex b)
{
    const cuComplex square = cuCmulf(a, a);
    CLAIM(cuCrealf(square) == -7 && cuCimagf(square) == 24 && cuCabsf(a) == 5);
    CLAIM(cuCaddf(a, cuConjf(a)).x == 6 && cuCsubf(a, cuConjf(a)).y == 8 && cuCfmaf(a, a, a).y == 28);

    const cuDoubleComplex quotient = cuCdiv(cuCmul(b, cuComplexFloatToDouble(a)), b);
    CLAIM(fabs(cuCreal(quotient) - 3) < 1e-14 && fabs(cuCimag(quotient) - 4) < 1e-14);
}

int main()
{
    calculate<<<1, 1>>>(make_cuComplex(3, 4), make_cuDoubleComplex(1e200, -2e200));
    expectClaimsHeld("complex numbers");
}
