/* An outer loop keeps its vectors only if its inner loop has one version.  */
/* { dg-do compile } */
/* { dg-options "-O3 -fopenmp-simd -Wopenmp-simd" } */

float *px, *py, *tx, *ty, *x1, *z1;

void
f (void)
{
#pragma omp simd
  for (int i = 0; i < 64; i++)
    {
      float cx = px[i], cy = py[i], *vx = x1 + i, *vy = z1 + i;
      for (int j = 0; j < 64; j++)
        {
          float dx = cx - px[j], dy = cy - py[j];
          *vx -= dx * tx[j];
          *vy -= dy * ty[j];
        }
    }
}

/* { dg-missed "not versioned: an OpenMP 'simd' directive governs the loop" "" 0 } */
/* { dg-final { scan-remarks-not "loopwise: (widened|versioned|split)" } } */
